// What all pictures share. Their coordinates are rounded; the numbers written on them are exact.
#pragma once

#include <string>
#include <string_view>

namespace ration::svg {

inline constexpr std::string_view kInk = "#1f2933";
inline constexpr std::string_view kBlue = "#1769aa";
inline constexpr std::string_view kOrange = "#d9480f";
inline constexpr std::string_view kGreen = "#2b8a3e";

/// Room for the title, above the body.
inline constexpr double kTitleHeight = 44;

[[nodiscard]] std::string picture(double width, double height, std::string_view title,
                                  std::string_view body);

/// `anchor` is start, middle or end.
[[nodiscard]] std::string label(double x, double y, std::string_view text,
                                std::string_view anchor = "start", std::string_view colour = kInk);

/// With `hint` as its tooltip.
[[nodiscard]] std::string dot(double x, double y, double radius, std::string_view colour,
                              std::string_view hint);

/// `points` is "x,y x,y …".
[[nodiscard]] std::string line(std::string_view points, std::string_view colour, double width);

[[nodiscard]] std::string point(double x, double y);

}  // namespace ration::svg
