// The order of a search. A seed settles every case.
#pragma once

#include "stress/subject.hpp"

namespace ration::stress {

/// An opening that goes once through every stage, and then rounds of the kinds that have more.
class Schedule {
 public:
  /// Of the kinds that `is_wanted`. They must outlive it.
  Schedule(const std::vector<Subject::Kind>& kinds,
           const std::function<bool(const Subject::Kind&)>& is_wanted, std::uint64_t seed);

  /// Keeps the first run and the slow inputs, as far as they fit.
  void shorten_to(std::size_t runs);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t opening_size() const { return opening_.size(); }
  /// The inputs aimed at time that the whole opening has.
  [[nodiscard]] std::size_t slow_inputs() const { return slow_inputs_; }

  [[nodiscard]] const Subject::Kind& kind_at(std::size_t number) const;
  [[nodiscard]] std::optional<Case> at(std::size_t number, const Abandon& abandon) const;

 private:
  std::vector<const Subject::Kind*> opening_;
  std::vector<const Subject::Kind*> round_;
  std::size_t size_;
  std::size_t slow_inputs_ = 0;
  std::uint64_t seed_;
};

/// Endless, unless the subject has no such kinds.
[[nodiscard]] Schedule small_inputs(const Subject& subject, std::uint64_t seed);

}  // namespace ration::stress
