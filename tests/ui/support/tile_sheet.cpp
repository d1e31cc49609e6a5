#include "tests/ui/support/tile_sheet.h"

namespace patrol::test {

QImage tileSheet(int width, int height)
{
    QImage sheet(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            sheet.setPixel(x, y, qRgb(255 - x * 13 % 256, y * 13 % 256, 255 - (x / 16 * 70 + y / 16 * 45) % 256));
    }
    return sheet;
}

double shareDiffering(const QImage& one, const QImage& other)
{
    const QImage first = one.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = other.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    int differing = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb a = first.pixel(x, y);
            const QRgb b = second.pixel(x, y);
            differing += std::max({qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)), qAbs(qBlue(a) - qBlue(b)),
                                   qAbs(qAlpha(a) - qAlpha(b))}) > 4;
        }
    }
    return double(differing) / (first.width() * first.height());
}

} // namespace patrol::test
