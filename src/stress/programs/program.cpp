#include "stress/programs/program.hpp"

#include <atomic>
#include <filesystem>

#include "core/thread_pool.hpp"
#include "platform/io/files.hpp"
#include "platform/io/output_file.hpp"
#include "text/format.hpp"
#include "text/text.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

using Command = std::vector<std::string>;

constexpr RunLimits kCompilerLimits{180, std::size_t{4} << 30};

// It also prints the interpreter, since a version manager's wrapper can take longer than a run.
constexpr const char* kCheckPython =
    "import sys; sys.tracebacklimit = 0\n"
    "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
    "print(sys.executable)";

// For whichever version of .NET is there, and with nothing to download.
constexpr const char* kCSharpProject = R"(<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType><TargetFramework>net$(NETCoreAppMaximumVersion)</TargetFramework>
<ImplicitUsings>enable</ImplicitUsings><AllowUnsafeBlocks>true</AllowUnsafeBlocks>
<UseAppHost>false</UseAppHost><InvariantGlobalization>true</InvariantGlobalization>
<NuGetAudit>false</NuGetAudit><UseSharedCompilation>false</UseSharedCompilation>
<DefineConstants>ONLINE_JUDGE;BOJ</DefineConstants></PropertyGroup></Project>)";

class ProgramBuilder {
 public:
  ProgramBuilder(const BuildOrder& order, Program& program, Launcher& launcher,
                 const Abandon& abandon)
      : order_(order), program_(program), launcher_(launcher), abandon_(abandon) {}

  Command build() {
    switch (order_.source.language->toolchain) {
      case Toolchain::kC: return native("c");
      case Toolchain::kCpp: return native("c++");
      case Toolchain::kPython: return python();
      case Toolchain::kJava: return java();
      case Toolchain::kNode: return javascript();
      case Toolchain::kCSharp: return c_sharp();
      case Toolchain::kKotlin:
        compile(
            {"kotlinc", "-nowarn", "-include-runtime", "-d", file("Main.jar"), copy("Main.kt")});
        return on_java_machine({"-jar", file("Main.jar")});
      case Toolchain::kRust:
        compile(
            {"rustc", "--edition=2021", "-O", "-Awarnings", "-o", file("main"), copy("main.rs")});
        break;
      case Toolchain::kGo: compile({"go", "build", "-o", file("main"), copy("main.go")}); break;
    }
    return {file("main")};
  }

 private:
  Command native(const std::string& language) {
    const std::string& source = order_.source.path;
    Command command{std::string(order_.source.language->tools),
                    order_.is_untimed ? "-O0" : "-O2",
                    "-w",
                    "-pipe",
                    "-DONLINE_JUDGE",
                    "-DBOJ",
                    "-o",
                    file("main"),
                    "-x",
                    language,
                    source.starts_with('-') ? "./" + source : source,
                    "-lm"};
    for (const std::string& folder : order_.include_folders) command.push_back("-I" + folder);
    // Most of testlib.h goes unused, and need not be compiled.
    if (order_.is_untimed) command.emplace_back("-fwhole-program");
    command.emplace_back();
    std::optional<std::string> first_error;
    for (const std::string& standard : split_at(' ', order_.source.language->standards)) {
      command.back() = "-std=" + standard;
      program_.compile_error.reset();
      compile(command);
      if (!program_.compile_error || abandon_()) return {file("main")};
      if (!first_error) first_error = program_.compile_error;
    }
    program_.compile_error = first_error;
    return {};
  }

  Command python() {
    const std::string tool(order_.source.language->tools);
    const std::string path = std::filesystem::absolute(order_.source.path);
    const std::string interpreter(trimmed(compile({tool, "-I", "-c", kCheckPython, path})));
    return {interpreter.empty() ? tool : interpreter, "-B", path};
  }

  Command java() {
    const JavaNames names = find_java_names(as_utf8());
    const std::string& folder = program_.launch.folder;
    if (names.main_class != "Main") program_.other_main = names.main_class;
    compile({"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
             "-nowarn", "-cp", folder, "-d", folder, copy(names.file_stem + ".java")});
    return on_java_machine({"-cp", folder, names.main_class});
  }

  [[nodiscard]] Command on_java_machine(const Command& what) const {
    Command command{"java",
                    "-XX:-UsePerfData",
                    "-XX:+UseSerialGC",
                    "-Xss256m",
                    formatted("-Xmx{}m", std::max<std::size_t>(order_.heap_bytes >> 20, 8)),
                    "-Dfile.encoding=UTF-8",
                    "-DONLINE_JUDGE=1"};
    command.insert(command.end(), what.begin(), what.end());
    return command;
  }

  // A copy is out of reach of any package.json that would change how it is read.
  Command javascript() {
    const std::string ending =
        folded(std::filesystem::path(order_.source.path).extension().string());
    const std::string path = copy(ending == ".mjs" ? "main.mjs" : "main.js");
    compile({"node", "--check", path});
    return {"node", "--stack-size=65536", path};
  }

  Command c_sharp() {
    const std::string path = copy("Main.cs");
    if (!is_on_path("dotnet")) {
      compile({"mcs", "-optimize+", "-unsafe", "-warn:0", "-define:ONLINE_JUDGE",
               "-r:System.Numerics", "-out:" + file("Main.exe"), path});
      return {"mono", file("Main.exe")};
    }
    write_file(file("Main.csproj"), kCSharpProject);
    compile({"env", "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_NOLOGO=1",
             "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1", "dotnet", "build", file("Main.csproj"),
             "-c", "Release", "-o", file("built"), "-nodeReuse:false", "-clp:ErrorsOnly"});
    return {"dotnet", file("built/Main.dll")};
  }

  [[nodiscard]] std::string file(const std::string& name) const {
    return program_.launch.folder + "/" + name;
  }

  [[nodiscard]] std::string as_utf8() const {
    Notes ignored;  // Only comments and messages depend on the guess.
    return decode(order_.source.path, program_.code, "", ignored).content;
  }

  [[nodiscard]] std::string copy(const std::string& name) const {
    write_file(file(name), as_utf8());
    return file(name);
  }

  /// Returns what the compiler printed on standard output.
  std::string compile(Command command) {
    const Run run = run_program(launcher_, {std::move(command)}, "", kCompilerLimits, abandon_);
    if (run.succeeded()) return run.output;
    std::string message = run.output + run.errors;
    const std::string folder = file("");
    for (auto at = message.find(folder); at != std::string::npos; at = message.find(folder, at))
      message.erase(at, folder.size());
    program_.compile_error = message;
    return {};
  }

  const BuildOrder& order_;
  Program& program_;
  Launcher& launcher_;
  const Abandon& abandon_;
};

// The judge runs programs in the root folder, so many read "dev/stdin".
void make_program_folder(const std::string& folder) {
  std::filesystem::create_directories(folder + "/dev");
  std::filesystem::create_symlink("/dev/stdin", folder + "/dev/stdin");
}

}  // namespace

std::vector<Program> build_programs(const std::vector<BuildOrder>& orders, Launcher& launcher,
                                    unsigned threads, const Abandon& abandon) {
  std::vector<Program> programs;
  for (const BuildOrder& order : orders) {
    const std::string folder = launcher.workspace().file(std::to_string(programs.size()));
    Program& program = programs.emplace_back();
    program.launch.folder = folder;
    program.code = read_file(order.source.path);
    if (const std::string tool = order.source.missing_tool(); !tool.empty()) {
      throw InputError({order.source.path},
                       formatted("it needs {}, which is not installed or not on the PATH", tool));
    }
    make_program_folder(folder);
  }
  std::atomic<std::size_t> next = 0;
  run_on_threads(static_cast<unsigned>(std::clamp<std::size_t>(orders.size(), 1, threads)), [&] {
    for (std::size_t at = next++; at < orders.size(); at = next++)
      programs[at].launch.command =
          ProgramBuilder(orders[at], programs[at], launcher, abandon).build();
  });
  return programs;
}

}  // namespace ration::stress
