#include "learn/explain/scene.hpp"

namespace ration::explain {

Scene::Scene(std::string_view view, const std::string& title, const std::vector<Gauge>& gauges,
             const std::vector<std::string>& fact_labels) {
  std::vector<std::string> dials;
  dials.reserve(gauges.size());
  for (const Gauge& gauge : gauges) {
    dials.push_back(JsonObject()
                        .string("label", gauge.label)
                        .string("full", std::to_string(gauge.full))
                        .json());
  }
  data_.string("view", view)
      .string("title", title)
      .raw("gauges", json_array(dials))
      .raw("facts", json_strings(fact_labels));
}

void Scene::add_legend(std::string_view kind, const std::string& label) {
  legend_.push_back(JsonObject().string("kind", kind).string("label", label).json());
}

// Numbers that are shown travel as text, since a script would round them past 2^53.
void Scene::add(Frame frame) {
  std::vector<std::string> levels;
  for (const Amount level : frame.gauges) levels.push_back(std::to_string(level));
  frames_.push_back(frame.drawing.string("caption", frame.caption)
                        .string("kind", frame.kind)
                        .raw("gauges", json_strings(levels))
                        .raw("facts", json_strings(frame.facts))
                        .json());
}

std::string Scene::json() const {
  return JsonObject(data_)
      .raw("legend", json_array(legend_))
      .raw("frames", json_array(frames_))
      .json();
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
