#!/usr/bin/env bash
# Runs `try` and `grade` on each language of the language table, with the real toolchains.
# Needs the packages that .ci/run installs, and micromamba for JDK 25 and, if necessary, Node 26.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
work_directory=$root/target/languages
. tests/support/assert.sh

cargo build --release --locked --target-dir target
# Usage: install_from_conda NAME SPEC
install_from_conda() {
    [ -d "$work_directory/$1/bin" ] || micromamba create --yes --quiet -p "$work_directory/$1" -c conda-forge "$2"
}
install_from_conda jdk25 openjdk=25
if ! node -e 'process.exit(parseInt(process.versions.node) < 26 ? 1 : 0)' 2> /dev/null; then
    install_from_conda node26 nodejs=26
    PATH=$work_directory/node26/bin:$PATH
fi
PATH=$root/target/release:$PATH
unset CC CXX CFLAGS CXXFLAGS RUSTFLAGS

rm -rf "$work_directory/run" && mkdir -p "$work_directory/run"/{tmp,timeout} && cd "$work_directory/run"
export TMPDIR=$PWD/tmp

# A compiler that hangs takes 60 s to time out, so this runs in the background.
echo 'case $* in *minimal.c*) exit;; esac; sleep 600' > timeout/compiler
touch timeout/sol.c
(cd timeout && TMPDIR=$PWD CC="sh '$PWD/compiler'" \
    assert_command 1 "compile error: the compiler's timeout of 60 s" chesstab-check try rook sol.c) &
timeout_job=$!

cp -r "$root/tests/solutions/languages" correct
echo 4 > n4.in
# A template that finds this file answers the wrong query.
echo 5 > input.txt
(
    cd correct
    for name in SOL.C sol.c++ SOL.CC; do cp sol.cpp $name; done
    cp sol.go sol_test.go
    cp sol.ts SOL.TS
    cp sol.ts no_extension && ln -s no_extension symlink.ts
    cp packaged.java 'my sol.java'
    { printf '\357\273\277'; cat packaged.java; } > byte_order_mark.java
    { printf '// Jos\351\r\n'; cat packaged.java; } > latin1.java
    for name in 1089E my-sol; do
        cp compact.java $name.java
        cp instance_main.java $name-class.java
    done
)
cp -r correct wrong
sed -i 's/h1/h2/' wrong/*
find correct wrong | sort > files_before

# Usage: assert_verdicts SECONDS NAME... Checks the verdicts and the default time limit.
assert_verdicts() {
    local seconds=$1 name
    shift
    for name; do
        assert_command 0 "^Passed the test .* The limit is $seconds s, the default" \
            chesstab-check try rook --input n4.in "correct/$name"
        assert_command 1 '^wrong answer' chesstab-check try rook --input n4.in "wrong/$name"
        if grep -E 'stderr' log; then fail "$name wrote to stderr"; fi
    done
}
assert_verdicts 2 sol.{c,cpp,c++,rs,go,sh} SOL.{C,CC} sol_test.go
assert_verdicts 4 sol.{js,ts} SOL.TS symlink.ts \
    {Recursion,packaged,nested,'my sol',byte_order_mark,latin1}.java
assert_verdicts 10 sol.{py,rb,php,pl}
PATH=$work_directory/jdk25/bin:$PATH assert_verdicts 4 {compact,instance_main,packaged}.java \
    {1089E,my-sol}{,-class}.java
assert_command 1 'compile error' chesstab-check try rook correct/global_data.cpp
CXXFLAGS='-std=gnu++14 -O2' assert_verdicts 2 global_data.cpp
find correct wrong | sort | diff files_before - || fail 'a file was written next to a source'

mkdir class
cp "$root/tests/solutions/local_arrays.c" class/correct.c
cp class/correct.c 'class/CORRECT 2.CPP'
cp "$root/tests/solutions/missing_diagonal.c" class
echo 'import os; os.execvp("chesstab", ["chesstab", "forks"])' > class/correct.py
echo 'print(1 // 0)' > class/crash.py
echo 'int main() {}' > class/empty.cpp
echo 'begin end.' > class/other.pas
echo 'package other' > class/library.go
{ seq -f 'use std::fs as _%g;' 20; echo 'fn main() { let s = String::new(); drop(s); drop(s) }'; } > class/moved.rs
for extension in cpp rs go java; do echo 'unfinished {' > class/unfinished.$extension; done
cat > class/correct.java <<'END'
package school.week1;
class Helper {}
public abstract class Solution<T> {
    public static void main(String[] args) throws Exception {
        new ProcessBuilder("chesstab", "forks").inheritIO().start().waitFor();
    }
}
END
assert_command 3 '^- error class/other.pas$' chesstab-check grade forks class/*
for line in '100 ok class/'{correct.{c,py,java},'CORRECT 2.CPP'} '0 crash class/crash.py' \
    '0 wrong class/'{empty.cpp,missing_diagonal.c} '0 compile-error class/unfinished.'{cpp,rs,go,java}; do
    assert_log "^$line$"
done
assert_log '^0 compile-error class/library.go$'
assert_log '^class/moved.rs: .*use of moved value'
assert_log '^class/empty.cpp: .*the output is empty'
assert_log '^class/crash.py: .*ZeroDivisionError'
assert_log '^class/unfinished.cpp: .*unfinished.cpp:1'

# These scripts need more than the limit of a compiled program. Freeing a large heap makes the exit
# slow, and an exiting process shows no language in /proc.
cat > slow.py <<'END'
#!/usr/bin/python3
import time
heap = b"x" * (1 << 30)
while time.process_time() < 2.2: pass
print("a1 h1 h8")
END
printf '#!/usr/bin/perl\n%s\n' '1 while (times)[0] + (times)[1] < 2.2; print "a1 h1 h8";' > slow.pl
printf '#!/bin/sh\npython3 slow.py\n' > run.sh
printf 'run:\n\tpython3 slow.py\n' > Makefile
chmod +x slow.py slow.pl run.sh
echo 2 > n2.in
for command in ./slow.py ./slow.pl ./run.sh 'make -s run'; do
    assert_command 0 'Passed .* The limit is 10 s' chesstab-check try rook --input n2.in -- $command
done

wait $timeout_job
[ -z "$(ls -A tmp)" ] || fail "temporary files were left: $(ls -A tmp)"
echo "Each language passes a correct solution and fails a wrong one"
