#pragma once

#include <QWidget>

namespace patrol::ui {

class Document;

/// Shows and edits the selection, with a section for each kind of thing in it, or the level when nothing is selected.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {300, 480}; }

Q_SIGNALS:
    void behaviourRequested(const QString& name);
};

} // namespace patrol::ui
