// What the report for people and the JSON both tell of an outcome.
#pragma once

#include "stress/stress.hpp"

namespace ration::stress {

inline constexpr std::size_t kMostShownBytes = 2000;
inline constexpr std::size_t kErrorLines = 12;
inline constexpr std::size_t kCompilerLines = 30;

[[nodiscard]] std::string signal_name(int signal);

// These give at most kMostShownBytes.
[[nodiscard]] std::string_view first_lines(std::string_view text, std::size_t count);
[[nodiscard]] std::string_view last_lines(std::string_view text, std::size_t count);

/// Where two outputs part, in each of them. How they are spaced does not count.
[[nodiscard]] std::pair<std::size_t, std::size_t> first_difference(std::string_view one,
                                                                   std::string_view other);

/// A few lines of `text`, from shortly before `at`.
[[nodiscard]] std::string excerpt_around(std::string_view text, std::size_t at);

/// The runs by what they were for, under their names in JSON.
[[nodiscard]] std::vector<std::pair<std::string_view, std::size_t>> groups_of(
    const Coverage& covered);

[[nodiscard]] std::string cause_of(const Diagnosis& diagnosis, const Texts& say);

}  // namespace ration::stress
