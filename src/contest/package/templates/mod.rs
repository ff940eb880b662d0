//! Renders a package's text files from the templates in this directory, which contain placeholders
//! such as `@NAME@`.

use super::{directory::OutputFile, solved_test::SolvedTest};
use crate::check::{Problem, Puzzle, choose_example_piece};
use crate::chess::{Army, Role};
use crate::contest::language::DEFAULT_TIME_LIMIT;
use crate::contest::lesson::Topic;
use crate::contest::subtasks::{SMALL_BOARD_SIZE, Subtask};
use crate::forks::InputLimits;
use crate::text::{join, join_with_conjunction, pluralize};

/// The parts of a package that depend on the puzzle and its variant.
struct ProblemContent {
    name: String,
    source_contest: &'static str,
    statement: String,
    solution: String,
}

/// The `build` script of each validator.
pub const BUILD_SCRIPT: &str = include_str!("build.sh");

/// Returns the metadata, the statement and the accepted solution.
pub fn render_problem_files(problem: Problem, seed: u64, tests: &[SolvedTest]) -> Vec<OutputFile> {
    let ProblemContent { name, source_contest, statement, solution } =
        render_content(problem, tests);
    let statement =
        format!("\\problemname{{{name}}}\n\n{statement}\nAdapted from {source_contest}.\n");
    let mut plain_statement = strip_tex(&statement);
    let mut samples = Vec::from_iter(tests.iter().filter(|test| test.is_sample));
    samples.sort_by_key(|sample| sample.is_impossible());
    for SolvedTest { input, answer, .. } in samples {
        let input = String::from_utf8_lossy(input);
        plain_statement += &format!("\nSample input\n\n{input}\nSample output\n\n{answer}");
    }
    // The checker is always case-sensitive, but BAPCtools requires the flag to declare that.
    let metadata = format!(
        "name: {name}\nsource: {source_contest}\nvalidation: custom\n\
         validator_flags: case_sensitive\n\
        # Written by: chesstab-check package {} DIR --seed {seed}\n",
        Topic::from(problem).to_arguments()
    );
    vec![
        OutputFile::new("problem.yaml", metadata),
        OutputFile::new("problem_statement/problem.en.tex", statement),
        OutputFile::new("submissions/accepted/solution.c", solution),
        // DOMjudge requires `problem.txt` and `.timelimit`, because it neither renders TeX nor
        // derives a time limit from the solution.
        OutputFile::new("problem.txt", plain_statement),
        OutputFile::new(".timelimit", format!("{}\n", DEFAULT_TIME_LIMIT.as_secs())),
    ]
}

/// Returns a validator's `run` script, which passes `mode_arguments` before PUZZLE.
pub fn render_run_script(problem: Problem, mode_arguments: &str) -> String {
    let arguments = format!("{mode_arguments} {}", Topic::from(problem).to_arguments());
    include_str!("run.sh").replace("@ARGUMENTS@", &arguments)
}

/// Returns a C solution that looks its input up in a table of `tests`.
fn render_table_solution(tests: &[SolvedTest]) -> String {
    let format_row = |SolvedTest { input, answer, .. }: &SolvedTest| {
        format!("    {{\"{}\", {answer:?}}},", input.trim_ascii_end().escape_ascii())
    };
    include_str!("table.c").replace("@TABLE@", &join(tests.iter().map(format_row), "\n"))
}

fn render_content(problem: Problem, tests: &[SolvedTest]) -> ProblemContent {
    match problem {
        Problem::Mate(army) => ProblemContent {
            name: match army {
                Army::FULL => "Checkmate".to_owned(),
                _ => format!("Checkmate with {army}"),
            },
            source_contest: "Codeforces Gym 104755, problem B",
            statement: render_mate_statement(army, tests.iter().any(SolvedTest::is_impossible)),
            solution: render_table_solution(tests),
        },
        Problem::Rook { from, to } => ProblemContent {
            name: match problem == Puzzle::Rook.into() {
                true => "Easy Chess".to_owned(),
                false => format!("Easy Chess from {from} to {to}"),
            },
            source_contest: "NERC 2018 (Codeforces 1089, problem E)",
            statement: include_str!("rook.tex")
                .replace("@FROM@", &from.to_string())
                .replace("@TO@", &to.to_string())
                .replace("@MIN_MOVES@", String::from_utf8_lossy(&tests[0].input).trim_end()),
            solution: render_table_solution(tests),
        },
        Problem::Forks => ProblemContent {
            name: "Knight Fork".to_owned(),
            source_contest: "CodeChef, problem KFORK",
            statement: include_str!("forks.tex")
                .replace("@MAX_CASES@", &InputLimits::CONTEST.max_cases.to_string())
                .replace("@MAX_SIZE@", &InputLimits::CONTEST.max_size.to_string())
                .replace("@SMALL_SIZE@", &SMALL_BOARD_SIZE.to_string())
                .replace("@FIRST_POINTS@", &Subtask::SmallBoards.points().to_string())
                .replace("@SECOND_POINTS@", &Subtask::LargeBoards.points().to_string()),
            solution: include_str!("forks.c").to_owned(),
        },
    }
}

/// Returns a statement that mentions only the pieces of `army`.
fn render_mate_statement(army: Army, can_be_impossible: bool) -> String {
    let pieces = army.distinct_roles().map(|role| pluralize(army.count(role), role.name()));
    let describe_letter =
        |role: Role| format!("\\texttt{{{}}} for a {}", role.letter(), role.name());
    let sliders = army.distinct_roles().filter(|role| !matches!(role, Role::King | Role::Knight));
    let sliders = join_with_conjunction(sliders.map(Role::name), "or");
    let mut rules = String::new();
    if !sliders.is_empty() {
        rules += "The black king cannot hide behind itself:\n";
        rules += &format!("a {sliders} attacks through the square that it leaves.\n");
    }
    if army.count(Role::King) > 0 {
        rules +=
            "You need not use the white king, but if you do, the kings may not be neighbours.\n";
    }
    if army.count(Role::Bishop) > 1 {
        rules += "Bishops may share a colour.\n";
    }
    let existence_note = match can_be_impossible {
        true => "If these pieces cannot mate the king, print \\texttt{impossible} instead.",
        false => "There is always a mate.",
    };
    include_str!("mate.tex")
        .replace("@PIECES@", &join(pieces, ", "))
        .replace("@RULES@", &rules)
        .replace("@EXAMPLE@", &choose_example_piece(army).to_string())
        .replace(
            "@LETTERS@",
            &join_with_conjunction(army.distinct_roles().map(describe_letter), "and"),
        )
        .replace("@EXISTENCE_NOTE@", existence_note)
}

/// Converts `statement` to plain text. It handles only the TeX markup that the templates use.
fn strip_tex(statement: &str) -> String {
    let tex_tokens = ["\\problemname{", "\\texttt{", "\\emph{", "\\section*{", "}", "$"];
    let plain_text =
        tex_tokens.iter().fold(statement.to_owned(), |text, token| text.replace(token, ""));
    plain_text.replace("\\le", "<=").replace("\\times", "x")
}
