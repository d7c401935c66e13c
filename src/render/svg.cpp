#include "render/svg.hpp"

#include "render/document.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::svg {
namespace {

std::string xml_text(std::string_view text) { return html_text(printable(text)); }

}  // namespace

std::string picture(double width, double height, std::string_view title, std::string_view body) {
  return formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
      R"(viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="13" role="img">)"
      R"(<title>{2}</title><rect width="100%" height="100%" fill="#fff"/>)"
      R"(<text x="16" y="27" font-size="15" font-weight="bold" fill="{3}">{2}</text>{4}</svg>)"
      "\n",
      width, height, xml_text(title), kInk, body);
}

std::string label(double x, double y, std::string_view text, std::string_view anchor,
                  std::string_view colour) {
  return formatted(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)", x, y,
                   anchor, colour, xml_text(text));
}

std::string dot(double x, double y, double radius, std::string_view colour, std::string_view hint) {
  return formatted(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}" stroke="#fff">)"
                   "<title>{}</title></circle>",
                   x, y, radius, colour, xml_text(hint));
}

std::string line(std::string_view points, std::string_view colour, double width) {
  return formatted(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{:.1f}" )"
                   R"(stroke-linejoin="round"/>)",
                   points, colour, width);
}

std::string point(double x, double y) { return formatted("{:.1f},{:.1f} ", x, y); }

}  // namespace ration::svg
