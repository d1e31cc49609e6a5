#include "ui/design/design_commands.h"

#include "core/model/new_guards.h"
#include "ui/design/design_dialog.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/style/actions.h"

namespace patrol::ui {

DesignCommands::DesignCommands(Document& document, Playback& playback, QWidget& anchor, QObject* parent)
    : QObject(parent), m_document(document), m_playback(playback), m_anchor(anchor),
      m_design(makeAction({"design",
                           tr("Design Pa&trols…"),
                           tr("Ask for a difficulty, and choose among patrols that are designed to meet it."),
                           {Qt::CTRL | Qt::ALT | Qt::Key_R},
                           "route"},
                          this, &DesignCommands::design))
{
    connect(&document, &Document::levelReset, this, [this] { m_lastRequest.reset(); });
}

/// A selected zone is taken for the area, which is also how to mark one without a mouse.
DesignRequest DesignCommands::nextRequest() const
{
    const Level& level = m_document.level();
    DesignRequest request = m_lastRequest.value_or(DesignRequest{.guards = 5, .cameras = 1, .seed = level.seed});
    // A level that has its guards is being touched up.
    if (!level.guards.empty()) {
        request.guards = 1;
        request.cameras = 0;
    }
    if (!m_lastRequest && !level.walls.empty())
        request.behaviour = newGuardBehaviour(level);
    std::vector<Vec2> corners;
    for (const Zone& zone : level.zones) {
        if (m_document.selection().contains(zone.id))
            corners.insert(corners.end(), zone.points.begin(), zone.points.end());
    }
    request.area = corners.empty() ? std::nullopt : std::optional(Rect::around(corners));
    return request;
}

void DesignCommands::design()
{
    m_playback.pause();
    m_document.cancelGesture();
    m_document.settle();
    const std::shared_ptr<const Level> before = m_document.snapshot();
    DesignDialog dialog(m_document.stage(), nextRequest(), m_anchor.window());
    const bool isTaken = dialog.exec() == QDialog::Accepted && dialog.chosen();
    m_lastRequest = dialog.request();
    // The file may have been reloaded behind the dialog.
    if (isTaken && m_document.level() == *before)
        m_document.edit(tr("Design Patrols"), [&](Level& level) { level = dialog.chosen()->level; });
}

} // namespace patrol::ui
