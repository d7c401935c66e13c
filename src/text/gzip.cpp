#include "text/text.hpp"

#include <zlib.h>

#include <memory>

#include "core/exact.hpp"
#include "platform/io/files.hpp"

namespace ration {
namespace {

constexpr int kGzipWindow = 15 + 16;
// Text shrinks far less than this. What claims more is measured first, without being kept.
constexpr std::uint64_t kUsualRatio = 20;

/// Calls `on_chunk` with the unpacked bytes, for as long as it returns true.
template <class OnChunk>
bool unpack(const std::string& name, std::string_view bytes, OnChunk on_chunk) {
  z_stream stream{};
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::vector<char> chunk(1 << 18);
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = static_cast<uInt>(chunk.size());
    const int state = inflate(&stream, Z_NO_FLUSH);
    if (state != Z_OK && state != Z_STREAM_END) {
      throw InputError({name}, "this gzip file is damaged or cut short");
    }
    if (!on_chunk(std::string_view(chunk.data(), chunk.size() - stream.avail_out))) return false;
    if (state != Z_STREAM_END) continue;
    if (stream.avail_in == 0 || *stream.next_in == 0) return true;
    inflateReset(&stream);  // Files that were joined with `cat`.
  }
}

}  // namespace

std::string gunzip(const std::string& name, std::string_view bytes) {
  std::string text;
  std::size_t allowed = std::min(kMaxInputBytes, capped_size(bytes.size() * kUsualRatio));
  const auto keep = [&](std::string_view chunk) { return text.append(chunk).size() <= allowed; };
  if (unpack(name, bytes, keep)) return text;
  text = std::string();
  allowed = 0;
  if (!unpack(name, bytes, [&](std::string_view chunk) {
        return (allowed += chunk.size()) <= kMaxInputBytes;
      })) {
    throw InputError({name}, "it unpacks to more than the limit of 1 GiB");
  }
  text.reserve(allowed);
  unpack(name, bytes, keep);
  return text;
}

}  // namespace ration
