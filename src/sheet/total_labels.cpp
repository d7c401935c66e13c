#include "sheet/total_labels.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/unicode.hpp"

namespace ration {
namespace {

struct TotalWord {
  std::string_view word;
  TotalLabel alone;
};

using enum TotalLabel;
// "All" is pandas' word, "result" LibreOffice's; 요약, 集計 and 汇总 are Excel's.
// clang-format off
constexpr std::array kTotalWords = std::to_array<TotalWord>({
  {"total", kTotal}, {"totals", kTotal}, {"grand total", kTotal}, {"grandtotal", kTotal},
  {"sum", kTotal}, {"summe", kTotal}, {"gesamt", kTotal}, {"totaal", kTotal}, {"totale", kTotal},
  {"합계", kTotal}, {"총계", kTotal}, {"총합", kTotal}, {"계", kTotal},
  {"subtotal", kSubtotal}, {"subtotals", kSubtotal}, {"sub total", kSubtotal},
  {"sub-total", kSubtotal}, {"sous-total", kSubtotal}, {"subtotaal", kSubtotal},
  {"subtotale", kSubtotal}, {"zwischensumme", kSubtotal}, {"gesamtsumme", kSubtotal},
  {"gesamtergebnis", kSubtotal}, {"소계", kSubtotal}, {"총합계", kSubtotal}, {"小計", kSubtotal},
  {"小计", kSubtotal}, {"合計", kTrailing}, {"合计", kTrailing}, {"総計", kTrailing},
  {"总计", kTrailing}, {"集計", kTrailing}, {"汇总", kTrailing}, {"요약", kTrailing},
  {"ergebnis", kTrailing}, {"result", kLeading}, {"all", kLeading},
});
// clang-format on

/// Three bytes in 15 bits, whatever the case of ASCII letters.
constexpr std::size_t trigram(const char* bytes) {
  return (bytes[0] & 31) << 10 | (bytes[1] & 31) << 5 | (bytes[2] & 31);
}

/// The words' first and last three bytes.
constexpr auto kWordEnds = [] {
  std::array<std::uint64_t, 512> bits{};
  for (const auto& [word, alone] : kTotalWords) {
    for (const std::size_t end : {trigram(word.data()), trigram(word.data() + word.size() - 3)})
      bits[end / 64] |= std::uint64_t{1} << (end % 64);
  }
  return bits;
}();

bool is_word_end(const char* bytes) {
  return ((kWordEnds[trigram(bytes) / 64] >> (trigram(bytes) % 64)) & 1U) != 0;
}

bool is_decoration(char byte) {
  return byte == ' ' || byte == ':' || byte == '(' || byte == ')' || byte == '[' || byte == ']' ||
         byte == '*' || byte == '-';
}

bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || static_cast<unsigned char>(byte) > 127;
}

[[gnu::noinline]] TotalLabel looked_up(std::string_view written) {
  const std::string text = folded(written);
  std::string squeezed = text;  // Korean forms spread a word out: 소 계.
  std::erase(squeezed, ' ');
  TotalLabel found = kNone;
  for (const auto& [word, alone] : kTotalWords) {
    if (text == word || squeezed == word) return alone;
    if (text.size() <= word.size() || word == "all") continue;
    const bool is_joined = word.size() > 3 && static_cast<unsigned char>(word.front()) >
                                                  127;  // 북부소계 needs no space.
    if (text.ends_with(word) && (is_joined || !is_letter(text[text.size() - word.size() - 1]))) {
      found = std::max(found, alone == kSubtotal ? kSubtotal : std::min(alone, kTrailing));
    } else if (text.starts_with(word) && !is_letter(text[word.size()])) {
      found = std::max(found, alone == kSubtotal ? kSubtotal : kLeading);
    }
  }
  return found;
}

}  // namespace

TotalLabel total_label(std::string_view text) {
  constexpr std::size_t kLongestLabel = 200;
  while (!text.empty() && is_decoration(text.back())) text.remove_suffix(1);
  while (!text.empty() && is_decoration(text.front())) text.remove_prefix(1);
  if (text.size() < 3 || text.size() > kLongestLabel) return kNone;
  return is_word_end(text.data()) || is_word_end(text.data() + text.size() - 3) ? looked_up(text)
                                                                                : kNone;
}

}  // namespace ration
