// Results go to standard output; notes, progress and errors to standard error.
#pragma once

#include "command.hpp"
#include "platform/io/interrupt.hpp"
#include "render/document.hpp"
#include "text/format.hpp"

namespace ration::cli {

/// Nobody reads standard output any more, as after `| head`. That is no error.
struct ReaderLeft {};

/// Throws ReaderLeft, or InputError if standard output cannot take it.
void print(std::string_view text);

/// In colour on a terminal, unless NO_COLOR is set.
[[nodiscard]] std::string as_printed(const Document& document, const TextSink& sink = {});

/// A line on standard error, behind the program's name.
void tell(std::string_view message, std::string_view printable_rest = "");

/// Tells those that are not yet told.
void tell_notes(Request& request);

/// One line on a terminal's standard error that is rewritten in place, and gone at the end.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  [[nodiscard]] bool is_visible() const { return visible_; }
  void show(const std::string& text);

 private:
  bool visible_;
  std::size_t width_ = 0;
};

/// The request's, which Ctrl-C cancels.
[[nodiscard]] inline Limits limits_of(const Request& request) {
  return request.limits({.cancel = &Interruptible::flag()});
}

/// Returns `solve(limits)`. Progress shows amounts with `places` decimals.
template <class Solve>
auto solve_in_view(const Request& request, int places, Solve solve) {
  constexpr double kSecondsBeforeProgress = 0.5;
  ProgressLine progress;
  Limits limits = limits_of(request);
  if (progress.is_visible()) {
    limits.on_progress = [&](const Progress& now) {
      const auto shown = [&](auto amount) { return amount ? to_fixed({*amount, places}) : "-"; };
      if (now.seconds < kSecondsBeforeProgress) return;
      progress.show(
          formatted("best {}, bound {}, {:.1f} s", shown(now.best), shown(now.bound), now.seconds));
    };
  }
  const Interruptible interruptible;
  return solve(limits);
}

}  // namespace ration::cli
