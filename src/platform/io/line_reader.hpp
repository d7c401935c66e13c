#pragma once

#include "platform/io/files.hpp"

namespace ration {

inline constexpr std::size_t kMaxLineBytes = std::size_t{128} << 20;

/// Hands out each line of a file as soon as it has arrived.
class LineReader {
 public:
  /// `-` is standard input. Both throw InputError.
  explicit LineReader(const std::string& path);

  enum class Got { kLine, kTooLong, kEnd };

  /// Ctrl-C counts as the end.
  Got next(std::string& line);

 private:
  bool refill();

  std::string name_;
  Descriptor file_;
  std::string chunk_;
  std::size_t at_ = 0;
};

}  // namespace ration
