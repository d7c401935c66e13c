#include "number/currency.hpp"

#include <array>

namespace ration {
namespace {

struct Currency {
  std::string_view written;
  std::string_view usual = written;
};

// CP949 has the won sign where ASCII has the backslash.
// clang-format off
constexpr std::array kCurrencies = std::to_array<Currency>({
  {"$"}, {"US$", "$"}, {"USD", "$"}, {"€"}, {"EUR", "€"}, {"£"}, {"￡", "£"}, {"GBP", "£"},
  {"₩"}, {"￦", "₩"}, {"\\", "₩"}, {"원", "₩"}, {"KRW", "₩"},
  {"¥"}, {"￥", "¥"}, {"円", "¥"}, {"JPY", "¥"}, {"CNY"}, {"CN¥", "CNY"}, {"元", "CNY"},
  {"₹"}, {"INR", "₹"}, {"R$"}, {"BRL", "R$"}, {"zł"}, {"PLN", "zł"}, {"Kč"}, {"CZK", "Kč"},
  {"HK$"}, {"HKD", "HK$"}, {"A$"}, {"AU$", "A$"}, {"AUD", "A$"}, {"C$"}, {"CA$", "C$"},
  {"CAD", "C$"}, {"NZ$"}, {"NZD", "NZ$"}, {"S$"}, {"SGD", "S$"}, {"NT$"}, {"TWD", "NT$"},
  {"MX$"}, {"MXN", "MX$"}, {"CHF"}, {"kr"}, {"SEK"}, {"NOK"}, {"DKK"},
  {"₽"}, {"₺"}, {"₪"}, {"₫"}, {"฿"}, {"₱"}, {"₴"}, {"₦"},
});
// clang-format on

bool is_figure(char character) { return character >= '0' && character <= '9'; }

}  // namespace

std::string_view take_currency(std::string_view& text) {
  if (text.empty() || (is_figure(text.front()) && is_figure(text.back()))) return {};
  Currency last{};  // The longest: "HK$" also ends in "$".
  for (const Currency& currency : kCurrencies) {
    const std::string_view sign = currency.written;
    if (sign.front() == text.front() && text.starts_with(sign)) {
      text.remove_prefix(sign.size());
      return currency.usual;
    }
    if (sign.back() == text.back() && sign.size() > last.written.size() && text.ends_with(sign))
      last = currency;
  }
  text.remove_suffix(last.written.size());
  return last.usual;
}

}  // namespace ration
