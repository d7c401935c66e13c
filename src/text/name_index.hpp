#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "text/message.hpp"

namespace ration {

/// Numbers distinct names from 0, in a few flat arrays: a road graph has millions.
class NameIndex {
 public:
  /// The name's number, which is new if the name is.
  std::uint32_t add(std::string_view name);

  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  [[nodiscard]] std::string_view operator[](std::size_t number) const {
    return std::string_view(letters_).substr(ends_[number], ends_[number + 1] - ends_[number]);
  }

  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;
  /// Failing that, the only name that differs just in case, outer spaces, Unicode form or a
  /// trailing .0. Any number of threads may ask, once all names are added.
  [[nodiscard]] std::optional<std::uint32_t> find_as_typed(std::string_view name) const;
  /// `; did you mean "x"?`, or nothing.
  [[nodiscard]] Message suggestion_for(std::string_view typed) const;

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = UINT32_MAX;
  };

  [[nodiscard]] std::size_t slot_for(std::string_view name, std::uint32_t hash) const;
  void rehash(std::size_t slots);

  struct Folded;

  std::string letters_;
  std::vector<std::size_t> ends_{0};
  std::vector<Slot> slots_ = std::vector<Slot>(16);
  mutable std::shared_ptr<const Folded> folded_;  // Made when it is first needed.
};

}  // namespace ration
