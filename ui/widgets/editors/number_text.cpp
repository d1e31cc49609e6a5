#include "ui/widgets/editors/number_text.h"

#include "ui/document/conversions.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace patrol::ui {

using namespace Qt::StringLiterals;

QString exactText(const Json& number)
{
    if (const Json::LongNumber* digits = number.longNumber())
        return toQString(digits->digits);
    const double value = number.number();
    const bool isTiny = value != 0 && std::abs(value) < 1e-6;
    return QString::number(value, isTiny ? 'g' : 'f', QLocale::FloatingPointShortest);
}

QString briefText(const Json& number)
{
    constexpr qsizetype longestKept = 8;
    QString exact = exactText(number);
    if (exact.size() <= longestKept || number.longNumber())
        return exact;
    const double value = number.number();
    return std::abs(value) < 0.1 ? QString::number(value, 'g', 3) : exactText(std::round(value * 1000) / 1000);
}

Json steppedBy(const Json& number, double amount)
{
    constexpr double precision = 1e8;
    return number.longNumber() ? number : Json(std::round((number.number() + amount) * precision) / precision);
}

std::optional<Json> typedNumber(const QString& text)
{
    // Input methods for Chinese and Japanese give full-width digits and their own full stop.
    QString plain = text.normalized(QString::NormalizationForm_KC).trimmed();
    plain.replace(u'\u2212', u'-').replace(u'\u3002', u'.');

    static const QRegularExpression mayBeThousands(uR"(^[-+]?[1-9]\d{0,2},\d{3}$)"_s);
    if (QLocale().decimalPoint() != u"," && mayBeThousands.match(plain).hasMatch())
        return std::nullopt;
    plain.replace(u',', u'.');

    bool isNumber = false;
    // A seed has more digits than a double keeps.
    if (const qulonglong whole = plain.toULongLong(&isNumber); isNumber)
        return Json(whole);
    const double value = plain.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional<Json>(value) : std::nullopt;
}

} // namespace patrol::ui
