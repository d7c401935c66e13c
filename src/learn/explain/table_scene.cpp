// A small table is played cell by cell, with equal columns folded into one. Of a large one only the
// columns that lead to the answer are drawn, and one cell of each row is played.
#include <algorithm>

#include "learn/explain/scene.hpp"
#include "learn/explain/table_cells.hpp"

namespace ration::explain {
namespace {

constexpr std::size_t kMostRowsDrawn = 150;

class TablePlayer {
 public:
  TablePlayer(const PackProblem& input, const TableTrace& trace, const Narrator& narrator)
      : input_(input),
        trace_(trace),
        say_(narrator.say),
        rows_(std::min(input.items.size(), narrator.at_most(kMostRowsDrawn))),
        columns_(distinct_columns(trace)),
        whole_(columns_.size() * rows_ <= narrator.at_most(kMostFrames)),
        scene_("table", say_("cramming.textbook"), kCrammingTextbookListing,
               {{say_("word.hours"), input.budget}},
               {say_("word.chapter"), say_("word.skip"), say_("word.study"), say_("word.better")}) {
    if (!whole_) keep_columns_of_walk();
  }

  JsonMembers play() {
    add_cells();
    scene_.add_legend("beaten", say_("cramming.legend.skip"));
    scene_.add_legend("kept", say_("cramming.legend.study"));
    scene_.add_legend("best", say_("cramming.legend.back"));
    scene_.add({say_(whole_ ? "cramming.frame.start" : "cramming.frame.start-large"),
                "plain",
                "start",
                {input_.budget},
                row_of("-", "-", "-", "-"),
                {{"filled", columns_.size()}}});
    for (std::size_t chapter = 1; chapter <= rows_; ++chapter) {
      if (whole_) {
        for (std::size_t column = 0; column < columns_.size(); ++column)
          add_entry(chapter, last_hours(column));
      } else {
        add_entry(chapter, trace_.events[input_.items.size() - chapter].hours);
      }
    }
    Amount left = input_.budget;
    for (const cramming::WalkedBack& step : trace_.events) {
      if (step.studied) left -= input_.items[step.chapter - 1].cost;
      if (step.chapter <= rows_) add_step_back(step, left);
    }
    scene_.add({closing_caption(say_, trace_.result, rows_, input_.items.size()),
                "best",
                "answer",
                {left},
                row_of("-", "-", "-", judge_answer(trace_.result)),
                {{"filled", all_cells()}}});
    return scene_.members();
  }

 private:
  void keep_columns_of_walk() {
    columns_.clear();
    for (const cramming::WalkedBack& step : trace_.events) {
      if (step.chapter > rows_) continue;
      columns_.push_back(step.hours);
      columns_.push_back(std::max<Amount>(0, step.hours - input_.items[step.chapter - 1].cost));
    }
    std::sort(columns_.begin(), columns_.end());
    columns_.erase(std::unique(columns_.begin(), columns_.end()), columns_.end());
  }

  [[nodiscard]] Amount last_hours(std::size_t column) const {
    if (!whole_) return columns_[column];
    return column + 1 < columns_.size() ? columns_[column + 1] - 1 : input_.budget;
  }

  [[nodiscard]] std::size_t all_cells() const { return (rows_ + 1) * columns_.size(); }

  /// Cells are numbered row by row.
  [[nodiscard]] std::size_t cell(std::size_t chapter, Amount hours) const {
    const auto after = std::upper_bound(columns_.begin(), columns_.end(), hours);
    return chapter * columns_.size() + static_cast<std::size_t>(after - columns_.begin()) - 1;
  }

  void add_cells() {
    std::vector<std::string> titles;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      titles.push_back(hours_name(columns_[column], last_hours(column)));
    }
    std::vector<std::vector<std::string>> labels{row_of(0, say_("cramming.no-chapters"))};
    std::vector<std::string> cells;
    for (std::size_t chapter = 0; chapter <= rows_; ++chapter) {
      for (const Amount hours : columns_)
        cells.push_back(std::to_string(trace_.best_at(chapter, hours)));
      if (chapter == 0) continue;
      const Item& item = input_.items[chapter - 1];
      labels.push_back(
          row_of(chapter, say_("cramming.label", {{"time", item.cost}, {"score", item.value}})));
    }
    scene_.share({{"corner", say_("cramming.corner")},
                  {"columns", titles},
                  {"rows", labels},
                  {"cells", cells}});
  }

  [[nodiscard]] std::vector<std::string> facts(std::size_t chapter,
                                               const Comparison& compared) const {
    const Amount study = compared.before_studying.value_or(0) + input_.items[chapter - 1].value;
    return row_of(chapter, compared.skip, compared.before_studying ? std::to_string(study) : "-",
                  compared.best);
  }

  void add_entry(std::size_t chapter, Amount hours) {
    const Item& item = input_.items[chapter - 1];
    const Comparison compared(input_, trace_, chapter, hours);
    const std::size_t filled = whole_ ? cell(chapter, hours) + 1 : (chapter + 1) * columns_.size();
    JsonMembers lit{
        {"filled", filled}, {"at", cell(chapter, hours)}, {"skip", cell(chapter - 1, hours)}};
    if (compared.before_studying) lit.emplace_back("study", cell(chapter - 1, hours - item.cost));
    const std::string caption =
        say_(compared.before_studying ? "cramming.frame.compare" : "cramming.frame.too-long",
             {{"entry", entry_name(chapter, hours)},
              {"best", compared.best},
              {"chapter", chapter},
              {"time", item.cost},
              {"score", item.value},
              {"skip", compared.skip},
              {"source", entry_name(chapter - 1, hours - item.cost)},
              {"study", facts(chapter, compared)[2]}});
    scene_.add({caption,
                compared.best > compared.skip ? "kept" : "beaten",
                compared.before_studying ? "compare" : "too-long",
                {hours},
                facts(chapter, compared),
                lit});
  }

  void add_step_back(const cramming::WalkedBack& step, Amount left) {
    const Comparison compared(input_, trace_, step.chapter, step.hours);
    const JsonMembers lit{{"filled", all_cells()},
                          {"at", cell(step.chapter, step.hours)},
                          {"skip", cell(step.chapter - 1, step.hours)},
                          {"studied", step.studied}};
    scene_.add({say_(step.studied ? "cramming.frame.studied" : "cramming.frame.skipped",
                     {{"entry", entry_name(step.chapter, step.hours)},
                      {"best", compared.best},
                      {"skip", compared.skip},
                      {"chapter", step.chapter},
                      {"left", left}}),
                "best",
                step.studied ? "studied" : "skipped",
                {left},
                facts(step.chapter, compared),
                lit});
  }

  const PackProblem& input_;
  const TableTrace& trace_;
  const Texts& say_;
  std::size_t rows_;
  std::vector<Amount> columns_;
  bool whole_;
  Scene scene_;
};

}  // namespace

JsonMembers table_scene(const PackProblem& input, const TableTrace& trace,
                        const Narrator& narrator) {
  return TablePlayer(input, trace, narrator).play();
}

}  // namespace ration::explain
