#pragma once

#include "core/design/design.h"

#include <QObject>

class QAction;
class QWidget;

namespace patrol::ui {

class Document;
class Playback;

/// The command that opens the Design dialog, and takes its result as one undo step.
class DesignCommands : public QObject {
    Q_OBJECT

public:
    /// The dialog opens over the window of `anchor`.
    DesignCommands(Document& document, Playback& playback, QWidget& anchor, QObject* parent);

    QAction* action() const { return m_design; }

private:
    DesignRequest nextRequest() const;
    void design();

    Document& m_document;
    Playback& m_playback;
    QWidget& m_anchor;
    std::optional<DesignRequest> m_lastRequest;
    QAction* m_design;
};

} // namespace patrol::ui
