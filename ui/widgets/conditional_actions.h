#pragma once

#include <QList>
#include <QObject>

#include <functional>
#include <utility>
#include <vector>

class QAction;

namespace patrol::ui {

class Document;
struct ActionInfo;

/// A menu's worth of actions, each enabled only while it applies to the document's level and selection.
class ConditionalActions : public QObject {
public:
    explicit ConditionalActions(Document& document);

    QAction* add(const ActionInfo& info, std::function<bool()> applies, std::function<void()> act);
    void addSeparator();
    const QList<QAction*>& list() const { return m_actions; }

private:
    void refresh();

    Document& m_document;
    QList<QAction*> m_actions;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions;
};

} // namespace patrol::ui
