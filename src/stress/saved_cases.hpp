// A folder of NAME.in and NAME.out pairs, as judges' tools read them.
#pragma once

#include "stress/subject.hpp"

namespace ration::stress {

/// A kind for each. Makes the folder if it is missing. A file that is no legal input is skipped,
/// with a note.
[[nodiscard]] std::vector<Subject::Kind> load_saved_cases(const std::string& folder,
                                                          const Subject& subject, Notes& notes);

/// A few hexadecimal digits, the same for the same text.
[[nodiscard]] std::string fingerprint_of(std::string_view text);

/// Returns the path of the input. Throws InputError.
std::string save_case(const std::string& folder, const Subject& subject, const Case& saved);

}  // namespace ration::stress
