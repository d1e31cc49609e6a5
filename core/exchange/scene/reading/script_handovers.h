#pragma once

#include "core/exchange/scene/reading/script_facts.h"
#include "core/exchange/scene/reading/script_tokens.h"

namespace patrol {

/// Follows nodes through a GDScript's variables from top to bottom, as if every statement ran once.
std::vector<ScriptFacts::Handover> handoversIn(const std::vector<script::Statement>& statements);

} // namespace patrol
