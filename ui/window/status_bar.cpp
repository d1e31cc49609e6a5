#include "ui/window/status_bar.h"

#include "ui/style/numbers.h"
#include "ui/window/canvas.h"

#include <QLabel>

namespace patrol::ui {

StatusBar::StatusBar(Canvas& canvas, QWidget* parent) : QStatusBar(parent)
{
    auto* hint = new QLabel(canvas.tools.hint());
    hint->setObjectName("hint");
    hint->setTextFormat(Qt::PlainText);
    hint->setMinimumWidth(1);
    hint->setIndent(4);
    addWidget(hint, 1);
    connect(&canvas.tools, &ToolBox::hintChanged, hint, &QLabel::setText);
    connect(&canvas.tools, &ToolBox::toolChanged, this, &QStatusBar::clearMessage);

    auto* place = new QLabel;
    place->setAccessibleDescription(tr("The place under the pointer"));
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place->setMinimumWidth(fontMetrics().horizontalAdvance(placeText({-888.88, -888.88})));
    addPermanentWidget(place);
    connect(&canvas.view, &CanvasView::pointerMoved, place, [place](Vec2 at) { place->setText(placeText(at)); });
    connect(&canvas.view, &CanvasView::pointerLeft, place, &QLabel::clear);
}

void StatusBar::report(const QString& message)
{
    constexpr int milliseconds = 5000;
    showMessage(message, milliseconds);
}

} // namespace patrol::ui
