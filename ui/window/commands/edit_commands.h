#pragma once

#include <QList>
#include <QObject>

class QAction;

namespace patrol {
struct Level;
struct Vec2;
} // namespace patrol

namespace patrol::ui {

class CanvasView;
class Document;

/// Undo, the clipboard and selecting.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Document& document, CanvasView& canvas);

    QList<QAction*> historyActions() const { return m_history; }
    QList<QAction*> clipboardActions() const { return m_clipboard; }
    QList<QAction*> selectingActions() const { return m_selecting; }

    /// Keys such as Delete and Ctrl+C act on the level only while the focus is in one of these widgets.
    void listenIn(QWidget& widget);

Q_SIGNALS:
    void reported(const QString& message);

private:
    void addHistoryActions();
    void copy();
    void paste();
    void duplicate();
    void remove();
    void addFragment(const QString& description, Level fragment, Vec2 shift);

    Document& m_document;
    CanvasView& m_canvas;
    QList<QAction*> m_history;
    QList<QAction*> m_clipboard;
    QList<QAction*> m_selecting;
    QList<QAction*> m_focusBound;
};

} // namespace patrol::ui
