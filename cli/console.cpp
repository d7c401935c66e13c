#include "console.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <tuple>

#include "platform/io/files.hpp"
#include "ration/error.hpp"
#include "render/plain_text.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int file) { return isatty(file) != 0 && environment("TERM") != "dumb"; }

// There is nowhere left to report a failure of standard error.
void write_error_stream(const std::string& text) { std::ignore = write_all(STDERR_FILENO, text); }

}  // namespace

void print(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) {
    if (errno == EPIPE) throw ReaderLeft{};
    throw InputError("cannot write the result: " + last_system_error());
  }
}

std::string as_printed(const Document& document) {
  return to_plain_text(document, is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty());
}

void print(const Document& document) { print(as_printed(document)); }

void tell(std::string_view message) { write_error_stream("ration: " + printable(message) + '\n'); }

ProgressLine::ProgressLine() : visible_(is_terminal(STDERR_FILENO)) {}

void ProgressLine::show(const std::string& text) {
  if (!visible_) return;
  const std::size_t width = display_width(text);
  write_error_stream('\r' + text + std::string(width_ - std::min(width_, width), ' '));
  width_ = std::max(width_, width);
}

void ProgressLine::clear() {
  // Two more columns take away the ^C that the terminal echoes.
  if (width_ > 0) write_error_stream('\r' + std::string(width_ + 2, ' ') + '\r');
  width_ = 0;
}

}  // namespace ration::cli
