#include "platform/io/line_reader.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

#include "platform/io/interrupt.hpp"
#include "ration/error.hpp"

namespace ration {

LineReader::LineReader(const std::string& path)
    : name_(input_name(path)), file_(open_input(path)) {}

bool LineReader::refill() {
  constexpr std::size_t kChunkBytes = 1 << 16;
  constexpr int kMillisecondsPerLook = 50;
  at_ = 0;
  while (!Interruptible::flag()) {
    pollfd waiting{file_.number(), POLLIN, 0};
    if (poll(&waiting, 1, kMillisecondsPerLook) <= 0) continue;
    chunk_.resize(kChunkBytes);
    const ssize_t got = read(file_.number(), chunk_.data(), chunk_.size());
    if (got < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (got < 0) throw InputError({name_}, "cannot read it: " + last_system_error());
    chunk_.resize(static_cast<std::size_t>(got));
    return got > 0;
  }
  chunk_.clear();
  return false;
}

LineReader::Got LineReader::next(std::string& line) {
  line.clear();
  std::size_t bytes = 0;
  bool has_ended = false;
  while (!has_ended && (at_ < chunk_.size() || refill())) {
    const std::size_t end = std::min(chunk_.find('\n', at_), chunk_.size());
    if ((bytes += end - at_) <= kMaxLineBytes) line.append(chunk_, at_, end - at_);
    has_ended = end < chunk_.size();
    at_ = end + 1;
  }
  if (Interruptible::flag() || (!has_ended && bytes == 0)) return Got::kEnd;
  return bytes > kMaxLineBytes ? Got::kTooLong : Got::kLine;
}

}  // namespace ration
