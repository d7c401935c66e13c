#include "learn/explain/scene.hpp"

namespace ration::explain {

Scene::Scene(std::string_view view, const std::string& title, const Listing& listing,
             const std::vector<Gauge>& gauges, const std::vector<std::string>& fact_labels) {
  std::vector<JsonMembers> dials;
  dials.reserve(gauges.size());
  for (const auto& [label, full] : gauges)
    dials.push_back({{"label", label}, {"full", std::to_string(full)}});
  std::vector<JsonMembers> code;
  for (const auto& [text, step] : listing.lines()) code.push_back({{"text", text}, {"step", step}});
  share({{"view", view},
         {"title", title},
         {"code", code},
         {"gauges", dials},
         {"facts", fact_labels}});
}

void Scene::add_legend(std::string_view kind, const std::string& label) {
  legend_.push_back({{"kind", kind}, {"label", label}});
}

// Numbers that are shown travel as text, since a script would round them past 2^53.
void Scene::add(const Frame& frame) {
  std::vector<std::string> levels;
  for (const Amount level : frame.gauges) levels.push_back(std::to_string(level));
  const auto& [caption, kind, step, gauges, facts, drawing] = frame;
  frames_.push_back(
      {{"caption", caption}, {"kind", kind}, {"step", step}, {"gauges", levels}, {"facts", facts}});
  frames_.back().insert(frames_.back().end(), drawing.begin(), drawing.end());
}

JsonMembers Scene::members() {
  share({{"legend", legend_}, {"frames", frames_}});
  return std::move(data_);
}

std::string closing_caption(const Texts& say, const Summary& result, std::uint64_t shown,
                            std::uint64_t total) {
  if (result.stopped_by != StopReason::kNone)
    return say("page.stopped", {{"shown", shown}, {"steps", total}});
  const std::string skipped =
      shown < total ? say("page.skipped", {{"count", total - shown}}) + " " : "";
  return skipped + say("page.done", {{"answer", judge_answer(result)}});
}

}  // namespace ration::explain
