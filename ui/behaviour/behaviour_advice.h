#pragma once

#include "core/model/behaviour.h"

#include <QCoreApplication>
#include <QStringList>

namespace patrol::ui {

/// Finds what in a valid behaviour cannot work as its designer meant.
struct BehaviourAdvice {
    Q_DECLARE_TR_FUNCTIONS(patrol::ui::BehaviourAdvice)

public:
    /// Empty if the transition can be taken.
    static QString whyNeverTaken(const Behaviour& behaviour, std::size_t state, std::size_t transition);
    /// A sentence for each kind of mistake that it has.
    static QStringList warnings(const Behaviour& behaviour);
};

} // namespace patrol::ui
