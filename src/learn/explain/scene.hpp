// The data of the page's player: a view (a script in page/), and frames to step through. All words
// are put in here, so the scripts hold none.
#pragma once

#include <string>
#include <vector>

#include "learn/explain/narrator.hpp"
#include "render/json_writer.hpp"

namespace ration::explain {

struct Gauge {
  std::string label;
  Amount full;
};

struct Frame {
  std::string caption;
  std::string_view kind;  ///< Colours the caption: a fate's kind, "best" or "plain".
  std::vector<Amount> gauges;
  std::vector<std::string> facts;
  JsonObject drawing{};  ///< What the view needs.
};

class Scene {
 public:
  Scene(std::string_view view, const std::string& title, const std::vector<Gauge>& gauges,
        const std::vector<std::string>& fact_labels);

  /// Members that the view needs for all frames.
  [[nodiscard]] JsonObject& data() { return data_; }
  [[nodiscard]] std::size_t frames() const { return frames_.size(); }

  void add_legend(std::string_view kind, const std::string& label);
  void add(Frame frame);
  [[nodiscard]] std::string json() const;

 private:
  JsonObject data_;
  std::vector<std::string> legend_;
  std::vector<std::string> frames_;
};

/// The caption of a scene's last frame, after `shown` of `total` steps.
[[nodiscard]] std::string closing_caption(const Texts& say, const Summary& result,
                                          std::uint64_t shown, std::uint64_t total);

}  // namespace ration::explain
