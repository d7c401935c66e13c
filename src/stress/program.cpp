#include "stress/program.hpp"

#include <filesystem>

#include "platform/io/files.hpp"
#include "platform/io/output_file.hpp"
#include "text/format.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

constexpr Allowance kJavaAllowance{2, 1};
constexpr Allowance kScriptAllowance{3, 2};
constexpr RunLimits kCompilerLimits{60, std::size_t{4} << 30};

// It also prints the interpreter, since a version manager's wrapper can take longer than a run.
constexpr const char* kCheckPython =
    "import sys; sys.tracebacklimit = 0\n"
    "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
    "print(sys.executable)";

class Builder {
 public:
  Builder(const std::string& source, Launcher& launcher, const std::function<bool()>& abandon)
      : source_(source), bytes_(read_file(source)), launcher_(launcher), abandon_(abandon) {}

  Program native(const std::string& compiler, const std::vector<std::string>& standards,
                 const std::string& language) {
    const std::string binary = launcher_.workspace().file("solution");
    const std::string path = source_.starts_with('-') ? "./" + source_ : source_;
    Program program{{{binary}, true}};
    for (const std::string& standard : standards) {
      program.compile_error.reset();
      compile({compiler, "-O2", "-w", "-std=" + standard, "-DONLINE_JUDGE", "-o", binary, "-x",
               language, path, "-lm"},
              program);
      if (!program.compile_error || abandon_()) break;
    }
    return program;
  }

  Program java(std::size_t memory_bytes, const Texts& say) {
    const std::string code = as_utf8();
    const JavaNames names = find_java_names(code);
    const std::string& folder = launcher_.workspace().folder();
    const std::size_t heap_megabytes = std::max<std::size_t>(memory_bytes >> 20, 8);
    Program program{{{"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss256m",
                      formatted("-Xmx{}m", heap_megabytes), "-DONLINE_JUDGE=1", "-cp", folder,
                      names.main_class},
                     true},
                    kJavaAllowance};
    if (names.main_class != "Main")
      program.notes.push_back(say("stress.java-main", {{"name", names.main_class}}));
    compile({"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
             "-nowarn", "-cp", folder, "-d", folder, copy_as(names.file_stem + ".java", code)},
            program);
    return program;
  }

  Program python() {
    const std::string path = std::filesystem::absolute(source_);
    Program program{{{"python3", "-B", path}, true}, kScriptAllowance};
    const std::string interpreter(
        trimmed(compile({"python3", "-I", "-c", kCheckPython, path}, program)));
    if (!interpreter.empty()) program.launch.command.front() = interpreter;
    return program;
  }

  // A copy is out of reach of any package.json that would change how it is read.
  Program javascript(const std::string& ending) {
    const std::string path = copy_as("solution" + ending, as_utf8());
    Program program{{{"node", path}, true}, kScriptAllowance};
    compile({"node", "--check", path}, program);
    return program;
  }

 private:
  [[nodiscard]] std::string as_utf8() const {
    Notes ignored;  // Only comments and messages depend on the guess.
    return decode(source_, bytes_, "", ignored).content;
  }

  [[nodiscard]] std::string copy_as(const std::string& name, const std::string& code) const {
    std::string path = launcher_.workspace().file(name);
    write_file(path, code);
    return path;
  }

  /// Returns what the compiler printed on standard output.
  std::string compile(std::vector<std::string> command, Program& program) {
    const Run run = run_program(launcher_, {std::move(command)}, "", kCompilerLimits, abandon_);
    if (run.succeeded()) return run.output;
    std::string message = run.output + run.errors;
    const std::string folder = launcher_.workspace().file("");
    for (auto at = message.find(folder); at != std::string::npos; at = message.find(folder, at))
      message.erase(at, folder.size());
    program.compile_error = message;
    return {};
  }

  const std::string& source_;
  std::string bytes_;
  Launcher& launcher_;
  const std::function<bool()>& abandon_;
};

}  // namespace

Program build_program(const std::string& source, std::size_t memory_bytes, Launcher& launcher,
                      const std::function<bool()>& abandon, const Texts& say) {
  const std::string ending = folded(std::filesystem::path(source).extension().string());
  const auto builder = [&] { return Builder(source, launcher, abandon); };
  if (ending == ".c") return builder().native("cc", {"gnu11"}, "c");
  // C++20 took some names, such as `concept` and `midpoint`, that older solutions use.
  if (ending == ".cpp" || ending == ".cc" || ending == ".cxx" || ending == ".c++") {
    return builder().native("c++", {"gnu++20", "gnu++17"}, "c++");
  }
  if (ending == ".java") return builder().java(memory_bytes, say);
  if (ending == ".py") return builder().python();
  if (ending == ".js" || ending == ".cjs" || ending == ".mjs") return builder().javascript(ending);
  throw InputError({source},
                   "a source ends in .c, .cpp, .java, .py or .js; to run anything else, write "
                   "`ration stress PUZZLE -- COMMAND...`");
}

Program command_program(std::vector<std::string> command) {
  const std::string name = std::filesystem::path(command.front()).filename();
  Program program{{std::move(command)}};
  if (name == "java") program.allowance = kJavaAllowance;
  if (name.starts_with("python") || name.starts_with("pypy") || name == "node" ||
      name == "nodejs") {
    program.allowance = kScriptAllowance;
  }
  return program;
}

}  // namespace ration::stress
