#include "text/scanner.hpp"

#include <charconv>
#include <cstring>

#include "text/format.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

// Whether eight bytes are all printable ASCII other than the space. Rows of a map are long words.
bool is_plain_run(const char* bytes) {
  std::uint64_t run = 0;
  std::memcpy(&run, bytes, sizeof run);
  return (((run - 0x2121212121212121U) | run) & 0x8080808080808080U) == 0;
}

bool is_plain_byte(char byte) { return byte > ' ' && static_cast<unsigned char>(byte) < 0x80; }

std::errc parse_whole(std::string_view word, Amount& amount) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), amount);
  return end == word.data() + word.size() ? error : std::errc::invalid_argument;
}

}  // namespace

std::string_view Scanner::word() {
  while (const std::size_t bytes = space_bytes(rest_)) rest_.remove_prefix(bytes);
  return rest_.empty() ? text_.end() : take_word();
}

std::string_view Scanner::word_on_line() {
  while (!rest_.empty() && rest_.front() != '\n' && !is_plain_byte(rest_.front())) {
    const std::size_t bytes = rest_.front() == ' ' ? 1 : space_bytes(rest_);
    if (bytes == 0) break;
    rest_.remove_prefix(bytes);
  }
  return take_word();
}

void Scanner::skip_line() { rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size())); }

std::string_view Scanner::take_tidy_line(char lead, std::array<Amount, 3>& numbers) {
  constexpr std::ptrdiff_t kMostDigits = 18;
  const char* at = rest_.data();  // The text ends in a zero byte, which stops every test below.
  if (at[0] != '\n' || at[1] != lead) return {};
  at += 2;
  for (Amount& number : numbers) {
    if (*at != ' ') return {};
    const char* first = ++at;
    for (number = 0; *at >= '0' && *at <= '9' && at - first < kMostDigits; ++at) {
      number = number * 10 + (*at - '0');
    }
    if (at == first) return {};
  }
  if (*at != '\n') return {};
  const std::string_view word = rest_.substr(1, 1);
  rest_.remove_prefix(static_cast<std::size_t>(at - rest_.data()));
  return word;
}

std::string_view Scanner::take_word() {
  std::size_t end = 0;
  while (end + 8 <= rest_.size() && is_plain_run(rest_.data() + end)) end += 8;
  while (end < rest_.size() && (is_plain_byte(rest_[end]) || space_bytes(rest_.substr(end)) == 0)) {
    ++end;
  }
  const std::string_view word = rest_.substr(0, end);
  rest_.remove_prefix(end);
  return word;
}

Amount Scanner::amount(std::string_view word, std::string_view what) const {
  if (word.empty()) text_.fail(word, formatted("{} is missing", what));
  Amount amount = 0;
  std::errc error = parse_whole(word, amount);
  if (error == std::errc::invalid_argument && word.size() < 100) {
    error = parse_whole(narrowed(word), amount);
  }
  if (error == std::errc::invalid_argument) {
    text_.fail(word, formatted("{} is {}, which is not a whole number", what, in_quotes(word)));
  }
  if (amount < 0 || (error != std::errc{} && word.starts_with('-'))) {
    text_.fail(word, formatted("{} is {}, which is negative", what, in_quotes(word)));
  }
  if (error != std::errc{}) {
    text_.fail(word,
               formatted("{} is {}, which passes the limit of 2^63 - 1", what, in_quotes(word)));
  }
  return amount;
}

void Scanner::expect_end(std::string_view cause) { refuse_extra(word(), cause); }

void Scanner::expect_line_end(std::string_view cause) { refuse_extra(word_on_line(), cause); }

void Scanner::refuse_extra(std::string_view word, std::string_view cause) const {
  if (!word.empty())
    text_.fail(word, formatted("{} is one too many: {}", in_quotes(word), translated(cause)));
}

}  // namespace ration
