#!/bin/sh
# Format, lints and types. `./run lint` installs the tools and then calls this.
set -eu
cd "$(dirname "$0")/.."
tools=build/venv/bin

files() { git ls-files --cached --others --exclude-standard -z -- "$@"; }

files '*.cpp' '*.hpp' '*.c' | xargs -0 clang-format --dry-run --Werror
"$tools/ruff" check --quiet
"$tools/ruff" format --check --quiet
"$tools/mypy" --no-error-summary
files run .ci/run '*.sh' | xargs -0 shellcheck

# Nearly all of clang-tidy's time goes to library headers, so it reads a target at a time.
cmake --preset lint >/dev/null
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/lint/compile_commands.json |
  grep -v nanobind | sort -u | tr '\n' '\0' |
  xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build/lint --quiet \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics
echo "lint: clean"
