#include "ui/widgets/labels.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace patrol::ui {

Note::Note(Tone tone, const QString& text, QWidget* parent) : QLabel(parent), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    // A long word must not widen the panel.
    setMinimumWidth(1);
    if (tone == Tone::Problem)
        setObjectName("problem");
    setText(text);
    if (text.isEmpty())
        hide();
}

void Note::say(const QString& text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

void Note::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

// Painted here because a palette of its own would stop following the theme.
void Note::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = coloursOf(palette());
    QPainter painter(this);
    const QColor& strongInk = m_tone == Tone::Problem ? colours.danger : colours.caution;
    painter.setPen(m_tone == Tone::Hint ? colours.faintInk : strongInk);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, text());
}

QLabel* makeRowLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setFixedWidth(label->fontMetrics().height() * 13 / 2);
    return label;
}

QString plainToolTip(const QString& text)
{
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped());
}

} // namespace patrol::ui
