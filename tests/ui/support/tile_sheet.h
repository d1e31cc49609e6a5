#pragma once

#include <QImage>

namespace patrol::test {

/// No two pixels near each other are alike, so any flip, turn or shift of a tile shows. The first is magenta.
QImage tileSheet(int width, int height);

/// The share of the pixels that differ by more than rounding. The two must be of one size.
double shareDiffering(const QImage& one, const QImage& other);

} // namespace patrol::test
