#!/usr/bin/env bash
# Compares the processor time of a clean build in several checkouts:
#
#   git worktree add ../released 9f66bd2
#   tests/benches/build.sh ../released .:quick .
#
# The profile is `release` unless one follows a colon. Downloads are not counted, and each ratio is
# to the first build.
set -euo pipefail

if [ $# -eq 0 ]; then
  echo "usage: $0 CHECKOUT[:PROFILE]..." >&2
  exit 2
fi

for build; do
  (cd "${build%:*}" && cargo fetch --locked --quiet)
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A compiler cache would hide the work, and a decimal comma would confuse awk.
export RUSTC_WRAPPER='' LC_ALL=C
export CARGO_TARGET_DIR="$scratch/target" CARGO_BUILD_BUILD_DIR="$scratch/target"
TIMEFORMAT='%U %S'

printf '%11s %6s  %s\n' 'CPU seconds' ratio build
for build; do
  checkout=${build%:*} profile=release
  [[ $build != *:* ]] || profile=${build##*:}
  # The time goes to the file, and cargo's errors to the terminal.
  { time (cd "$checkout" && cargo build --profile "$profile" --frozen --quiet 2>&3); } \
    3>&2 2>>"$scratch/times"
  awk '{ cpu = $1 + $2 } NR == 1 { first = cpu }
    END { printf "%11.1f %6.2f  ", cpu, cpu / first }' "$scratch/times"
  printf '%s\n' "$build"
  rm -rf "$CARGO_TARGET_DIR"
done
