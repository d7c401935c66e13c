// The layout is that of testcase/FORMAT.en.md in testcase-ac/testcase-ac.
#include <filesystem>

#include "platform/io/files.hpp"
#include "stress/problem/metadata.hpp"
#include "stress/problem/problem.hpp"
#include "text/format.hpp"

namespace ration::stress {
namespace {

namespace fs = std::filesystem;

// A runtime alone takes more than the least limits, so testcase-ac also raises them to this.
constexpr Amount kLeastMegabytes = 64;

std::set<std::string> file_names_in(const std::string& folder) {
  std::set<std::string> names;
  try {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      if (entry.is_regular_file()) names.insert(entry.path().filename());
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError({folder}, "cannot read it: " + error.code().message());
  }
  return names;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  return fs::equivalent(one, other, ignored);
}

class FolderReader {
 public:
  FolderReader(const std::string& folder, Notes& notes)
      : folder_(folder),
        names_(file_names_in(folder)),
        metadata_(read_metadata(folder)),
        notes_(notes) {}

  Problem read(const std::string& tested) {
    problem_.name = fs::canonical(folder_).filename();
    problem_.limits = {static_cast<double>(metadata_.milliseconds) / 1000,
                       static_cast<std::size_t>(std::max(metadata_.megabytes, kLeastMegabytes)),
                       true};
    std::vector<Source> references;
    for (const std::string& name : names_) {
      if (name.ends_with(".out") || name.ends_with('~') || name.starts_with('.') ||
          name.starts_with("rejected"))
        continue;
      const bool is_program = name.starts_with("correct") || name.starts_with("generator") ||
                              name.starts_with("singlegen");
      if (is_program && !metadata_.languages.contains(name) &&
          language_by_ending(name) == nullptr) {
        notes_.push_back({formatted("{} was skipped: its language is not known", name)});
      } else if (name.starts_with("correct")) {
        references.push_back(source(name));
      } else if (name == "checker.cpp") {
        problem_.checker = source(name);
      } else if (!metadata_.is_output_only) {
        add_input_file(name);
      }
    }
    if (metadata_.is_output_only) problem_.fixed_inputs.push_back({"empty"});
    std::stable_partition(problem_.fixed_inputs.begin(), problem_.fixed_inputs.end(),
                          [](const FixedInput& input) { return input.name.starts_with("sample"); });
    choose_reference(references, tested);
    return std::move(problem_);
  }

 private:
  [[nodiscard]] Source source(const std::string& name) const {
    const auto tag = metadata_.languages.find(name);
    return Source(folder_ / name, tag == metadata_.languages.end() ? "" : tag->second);
  }

  std::optional<std::string> text_of(const std::string& name) {
    if (!names_.contains(name)) return std::nullopt;
    return decode(folder_ / name, read_file(folder_ / name), "", notes_).content;
  }

  void add_input_file(const std::string& name) {
    if (name == "validator.cpp") {
      problem_.validator = source(name);
    } else if (name.starts_with("generator")) {
      problem_.generators.push_back(source(name));
    } else if (name.starts_with("singlegen")) {
      problem_.fixed_inputs.push_back({name, "", source(name), text_of(name + ".out")});
    } else if (const std::size_t in = name.find(".in"); in != std::string::npos) {
      problem_.fixed_inputs.push_back({name, text_of(name).value(), std::nullopt,
                                       text_of(std::string(name).replace(in, 3, ".out"))});
    } else if (name.starts_with("testcase") && name.find(".out") == std::string::npos) {
      problem_.fixed_inputs.push_back({name, text_of(name).value()});
    }
  }

  /// One that can be built here, that is not under test, and that is in a fast language.
  void choose_reference(const std::vector<Source>& references, const std::string& tested) {
    const auto drawbacks = [&](const Source& source) {
      return std::tuple(!source.missing_tool().empty(), is_same_file(source.path, tested),
                        source.language->allowance.time_factor);
    };
    const auto best = std::min_element(
        references.begin(), references.end(),
        [&](const Source& a, const Source& b) { return drawbacks(a) < drawbacks(b); });
    if (best == references.end()) return;
    if (is_same_file(best->path, tested))
      notes_.push_back({"the folder has no other solution, so this one is its own reference"});
    problem_.reference = *best;
    problem_.is_reference_timely = true;
  }

  fs::path folder_;
  std::set<std::string> names_;
  Metadata metadata_;
  Notes& notes_;
  Problem problem_;
};

}  // namespace

Problem read_problem_folder(const std::string& folder, const std::string& tested, Notes& notes) {
  return FolderReader(folder, notes).read(tested);
}

std::string language_in_folder(const std::string& folder, const std::string& path) {
  for (const auto& [name, tag] : read_metadata(folder).languages) {
    if (is_same_file(fs::path(folder) / name, path)) return tag;
  }
  return {};
}

std::string find_testlib(const std::string& start) {
  std::error_code ignored;
  fs::path folder = fs::weakly_canonical(fs::absolute(start), ignored);
  if (fs::exists(folder / "testlib.h", ignored)) return folder;
  for (; !fs::exists(folder / "third_party/testlib/testlib.h", ignored);
       folder = folder.parent_path()) {
    if (!folder.has_relative_path()) return {};
  }
  return folder / "third_party/testlib";
}

}  // namespace ration::stress
