#include "console.hpp"

#include <cerrno>
#include <tuple>
#include <utility>

#include "platform/io/files.hpp"
#include "render/wording.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

// There is nowhere left to report a failure of standard error.
void write_error_stream(const std::string& text) { std::ignore = write_all(kStandardError, text); }

}  // namespace

void print(std::string_view text) {
  if (!write_all(kStandardOutput, text)) {
    if (errno == EPIPE) throw ReaderLeft{};
    throw InputError("cannot write the result: " + last_system_error());
  }
}

std::string as_printed(const Document& document, const TextSink& sink) {
  return to_plain_text(document, is_terminal(kStandardOutput) && environment("NO_COLOR").empty(),
                       sink);
}

void tell(std::string_view message, std::string_view printable_rest) {
  write_error_stream(("ration: " + printable(message)).append(printable_rest) + '\n');
}

void tell_notes(Request& request) {
  for (const std::string& note :
       wording_of(std::exchange(request.notes, {}), spelling_for(request))) {
    tell(formatted("note: {}", note));
  }
}

ProgressLine::ProgressLine() : visible_(is_terminal(kStandardError)) {}

void ProgressLine::show(const std::string& text) {
  if (!visible_) return;
  const std::size_t width = display_width(text);
  write_error_stream('\r' + text + std::string(width_ - std::min(width_, width), ' '));
  width_ = std::max(width_, width);
}

ProgressLine::~ProgressLine() {
  // Two more columns take away the ^C that the terminal echoes.
  if (width_ > 0) write_error_stream('\r' + std::string(width_ + 2, ' ') + '\r');
}

}  // namespace ration::cli
