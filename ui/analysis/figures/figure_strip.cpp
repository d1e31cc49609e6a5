#include "ui/analysis/figures/figure_strip.h"

#include "ui/analysis/analysis_panel.h"
#include "ui/canvas/frame.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace patrol::ui {

namespace {

/// A name over a figure and its change. Its width does not follow its text, so nothing shifts through a drag.
class FigureButton final : public QAbstractButton {
public:
    FigureButton(const KeyFigures& figures, Figure figure, const AnalysisPanel& source)
        : m_figures(figures), m_figure(figure), m_source(source)
    {
        setAccessibleName(KeyFigures::nameOf(figure));
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        connect(&figures, &KeyFigures::changed, this, &FigureButton::refresh);
        connect(&source, &AnalysisPanel::statusChanged, this, &FigureButton::refresh);
        refresh();
    }

    QSize sizeHint() const override
    {
        const int characters = m_figure == Figure::Leeway ? 23 : m_figure == Figure::Problems ? 11 : 17;
        return {characters * fontMetrics().horizontalAdvance(u'0'), minimumSizeHint().height()};
    }

    QSize minimumSizeHint() const override
    {
        return {40, fontMetrics().height() + QFontMetrics(smallFont(font())).height() + 6};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Colours& colours = coloursOf(palette());
        QPainter painter(this);
        if (underMouse() || hasFocus())
            painter.fillRect(rect(), withAlpha(colours.selection, hasFocus() ? 60 : 25));
        painter.fillRect(width() - 1, 6, 1, height() - 12, withAlpha(colours.faintInk, 70));

        QRect room = rect().adjusted(10, 3, -3, -3);
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour, int line) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(room, Qt::AlignLeft | line,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
            return painter.fontMetrics().horizontalAdvance(text);
        };
        write(m_caption, smallFont(font()), colours.faintInk, Qt::AlignTop);
        QFont bold = font();
        bold.setBold(m_figures.now(m_figure).has_value());
        room.setLeft(room.left() + 6 +
                     write(m_value, bold, m_isFaint ? colours.faintInk : colours.ink, Qt::AlignBottom));
        // A change is neither good nor bad: that depends on what the designer is after.
        write(m_change, font(), m_isFaint ? colours.faintInk : colours.selection, Qt::AlignBottom);
    }

private:
    void refresh()
    {
        const std::optional<Reading>& now = m_figures.now(m_figure);
        const QString name = KeyFigures::nameOf(m_figure);
        m_isFaint = !now || m_source.isOverdue();
        m_caption = now && !now->remark.isEmpty() ? FigureStrip::tr("%1: %2").arg(name, now->remark) : name;
        m_value = now ? KeyFigures::text(m_figure, *now) : m_figures.needOf(m_figure);
        if (m_value.isEmpty())
            m_value = m_source.stopReason().isEmpty() ? u'…' : u'–';
        m_change = m_figures.changeText(m_figure);

        QString help = KeyFigures::helpFor(m_figure);
        if (!now)
            help += u' ' + m_source.stopReason();
        else if (m_source.isOverdue())
            help += u' ' + FigureStrip::tr("It is being worked out again.");
        else if (m_figures.isPinnedWithOtherSettings(m_figure))
            help +=
                u' ' + FigureStrip::tr("It was pinned with other settings. Put them back to compare, or pin again.");
        else if (const auto before = m_figures.baseline(m_figure); before && !m_change.isEmpty())
            help += u' ' + (m_figures.isPinned() ? FigureStrip::tr("When pinned: %1.")
                                                 : FigureStrip::tr("Before the last edit: %1."))
                               .arg(KeyFigures::text(m_figure, *before));
        setToolTip(plainToolTip(help));
        setAccessibleDescription(QStringList{m_value, m_change}.join(u' ').trimmed());
        update();
    }

    const KeyFigures& m_figures;
    Figure m_figure;
    const AnalysisPanel& m_source;
    QString m_caption;
    QString m_value;
    QString m_change;
    bool m_isFaint = true;
};

} // namespace

FigureStrip::FigureStrip(const KeyFigures& figures) : m_figures(figures), m_row(new QHBoxLayout(this))
{
    setObjectName(QStringLiteral("figureStrip"));
    setAccessibleName(tr("Key figures"));
    m_row->setContentsMargins(0, 0, 4, 0);
    m_row->setSpacing(0);
    m_row->addStretch();
}

void FigureStrip::addFigure(Figure figure, AnalysisPanel& source)
{
    auto* button = new FigureButton(m_figures, figure, source);
    connect(button, &QAbstractButton::clicked, this, [this, &source] { Q_EMIT panelRequested(&source); });
    m_row->insertWidget(m_figuresAdded++, button);
}

void FigureStrip::addToggle(QAction& action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // A click leaves the keyboard where the editing is.
    button->setFocusPolicy(Qt::TabFocus);
    m_row->addWidget(button);
}

} // namespace patrol::ui
