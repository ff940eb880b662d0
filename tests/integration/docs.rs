//! Runs the examples in the manual and in `--help`.

use crate::support::{create_test_directory, list_directory, run_check, run_chesstab, run_shell};
use std::{fs, path::Path};

const MANIFEST_DIRECTORY: &str = env!("CARGO_MANIFEST_DIR");

/// Returns the path and the text of the README and of each page in `docs/`.
fn read_pages() -> Vec<(std::path::PathBuf, String)> {
    let mut paths = list_directory(&Path::new(MANIFEST_DIRECTORY).join("docs"));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.push(Path::new(MANIFEST_DIRECTORY).join("README.md"));
    paths.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn console_examples_print_documented_output() {
    let mut example_count = 0;
    for (path, page) in read_pages() {
        let directory = create_test_directory(&[]);
        std::os::unix::fs::symlink(
            Path::new(MANIFEST_DIRECTORY).join("tests"),
            directory.join("tests"),
        )
        .unwrap();
        let absolute_path = directory.canonicalize().unwrap();
        let blocks =
            page.split("```console\n$ ").skip(1).map(|rest| rest.split_once("```").unwrap().0);
        for example in blocks.flat_map(|block| block.split("\n$ ")) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let output = run_shell(&directory, &format!("exec 2>&1; {command}")).stdout;
            // `try` quotes a path that contains a space.
            let actual =
                output.replace(absolute_path.to_str().unwrap(), "/path/to").replace('\'', "");
            assert_eq!(
                actual.trim_end(),
                expected.replace('\'', "").trim_end(),
                "{}: {command}",
                path.display()
            );
            example_count += 1;
        }
    }
    assert!(example_count > 20, "found only {example_count} examples");
}

#[test]
fn relative_links_resolve() {
    for (path, page) in read_pages() {
        let targets = page.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let linked_path =
                if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(linked_path.exists(), "{}: {target}", path.display());
            if !anchor.is_empty() {
                let text = fs::read_to_string(linked_path)
                    .unwrap()
                    .to_lowercase()
                    .replace(['`', ',', '\''], "");
                let heading = format!("#-{anchor}");
                assert!(
                    text.lines().any(|line| line.replace(' ', "-").ends_with(&heading)),
                    "{}: {target}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn chesstab_help_examples_succeed() {
    let directory = create_test_directory(&[]);
    for command in ["", "mate", "map", "rook", "forks"] {
        let help = run_chesstab(&format!("{command} --help"), "").expect_success();
        assert_ne!(
            run_shell(&directory, help.split_once("Examples:").unwrap().1).expect_success(),
            ""
        );
    }
}

#[test]
fn check_subcommand_help_examples_succeed() {
    let directory = create_test_directory(&[]);
    let overview_help = run_check(&directory, "--help", "").expect_success();
    let commands = ["try", "grade", "tests", "package", "validate", "position", "lesson"];
    for command in commands {
        assert!(overview_help.contains(&format!("\n  {command} ")), "{command}");
        for arguments in [command.to_owned(), format!("{command} --help")] {
            run_chesstab(&arguments, "")
                .assert_stderr_line(2, &format!("run chesstab-check {command}"));
        }
    }
    let other_usages = [("", "COMMAND"), ("mate", "PUZZLE INPUT"), ("--kattis", "PUZZLE INPUT")];
    for (command, usage) in
        commands.map(|command| (command, command)).into_iter().chain(other_usages)
    {
        let help = run_check(&directory, &format!("{command} --help"), "").expect_success();
        assert!(help.contains(&format!("Usage: chesstab-check {usage} ")), "{help}");
        // A package needs a Linux executable for its validators, so it fails on other systems.
        let expected_code = if command == "package" && !cfg!(target_os = "linux") { 3 } else { 0 };
        let output = run_shell(&directory, help.split_once("Examples:").unwrap().1);
        assert_eq!(output.exit_code, expected_code, "{output:?}");
    }
}

#[test]
fn check_prints_usage_without_arguments() {
    let output = run_check(Path::new(MANIFEST_DIRECTORY), "", "");
    output.assert_stderr_contains(3, &["\nUsage: chesstab-check COMMAND", "\n  grade "]);
    assert!(output.stderr.starts_with("FAIL "), "{output:?}");
}

#[test]
fn readme_image_matches_output() {
    let actual = run_chesstab("mate b2 --with KBBNN --format svg", "").expect_success();
    assert!(actual == include_str!("../../docs/mate.svg"), "regenerate docs/mate.svg");
}
