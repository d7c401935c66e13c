#include "platform/io/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <filesystem>
#include <optional>
#include <tuple>

#include "platform/io/files.hpp"
#include "ration/error.hpp"

namespace ration {
namespace {

using Path = std::filesystem::path;
using FileStatus = struct stat;

bool is_open_as(int descriptor, const FileStatus& file) {
  FileStatus own{};
  return fstat(descriptor, &own) == 0 && own.st_dev == file.st_dev && own.st_ino == file.st_ino;
}

/// Where a path leads, whether or not a file is there.
class Destination {
 public:
  explicit Destination(const std::string& path) : given_(path), end_(path) {
    if (FileStatus found{}; stat(path.c_str(), &found) == 0) status_ = found;
    if (!status_ && errno != ENOENT) refuse();  // As for a loop of links, so the walk below ends.
    std::error_code failure;
    for (; is_symlink(end_, failure); end_ = folder() / read_symlink(end_, failure)) {
      // These links stand for open files. To replace one would cut off whoever writes to it.
      const Path real = canonical(folder(), failure);
      if (real.filename() != "fd" || !real.string().starts_with("/proc/")) continue;
      is_held_open_ = true;
      const std::string digits = end_.filename();
      std::from_chars(digits.data(), digits.data() + digits.size(), stream_);
      break;
    }
    if (!status_ || !is_open_as(stream_, *status_)) stream_ = -1;
    for (const int own : {kStandardOutput, kStandardError}) {
      if (status_ && stream_ < 0 && is_open_as(own, *status_)) stream_ = own;
    }
  }

  [[nodiscard]] Path resolved() const {
    std::error_code failure;
    return weakly_canonical(folder(), failure) / end_.filename();
  }

  void require_writable() const {
    if (stream_ >= 0) return;
    if (status_ && S_ISDIR(status_->st_mode)) refuse("it is a folder");
    // The system lets root write anything, but the mode says what the user wants.
    if (status_ && (status_->st_mode & 0222) == 0) refuse("it is read-only");
    if (status_ && access(given_.c_str(), W_OK) != 0) refuse();
    if (is_replaced() && access(folder().c_str(), W_OK | X_OK) != 0) refuse();
  }

  void write(std::string_view bytes) const {
    require_writable();
    if (is_replaced()) return replace(bytes);
    if (stream_ < 0 && !is_held_open_ && S_ISREG(status_->st_mode)) return rewrite(bytes);
    const Descriptor opened(stream_ >= 0 ? -1 : open_existing(is_held_open_ ? O_APPEND : 0));
    if (!write_all(stream_ >= 0 ? stream_ : opened.number(), bytes)) refuse();
  }

 private:
  [[noreturn]] void refuse(const std::string& cause = last_system_error()) const {
    throw InputError({given_}, "cannot write it: " + cause);
  }

  [[nodiscard]] Path folder() const { return end_.has_parent_path() ? end_.parent_path() : "."; }

  [[nodiscard]] bool is_replaced() const {
    return !status_ ||
           (S_ISREG(status_->st_mode) && status_->st_nlink == 1 && stream_ < 0 && !is_held_open_);
  }

  [[nodiscard]] int open_existing(int flags) const {
    const int file = open(given_.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY | flags);
    if (file < 0) refuse();
    return file;
  }

  void replace(std::string_view bytes) const {
    const HeldSignals held;
    static std::atomic<unsigned> drafts = 0;  // Several threads may write into one folder.
    const Path draft = folder() / (".ration-" + std::to_string(getpid()) + '-' +
                                   std::to_string(drafts++) + ".part");
    const Descriptor file(
        open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status_ ? 0600 : 0666));
    if (!file.is_open()) refuse();
    if (status_) {  // Not every user may give a file away, nor has every disk modes.
      std::ignore = fchown(file.number(), status_->st_uid, status_->st_gid);
      fchmod(file.number(), status_->st_mode & 0777);
    }
    // A network disk reports a failure only when a descriptor is closed.
    const bool is_whole = write_all(file.number(), bytes) && close(dup(file.number())) == 0;
    if (is_whole && rename(draft.c_str(), end_.c_str()) == 0) return;
    const std::string cause = last_system_error();
    unlink(draft.c_str());
    refuse(cause);
  }

  /// A file of several names keeps them all. Room is taken first, so that a full disk
  /// strikes while the old content is whole.
  void rewrite(std::string_view bytes) const {
    const HeldSignals held;
    const Descriptor file(open_existing(0));
    const auto size = static_cast<off_t>(bytes.size());
    errno = posix_fallocate(file.number(), 0, size);
    if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG) {
      const std::string cause = last_system_error();
      std::ignore = ftruncate(file.number(), status_->st_size);
      refuse(cause);
    }
    if (!write_all(file.number(), bytes) || ftruncate(file.number(), size) != 0) refuse();
  }

  std::string given_;
  Path end_;
  std::optional<FileStatus> status_;
  int stream_ = -1;  // This process's own descriptor of it.
  bool is_held_open_ = false;
};

}  // namespace

void write_file(const std::string& path, std::string_view bytes) { Destination(path).write(bytes); }

void require_writable(const std::string& path) { Destination(path).require_writable(); }

bool would_overwrite(const std::string& output, const std::string& other) {
  FileStatus file{};
  if (stat(output.c_str(), &file) != 0) {
    return other != "-" && !output.empty() && access(other.c_str(), F_OK) != 0 &&
           Destination(output).resolved() == Destination(other).resolved();
  }
  std::error_code missing;
  return S_ISREG(file.st_mode) &&
         (other == "-" ? is_open_as(STDIN_FILENO, file)
                       : std::filesystem::equivalent(output, other, missing));
}

}  // namespace ration
