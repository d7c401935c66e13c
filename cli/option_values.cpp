#include "option_values.hpp"

#include <algorithm>

#include "console.hpp"
#include "platform/io/files.hpp"
#include "table/numbers.hpp"
#include "table/workbook.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

Text decoded(const Arguments& arguments, const std::string& name, std::string bytes) {
  Notes notes;
  // A result is JSON, which ration always writes as UTF-8.
  const std::string encoding = name == "--result" ? "" : arguments.get("--encoding");
  Text text = decode(input_name(arguments.get(name, "-")), std::move(bytes), encoding, notes);
  tell_notes(notes);
  return text;
}

}  // namespace

std::optional<Amount> amount_option(const Arguments& arguments, const std::string& name) {
  if (!arguments.has(name)) return std::nullopt;
  const Decimal number = read_option_number(name, arguments.get(name), {});
  if (number.places > 0) {
    throw InputError({name}, in_quotes(arguments.get(name)) + " is not a whole number");
  }
  return number.digits;
}

std::optional<double> seconds_option(const Arguments& arguments, const std::string& name) {
  if (!arguments.has(name)) return std::nullopt;
  std::string typed = arguments.get(name);
  if (typed.size() > 1 && typed.ends_with('s') && !typed.ends_with("ms")) typed.pop_back();
  return approximate(read_option_number(name, typed, {}));
}

std::optional<std::size_t> bytes_option(const Arguments& arguments, const std::string& name) {
  if (!arguments.has(name)) return std::nullopt;
  return read_size(name, arguments.get(name));
}

std::optional<std::string> choice_option(const Arguments& arguments, const std::string& name,
                                         const std::vector<std::string>& choices) {
  if (!arguments.has(name)) return std::nullopt;
  const std::string typed = arguments.get(name);
  if (std::find(choices.begin(), choices.end(), typed) != choices.end()) return typed;
  throw InputError({name},
                   formatted("{} is not one of {}", in_quotes(typed), joined(choices, ", ")));
}

Text text_option(const Arguments& arguments, const std::string& name) {
  return decoded(arguments, name, read_file(arguments.get(name, "-")));
}

TableFile table_option(const Arguments& arguments, const std::string& name) {
  const std::string path = arguments.get(name, "-");
  std::string bytes = read_file(path);
  if (looks_like_workbook(bytes)) {
    Notes notes;
    Text text = read_workbook(input_name(path), bytes,
                              name == "FILE" ? arguments.get("--sheet") : "", notes);
    tell_notes(notes);
    return {std::move(text)};
  }
  if (name == "FILE") refuse_options(arguments, {"--sheet"}, "an .xlsx workbook");
  Text text = decoded(arguments, name, std::move(bytes));
  return looks_like_json(text) ? read_json_table(text) : TableFile{std::move(text)};
}

void refuse_options(const Arguments& arguments, const std::vector<std::string>& names,
                    const std::string& proper_place) {
  for (const std::string& name : names) {
    if (arguments.has(name)) throw InputError({name}, "it goes with " + proper_place);
  }
}

void protect_inputs(const Arguments& arguments, const std::string& output,
                    const std::vector<std::string>& inputs) {
  for (const std::string& input : inputs) {
    if (is_same_file(arguments.get(output), arguments.get(input))) {
      throw InputError({output}, "this would overwrite the input; give another file");
    }
  }
}

void tell_notes(const Notes& notes) {
  for (const std::string& note : notes) tell("note: " + note);
}

std::optional<DecimalMark> decimal_option(const Arguments& arguments) {
  const auto mark = choice_option(arguments, "--decimal", {"point", "comma"});
  if (!mark) return std::nullopt;
  return mark == "point" ? DecimalMark::kPoint : DecimalMark::kComma;
}

Options reading_options() {
  return {{"--sheet", "NAME", "of an .xlsx workbook, by name or number (default: the first)"},
          {"--decimal", "MARK", "point or comma, where the file leaves it in doubt"},
          encoding_option()};
}

Option encoding_option() {
  return {"--encoding", "NAME", "the input's encoding, such as cp949 (default: detected)"};
}

}  // namespace ration::cli
