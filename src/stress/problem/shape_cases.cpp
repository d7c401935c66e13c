#include "stress/problem/problem.hpp"
#include "stress/shape/shrinking.hpp"
#include "stress/shape/styles.hpp"

namespace ration::stress {
namespace {

using SharedShape = std::shared_ptr<const shape::Shape>;

struct ShapedInput {
  ShapedInput(const shape::Shape& shape, shape::Values drawn)
      : values(std::move(drawn)), text(write(shape, values)) {}

  [[nodiscard]] auto complexity() const { return std::pair(text.size(), weight_of(values)); }

  shape::Values values;
  std::string text;
};

Case shaped_case(const SharedShape& shape, ShapedInput made) {
  const auto input = std::make_shared<const ShapedInput>(std::move(made));
  const auto simpler = [=] {
    std::vector<LazyCase> cases;
    for (shape::Edit& edit : simplifications(*shape, input->values)) {
      cases.emplace_back([=, edit = std::move(edit)]() -> std::optional<Case> {
        shape::Values wish = input->values;
        edit(wish);
        try {
          ShapedInput edited(*shape, conform(*shape, wish));
          if (edited.complexity() >= input->complexity()) return std::nullopt;
          return shaped_case(shape, std::move(edited));
        } catch (const shape::NoInput&) {
          return std::nullopt;
        }
      });
    }
    return cases;
  };
  return {input->text, std::nullopt, simpler};
}

}  // namespace

std::vector<Subject::Kind> shape_kinds(const SharedShape& shape) {
  std::vector<Subject::Kind> kinds;
  for (const shape::InputStyle& style : styles_of(*shape)) {
    const auto make = [=](std::uint64_t seed, const Abandon& /*abandon*/) -> std::optional<Case> {
      Random random(seed);
      try {
        return shaped_case(shape, {*shape, draw(*shape, style.style(random), random)});
      } catch (const shape::NoInput&) {
        return std::nullopt;
      }
    };
    kinds.push_back({std::string(style.name), style.stage, style.per_round, make});
  }
  return kinds;
}

}  // namespace ration::stress
