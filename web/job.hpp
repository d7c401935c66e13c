// What the page asks of a worker. page/engine/jobs.ts has the fields of each job and its reply.
// Amounts go as text, which a script's numbers would round.
#pragma once

#include "render/json_writer.hpp"
#include "service/request.hpp"
#include "table/roles.hpp"

namespace ration::web {

struct Job {
  /// Empty if it is absent.
  [[nodiscard]] std::string text(std::string_view field) const;
  [[nodiscard]] std::size_t number(std::string_view field) const;

  /// From the job's options, which are the command line's words. Its notes go with the reply.
  Request& read_request(std::string_view command);

  const Json& fields;
  JsonWriter& reply;  ///< An object that is open.
  std::shared_ptr<Request> request{};
};

void write_roles(JsonWriter& json, const Understanding& understanding);
/// The page knows a row by its mark, which a filter or a total row does not shift.
void write_marks(JsonWriter& json, const Table& table);
void attach(std::string_view content);

// Each throws InputError.

void describe_options(Job& job);
void preview_table(Job& job);
void complete_rule(Job& job);

void solve_plan(Job& job);
void list_plans(Job& job);
void show_plan(Job& job);
void download_plan(Job& job);
void answer_why(Job& job);
void trace_curve(Job& job);

void describe_puzzles(Job& job);
void explain_puzzle(Job& job);

}  // namespace ration::web
