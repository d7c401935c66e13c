#include "support/readers.hpp"

#include <tuple>

#include "batch/line.hpp"
#include "formats/knapsack_files.hpp"
#include "formats/mknap.hpp"
#include "formats/moving_ai.hpp"
#include "formats/rcsp.hpp"
#include "learn/puzzles/catalog.hpp"
#include "network/dimacs.hpp"
#include "network/edge_list.hpp"
#include "network/queries.hpp"
#include "network/text_grid.hpp"
#include "render/marked_rows.hpp"
#include "service/saved_result.hpp"
#include "sheet/item_table.hpp"
#include "stress/java_source.hpp"
#include "table/json_table.hpp"
#include "table/workbook.hpp"
#include "table/workbook_values.hpp"

namespace ration::test {
namespace {

Text decoded_input(const std::string& bytes) {
  Notes notes;
  return decode("in", bytes, "", notes);
}

void read_as_items(const Text& text) {
  Notes notes;
  const Sheet sheet = read_item_table(text, {{"10.5"}}, notes);
  std::ignore = marked_rows(text, sheet, "taken", std::vector<Amount>(sheet.rows()), false);
}

void read_as_table(const std::string& bytes) {
  const Text text = decoded_input(bytes);
  read_as_items(looks_like_json(text) ? read_json_table(text).text : text);
}

void read_as_workbook(const std::string& bytes) {
  std::ignore = number_as_typed(bytes) + date_as_text(bytes, false) + unescaped_string(bytes);
  std::ignore = is_date_format(0, bytes);
  Notes notes;
  read_as_items(read_workbook("in", bytes, "", notes));
}

void read_as_knapsacks(const std::string& bytes) {
  const Text text = decoded_input(bytes);
  if (looks_like_mknap(text)) {
    std::ignore = read_mknap(text);
  } else {
    std::ignore =
        read_knapsacks(text, recognise_knapsack(text).value_or(KnapsackFormat::kValueCost));
  }
}

void read_as_network(const std::string& bytes) {
  const Text text = decoded_input(bytes);
  Notes notes;
  if (looks_like_dimacs(text)) {
    Graph graph = read_dimacs(text);
    return read_dimacs_drains(text, graph);
  }
  RouteFile file = looks_like_map(text)         ? read_map(text)
                   : looks_like_rcsp(text)      ? read_rcsp(text)
                   : looks_like_text_grid(text) ? as_route_file(read_text_grid(text))
                                                : read_edge_list(text, {}, notes);
  const WrittenTrip trip{0, 0, Decimal{15, 1}};
  std::ignore = scale_trips(file, {&trip, 1});
}

void read_as_trips(const std::string& bytes) {
  const Text text = decoded_input(bytes);
  RouteFile file{Grid{9, 9}};
  Notes notes;
  if (looks_like_scenario(text)) {
    std::ignore = scale_trips(file, read_scenario(text, file.network, {}), map_of_scenario(text));
  } else if (text.content.find("from") == std::string::npos) {
    std::ignore = read_node_list(text, file.labels.names);
  } else {
    std::ignore = scale_trips(file, read_queries(text, file.labels.names, {}, {}, notes));
  }
}

void read_as_result(const std::string& bytes) {
  const Text text = decoded_input(bytes);
  const Grid grid{3, 3};
  const SequenceProblem jobs{{{1, 2}, {3, 4}}, 9};
  try {
    if (text.content.find("node") != std::string::npos) {
      std::ignore = check(grid, {0, 1}, read_route_result(text, {NodeNames(grid)}));
    } else {
      std::ignore = check(RulesProblem{{{1}, {2}}}, read_rules_result(text, {}));
      std::ignore = check(jobs, read_sequence_result(text, jobs, {}));
    }
  } catch (const Mismatch& mismatch) {
    throw InputError(mismatch.fault.cause);
  }
}

void read_as_puzzle(const std::string& bytes) {
  std::ignore = stress::find_java_names(bytes);
  with_puzzle(kPuzzleIds[bytes.size() % kPuzzleIds.size()], [&](auto puzzle) {
    std::ignore = decltype(puzzle)::read(decoded_input(bytes), Strictness::kLenient);
  });
}

void read_as_batch(const std::string& bytes) {
  const std::atomic<bool> give_up_soon = true;
  std::ignore = batch::answer_line(bytes, 1, {.memory_bytes = 64 << 20, .cancel = &give_up_soon});
}

}  // namespace

const std::map<std::string, void (*)(const std::string&)>& readers() {
  static const std::map<std::string, void (*)(const std::string&)> all{
      {"table", read_as_table},         {"workbook", read_as_workbook},
      {"knapsacks", read_as_knapsacks}, {"network", read_as_network},
      {"trips", read_as_trips},         {"result", read_as_result},
      {"puzzle", read_as_puzzle},       {"batch", read_as_batch}};
  return all;
}

}  // namespace ration::test
