#include "stress/shape/cursor.hpp"

#include <cctype>

#include "core/exact.hpp"
#include "text/unicode.hpp"

namespace ration::shape {

std::string_view Cursor::ahead() {
  std::string_view next = rest_;
  while (!next.empty() && next.front() != '\n') {
    std::size_t bytes = next.front() == ',' ? 1 : space_bytes(next);
    if (next.front() == '#') bytes = std::min(next.find('\n'), next.size());
    if (bytes == 0) break;
    next.remove_prefix(bytes);
  }
  return next;
}

void Cursor::fail(std::string cause) {
  const std::string_view next = ahead();
  const std::string_view before(text_->content.data(), next.data());
  const std::string start(before.substr(before.rfind('\n') + 1));
  throw Refusal(
      position(), {std::move(cause)},
      Excerpt{start + std::string(next.substr(0, next.find('\n'))), start.size(), start.size()});
}

std::string_view Cursor::word() {
  const std::string_view next = ahead();
  if (starts_with_digit(next)) return {};
  const auto* end = std::find_if(next.begin(), next.end(), [](unsigned char byte) {
    return std::isalnum(byte) == 0 && byte != '_';
  });
  return {next.begin(), end};
}

bool Cursor::take_word(std::string_view wanted) { return word() == wanted && take(wanted); }

bool Cursor::take(std::string_view mark) {
  if (!ahead().starts_with(mark)) return false;
  skip(mark.size());
  return true;
}

bool Cursor::take_operator(char mark) {
  const std::string_view next = ahead();
  if (!next.starts_with(mark)) return false;
  const bool is_sign = mark == '-' && next != rest_ && space_bytes(next.substr(1)) == 0;
  if (!is_sign) skip(1);
  return !is_sign;
}

Amount Cursor::take_number() {
  std::string_view next = ahead();
  const auto take_digits = [&] {
    Wide number = 0;
    for (; starts_with_digit(next) || next.starts_with('_'); next.remove_prefix(1)) {
      if (next.front() != '_' && number <= INT64_MAX) number = 10 * number + (next.front() - '0');
    }
    return number;
  };
  Wide number = take_digits();
  if (next.starts_with('e') && starts_with_digit(next.substr(1))) {
    next.remove_prefix(1);
    for (Wide zeros = take_digits(); zeros > 0 && number > 0 && number <= INT64_MAX; --zeros)
      number *= 10;
  }
  if (number > INT64_MAX)
    fail("this number passes the limit of 2^63 - 1; write a longer one as 1..100 digits");
  if (!next.empty() && starts_with_digit(next.substr(1))) {
    if (next.front() == '.') fail("a shape has only whole numbers");
    // Otherwise 1..100,000 would be a range and a 0.
    if (next.front() == ',' && next.substr(1, 3).find_first_not_of("0123456789") > 2 &&
        next.size() > 3)
      fail("a comma after a digit needs a space after it; write 100000 or 1e5 for 100,000");
  }
  if (!next.empty() && std::isalpha(static_cast<unsigned char>(next.front())) != 0)
    fail("a letter follows this number; write a product as 2*N");
  rest_ = next;
  return static_cast<Amount>(number);
}

std::optional<std::string> Cursor::take_quoted() {
  const std::string_view next = ahead();
  if (!next.starts_with('"') && !next.starts_with('\'')) return std::nullopt;
  const std::size_t end = next.substr(0, next.find('\n')).find(next.front(), 1);
  if (end == std::string::npos) fail("this quote is never closed");
  skip(end + 1);
  return std::string(next.substr(1, end - 1));
}

}  // namespace ration::shape
