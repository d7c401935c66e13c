// The outline that all walk-throughs share.
#include "learn/explain/explain.hpp"

#include "learn/explain/narrator.hpp"
#include "text/format.hpp"

namespace ration::explain {
namespace {

template <class Puzzle>
class Outline {
 public:
  Outline(const typename Puzzle::Input& input, const Options& options, const Texts& say)
      : input_(input), say_(say), narrator_{say, options} {}

  WalkThrough write() {
    const Options& options = narrator_.options;
    const auto fast = trace_fast(input_, {narrator_.at_most(kMostStates)});
    if (!fast.finished()) throw std::bad_alloc();  // Memory is the only limit that it has.
    const auto textbook = trace_textbook(
        input_, {options.fast ? 0 : narrator_.at_most(kMostFrames), options.max_steps});

    add(Heading{own("title", {{"number", Puzzle::kFacts.number}}), 1});
    add(Heading{say_("heading.rules")});
    add(Bullets{{own("rule.1"), own("rule.2"), own("rule.3")}});
    add(Heading{say_("heading.input")});
    append(out_.document, tell_input(input_, narrator_));
    if constexpr (std::is_same_v<Puzzle, Dungeon>)
      append(out_.document, tell_order(input_, narrator_));
    if (!options.fast && (textbook.finished() || textbook.steps > 0)) {
      add_explanation(own("textbook"), tell(input_, textbook, narrator_));
    }
    if (!options.fast && !textbook.finished()) add_why_slow(textbook.steps);
    const bool shows_fast = options.fast || !textbook.finished();
    if (shows_fast) {
      add_explanation(say_("method.fast"), tell(input_, fast, narrator_));
      add_work(textbook.steps, textbook.finished(), fast.steps);
    }
    add_ending(shows_fast ? fast.result : textbook.result);
    return std::move(out_);
  }

 private:
  [[nodiscard]] std::string own(std::string_view key,
                                std::initializer_list<TextArgument> arguments = {}) const {
    return say_(formatted("{}.{}", Puzzle::kFacts.name, key), arguments);
  }

  void add(Block block) { out_.document.push_back(std::move(block)); }

  void add_explanation(const std::string& method, Explanation explanation) {
    add(Heading{say_("heading.idea", {{"method", method}})});
    append(out_.document, std::move(explanation.idea));
    add(Heading{say_("heading.steps", {{"method", method}})});
    append(out_.document, std::move(explanation.steps));
    if (narrator_.options.with_scenes) out_.scenes.push_back(std::move(explanation.scene));
  }

  void add_why_slow(std::uint64_t steps) {
    add(Heading{say_("heading.slow")});
    add(Paragraph{(steps > 0 ? say_("slow.stopped", {{"steps", steps}}) : say_("slow.hopeless")) +
                  " " + own("slow")});
  }

  void add_work(std::uint64_t textbook_steps, bool finished, std::uint64_t fast_steps) {
    std::string count = std::to_string(textbook_steps);
    if (!finished)
      count = textbook_steps > 0 ? say_("work.more", {{"steps", textbook_steps}})
                                 : say_("work.hopeless");
    add(Heading{say_("heading.work")});
    add(TextTable{{narrator_.words("word.method"), narrator_.number("word.work"),
                   narrator_.words("word.unit")},
                  {{own("textbook"), count, own("textbook.unit")},
                   row_of(say_("method.fast"), fast_steps, say_("work.states"))}});
  }

  void add_ending(const typename Puzzle::Result& result) {
    add(Heading{say_("heading.plan")});
    for (Block& block : Puzzle::describe_plan(input_, result, say_)) {
      if (auto* table = std::get_if<TextTable>(&block)) {
        narrator_.add_folded(out_.document, std::move(*table), kMostPlanRows);
      } else {
        add(std::move(block));
      }
    }
    add(Heading{say_("heading.why")});
    append(out_.document, tell_why(input_, result, narrator_));
    if constexpr (std::is_same_v<Puzzle, Rain>)
      append(out_.document, tell_visited_mark(input_, result, narrator_));
    add(Heading{say_("heading.answer", {{"answer", judge_answer(result)}})});
  }

  const typename Puzzle::Input& input_;
  const Texts& say_;
  Narrator narrator_;
  WalkThrough out_;
};

}  // namespace

template <class Puzzle>
WalkThrough walk_through(const typename Puzzle::Input& input, const Options& options,
                         const Texts& say) {
  return Outline<Puzzle>(input, options, say).write();
}

template WalkThrough walk_through<Dungeon>(const Dungeon::Input&, const Options&, const Texts&);
template WalkThrough walk_through<Rain>(const Rain::Input&, const Options&, const Texts&);
template WalkThrough walk_through<Cramming>(const Cramming::Input&, const Options&, const Texts&);

}  // namespace ration::explain
