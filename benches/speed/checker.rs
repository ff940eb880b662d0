//! Compares `position` with a program that uses the chess library shakmaty, and `validate` with a
//! program that only reads its input.

use crate::benchmark::{Benchmark, matches_filter};
use crate::job::{Job, get_temp_path, write_input};
use crate::{CHECK, forks, random::Random};
use chesstab::mate::{self, Mate};
use chesstab::{Army, Role, Square};
use std::path::PathBuf;
use std::{fs, process::Command};

const POSITION_COUNT: usize = 500_000;

pub fn add_rows(benchmark: &mut Benchmark) {
    benchmark.add_heading("`chesstab-check`");
    if matches_filter("position") {
        add_position_rows(benchmark);
    }
    if matches_filter("validate") {
        let input = write_input("full", forks::generate_full());
        let subject = Job::new(CHECK, "validate forks", &input);
        benchmark.add_row(
            "`validate forks`, Full",
            "read only",
            &forks::create_read_only_job(&input),
            &subject,
        );
    }
}

fn add_position_rows(benchmark: &mut Benchmark) {
    let mates = sample_mates();
    let write_positions = |name, format_line: fn(&Mate) -> String| {
        write_input(name, String::from_iter(mates.iter().map(|mate| format_line(mate) + "\n")))
    };
    let fens = write_positions("fens", |mate| mate.fen().to_string());
    let lists = write_positions("lists", Mate::to_string);
    let urls = write_positions("urls", |mate| {
        format!("https://lichess.org/editor/{}", mate.fen()).replace(' ', "_")
    });
    let create_job = |input| Job::new(CHECK, "position", input);
    let baseline = Job::new(build_baseline(), "", &fens);
    benchmark.add_verified_row(
        "`position`, 500,000 bare FENs",
        "positions.rs",
        &baseline,
        &create_job(&fens),
    );
    // The baseline reads neither of these forms.
    benchmark.add_verified_row(
        "— as piece lists",
        "chesstab on bare FENs",
        &create_job(&fens),
        &create_job(&lists),
    );
    benchmark.add_verified_row(
        "— as URLs",
        "chesstab on bare FENs",
        &create_job(&fens),
        &create_job(&urls),
    );
}

/// Returns random mates from the whole catalogue. Each has a white king, without which shakmaty
/// rejects a position.
fn sample_mates() -> Vec<Mate> {
    let mut catalogue = Vec::new();
    for army in Army::all() {
        for king in Square::ALL {
            let uses_whole_army = |mate: &Mate| mate.pieces().len() == army.size();
            let has_king = |mate: &Mate| mate.pieces()[0].role == Role::King;
            catalogue.extend(mate::all(king, army).filter(uses_whole_army).filter(has_king));
        }
    }
    let mut random = Random(31);
    Vec::from_iter((0..POSITION_COUNT).map(|_| random.choose(&catalogue)))
}

/// Builds the baseline as a separate temporary package, so that chesstab does not depend on
/// shakmaty. Returns the path of the executable.
fn build_baseline() -> PathBuf {
    let manifest = r#"
        [package]
        name = "positions"
        edition = "2024"
        [dependencies]
        shakmaty = "0.30"
        [profile.release]
        lto = true
        codegen-units = 1
        [workspace]"#;
    let directory = get_temp_path("positions");
    fs::create_dir_all(directory.join("src")).unwrap();
    fs::write(directory.join("Cargo.toml"), manifest).unwrap();
    fs::write(directory.join("src/main.rs"), include_str!("../baselines/positions.rs")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--target-dir", "target"]).current_dir(&directory);
    assert!(cargo.status().unwrap().success(), "the baseline requires shakmaty from crates.io");
    directory.join("target/release/positions")
}
