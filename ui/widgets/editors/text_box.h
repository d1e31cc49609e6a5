#pragma once

#include <QLineEdit>

namespace patrol::ui {

/// A line of text that stands for a value. It reports only what was really typed, when Enter is pressed or the focus
/// moves on, and Esc takes the typing back.
class TextBox : public QLineEdit {
    Q_OBJECT

public:
    explicit TextBox(QWidget* parent = nullptr);

    /// Faint text on either side of the value, such as an axis and a unit.
    void setAffixes(const QString& prefix, const QString& suffix);
    /// `brief` is shown until the box has the focus. What is being typed stays.
    void display(const QString& exact, const QString& brief);
    void discardTyping();

Q_SIGNALS:
    /// Whoever accepts the text calls discardTyping(). Otherwise it stays to be corrected, until the focus moves on.
    void entered(const QString& text);
    void stepped(double amount);
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool overridesShortcut(QKeyEvent* event);
    void enter();
    void showValue();

    QString m_exact;
    QString m_brief;
    QString m_prefix;
    QString m_suffix;
    bool m_focusedByClick = false;
};

} // namespace patrol::ui
