#include "mip/models.hpp"

namespace ration::test {
namespace {

Amount random_amount(Random& dice, Amount shape, Amount range) {
  const Amount amount = dice.between(1, range);
  if (shape == 0) return dice.one_in(3) ? -amount : amount;
  if (shape == 1 && range >= 1000) return (amount / 100 * 100 - 1) | 1;  // Like a price of .99.
  if (shape == 2) return std::max<Amount>(range / 6, 1) * dice.between(1, 6);
  return amount;
}

mip::Row random_row(Random& dice, const mip::Model& model, const mip::Point& inside) {
  const Amount range =
      dice.one_of({1, 1, 9, 1000, 50'000, 1'000'000'000'000, kMaxTotal, kUnlimited});
  const Amount shape = dice.between(0, 4);
  const Amount one_in = dice.one_of({1, 1, 2, 4});
  const bool is_the_goal = dice.one_in(6);
  mip::Row row;
  Wide sum = 0;
  for (std::uint32_t index = 0; index < model.columns.size(); ++index) {
    const Amount amount =
        is_the_goal ? model.columns[index].value : random_amount(dice, shape, range);
    if (amount == 0 || !(is_the_goal || dice.one_in(one_in))) continue;
    row.terms.push_back({index, amount});
    sum += Wide{amount} * inside[index];
  }
  const auto room = [&] { return dice.one_in(3) ? 0 : dice.between(-range / 8, range / 2); };
  const Amount sides = dice.one_of({1, 1, 1, 2, 3});
  if (sides != 2) row.max = sum + room();
  if (sides != 1) row.min = sum - room();
  row.is_subtotal = range < 10 && !is_the_goal && dice.one_in(2);
  return row;
}

void add_pair(Random& dice, mip::Model& model) {
  const auto last = static_cast<Amount>(model.columns.size()) - 1;
  const auto one = static_cast<std::uint32_t>(dice.between(0, last));
  const auto other = static_cast<std::uint32_t>(dice.between(0, last));
  const bool needs = dice.one_in(4);
  if (one < other) model.rows.push_back({{{one, 1}, {other, needs ? -1 : 1}}, {}, needs ? 0 : 1});
}

/// The last column becomes a multiple of the first, where that fits.
void make_parallel(Amount multiple, mip::Model& model) {
  const auto last = static_cast<std::uint32_t>(model.columns.size() - 1);
  model.columns.front().value /= multiple;
  model.columns.back().value = model.columns.front().value * multiple;
  for (mip::Row& row : model.rows) {
    if (!row.terms.empty() && row.terms.back().index == last) row.terms.pop_back();
    if (!row.terms.empty() && row.terms.front().index == 0 &&
        std::abs(row.terms.front().coefficient) <= kUnlimited / multiple)
      row.terms.push_back({last, row.terms.front().coefficient * multiple});
  }
}

mip::Domain with_branches(const mip::Program& program, Random& dice, LimitGuard& guard) {
  mip::Domain domain(program, guard);
  while (dice.one_in(2)) {
    const std::size_t quantity = dice.next() % program.quantities();
    const auto [min, max] = domain.range_of(quantity);
    const Wide middle = min + (max - min) / 2;
    domain.narrow(
        {quantity, dice.one_in(2) ? mip::Interval{min, middle} : mip::Interval{middle + 1, max}});
  }
  return domain;
}

}  // namespace

mip::Model random_model(Random& dice, Amount most_points) {
  mip::Model model;
  mip::Point inside;
  const Amount widest = dice.one_of({1, 1, 1, 3, 12});
  const Amount range = dice.one_of({3, 1000, 30'000, 1'000'000'000, kMaxTotal / 80});
  const Amount shape = dice.between(0, 3);
  const Amount sign = dice.one_of({1, 1, 1, -1});
  for (Amount points = 1; 2 * points <= most_points;) {
    const Amount min = dice.one_in(10) ? 1 : 0;
    const Amount width = dice.between(1, widest);
    const Amount value = dice.one_in(12) ? 0 : sign * random_amount(dice, shape, range);
    model.columns.push_back({value, {min, min + width}});
    inside.push_back(min + (dice.one_in(2) ? dice.between(0, width) : 0));
    points *= width + 1;
  }
  model.decisions = model.columns.size();
  for (Amount rows = dice.between(1, 4); rows > 0; --rows)
    model.rows.push_back(random_row(dice, model, inside));
  for (Amount pairs = dice.one_of({0, 0, 4, 30}); pairs > 0; --pairs) add_pair(dice, model);
  if (model.decisions > 1 && dice.one_in(3)) make_parallel(dice.between(1, 3), model);
  return model;
}

std::vector<mip::Point> every_point(const mip::Domain& domain) {
  const mip::Program& program = domain.program();
  std::vector<mip::Point> points;
  mip::Point point = domain.lower_bounds();
  std::vector<Wide> sums;
  for (std::size_t row = 0; row < program.constraints.size(); ++row)
    sums.push_back(program.sum_at(row, point));
  for (std::size_t at = 0;; at = 0) {
    std::size_t row = 0;
    while (row < sums.size() && domain.limits(row).min <= sums[row] &&
           sums[row] <= domain.limits(row).max)
      ++row;
    if (row == sums.size()) points.push_back(point);
    for (Amount step = 0; step != 1; ++at) {
      if (at == point.size()) return points;
      step = point[at] < domain[at].max ? 1 : -domain.width(at);
      point[at] += step;
      for (const auto& [own, coefficient] : program.columns[at])
        sums[own] += Wide{coefficient} * step;
    }
  }
}

std::vector<Amount> values_of(const std::vector<mip::Point>& points, const mip::Program& program) {
  std::vector<Amount> values;
  values.reserve(points.size());
  for (const mip::Point& point : points) values.push_back(program.value_of(point));
  std::sort(values.rbegin(), values.rend());
  return values;
}

RandomNode::RandomNode(std::uint64_t seed, Amount most_points)
    : dice(seed),
      program(mip::program_of(random_model(dice, most_points))),
      domain(with_branches(program, dice, guard)),
      points(every_point(domain)),
      holds(domain.propagate()) {}

std::vector<double> RandomNode::random_multipliers(double worth) {
  std::vector<double> multipliers;
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    const auto [least, most] = program.reach(program.rows[row]);
    const double size = dice.one_in(20) ? 1e200 : worth / roughly(most - least + 1);
    multipliers.push_back(dice.one_in(3) ? 0 : size * (dice.share() - 0.3));
  }
  return multipliers;
}

}  // namespace ration::test
