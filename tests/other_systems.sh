#!/usr/bin/env bash
# Builds for ARM64 Linux and for Windows, and tests the commands under qemu-user and Wine.
# Needs x86-64 Linux, with the packages and the Rust targets that .ci/run installs.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
work_directory=$(mktemp -d)
. tests/support/assert.sh
unset CC CFLAGS
export WINEPREFIX=$work_directory/wine WINEDEBUG=-all
# With the debugger disabled, a crash terminates the program at once. Mono and Gecko are not needed.
export WINEDLLOVERRIDES='winedbg.exe=d;mscoree=d;mshtml=d'
# `wineserver -k` kills only the processes of this prefix.
trap 'wineserver -k || true; wineserver -w; rm -rf "$work_directory"' EXIT

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
build_release() { cargo build --quiet --release --locked --target-dir target "$@"; }
build_release
build_release --target aarch64-unknown-linux-gnu
build_release --target x86_64-pc-windows-gnu
native=$root/target/release
arm=$root/target/aarch64-unknown-linux-gnu/release
windows=$root/target/x86_64-pc-windows-gnu/release

# Usage: assert_matches_native PROGRAM INPUT ARGUMENT...
assert_matches_native() {
    local program=$1 input=$2
    shift 2
    "$native/$program" "$@" < "$input" > expected
    $program "$@" < "$input" > actual
    cmp expected actual || fail "the output of $program $* differs from the native build's"
}

# Usage: test_commands TERMINATIONS SOLVER. The functions chesstab and chesstab-check run the build
# under test. The arguments are executables for `try`: tests/solutions/terminations.c and chesstab.
test_commands() {
    local terminations=$1 solver=$2
    for puzzle in mate rook forks; do
        "$native/chesstab-check" tests $puzzle native-$puzzle 2> log
        assert_command 0 Wrote chesstab-check tests $puzzle $puzzle
        diff -r native-$puzzle $puzzle
        assert_matches_native chesstab-check /dev/null lesson $puzzle --seed 3
        assert_command 0 'Passed all' chesstab-check try $puzzle --time-limit 60 -- "$solver" $puzzle
    done
    cat mate/*.in > kings
    cat rook/*.in > move_counts
    assert_matches_native chesstab kings mate --all
    assert_matches_native chesstab move_counts rook
    for input in forks/*.in; do
        assert_matches_native chesstab "$input" forks --list
    done
    chesstab mate --all --format fen < kings > fens
    assert_matches_native chesstab-check fens position

    assert_command 0 'score 100' chesstab-check try mate --all -- "$solver" mate
    assert_command 1 'wrong answer the king captures' chesstab-check try mate -- "$terminations" wrong
    assert_command 1 'run-time error' chesstab-check try mate -- "$terminations" crash
    assert_command 1 'time limit: exceeded' \
        chesstab-check try mate --time-limit 0.5 -- "$terminations" infinite-loop
    assert_command 3 'executable not found in PATH' chesstab-check try mate -- missing
}

# Compiles and runs C sources, and then the README's "Find a bug".
test_c_sources() {
    echo 4 > n4.in
    echo 5 > input.txt
    cp "$root/tests/solutions/languages/sol.c" 'my sol.c'
    sed 's/h1/h2/' 'my sol.c' > wrong.c
    echo '#error unfinished' > unfinished.c
    assert_command 0 'Passed the test' chesstab-check try rook --input n4.in 'my sol.c'
    assert_command 1 'wrong answer' chesstab-check try rook --input n4.in wrong.c
    assert_command 0 '^1 wrong my sol.c$' chesstab-check grade rook unfinished.c 'my sol.c'
    assert_log '^0 compile-error unfinished.c$'
    assert_log '#error unfinished'
    assert_command 3 'drop the `--`' chesstab-check try rook -- 'my sol.c'
    ln -s "$root/tests" tests
    assert_command 1 'wrong answer expected 0 forks, found 1' \
        $(sed -n 's/^\$ \(chesstab-check try .*\)/\1/p' "$root/README.md")
}

mkdir "$work_directory/arm" && cd "$work_directory/arm"
chesstab() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$arm/chesstab" "$@"; }
chesstab-check() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$arm/chesstab-check" "$@"; }
# The children of an emulated program run on the host's CPU.
cc -w "$root/tests/solutions/terminations.c" -o terminations
test_commands ./terminations "$native/chesstab"
test_c_sources
echo "ARM64 under qemu-user: every command matches the native build"

mkdir "$work_directory/windows" && cd "$work_directory/windows"
mkdir bin && cp "$windows"/*.exe bin
# Rust's standard library gets its random seeds from this DLL, which Wine 8 lacks.
x86_64-w64-mingw32-gcc -shared -o bcryptprimitives.dll -x c - <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}
END
mkdir "$WINEPREFIX"
# A persistent server saves each command a second of startup time.
wineserver --persistent
wineboot --init > log 2>&1
system32=$WINEPREFIX/drive_c/windows/system32
mv bcryptprimitives.dll "$system32"
chesstab() { wine bin/chesstab.exe "$@"; }
chesstab-check() { wine bin/chesstab-check.exe "$@"; }
x86_64-w64-mingw32-gcc -w "$root/tests/solutions/terminations.c" -o terminations.exe
test_commands '.\terminations.exe' 'bin\chesstab.exe'

assert_command 1 '0xc0000005, an access violation' chesstab-check try mate -- '.\terminations.exe' crash
assert_command 1 '0xc00000fd, a stack overflow' chesstab-check try mate -- '.\terminations.exe' stack-overflow
x86_64-w64-mingw32-gcc -w "$root/tests/solutions/terminations.c" -o large_stack.exe \
    "$(grep -o -- '-Wl,--stack=[0-9]*' log)"
assert_command 1 'wrong answer' chesstab-check try mate -- '.\large_stack.exe' stack-overflow

# Wine 8 does not pass the error mode on to a child, so only the call itself can be observed.
WINEDEBUG=+relay assert_command 1 'Call KERNEL32.SetErrorMode\(00000003\)' \
    chesstab-check try mate -- '.\terminations.exe' wrong

# This library delays the startup of one program, as a virus scanner does.
cc -shared -fPIC -o scanner.so -x c - <<'END'
#include <string.h>
#include <unistd.h>
__attribute__((constructor)) static void delay_startup(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[2], "scanned") == 0) sleep(3), link("terminations.exe", "was-delayed");
}
END
echo Ka1 > king
LD_PRELOAD=$PWD/scanner.so assert_command 1 'wrong answer the king captures the undefended Qb2$' \
    chesstab-check try mate --input king --time-limit 2.5 -- '.\terminations.exe' scanned
[ -e was-delayed ] && ! grep 'timed out' log || fail 'the startup delay counted against the limit'

# On the first test, the wrapper's child outlives it and keeps the input file open.
x86_64-w64-mingw32-gcc -o hang.exe -x c - <<< '#include <windows.h>
int main(void) { Sleep(600000); }'
printf '%s\r\n' '@echo off' 'if exist has-hung goto solve' 'echo x > has-hung' 'hang.exe' \
    ':solve' 'bin\chesstab.exe rook' > wrapper.bat
assert_command 1 '^score 98' chesstab-check try rook --all --time-limit 5 -- '.\wrapper.bat'

assert_command 3 'write `-- \.\\hang\.exe` for a file in the current directory' chesstab-check try rook -- hang
assert_command 3 'cannot run "gcc": executable not found in PATH' \
    chesstab-check try forks "$root/tests/solutions/local_arrays.c"
x86_64-w64-mingw32-gcc -w -municode "$root/tests/support/wine_gcc.c" -o "$system32/gcc.exe"
test_c_sources
# This solution needs the stack size that the linker flag sets.
assert_command 0 'Passed the given input' \
    chesstab-check try forks --input forks/01-sample.in tests/solutions/local_arrays.c

# The program sends Ctrl-C to its console, which it shares with `try`.
cat > interrupt.c <<'END'
#include <windows.h>
int main(void) { GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0); Sleep(600000); }
END
script -qc 'wine bin/chesstab-check.exe try rook --time-limit 60 interrupt.c' /dev/null > log < /dev/null
assert_log 'solution.exe'
if grep Failed log; then fail 'Ctrl-C did not terminate try'; fi
[ -z "$(find "$WINEPREFIX" -name 'chesstab-build-*')" ] || fail 'a temporary directory was left'

cd "$root"
CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo test --locked --target x86_64-pc-windows-gnu
echo "Windows under Wine: every command matches the native build"
