#include "ui/style/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace patrol::ui {

namespace {

/// Fusion, which is the one style that follows a palette on every platform, with tabs that fit a side panel.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle(QStringLiteral("fusion")) {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_TabBarTabHSpace ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    // Qt's stock icons are unlike ours, and soft when scaled.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
    }

    // Fusion's outlines are darker than the window, which on a dark one leaves an empty box unseen.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isField = element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus);
        const bool isRound = element == PE_IndicatorRadioButton;
        if ((element != PE_IndicatorCheckBox && !isRound && !isField) || themeOf(option->palette) != Theme::Dark)
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(withAlpha(option->palette.text().color(), isField ? 50 : 150));
        painter->setBrush(Qt::NoBrush);
        const QRectF outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double rounding = isRound ? outline.height() / 2 : 2;
        painter->drawRoundedRect(outline, rounding, rounding);
        painter->restore();
    }
};

struct Surfaces {
    QColor window, base, alternate, button, text, faintText, disabledText, highlight, link;
};

QPalette paletteFrom(const Surfaces& surfaces)
{
    QPalette palette(surfaces.button, surfaces.window);
    palette.setColor(QPalette::Base, surfaces.base);
    palette.setColor(QPalette::AlternateBase, surfaces.alternate);
    palette.setColor(QPalette::ToolTipBase, surfaces.base);
    palette.setColor(QPalette::PlaceholderText, surfaces.faintText);
    palette.setColor(QPalette::Highlight, surfaces.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, surfaces.link);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, surfaces.text);
        palette.setColor(QPalette::Disabled, role, surfaces.disabledText);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, surfaces.window);
    // Fusion etches disabled text in this colour, which smears it on a dark ground.
    palette.setColor(QPalette::Disabled, QPalette::Light, surfaces.window);
    return palette;
}

QPalette paletteOf(Theme theme)
{
    if (theme == Theme::Dark)
        return paletteFrom({0x2a2d34, 0x1f2127, 0x262930, 0x383c45, 0xe4e6eb, 0x9aa0ac, 0x6c717c, 0x3569c8, 0x7db1ff});
    return paletteFrom({0xf1f2f5, 0xffffff, 0xf6f7f9, 0xf7f8fa, 0x1f2430, 0x687080, 0xa3a9b5, 0x2f6bdb, 0x1f5fd0});
}

} // namespace

Theme themeOf(const QPalette& palette)
{
    const bool textIsLighter = palette.windowText().color().lightness() > palette.window().color().lightness();
    return textIsLighter ? Theme::Dark : Theme::Light;
}

void applyTheme(Theme theme)
{
    if (!dynamic_cast<EditorStyle*>(QApplication::style()))
        QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
}

const Colours& coloursOf(Theme theme)
{
    static const Colours light{
        .outside = 0xdfe2e8,
        .floor = 0xfcfcfd,
        .grid = 0xeef0f4,
        .majorGrid = 0xdfe2ea,
        .ink = 0x1f2430,
        .faintInk = 0x687080,
        .wall = 0x596275,
        .wallEdge = 0x394050,
        .fence = 0x1795b0,
        .curtain = 0xa0549e,
        .route = 0x6b7796,
        .player = 0x0b8f8a,
        .vehicle = 0x6e56cf,
        .selection = 0x1f6bff,
        .good = 0x21905a,
        .caution = 0xb77900,
        .danger = 0xd1343b,
        .door = 0x9a6a3c,
        .cover = 0x5a8f2e,
        .noise = 0xd4621c,
        .shade = QColor(0x22, 0x28, 0x58, 92),
        .glow = 0xffd24d,
        // Okabe and Ito's palette for colour-blind readers, less its yellow and black.
        .routes = {0x0072b2, 0xd55e00, 0xcc79a7, 0x56b4e9, 0xe69f00, 0x009e73},
    };
    static const Colours dark{
        .outside = 0x131418,
        .floor = 0x282b35,
        .grid = 0x2f323d,
        .majorGrid = 0x3b3f4c,
        .ink = 0xe9ebf0,
        .faintInk = 0x9aa0ac,
        .wall = 0x6a7388,
        .wallEdge = 0x9aa3b8,
        .fence = 0x4cc4de,
        .curtain = 0xcf8acd,
        .route = 0x95a1c2,
        .player = 0x2fd6cd,
        .vehicle = 0xa995ff,
        .selection = 0x62a4ff,
        .good = 0x3dcc85,
        .caution = 0xf2bb3c,
        .danger = 0xff6369,
        .door = 0xc9996a,
        .cover = 0x7fb352,
        .noise = 0xff9552,
        .shade = QColor(0x01, 0x02, 0x10, 200),
        .glow = 0xffd479,
        // The same hues, lighter.
        .routes = {0x3399e6, 0xf07518, 0xdb8db8, 0x9bd6f7, 0xf0b429, 0x1cb88c},
    };
    return theme == Theme::Dark ? dark : light;
}

} // namespace patrol::ui
