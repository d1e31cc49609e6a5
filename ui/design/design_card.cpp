#include "ui/design/design_card.h"

#include "core/analysis/rating/rating_summary.h"
#include "ui/design/level_thumbnail.h"
#include "ui/document/conversions.h"
#include "ui/style/icons.h"
#include "ui/style/numbers.h"

#include <QPainter>

namespace patrol::ui {

namespace {

QString captionOf(const Design& design)
{
    const QString covered = QString::number(qRound(100 * design.covered));
    if (!design.leeway())
        return design.rating ? DesignCard::tr("No way through · %1% seen").arg(covered)
                             : DesignCard::tr("%1% seen").arg(covered);
    return DesignCard::tr("Leeway %1 s, %2 · way of %3 s · %4% seen")
        .arg(shortNumber(*design.leeway()), toQString(nameOf(design.rating->grade)),
             shortNumber(design.rating->ways.front().seconds, 0), covered);
}

} // namespace

DesignCard::DesignCard(QWidget* parent) : QAbstractButton(parent)
{
    setObjectName(QStringLiteral("result"));
    setCheckable(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setDesign(nullptr, nullptr);
}

void DesignCard::setDesign(const Design* design, const std::shared_ptr<const Terrain>& terrain)
{
    m_world.reset();
    if (design)
        m_world.emplace(std::make_shared<const Stage>(std::make_shared<const Level>(design->level), terrain),
                        design->level.seed);
    m_added = design ? design->added : 0;
    m_isMet = design && design->met;
    setText(design ? captionOf(*design) : QString());
    setToolTip(text());
    setAccessibleName(design ? text() : tr("No design yet"));
    setEnabled(design != nullptr);
    update();
}

void DesignCard::setStale(bool isStale)
{
    m_isStale = isStale;
    update();
}

void DesignCard::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int inset = 5;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isChosen = isChecked() && m_world;
    painter.setPen(isChosen ? QPen(palette().highlight(), hasFocus() ? 4 : 3)
                            : QPen(palette().mid(), hasFocus() ? 3 : 1, m_world ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(m_world ? palette().base() : Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 4, 4);
    if (!m_world)
        return;

    painter.setOpacity(m_isStale ? 0.4 : 1);
    const int line = fontMetrics().height() + 2;
    const QRect inner = rect().adjusted(inset, inset, -inset, -inset);
    const QRect caption(inner.left() + line + 8, inner.bottom() - line, inner.width() - line - 8, line);
    themedIcon(m_isMet ? QStringLiteral("ok") : QStringLiteral("warning"))
        .paint(&painter, QRect(inner.left() + 4, caption.top(), line, line));
    painter.setPen(palette().text().color());
    painter.drawText(caption, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, caption.width()));

    painter.translate(inner.topLeft());
    const QSizeF picture(inner.width(), inner.height() - line - 2);
    paintThumbnail(painter, *this, thumbnailViewport(m_world->stage().level(), picture), *m_world, m_added);
}

void DesignCard::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    Q_EMIT doubleClicked();
}

} // namespace patrol::ui
