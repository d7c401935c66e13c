#!/bin/sh
# fuzz.sh SECONDS [READER...]: fuzzes each reader from its cases. What makes one fail is saved among
# them, where the tests replay it.
set -eu
cd "$(dirname "$0")/.."
seconds=$1
shift
# shellcheck disable=SC2046 # The folders' names have no spaces.
[ $# -gt 0 ] || set -- $(ls tests/cases/fuzz)

# shellcheck disable=SC2016 # The inner shell expands them.
printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
  corpus=build/fuzz/corpus/$1
  mkdir -p "$corpus"
  READER=$1 build/fuzz/tests/ration_fuzz -max_total_time="$0" -timeout=5 -malloc_limit_mb=512 \
    -artifact_prefix="tests/cases/fuzz/$1/find-" "$corpus" "tests/cases/fuzz/$1" 2>"$corpus.log"
  status=$?
  echo "$1: $(tail -n 1 "$corpus.log") (see $corpus.log)"
  exit "$status"' "$seconds"
