#include "stress/shape/bounds_parser.hpp"

#include <utility>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::shape {

BoundsParser::BoundsParser(Cursor& cursor) : cursor_(cursor) {
  const Cursor start = cursor_;
  while (!cursor_.ahead().empty() && !cursor_.take_word("where")) {
    if (!cursor_.take_quoted()) cursor_.skip(std::max<std::size_t>(cursor_.word().size(), 1));
  }
  read_where_clause();
  cursor_ = start;
}

// A range is read again where its name is used, since only there can its own names be told.
void BoundsParser::read_where_clause() {
  is_skimming_ = true;
  while (!cursor_.ahead().empty()) {
    if (cursor_.take("\n") || cursor_.take(";") || cursor_.take_word("and")) continue;
    std::vector<std::string_view> names;
    do {
      names.push_back(cursor_.word());
      if (names.back().empty()) cursor_.fail("expected a name and its range, such as N=1..100");
      if (declared_.contains(names.back()))
        cursor_.fail(formatted("{} has a range already", names.back()));
      cursor_.skip(names.back().size());
    } while (!cursor_.take("="));
    for (const std::string_view name : names) declared_.emplace(name, cursor_);
    bounds("");
  }
  is_skimming_ = false;
}

std::optional<std::size_t> BoundsParser::find(std::string_view name) const {
  const auto found = std::find_if(variables.rbegin(), variables.rend(),
                                  [&](const auto& variable) { return variable.first == name; });
  return found == variables.rend() ? std::nullopt : std::optional(found->second);
}

WrittenRange BoundsParser::range() {
  const std::string_view name = cursor_.word();
  Cursor after_name = cursor_;
  after_name.skip(name.size());
  if (!name.empty() && after_name.take("=")) {
    cursor_ = after_name;
    return bounds(name);
  }
  if (!declared_.contains(name) || find(name)) return bounds("");
  cursor_ = declared_.at(name);
  WrittenRange declared = bounds(name);
  cursor_ = after_name;
  return declared;
}

WrittenRange BoundsParser::bounds(std::string_view name) {
  Expression least = expression();
  const bool is_single = !cursor_.take("..") && !cursor_.take("~");
  Expression most = is_single ? least : expression();
  return {{std::move(least), std::move(most)}, name, is_single};
}

Expression BoundsParser::expression() {
  Expression sum = product();
  while (true) {
    const bool adds = cursor_.take_operator('+');
    if (!adds && !cursor_.take_operator('-')) return sum;
    sum =
        Expression::of(adds ? Expression::kAdd : Expression::kSubtract, std::move(sum), product());
  }
}

Expression BoundsParser::product() {
  Expression product = power();
  while (true) {
    const bool multiplies = cursor_.take_operator('*');
    if (!multiplies && !cursor_.take_operator('/')) return product;
    product = Expression::of(multiplies ? Expression::kMultiply : Expression::kDivide,
                             std::move(product), power());
  }
}

Expression BoundsParser::power() {
  if (cursor_.take("-")) return Expression::of(Expression::kSubtract, {}, power());
  Expression base = atom();
  if (!cursor_.take("^") && !cursor_.take("**")) return base;
  return Expression::of(Expression::kPower, std::move(base), power());
}

Expression BoundsParser::atom() {
  if (starts_with_digit(cursor_.ahead())) return Expression::constant(cursor_.take_number());
  if (cursor_.take("(")) return closed(expression());
  const bool is_min = cursor_.take("min(");
  if (is_min || cursor_.take("max(")) {
    Expression first = expression();
    return closed(Expression::of(is_min ? Expression::kMin : Expression::kMax, std::move(first),
                                 expression()));
  }
  const std::string_view name = cursor_.word();
  if (name.empty()) cursor_.fail("expected a number, a name, or a range such as N=1..100");
  std::optional<std::size_t> id = find(name);
  if (!id && name == "i" && !counters.empty()) id = counters.back();
  if (!id && !is_skimming_) refuse_name(name);
  cursor_.skip(name.size());
  return Expression::variable(id.value_or(0));
}

void BoundsParser::refuse_name(std::string_view name) {
  std::vector<std::string> known{"numbers",  "letters", "digits", "lines", "times", "permutation",
                                 "distinct", "sorted",  "grid",   "tree",  "graph", "connected",
                                 "directed", "acyclic", "total",  "with"};
  if (std::find(known.begin(), known.end(), name) != known.end())
    cursor_.fail(formatted("{} cannot stand here; see the forms in docs/shapes.md", name));
  std::string near = name.size() > 3 ? nearest_name(name, known) : "";
  if (name.starts_with("int")) near = "numbers";
  for (const auto& [variable, id] : variables) {
    if (folded(variable) == folded(name)) near = variable;
  }
  if (!near.empty()) cursor_.fail(formatted("{} is not known here; did you mean {}?", name, near));
  cursor_.fail(formatted(
      "{0} is not known here; a number needs its range, as in {0}=1..100, and a text needs quotes",
      name));
}

Expression BoundsParser::closed(Expression inside) {
  if (!cursor_.take(")")) cursor_.fail("expected )");
  return inside;
}

}  // namespace ration::shape
