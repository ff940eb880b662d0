//! The texts of `--help` and `--version`.

pub const VERSION: &str = concat!("chesstab-check ", env!("CARGO_PKG_VERSION"), "\n");

/// Expands to the help lines of the options that select a variant.
macro_rules! variant_options {
    () => {
        "  --with PIECES          for mate: use only this subset of KQRRBBNN
  --from, --to SQUARE    for rook: the endpoints of the route
"
    };
}

/// Expands to the help lines of the options that `try` and `grade` share.
macro_rules! judging_options {
    () => {
        concat!(
            "  --seed S               select other forks tests (default 0)
  --time-limit SECONDS   the CPU time per test (default 2; 4 for Java, Kotlin, C#,
                         Node and PyPy; 10 for Python, Ruby, PHP and Perl)
",
            variant_options!(),
            "
A SOURCE is in C, C++, Rust, Go, Java, Python, JavaScript, TypeScript, Ruby, PHP,
Perl or shell. CC and CXX replace the compiler. CFLAGS, CXXFLAGS and RUSTFLAGS
replace the flags for the language standard and the optimization level.
"
        )
    };
}

pub const OVERVIEW_HELP: &str = "\
Test and grade solutions to chesstab's puzzles, check answers and positions, and
write tests, problem packages and lessons. PUZZLE is mate, rook or forks.

Usage: chesstab-check COMMAND [ARGUMENT...] [OPTION...]

Commands:
  try        run a solution on the tests, and shrink the input that it fails on
  grade      score several solutions
  tests      write the tests to a directory
  package    write a problem package for Kattis or DOMjudge
  validate   check that an input is valid in the contest
  position   check whether a position is checkmate
  lesson     write a worksheet with an answer key

As a judge's checker (see chesstab-check PUZZLE --help):
  chesstab-check PUZZLE INPUT OUTPUT [ANSWER [REPORT [-appes]]]
  chesstab-check --kattis PUZZLE INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT

Each command has its own --help; --version prints the version.

Examples:
  chesstab-check try rook --from d4 -- chesstab rook --from d4
  chesstab-check position e8 Qe7 Ng6
";

pub const TRY_HELP: &str = concat!(
    "\
Run a solution on the tests until it fails, and print a small failing input.

Usage: chesstab-check try PUZZLE SOURCE [OPTION...]
       chesstab-check try PUZZLE [OPTION...] -- COMMAND...

SOURCE is compiled and run in a temporary directory. COMMAND is run without a
shell, in the current directory. The failing input goes to stdout, and the
report to stderr.

Options:
  --all                  run every test, and print each status and the score
  --input FILE           run only this input; - is stdin
",
    judging_options!(),
    "
Exit codes: 0 passed; 1 failed or did not compile; 3 cannot run.

Examples:
  echo 'chesstab rook' > sol.sh
  chesstab-check try rook sol.sh
  chesstab-check try mate --all -- chesstab mate
"
);

pub const GRADE_HELP: &str = concat!(
    "\
Score each solution out of 100, as `try --all` would.

Usage: chesstab-check grade PUZZLE SOURCE... [OPTION...]

Prints SCORE STATUS PATH for each SOURCE, and the reason for a failure to stderr.
STATUS is ok, compile-error, or that of the first failed test: wrong, time or
crash. A file that cannot be judged gets `- error PATH`.

Options:
  --format FORMAT        text (the default) or json
",
    judging_options!(),
    "
Exit codes: 0 every file was scored; 3 otherwise.

Examples:
  mkdir class; echo 'chesstab rook' > class/a.sh; echo 'echo a1' > class/b.sh
  chesstab-check grade rook class/*
"
);

pub const TESTS_HELP: &str = concat!(
    "\
Write the tests as NAME.in and NAME.out, the layout that oj reads.

Usage: chesstab-check tests PUZZLE DIR [OPTION...]

DIR must be empty, or must not exist.

Options:
  --seed S               select other forks tests (default 0)
",
    variant_options!(),
    "
Exit codes: 0 written; 3 not written.

Examples:
  chesstab-check tests rook test
"
);

pub const PACKAGE_HELP: &str = concat!(
    "\
Write a problem package for Kattis or DOMjudge.

Usage: chesstab-check package PUZZLE DIR [OPTION...]

DIR must be empty, or must not exist.

Options:
  --seed S               select other forks tests (default 0)
  --checker FILE         the Linux build of chesstab-check that the validators
                         copy (default: this executable)
",
    variant_options!(),
    "
Exit codes: 0 written; 3 not written.

Examples:
  chesstab-check package mate matewithrbnn --with RBNN
"
);

pub const VALIDATE_HELP: &str = concat!(
    "\
Check an input against the contest's limits and exact format.

Usage: chesstab-check validate PUZZLE [FILE] [OPTION...]
       chesstab-check --kattis validate PUZZLE [OPTION...] < FILE

With no FILE, or with -, the input is stdin. The first violation goes to stderr.

Options:
",
    variant_options!(),
    "
Exit codes: 0 valid; 1 invalid; 3 cannot run. With --kattis: 42, 43 and 3.

Examples:
  echo Ke8 | chesstab-check validate mate
"
);

pub const POSITION_HELP: &str = "\
Check whether a position is checkmate, and explain why not.

Usage: chesstab-check position [KING PIECE... | FEN] [OPTION...]

KING is the black king's square, and each PIECE is white. With no position, it
reads one per line from stdin.

Options:
  --with PIECES     a piece outside this subset of KQRRBBNN is illegal
  --format FORMAT   text (the default), board, svg or json

Exit codes: 0 all are checkmate; 1 not all; 2 a line is unreadable.

Examples:
  chesstab-check position e8 Qe7 Ng6
  chesstab-check position R2k4/R7/8/8/8/8/8/8 b - - --format board
";

pub const LESSON_HELP: &str = concat!(
    "\
Choose varied questions, easiest first, and write a worksheet with an answer key.

Usage: chesstab-check lesson PUZZLE [OPTION...]

Open the worksheet in a browser to print it.

Options:
  --seed S               select other questions (default 0)
  --count N              1 to 120 questions (default 12, or all if there are fewer)
  --format FORMAT        worksheet (the default) or text
",
    variant_options!(),
    "
Exit codes: 0 written; 3 not written.

Examples:
  chesstab-check lesson forks --seed 2 > lesson.html
"
);

// `package` identifies a build of this binary by the text `chesstab-check --kattis`.
pub const CHECKER_HELP: &str = concat!(
    "\
Judge an output by the puzzle's rules, as a contest judge's checker.

Usage: chesstab-check PUZZLE INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       chesstab-check --kattis PUZZLE INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT

The first form is the protocol of testlib and oj, and the second that of Kattis
and DOMjudge. With the FLAG teammessage, the team sees the reason too.

Options:
",
    variant_options!(),
    "
Exit codes: 0 accepted; 1 wrong answer; 2 wrong output format; 3 judge failure.
With --kattis: 42 accepted; 43 rejected; 3 judge failure.

Examples:
  echo Ke8 > input; echo 2 Qe7 Ng6 > output
  chesstab-check mate input output
"
);
