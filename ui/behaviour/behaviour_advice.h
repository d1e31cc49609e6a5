#pragma once

#include "core/model/level.h"

#include <QCoreApplication>
#include <QStringList>

namespace patrol::ui {

/// Finds what in a valid behaviour cannot work as its designer meant. The level's guards count, since they may override
/// its senses.
struct BehaviourAdvice {
    Q_DECLARE_TR_FUNCTIONS(patrol::ui::BehaviourAdvice)

public:
    /// Empty if the transition can be taken.
    static QString whyNeverTaken(const Level& level, const Behaviour& behaviour, std::size_t state,
                                 std::size_t transition);
    /// A sentence for each kind of mistake that it has.
    static QStringList warnings(const Level& level, const Behaviour& behaviour);
};

} // namespace patrol::ui
