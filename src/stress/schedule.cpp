#include "stress/schedule.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace ration::stress {

Schedule::Schedule(const std::vector<Subject::Kind>& kinds,
                   const std::function<bool(const Subject::Kind&)>& is_wanted, std::uint64_t seed)
    : seed_(Random(seed).next()) {
  std::vector<std::pair<std::size_t, const Subject::Kind*>> turns;
  for (const Subject::Kind& kind : kinds) {
    for (std::size_t turn = 0; is_wanted(kind) && turn < std::max<std::size_t>(kind.per_round, 1);
         ++turn)
      turns.emplace_back(turn, &kind);
  }
  std::stable_sort(turns.begin(), turns.end(), [](const auto& a, const auto& b) {
    return std::pair(a.second->stage, a.first) < std::pair(b.second->stage, b.first);
  });
  for (const auto& [turn, kind] : turns) {
    opening_.push_back(kind);
    slow_inputs_ += kind->stage == Stage::kSlow ? 1 : 0;
    if (kind->per_round == 0) continue;
    // Small inputs come twice as often: they are cheaper to run, and to understand.
    round_.insert(round_.end(), kind->stage == Stage::kSmall ? 2 : 1, kind);
  }
  size_ = round_.empty() ? opening_.size() : SIZE_MAX;
}

void Schedule::shorten_to(std::size_t runs) {
  size_ = std::min(size_, runs);
  for (std::size_t at = opening_.size(); opening_.size() > runs && --at > 0;) {
    const Stage stage = opening_[at]->stage;
    if (stage != Stage::kSlow && stage != Stage::kSaved) opening_.erase(opening_.begin() + at);
  }
}

const Subject::Kind& Schedule::kind_at(std::size_t number) const {
  return *(number < opening_.size() ? opening_[number]
                                    : round_[(number - opening_.size()) % round_.size()]);
}

std::optional<Case> Schedule::at(std::size_t number, const Abandon& abandon) const {
  const Subject::Kind& kind = kind_at(number);
  std::optional<Case> made = kind.make(Random(seed_ + number).next(), abandon);
  if (!made) return made;
  if (made->origin.empty()) made->origin = kind.name;
  made->stage = kind.stage;
  return made;
}

Schedule small_inputs(const Subject& subject, std::uint64_t seed) {
  const auto is_small = [](const Subject::Kind& kind) {
    return kind.stage == Stage::kSmall || kind.stage == Stage::kGenerated;
  };
  return {subject.kinds, is_small, seed};
}

}  // namespace ration::stress
