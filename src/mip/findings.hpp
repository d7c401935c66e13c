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
      if (points_.size() > cutoff.wanted) points_.erase(points_.begin());
      return points_.size() < cutoff.wanted ? cutoff.target : points_.begin()->first + 1;
    };
  }
  Findings(const Findings&) = delete;
  Findings& operator=(const Findings&) = delete;

  void deliver(Cutoff& real) const {
    for (auto own = points_.rbegin(); own != points_.rend(); ++own)
      real.offer(own->second, own->first);
  }

  Cutoff cutoff;

 private:
  std::set<std::pair<Amount, Point>> points_;
};

}  // namespace ration::mip
