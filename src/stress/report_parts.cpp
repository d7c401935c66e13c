#include "stress/report_parts.hpp"

#include <csignal>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

constexpr std::size_t kOutputLines = 12;
constexpr std::size_t kBytesBeforeDifference = 40;

}  // namespace

std::string signal_name(int signal) {
  const std::map<int, const char*> names{
      {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},   {SIGBUS, "SIGBUS"},
      {SIGILL, "SIGILL"},   {SIGKILL, "SIGKILL"}, {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}};
  return names.contains(signal) ? names.at(signal) : std::to_string(signal);
}

std::string_view first_lines(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  while (count-- > 0 && end < text.size())
    end = std::min(text.find('\n', end), text.size() - 1) + 1;
  return text.substr(0, std::min(end, kMostShownBytes));
}

std::string_view last_lines(std::string_view text, std::size_t count) {
  text = trimmed(text.substr(text.size() - std::min(text.size(), kMostShownBytes)));
  std::size_t begin = text.size();
  while (count-- > 0 && begin > 0 && begin != std::string::npos)
    begin = text.rfind('\n', begin - 1);
  return begin == std::string::npos || text.empty() ? text : text.substr(begin + 1);
}

std::pair<std::size_t, std::size_t> first_difference(std::string_view one, std::string_view other) {
  const auto next_mark = [](std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t\r\n", at), text.size());
  };
  for (std::size_t at = 0, other_at = 0;; ++at, ++other_at) {
    at = next_mark(one, at);
    other_at = next_mark(other, other_at);
    if (at == one.size() || other_at == other.size() || one[at] != other[other_at])
      return {at, other_at};
  }
}

std::string excerpt_around(std::string_view text, std::size_t at) {
  std::size_t from = 0;
  if (first_lines(text, kOutputLines).size() <= std::min(at, text.size() - 1)) {
    const std::size_t line_start = text.substr(0, at).rfind('\n') + 1;
    from = std::max(line_start, character_start(text, at - std::min(at, kBytesBeforeDifference)));
  }
  const std::string_view shown = first_lines(text.substr(from), kOutputLines);
  return formatted("{}{}{}", from > 0 ? "...\n" : "", shown,
                   from + shown.size() < text.size() ? "..." : "");
}

std::vector<std::pair<std::string_view, std::size_t>> groups_of(const Coverage& covered) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"saved", "given", "edges", "small", "generated", "slow", "large", "edges", "asked"});
  static_assert(kNames.size() == static_cast<std::size_t>(Stage::kOnRequest) + 1);
  std::vector<std::pair<std::string_view, std::size_t>> groups;
  for (const auto& [stage, runs] : covered.runs) {
    const std::string_view name = kNames[static_cast<std::size_t>(stage)];
    auto group = std::find_if(groups.begin(), groups.end(),
                              [&](const auto& earlier) { return earlier.first == name; });
    if (group == groups.end()) group = groups.emplace(group, name, 0);
    group->second += runs;
  }
  return groups;
}

std::string cause_of(const Diagnosis& diagnosis, const Texts& say) {
  return say(formatted("mistake.{}", diagnosis.mistake));
}

}  // namespace ration::stress
