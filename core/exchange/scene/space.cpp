#include "core/exchange/scene/space.h"

namespace patrol {

Quaternion Quaternion::about(Vec3 unitAxis, double radians)
{
    return {unitAxis * std::sin(radians / 2), std::cos(radians / 2)};
}

Quaternion Quaternion::operator*(const Quaternion& first) const
{
    return {first.axis * w + axis * first.w + cross(axis, first.axis), w * first.w - dot(axis, first.axis)};
}

Affine Affine::rotation(const Quaternion& by)
{
    // Stored quaternions are rounded, so their length is not quite 1.
    const double norm = dot(by.axis, by.axis) + by.w * by.w;
    if (norm == 0)
        return {};
    const auto turned = [&](Vec3 v) { return v + cross(by.axis, cross(by.axis, v) + v * by.w) * (2 / norm); };
    return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1}), {}};
}

Affine Affine::operator*(const Affine& first) const
{
    return {direction(first.x), direction(first.y), direction(first.z), (*this)(first.origin)};
}

std::optional<Affine> Affine::inverse() const
{
    const double determinant = dot(x, cross(y, z));
    if (!std::isnormal(determinant))
        return std::nullopt;
    const Vec3 a = cross(y, z) * (1 / determinant);
    const Vec3 b = cross(z, x) * (1 / determinant);
    const Vec3 c = cross(x, y) * (1 / determinant);
    Affine undone{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}, {}};
    undone.origin = undone.direction(origin * -1);
    return undone;
}

Vec2 PlanView::operator()(Vec3 point) const
{
    const auto ours = [this](double theirs) { return std::round(theirs / unit * 1e6) / 1e6 + 0.0; };
    return {ours(point.x), ours((is3d ? point.z : point.y) * (flips ? -1 : 1))};
}

Vec3 PlanView::lifted(Vec2 place, Vec3 level) const
{
    level.x = place.x * unit;
    (is3d ? level.z : level.y) = place.y * unit * (flips ? -1 : 1);
    return level;
}

} // namespace patrol
