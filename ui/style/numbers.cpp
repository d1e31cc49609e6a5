#include "ui/style/numbers.h"

#include <QLocale>

namespace patrol::ui {

QString shortNumber(double value, int decimals)
{
    const double steps = std::pow(10, decimals);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(value * steps) / steps + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString placeText(Vec2 place)
{
    const bool commaIsTaken = QLocale().decimalPoint() == u',';
    return (commaIsTaken ? QStringLiteral("(%1; %2)") : QStringLiteral("(%1, %2)"))
        .arg(shortNumber(place.x), shortNumber(place.y));
}

} // namespace patrol::ui
