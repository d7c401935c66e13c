// Errors, notes and help in another language, in the manner of gettext: the English text is the
// key. gettext itself needs an installed catalogue and a generated locale, which `--lang` must not.
// `formatted` translates its pattern, and `spelled` the parts of a message.
#pragma once

#include <string>
#include <string_view>

namespace ration {

/// For the whole process, before any thread starts. Each entry of the catalogue is two lines in
/// double quotes, the English first; other lines are ignored. It must outlive its use. A process
/// has one catalogue; an empty one turns it off.
void use_translations(std::string_view catalogue);

/// Itself, if there is no translation.
[[nodiscard]] std::string_view translated(std::string_view english);

/// Piece by piece, for one such as "cannot read it: Permission denied".
[[nodiscard]] std::string translated_cause(std::string_view english);

}  // namespace ration
