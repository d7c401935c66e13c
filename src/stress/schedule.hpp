#pragma once

#include "stress/subject.hpp"

namespace ration::stress {

/// The order of a search: some fixed cases, then rounds of kinds. A seed settles every case.
class Schedule {
 public:
  Schedule(std::vector<Case> first, std::vector<const Subject::Kind*> round, std::uint64_t seed)
      : first_(std::move(first)), round_(std::move(round)), seed_(Random(seed).next()) {}

  [[nodiscard]] Case at(std::size_t number) const {
    if (number < first_.size()) return first_[number];
    number -= first_.size();
    return round_[number % round_.size()]->make(Random(seed_ + number).next());
  }

 private:
  std::vector<Case> first_;
  std::vector<const Subject::Kind*> round_;
  std::uint64_t seed_;
};

inline std::vector<const Subject::Kind*> kinds_with(const Subject& subject,
                                                    std::initializer_list<KindRole> roles) {
  std::vector<const Subject::Kind*> kinds;
  for (const KindRole role : roles) {
    for (const Subject::Kind& kind : subject.kinds) {
      if (kind.role == role) kinds.push_back(&kind);
    }
  }
  return kinds;
}

}  // namespace ration::stress
