#include "text/name_index.hpp"

#include <mutex>
#include <utility>

#include "text/unicode.hpp"
#include "text/whole_names.hpp"

namespace ration {
namespace {

constexpr std::size_t kMostNamesCompared = 100'000;

// Names that differ only in their last letter, as numbered ones do, land side by side.
std::uint32_t hash_of(std::string_view name) {
  if (name.empty()) return 0;
  std::uint64_t head = 0;
  if (name.size() > sizeof head) {
    head = std::hash<std::string_view>{}(name.substr(0, name.size() - 1));
  } else {  // Fibonacci hashing, in two rounds.
    constexpr std::uint64_t kGoldenRatio = 0x9E37'79B9'7F4A'7C15;
    for (const char byte : name.substr(0, name.size() - 1))
      head = head << 8U | static_cast<unsigned char>(byte);
    head *= kGoldenRatio;
    head = (head ^ head >> 32U) * kGoldenRatio >> 32U;
  }
  return static_cast<std::uint32_t>(head + static_cast<unsigned char>(name.back()));
}

}  // namespace

struct NameIndex::Folded {
  NameIndex names;
  std::vector<std::optional<std::uint32_t>> originals;  // Nothing where two names fold alike.
};

std::size_t NameIndex::slot_for(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash & mask;
  while (slots_[at].number != UINT32_MAX &&
         (slots_[at].hash != hash || (*this)[slots_[at].number] != name)) {
    at = (at + 1) & mask;
  }
  return at;
}

void NameIndex::rehash(std::size_t slots) {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots));
  const std::size_t mask = slots_.size() - 1;
  for (const Slot& slot : old) {
    if (slot.number == UINT32_MAX) continue;
    std::size_t at = slot.hash & mask;
    while (slots_[at].number != UINT32_MAX) at = (at + 1) & mask;
    slots_[at] = slot;
  }
}

[[gnu::flatten]] std::uint32_t NameIndex::add(std::string_view name) {
  if (2 * size() >= slots_.size()) rehash(2 * slots_.size());
  const std::uint32_t hash = hash_of(name);
  Slot& slot = slots_[slot_for(name, hash)];
  if (slot.number == UINT32_MAX) {
    slot = {hash, static_cast<std::uint32_t>(size())};
    ends_.push_back(letters_.append(name).size());
  }
  return slot.number;
}

std::optional<std::uint32_t> NameIndex::find(std::string_view name) const {
  const std::uint32_t number = slots_[slot_for(name, hash_of(name))].number;
  return number == UINT32_MAX ? std::nullopt : std::optional(number);
}

std::optional<std::uint32_t> NameIndex::find_as_typed(std::string_view name) const {
  std::optional<std::uint32_t> found = find(name);
  std::string room;
  if (!found) found = find(trimmed(name));
  if (!found) found = find(as_whole_number(trimmed(name), room));
  if (found || size() > kMostNamesCompared) return found;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (!folded_) {
    Folded made;
    for (std::uint32_t number = 0; number < size(); ++number) {
      const std::uint32_t own = made.names.add(folded(trimmed((*this)[number])));
      if (own < made.originals.size()) made.originals[own].reset();
      if (own == made.originals.size()) made.originals.emplace_back(number);
    }
    folded_ = std::make_shared<Folded>(std::move(made));
  }
  found = folded_->names.find(folded(trimmed(name)));
  return found ? folded_->originals[*found] : std::nullopt;
}

Message NameIndex::suggestion_for(std::string_view typed) const {
  std::vector<std::string> names;
  for (std::size_t number = 0; number < std::min(size(), kMostNamesCompared); ++number) {
    names.emplace_back((*this)[number]);
  }
  const std::string near = nearest_name(typed, names);
  return near.empty() ? Message{} : Message{"; did you mean ", Quote{near}, "?"};
}

}  // namespace ration
