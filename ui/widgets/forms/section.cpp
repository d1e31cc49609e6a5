#include "ui/widgets/forms/section.h"

#include "ui/style/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

#include <utility>

namespace patrol::ui {

namespace {

/// The band behind a major section's title, with its icon.
class HeadingBand : public QWidget {
public:
    static constexpr int iconRoom = 28;

    explicit HeadingBand(QIcon icon) : m_icon(std::move(icon)) { setMinimumHeight(iconRoom); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor tint = palette().color(QPalette::WindowText);
        tint.setAlpha(20);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawRoundedRect(rect(), 4, 4);
        m_icon.paint(&painter, QRect(5, (height() - 18) / 2, 18, 18));
    }

private:
    QIcon m_icon;
};

} // namespace

PartColumn::PartColumn()
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
}

void PartColumn::append(QWidget* widget)
{
    layout()->addWidget(widget);
    if (auto* part = qobject_cast<PanelPart*>(widget))
        m_parts.push_back(part);
}

void PartColumn::refresh()
{
    for (PanelPart* part : m_parts)
        part->refresh();
}

Section::Section(Title title, const char* icon)
    : m_title(std::move(title)), m_heading(new QHBoxLayout), m_label(new QLabel)
{
    QFont bold;
    bold.setBold(true);
    m_label->setFont(bold);
    m_label->setTextFormat(Qt::PlainText);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    QWidget* band = icon ? new HeadingBand(themedIcon(QLatin1StringView(icon))) : new QWidget;
    band->setLayout(m_heading);
    m_heading->setContentsMargins(icon ? HeadingBand::iconRoom : 0, icon ? 0 : 3, 0, 0);
    m_heading->setSpacing(0);
    m_heading->addWidget(m_label, 1);
    add(band);
}

QToolButton* Section::addButton(QAction* action)
{
    QToolButton* button = makeToolButton(action);
    m_heading->addWidget(button);
    return button;
}

void Section::refresh()
{
    const QString title = m_title();
    m_label->setText(title);
    if (!title.isEmpty())
        PartColumn::refresh();
    setVisible(!title.isEmpty());
}

QToolButton* makeToolButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setAccessibleName(action->iconText());
    // Taking the focus enters whatever was being typed, before the action runs.
    button->setFocusPolicy(Qt::StrongFocus);
    if (action->menu())
        button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QScrollArea* makeScrollArea(PartColumn* column)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->addWidget(column);
    layout->addStretch(1);
    column->layout()->setSpacing(12);

    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setMinimumWidth(area->fontMetrics().height() * 19);
    return area;
}

} // namespace patrol::ui
