#pragma once

#include "core/editing/selection.h"

#include <QSet>
#include <QWidget>

#include <functional>
#include <set>

class QLineEdit;

namespace patrol::ui {

class Document;
class Note;
class OutlineModel;
class OutlineView;
class Refresher;

/// Everything in the level, by kind: to find, select, rename, hide and lock.
class Outline : public QWidget {
    Q_OBJECT

public:
    explicit Outline(Document& document, QWidget* parent = nullptr);

    void focusSearch();
    /// Starts editing the name of the selected entity.
    void renameCurrent();

    QSize sizeHint() const override { return {200, 400}; }

Q_SIGNALS:
    /// The user has selected something here.
    void picked();
    /// The user wants to see the selection on the canvas.
    void revealRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectView();
    void refresh();
    void search(const QString& text);
    /// Makes a change that may reset the model, and puts the view back as it was.
    void keepingPlace(const std::function<void()>& change);
    void showSelection();
    void takeSelection();
    void selectMatches();
    void showMenu(QPoint place);

    Document& m_document;
    OutlineModel* m_model;
    QLineEdit* m_search;
    OutlineView* m_view;
    Note* m_hint;
    Note* m_problem;
    Refresher* m_refresher;
    QSet<QString> m_collapsed;
    std::set<EntityId> m_shownSelection;
    bool m_updating = false;
};

} // namespace patrol::ui
