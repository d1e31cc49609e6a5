#pragma once

#include "core/editing/selection.h"
#include "ui/document/background_job.h"

#include <QList>
#include <QObject>

#include <functional>
#include <vector>

class QAction;

namespace patrol::ui {

class Document;
struct ActionInfo;

/// The selected routes and those of the selected guards, in the level's order.
std::vector<const Route*> routesToTime(const Document& document);

/// What times guards against each other: laps, spacing, meetings and branches.
class TimingCommands : public QObject {
    Q_OBJECT

public:
    explicit TimingCommands(Document& document, QObject* parent = nullptr);

    /// With separators between the groups.
    QList<QAction*> actions() const { return m_actions; }
    QAction* matchLapsAction() const { return m_matchLaps; }
    QAction* spaceEvenlyAction() const { return m_spaceEvenly; }

Q_SIGNALS:
    void reported(const QString& message);
    /// Nothing was changed, for this reason.
    void refused(const QString& reason);

private:
    using Test = std::function<bool()>;

    void addLapActions();
    void addLinkActions();
    QAction* add(const ActionInfo& info, Test applies, std::function<void()> act);
    void followSelection();
    bool anySelectedWaypoint(bool (*test)(const Waypoint&)) const;
    bool refusesIrregular(const std::vector<const Route*>& routes);
    template <typename Work, typename Done>
    void measureThen(Work work, Done done);
    void matchLaps();
    void spaceGuards();

    Document& m_document;
    QList<QAction*> m_actions;
    std::vector<std::pair<QAction*, Test>> m_tests;
    QAction* m_matchLaps = nullptr;
    QAction* m_spaceEvenly = nullptr;
    BackgroundJob m_job;
};

} // namespace patrol::ui
