// An answer as the page shows it. Its sheet has a table. Each writes into an object that is open.
#pragma once

#include "render/json_writer.hpp"
#include "service/answer.hpp"

namespace ration::web {

void write_amount(JsonWriter& json, std::optional<Amount> amount, int places);

/// With its rows and the use of each rule, or with the conflict.
void write_plan(JsonWriter& json, const PackAnswer& answer);

/// Each of the listed plans, by how it differs from `shown`.
void write_others(JsonWriter& json, const PackAnswer& others, const std::vector<Choice>& shown);

void write_what_if(JsonWriter& json, const WhatIf& what_if, const Sheet& sheet);

void write_curve(JsonWriter& json, const Frontier& curve);

}  // namespace ration::web
