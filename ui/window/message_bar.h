#pragma once

#include "core/base/diagnostic.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace patrol::ui {

/// Notices and questions above the canvas, which can wait for as long as the user likes.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> act;
    };

    explicit MessageBar(QWidget* parent = nullptr);

    /// It replaces an earlier message on the same topic, and goes when it is answered or closed.
    void post(const QString& topic, const QString& text, std::vector<Answer> answers = {});
    /// The first of them, with a button for the rest. With none, it takes the earlier ones away.
    void postWarnings(const Warnings& warnings);
    void dismiss(const QString& topic);
};

} // namespace patrol::ui
