#include "stress/saved_cases.hpp"

#include <filesystem>

#include "platform/io/files.hpp"
#include "platform/io/output_file.hpp"
#include "render/wording.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kHashDigits = 12;

// Inputs of two problems can pass for each other, so only the name tells.
bool is_of_other_problem(const std::string& stem, const Subject& subject) {
  if (stem.starts_with(subject.name + "-")) return false;
  for (const PuzzleId id : kPuzzleIds) {
    const std::string_view other = with_puzzle(id, [](auto puzzle) { return puzzle.kFacts.name; });
    if (stem.starts_with(std::string(other) + "-")) return true;
  }
  const std::size_t dash = stem.find_last_not_of("0123456789abcdef");
  return dash != std::string::npos && stem[dash] == '-' && stem.size() - dash - 1 == kHashDigits;
}

Case load_case(fs::path path, const Subject& subject, Notes& notes) {
  Case loaded = subject.read(decode(path, read_file(path), "", notes));
  std::error_code ignored;
  if (!loaded.expected || !fs::is_regular_file(path.replace_extension(".out"), ignored))
    return loaded;
  const Text answer = decode(path, read_file(path), "", notes);
  if (trimmed(answer.content) != *loaded.expected) {
    notes.push_back({formatted("{} says {}, but the answer is {}", answer.name,
                               in_quotes(trimmed(answer.content)), *loaded.expected)});
  }
  return loaded;
}

}  // namespace

std::vector<Subject::Kind> load_saved_cases(const std::string& folder, const Subject& subject,
                                            Notes& notes) {
  std::set<fs::path> paths;
  try {
    fs::create_directories(folder);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      if (entry.path().extension() == ".in" && entry.is_regular_file()) paths.insert(entry.path());
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError({folder}, "cannot keep cases there: " + error.code().message());
  }
  std::vector<Subject::Kind> cases;
  std::size_t others = 0;
  for (const fs::path& path : paths) {
    if (is_of_other_problem(path.stem(), subject)) {
      ++others;
      continue;
    }
    try {
      cases.push_back({path, Stage::kSaved, 0,
                       [loaded = load_case(path, subject, notes)](std::uint64_t, const Abandon&) {
                         return loaded;
                       }});
    } catch (const InputError& error) {
      notes.push_back({formatted("skipped {}", wording_of(error, {}))});
    }
  }
  if (others > 0)
    notes.push_back(
        {formatted("saved cases of another problem, shape or generator were skipped: {}", others)});
  return cases;
}

std::string fingerprint_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;  // FNV-1a.
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return formatted("{:0{}x}", hash >> (64 - 4 * kHashDigits), kHashDigits);
}

std::string save_case(const std::string& folder, const Subject& subject, const Case& saved) {
  const std::string stem = fs::path(folder) / (subject.name + "-" + fingerprint_of(saved.input));
  if (saved.expected)
    write_file(stem + ".out", *saved.expected + '\n');  // First, so no input lacks it.
  write_file(stem + ".in", saved.input);
  return stem + ".in";
}

}  // namespace ration::stress
