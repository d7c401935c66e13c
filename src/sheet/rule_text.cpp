#include "sheet/rule_text.hpp"

#include <algorithm>
#include <array>

#include "number/quantity.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMostLines = 10'000;

/// As typed, and as meant. Word processors and keyboards have their own.
constexpr std::array kSigns =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"<=", "<="},
                                                                  {">=", ">="},
                                                                  {"!=", "!="},
                                                                  {"<>", "!="},
                                                                  {"==", "="},
                                                                  {"≤", "<="},
                                                                  {"≥", ">="},
                                                                  {"≠", "!="},
                                                                  {"<", "<"},
                                                                  {">", ">"},
                                                                  {"=", "="},
                                                                  {"(", "("},
                                                                  {")", ")"},
                                                                  {",", ","},
                                                                  {"*", "*"},
                                                                  {"×", "*"}});

const std::pair<std::string_view, std::string_view>* sign_at(std::string_view rest) {
  const auto* sign = std::find_if(kSigns.begin(), kSigns.end(),
                                  [&](const auto& own) { return rest.starts_with(own.first); });
  return sign == kSigns.end() ? nullptr : sign;
}

bool looks_numeric(std::string_view text) {
  return text.find_first_not_of("0123456789.+-eE%") == std::string::npos &&
         text.find_first_of("0123456789") <= 2 && !text.ends_with('-');
}

Token quoted_at(const RuleText& source, std::size_t begin) {
  const std::string_view line = source.line;
  const std::string_view closing = line[begin] == '"' ? "\"" : "”";
  Token token{Token::Kind::kQuoted, "", {begin, begin + closing.size()}};
  for (std::size_t& at = token.span.end;;) {
    const std::size_t close = line.find(closing, at);
    if (close == std::string::npos) source.refuse({begin, at}, {"this quote is never closed"});
    token.text += line.substr(at, close - at);
    at = close + closing.size();
    if (!line.substr(at).starts_with(closing)) return token;
    token.text += closing;  // Doubled, it stands for itself.
    at += closing.size();
  }
}

Token word_at(std::string_view line, std::size_t begin) {
  if (line.substr(begin).starts_with("..")) return {Token::Kind::kSign, "..", {begin, begin + 2}};
  std::size_t end = begin;
  for (; end < line.size(); end += first_character(line.substr(end)).bytes) {
    const std::string_view rest = line.substr(end);
    if (space_bytes(rest) > 0 || sign_at(rest) != nullptr) break;
    if (rest.starts_with("..") && looks_numeric(line.substr(begin, end - begin))) break;
  }
  const std::string_view text = line.substr(begin, end - begin);
  if (text == "−" || text == "–") return {Token::Kind::kSign, "-", {begin, end}};
  return {text == "+" || text == "-" ? Token::Kind::kSign : Token::Kind::kWord,
          std::string(text),
          {begin, end}};
}

}  // namespace

bool Token::is(std::string_view word) const {
  return kind == Kind::kSign
             ? text == word
             : kind == Kind::kWord && text.size() == word.size() && folded(text) == word;
}

std::vector<Token> RuleText::tokens() const {
  if (line.size() > kMostRuleBytes) refuse({}, {"the line passes the limit of 65,536 bytes"});
  std::vector<Token> all;
  for (std::size_t at = 0; at < line.size();) {
    const std::string_view rest = std::string_view(line).substr(at);
    if (const std::size_t space = space_bytes(rest); space > 0) {
      at += space;
      continue;
    }
    // After a sign or `has`, it begins a value such as #1.
    const bool is_value = !all.empty() && (all.back().kind == Token::Kind::kSign ||
                                           all.back().is("has") || all.back().is("in"));
    if (rest.starts_with('#') && (!is_value || all.back().is(")") || rest.starts_with("# "))) break;
    if (const auto* sign = sign_at(rest)) {
      all.push_back({Token::Kind::kSign, std::string(sign->second), {at, at + sign->first.size()}});
    } else {
      const bool is_quoted = rest.starts_with('"') || rest.starts_with("“");
      all.push_back(is_quoted ? quoted_at(*this, at) : word_at(line, at));
    }
    at = all.back().span.end;
  }
  const std::size_t end = all.empty() ? 0 : all.back().span.end;
  all.push_back({Token::Kind::kEnd, "", {end, end}});
  return all;
}

std::optional<Decimal> RuleText::number_in(const Token& token) const {
  std::string text = narrowed(token.text);
  if (text.starts_with("−")) text.replace(0, std::string_view("−").size(), "-");
  if (!looks_numeric(text)) return std::nullopt;
  const Reading reading = read_quantity(text, DecimalMark::kPoint).reading;
  if (reading.outcome == Reading::Outcome::kNotANumber) return std::nullopt;
  if (reading.outcome == Reading::Outcome::kNumber) return reading.number;
  refuse(token.span, {"this number passes the limit of 18 digits"});
}

void RuleText::refuse(TextSpan span, const Message& cause) const {
  Position place = position;
  for (std::size_t at = 0; place.line > 0 && at <= span.begin; ++at)
    place.column += character_start(line, at) == at ? 1 : 0;
  throw Refusal(place, place.line > 0 ? cause : Message{Mention{option}, ": "} + cause,
                Excerpt{line, span.begin, span.end});
}

void add_lines(std::string_view text, std::string_view option, const std::string& file,
               std::vector<RuleText>& lines) {
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_before(text.find('\n'), text);
    if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
    lines.push_back({std::string(line), option, {file, file.empty() ? 0 : number}});
    if (lines.size() > kMostLines)
      lines.back().refuse({}, {"there are more than 10,000, the limit"});
  }
}

}  // namespace ration
