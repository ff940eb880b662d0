#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh fork_reader|checker [SECONDS]. Requires `cargo install --locked cargo-fuzz`.
# The manifest is generated because a second package in the tree would break `cargo install --git`.
set -euo pipefail
cd "$(dirname "$0")/../.."
target=$1 seconds=${2:-600}

mkdir -p target/fuzz
cat > target/fuzz/Cargo.toml <<END
[package]
name = "chesstab-fuzz"
edition = "2024"
metadata.cargo-fuzz = true

[dependencies]
chesstab.path = "../.."
libfuzzer-sys = "0.4"

[[bin]]
name = "$target"
path = "../../tests/fuzz/$target.rs"
END
# Random bytes rarely form a FEN, so the checker's corpus is seeded with lines that contain one.
mkdir -p target/fuzz/corpus/checker
board=2k5/8/3K4/8/8/8/8/7R
for line in "$board b - - 0 1 bm Kd8; c0 \"a\";" "a.example/17/${board//\//%2F}_b/c8-d8 white" \
    "“$board” $board" '3. a8: Kb6, Rh8#' $'1\n5 2\n1 1\n3 1\n|1'; do
    printf %s "$line" > "target/fuzz/corpus/checker/$(cksum <<< "$line" | cut -d ' ' -f 1)"
done
# The sanitizer's flags are unstable, and RUSTC_BOOTSTRAP lets a stable compiler accept them.
# -len_control=0 allows long inputs from the start, since the SIMD scan works on blocks of 1 KiB.
RUSTC_BOOTSTRAP=1 cargo fuzz run --fuzz-dir target/fuzz "$target" -- \
    -max_total_time="$seconds" -len_control=0
