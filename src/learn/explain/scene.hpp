// The data of the page's player: a view (a script in page/), and frames to step through. All words
// are put in here, so the scripts hold none.
#pragma once

#include "learn/explain/narrator.hpp"

namespace ration::explain {

struct Gauge {
  std::string label;
  Amount full;
};

struct Frame {
  std::string caption;
  std::string_view kind;  ///< Colours the caption: a fate's kind, "best" or "plain".
  std::string_view step;  ///< Names the lines of the listing to mark.
  std::vector<Amount> gauges;
  std::vector<std::string> facts;
  JsonMembers drawing{};  ///< What the view needs.
};

class Scene {
 public:
  Scene(std::string_view view, const std::string& title, const Listing& listing,
        const std::vector<Gauge>& gauges, const std::vector<std::string>& fact_labels);

  /// Members that the view needs for all frames.
  void share(const JsonMembers& members) {
    data_.insert(data_.end(), members.begin(), members.end());
  }

  void add_legend(std::string_view kind, const std::string& label);
  void add(const Frame& frame);
  /// Ends the scene.
  [[nodiscard]] JsonMembers members();

 private:
  JsonMembers data_;
  std::vector<JsonMembers> legend_;
  std::vector<JsonMembers> frames_;
};

/// The caption of a scene's last frame, after `shown` of `total` steps.
[[nodiscard]] std::string closing_caption(const Texts& say, const Summary& result,
                                          std::uint64_t shown, std::uint64_t total);

// Rain's scene, for both methods: the legs that the search tries, then the walk along the route.

/// The map, its gauges, and the opening frame.
[[nodiscard]] Scene open_map_scene(const rain::Map& map, const std::string& title,
                                   const Listing& listing, const Narrator& narrator);

/// Adds the walk and the closing frame, after `shown` of `total` steps of the search.
[[nodiscard]] JsonMembers close_map_scene(Scene& scene, const rain::Map& map,
                                          const RouteResult& result, std::uint64_t shown,
                                          std::uint64_t total, const Narrator& narrator);

}  // namespace ration::explain
