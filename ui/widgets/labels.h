#pragma once

#include <QLabel>

#include <cstdint>

namespace patrol::ui {

/// Wrapped plain text that takes no room while it is empty.
class Note : public QLabel {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Hint, Warning, Problem };

    explicit Note(Tone tone, const QString& text = {}, QWidget* parent = nullptr);

    void say(const QString& text);
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

/// For the left column of a form. All have one width, so that forms line up.
QLabel* makeRowLabel(const QString& text);

/// A tooltip that wraps, and shows markup in the text as it stands.
QString plainToolTip(const QString& text);

} // namespace patrol::ui
