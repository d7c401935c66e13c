// Results go to standard output; notes, progress and errors to standard error.
#pragma once

#include <string>
#include <string_view>

#include "render/document.hpp"

namespace ration::cli {

/// Nobody reads standard output any more, as after `| head`. That is no error.
struct ReaderLeft {};

/// Throws ReaderLeft, or InputError if standard output cannot take it.
void print(std::string_view text);

/// In colour on a terminal, unless NO_COLOR is set.
[[nodiscard]] std::string as_printed(const Document& document);
void print(const Document& document);

/// A line on standard error, behind the program's name.
void tell(std::string_view message);

/// One line on a terminal's standard error that is rewritten in place, and gone at the end.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  [[nodiscard]] bool is_visible() const { return visible_; }
  void show(const std::string& text);
  void clear();

 private:
  bool visible_;
  std::size_t width_ = 0;
};

}  // namespace ration::cli
