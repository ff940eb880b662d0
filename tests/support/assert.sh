# Assertions for the test scripts. They use the file `log` in the current directory.

# Usage: fail MESSAGE
fail() {
    echo "FAILED: $1"
    exit 1
}

# Usage: assert_log PATTERN
assert_log() {
    grep -Eq -- "$1" log || { cat log; fail "no line of the log matches: $1"; }
}

# Usage: assert_command EXIT_CODE PATTERN COMMAND... The command's stdout and stderr go to the log.
assert_command() {
    local expected_code=$1 pattern=$2 actual_code=0
    shift 2
    "$@" > log 2>&1 < /dev/null || actual_code=$?
    if [ $actual_code != "$expected_code" ]; then
        cat log
        fail "$* exited with $actual_code, expected $expected_code"
    fi
    assert_log "$pattern"
}
