#!/usr/bin/env bash
# Tests the release artifacts: `cargo install` from git and from the packaged crate, a static musl
# build, the binary size, and the library as a dependency with and without std.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
trap 'echo "FAILED: $BASH_COMMAND"' ERR
export CARGO_TARGET_DIR=$temp_directory/target

cargo package --quiet --locked --allow-dirty --no-verify
cd "$temp_directory"
tar -xzf target/package/chesstab-*.crate && mv chesstab-* crate
cargo install --quiet --locked --root from-crate --path crate
cargo install --quiet --locked --root from-git --git "file://$repository"
cargo install --quiet --locked --root static --path crate --target "$(uname -m)-unknown-linux-musl"
for install_root in from-crate from-git static; do
    $install_root/bin/chesstab mate e8 --all | $install_root/bin/chesstab-check position > verdicts
    [ "$(grep -c ^checkmate verdicts)" = 144 ]
done
static/bin/chesstab-check package rook static/problem 2>&1 | grep 'and no C library'
from-git/bin/chesstab-check package rook from-git/problem 2>&1 | grep "own C library"
binary_bytes=$(wc -c < from-git/bin/chesstab)
max_binary_bytes=$((730 * 1024))
echo "chesstab is $binary_bytes bytes; the maximum is $max_binary_bytes"
[ "$binary_bytes" -le "$max_binary_bytes" ]

mkdir -p downstream/src && cd downstream
cat > Cargo.toml <<'END'
[package]
name = "downstream"
edition = "2024"
[features]
std = ["chesstab/std"]
[dependencies]
chesstab = { path = "../crate", default-features = false }
[profile.release]
lto = true
END
cat > src/main.rs <<'END'
#![cfg_attr(not(test), no_std, no_main)]
use chesstab::{Square, mate, rook};
const _: () = assert!(mate::smallest(Square::E4).pieces().len() == 2 && rook::route(63).is_ok());

#[cfg(not(test))]
#[unsafe(no_mangle)]
extern "C" fn _start(king: usize) {
    core::hint::black_box(mate::smallest(Square::ALL[king % 64]));
}

#[cfg(not(test))]
#[panic_handler]
fn handle_panic(_: &core::panic::PanicInfo) -> ! { loop {} }

#[test]
fn counts_forks() {
    assert_eq!(chesstab::forks::count_cases(&b"1 5 2 1 1 3 1"[..]).unwrap(), [1]);
}
END
cargo test --quiet --features std
RUSTC_BOOTSTRAP=1 cargo build --quiet --release -Zbuild-std=core --target thumbv7em-none-eabi
firmware_bytes=$(size "$CARGO_TARGET_DIR/thumbv7em-none-eabi/release/downstream" | awk 'END { print $4 }')
echo "mate::smallest takes $firmware_bytes bytes on thumbv7em-none-eabi"
[ "$firmware_bytes" -gt 64 ]
[ "$firmware_bytes" -lt 4096 ]
echo "all installations and both library builds passed"
