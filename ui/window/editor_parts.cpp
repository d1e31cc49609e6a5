#include "ui/window/editor_parts.h"

#include "ui/analysis/rating/rating_panel.h"

#include <QAction>
#include <QMainWindow>

namespace patrol::ui {

EditorParts::EditorParts(QMainWindow& window)
    : playback(document), canvas(document, playback), file(document, canvas.tools, messages, window),
      edit(document, canvas.view), shape(document, canvas.tools, window), level(document, playback, messages),
      run(document, playback, file.file(), messages), view(canvas.view, canvas.tools), help(window),
      exchange(document, &window), timeline(document, playback, run.transportActions()), outline(document),
      inspector(document), behaviours(document, playback), analysis(document, playback, canvas.view, timeline.view()),
      sharing(document, playback, file.file(), canvas.scene, messages, [this] { return analysis.rating().options(); })
{
    edit.listenIn(canvas.view);
    edit.listenIn(outline);
    QObject::connect(&document, &Document::workFailed, &messages,
                     [this](const QString& message) { messages.post(QStringLiteral("workFailed"), message); });
    QObject::connect(&canvas.tools, &ToolBox::toolChanged, &canvas.notices,
                     [this] { canvas.notices.setDrawing(canvas.tools.isDrawing()); });
    QObject::connect(&document, &Document::levelChanged, &view, [this, bounds = document.level().bounds]() mutable {
        if (std::exchange(bounds, document.level().bounds) != document.level().bounds)
            view.frameLevel();
    });
    QObject::connect(&timeline, &TimelinePanel::eventChosen, &canvas.notices, [this](const Event& event) {
        canvas.notices.explain(event);
        canvas.view.keepInView(event.place);
    });
    for (const QAction* opensWindow : help.actions())
        QObject::connect(opensWindow, &QAction::triggered, &playback, &Playback::pause);
    QObject::connect(&outline, &Outline::revealRequested, &view, &ViewCommands::frameSelection);
    QObject::connect(&file, &FileCommands::importRequested, &exchange, &ExchangeActions::importFile);
    QObject::connect(&exchange, &ExchangeActions::levelImported, &file, &FileCommands::adoptImport);
    QObject::connect(&map, &MapCommands::reimportRequested, exchange.reimportAction(), &QAction::trigger);
    QObject::connect(&exchange, &ExchangeActions::warned, &messages, &MessageBar::postWarnings);
}

} // namespace patrol::ui
