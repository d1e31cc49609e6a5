#pragma once

#include "ui/document/document.h"

#include <QString>

#include <stdexcept>

namespace patrol::ui {

/// Thrown by a change that finds, part of the way through, that it would leave the level invalid.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    explicit Refusal(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

/// Makes the edit and returns nothing, or leaves the level as it was and returns the reason.
inline QString tryEdit(Document& document, const QString& description, const Change& change)
{
    try {
        document.edit(description, change);
        return {};
    } catch (const Refusal& refusal) {
        return QString::fromUtf8(refusal.what());
    }
}

} // namespace patrol::ui
