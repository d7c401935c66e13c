#include "platform/system_files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <charconv>

namespace ration {

std::string read_system_file(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  std::string text;
  std::array<char, 4096> bytes{};
  for (ssize_t size = 0; (size = read(file, bytes.data(), bytes.size())) > 0;) {
    text.append(bytes.data(), static_cast<std::size_t>(size));
  }
  close(file);
  return text;
}

std::optional<std::size_t> number_after(std::string_view text, std::string_view label) {
  std::size_t at = text.find(label);
  if (at != std::string::npos) at = text.find_first_not_of(" \t", at + label.size());
  if (at == std::string::npos) return std::nullopt;
  std::size_t number = 0;
  const auto parsed = std::from_chars(text.data() + at, text.data() + text.size(), number);
  return parsed.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

}  // namespace ration
