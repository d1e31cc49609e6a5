#pragma once

#include <QComboBox>

#include <functional>
#include <vector>

namespace patrol::ui {

struct Option {
    QVariant key;
    QString label;

    bool operator==(const Option&) const = default;
};

using OptionSource = std::function<std::vector<Option>()>;

/// A drop-down list that asks for its options only when it is used, since a level may have very many names.
/// The wheel turns it only while it has the focus.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(OptionSource source, QWidget* parent = nullptr);

    void display(const Option& current);
    void displayMixed();

    void showPopup() override;

Q_SIGNALS:
    void chosen(const QVariant& key);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fetchOptions();
    void list(std::vector<Option> options, const QVariant& currentKey);

    OptionSource m_source;
    std::vector<Option> m_listed;
};

} // namespace patrol::ui
