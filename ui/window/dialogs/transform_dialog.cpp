#include "ui/window/dialogs/transform_dialog.h"

#include "core/base/limits.h"

#include <QDoubleSpinBox>

namespace patrol::ui {

TransformDialog::TransformDialog(QWidget* parent)
    : NumberDialog(tr("Transform"), tr("Transform"), parent),
      m_shift(addPair(tr("Move by"), {Half{tr("x"), tr("Move right")}, Half{tr("y"), tr("Move down")}},
                      {-limits::coordinate, limits::coordinate, 3}, {0, 0})),
      m_angle(addNumber("angle", tr("Rotate by (°)"), {-360, 360}, 0)),
      m_percent(addPair(tr("Scale to (%)"), {Half{tr("x"), tr("Width")}, Half{tr("y"), tr("Height")}}, {0.01, 100'000},
                        {100, 100}))
{
    m_shift[0]->setFocus();
    m_shift[0]->selectAll();
}

Transform TransformDialog::transformAbout(Vec2 centre) const
{
    Transform transform = Transform::rotation(centre, m_angle->value());
    transform.xAxis = transform.xAxis * (m_percent[0]->value() / 100);
    transform.yAxis = transform.yAxis * (m_percent[1]->value() / 100);
    transform.shift = {m_shift[0]->value(), m_shift[1]->value()};
    return transform;
}

} // namespace patrol::ui
