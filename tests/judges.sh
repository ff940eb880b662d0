#!/usr/bin/env bash
# Tests the output of `tests` and `package` under the real oj and verifyproblem: first the `sh` blocks
# of docs/problem-setting.md, then each kind of package with a wrong submission added.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
work_directory=$root/target/judges
. tests/support/assert.sh

cargo build --release --locked --target-dir target
[ -x "$work_directory/venv/bin/pip" ] || python3 -m venv "$work_directory/venv"
"$work_directory/venv/bin/pip" install --quiet online-judge-tools==11.5.1 problemtools==1.20260907 setuptools
export PATH="$root/target/release:$work_directory/venv/bin:$PATH"

# A recent cache entry disables oj's update check.
export XDG_CACHE_HOME=$work_directory/cache
mkdir -p "$XDG_CACHE_HOME/online-judge-tools"
cache_entry="{\"time\": $(date +%s), \"version\": \"0.0.0\"}"
echo "{\"online-judge-tools\": $cache_entry, \"online-judge-api-client\": $cache_entry}" \
    > "$XDG_CACHE_HOME/online-judge-tools/pypi.json"

rm -rf "$work_directory/run" && mkdir "$work_directory/run" && cd "$work_directory/run"
cc -O2 -DMISTAKE=none "$root/tests/solutions/mistakes.c"
awk '/^```/ { in_block = ($0 == "```sh"); next } in_block' "$root/docs/problem-setting.md" > manual.sh
assert_command 0 'tested: 0 errors' sh -e manual.sh
assert_log "test success: $(ls test/*.in | wc -l) cases"

package_count=0
for puzzle in mate rook forks 'mate --with KBN' 'rook --from d4 --to d5'; do
    name=problem$((++package_count))
    chesstab-check package $puzzle $name
    mkdir $name/submissions/wrong_answer
    echo 'int puts(const char *); int main(void) { puts("1"); }' > $name/submissions/wrong_answer/one.c
    assert_command 0 'tested: 0 errors' verifyproblem $name --parts config data validators submissions
    assert_log 'solution.c .*OK: AC'
    assert_log 'one.c .*OK: WA'

    chesstab-check tests $puzzle $name-tests
    run_oj() { oj test -d $name-tests -c "$1" --judge-command "chesstab-check $puzzle"; }
    assert_command 0 'test success' run_oj "chesstab $puzzle"
    assert_command 1 'test failed: 0 AC' run_oj 'echo 7'
done
echo "oj and verifyproblem accept the correct solutions and reject the wrong ones"
