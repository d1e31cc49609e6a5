#pragma once

#include "ui/document/document.h"

#include <QObject>

#include <functional>
#include <optional>

class QWidget;

namespace patrol::ui {

/// Turns a sideways drag on a number's label into a change of the number, as one undo step. Esc takes it back.
class Scrubber : public QObject {
    Q_OBJECT

public:
    /// It may throw a Refusal, and the number then stays where it last was.
    using Scrub = std::function<void(Level&, int notches)>;

    /// The label owns it.
    Scrubber(QWidget& label, Document& document, QString description, Scrub scrub);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveTo(int notches);

    QWidget& m_label;
    Document& m_document;
    QString m_description;
    Scrub m_scrub;
    std::optional<Gesture> m_gesture;
    double m_pressedX = 0;
    int m_notches = 0;
};

} // namespace patrol::ui
