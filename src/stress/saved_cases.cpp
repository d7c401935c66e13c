#include "stress/saved_cases.hpp"

#include <filesystem>

#include "platform/io/files.hpp"
#include "platform/io/output_file.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

namespace fs = std::filesystem;

// Inputs of dungeon and of cramming can pass for each other, so only the name tells.
bool is_of_other_puzzle(const std::string& name, const Subject& subject) {
  for (const PuzzleId id : kPuzzleIds) {
    const std::string_view other = with_puzzle(id, [](auto puzzle) { return puzzle.kFacts.name; });
    if (other != subject.facts.name && name.starts_with(std::string(other) + "-")) return true;
  }
  return false;
}

Case load_case(fs::path path, const Subject& subject, Notes& notes) {
  Case loaded = subject.read(decode(path, read_file(path), "", notes));
  std::error_code ignored;
  if (!fs::is_regular_file(path.replace_extension(".out"), ignored)) return loaded;
  const Text answer = decode(path, read_file(path), "", notes);
  if (trimmed(answer.content) != std::to_string(loaded.expected)) {
    notes.push_back({formatted("{} says {}, but the answer is {}", answer.name,
                               in_quotes(trimmed(answer.content)), loaded.expected)});
  }
  return loaded;
}

}  // namespace

std::vector<Case> load_saved_cases(const std::string& folder, const Subject& subject,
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
  std::vector<Case> cases;
  for (const fs::path& path : paths) {
    if (is_of_other_puzzle(path.filename(), subject)) continue;
    try {
      cases.push_back(load_case(path, subject, notes));
    } catch (const InputError& error) {
      notes.push_back({formatted("skipped {}", std::string_view(error.what()))});
    }
  }
  return cases;
}

std::string saved_name(const Subject& subject, const Case& saved) {
  std::uint64_t hash = 0xCBF29CE484222325U;  // FNV-1a.
  for (const char byte : saved.input)
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return formatted("{}-{:012x}", subject.facts.name, hash >> 16);
}

std::string save_case(const std::string& folder, const Subject& subject, const Case& saved) {
  const std::string stem = fs::path(folder) / saved_name(subject, saved);
  write_file(stem + ".out", std::to_string(saved.expected) + '\n');  // First, so no input lacks it.
  write_file(stem + ".in", saved.input);
  return stem + ".in";
}

}  // namespace ration::stress
