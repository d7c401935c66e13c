#pragma once

#include <set>

#include "mip/cutoff.hpp"

namespace ration::mip {

/// Stands in for a cutoff during a job that runs beside others. What the job sees then does not
/// depend on their timing.
class Findings {
 public:
  explicit Findings(const Cutoff& real) : cutoff{real.target, real.wanted, {}} {
    cutoff.on_point = [this](std::span<const Amount> point, Amount value) {
      points_.emplace(value, Point(point.begin(), point.end()));
      if (points_.size() > cutoff.wanted) points_.erase(std::prev(points_.end()));
      return points_.size() < cutoff.wanted ? cutoff.target : points_.rbegin()->first + 1;
    };
  }
  Findings(const Findings&) = delete;
  Findings& operator=(const Findings&) = delete;

  void deliver(Cutoff& real) const {
    for (const auto& [value, point] : points_) real.offer(point, value);
  }

  Cutoff cutoff;

 private:
  std::set<std::pair<Amount, Point>, std::greater<>> points_;
};

}  // namespace ration::mip
