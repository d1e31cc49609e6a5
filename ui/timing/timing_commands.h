#pragma once

#include "core/editing/selection.h"
#include "ui/document/background_job.h"
#include "ui/widgets/conditional_actions.h"

#include <QList>
#include <QObject>

#include <vector>

class QAction;

namespace patrol::ui {

class Document;

/// The selected routes and those of the selected guards, in the level's order.
std::vector<const Route*> routesToTime(const Document& document);

/// What times guards against each other: laps, spacing, meetings and branches.
class TimingCommands : public QObject {
    Q_OBJECT

public:
    explicit TimingCommands(Document& document, QObject* parent = nullptr);

    /// With separators between the groups.
    QList<QAction*> actions() const { return m_actions.list(); }
    QAction* matchLapsAction() const { return m_matchLaps; }
    QAction* spaceEvenlyAction() const { return m_spaceEvenly; }

Q_SIGNALS:
    void reported(const QString& message);
    /// Nothing was changed, for this reason.
    void refused(const QString& reason);

private:
    void addLapActions();
    void addLinkActions();
    bool anySelectedWaypoint(bool (*test)(const Waypoint&)) const;
    bool refusesIrregular(const std::vector<const Route*>& routes);
    template <typename Work, typename Done>
    void measureThen(Work work, Done done);
    void matchLaps();
    void spaceGuards();

    Document& m_document;
    ConditionalActions m_actions{m_document};
    QAction* m_matchLaps = nullptr;
    QAction* m_spaceEvenly = nullptr;
    BackgroundJob m_job;
};

} // namespace patrol::ui
