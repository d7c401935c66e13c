#include "learn/puzzles/judge_reader.hpp"

#include "text/format.hpp"
#include "text/translation.hpp"

namespace ration {

Amount JudgeReader::read(const Bound& bound) {
  word_ = scanner_.word();
  const Amount amount = scanner_.amount(word_, translated(bound.name));
  hold_to(bound, amount, word_);
  return amount;
}

Amount JudgeReader::read_listed(const Bound& bound, Amount done, Amount count) {
  if (Scanner(scanner_).word().empty()) {
    const Text& text = scanner_.text();
    text.fail(text.end(),
              formatted("too few numbers: N is {}, but the input ends where {} number {} "
                        "should be",
                        count, translated(bound.name), done + 1));
  }
  return read(bound);
}

void JudgeReader::hold_to(const Bound& bound, Amount amount, std::string_view place) const {
  if (strictness_ == Strictness::kLenient || bound.admits(amount)) return;
  throw Refusal(scanner_.text().position_of(place),
                {formatted("{} is {}, outside the official bounds {}..{}; without ",
                           translated(bound.name), amount, bound.least, bound.most),
                 Mention{"strict"}, " it is solved all the same"});
}

}  // namespace ration
