#include "number/decimal.hpp"

#include <gtest/gtest.h>

namespace ration::test {
namespace {

std::string spelled(std::string_view text, DecimalMark mark = DecimalMark::kPoint) {
  const Reading reading = read_decimal(text, mark);
  if (reading.outcome == Reading::Outcome::kNumber) return to_fixed(reading.number);
  if (reading.outcome == Reading::Outcome::kCutShort) return to_fixed(reading.number) + "...";
  return reading.outcome == Reading::Outcome::kNotANumber ? "no number" : "too long";
}

TEST(Decimal, ReadsTheUsualSpellings) {
  EXPECT_EQ(spelled("010"), "10");
  EXPECT_EQ(spelled("0.10"), "0.1");
  EXPECT_EQ(spelled("９．５"), "9.5");
  EXPECT_EQ(spelled(".5"), "0.5");
  EXPECT_EQ(spelled("-$1,200.50"), "-1200.5");
  EXPECT_EQ(spelled("($3)"), "-3");
  EXPECT_EQ(spelled("1.5E+03"), "1500");
  EXPECT_EQ(spelled("25e-3"), "0.025");
  EXPECT_EQ(spelled("12,34,567"), "1234567");
  EXPECT_EQ(spelled("1'000원"), "1000");
  EXPECT_EQ(spelled("1.250,50 €", DecimalMark::kComma), "1250.5");
  EXPECT_EQ(spelled("1\u00A0250,5", DecimalMark::kComma), "1250.5");
  EXPECT_EQ(spelled("9223372036854775807"), "9223372036854775807");
}

TEST(Decimal, RefusesWhatIsNotOneNumber) {
  for (const char* text : {"", "-", ".", "1,5", "0,500", "1,2345", "1 2", "12 kg", "5%", "1e",
                           "1.2.3", "--1", "0x10", "nan", "10²"}) {
    EXPECT_EQ(spelled(text), "no number") << text;
  }
  for (const char* text : {"9223372036854775808", "1e19", "1e99999999999"}) {
    EXPECT_EQ(spelled(text), "too long") << text;
  }
}

TEST(Decimal, CutsLongDecimalsDownward) {
  EXPECT_EQ(spelled("1e-19"), "0.000000000000000000...");
  EXPECT_EQ(spelled("1.2345678901234567e-05"), "0.000012345678901234...");
  EXPECT_EQ(spelled("-33.33333333333333333333"), "-33.3333333333333334...");
}

TEST(Decimal, ScalesDownwardAndNeverOverflows) {
  EXPECT_EQ(scaled({149, 1}, 0), 14);
  EXPECT_EQ(scaled({3, 0}, 2), 300);
  EXPECT_EQ(scaled({kMaxTotal, 0}, 1), std::nullopt);
  EXPECT_EQ(to_fixed({-5, 2}), "-0.05");
  EXPECT_EQ(to_shortest({22000, 2}), "220");
}

}  // namespace
}  // namespace ration::test
