//! Compares `rook` with two C++ solutions, and `mate`, which has no baseline, with an empty program.

use crate::benchmark::{Benchmark, matches_filter};
use crate::job::{Job, Stream, get_temp_path, write_input};
use crate::{CHESSTAB, oracle, random::Random};
use std::{path::Path, process::Command};

const STATIC_TARGET: &str = "x86_64-unknown-linux-musl";

/// Returns a job with `count` random queries, after verifying its routes with the oracle.
fn create_rook_job(program: impl AsRef<Path>, arguments: &str, count: usize) -> Job {
    let mut random = Random(1);
    let queries = Vec::from_iter((0..count).map(|_| 2 + random.next_below(62)));
    let text: String = queries.iter().map(|moves| format!("{moves}\n")).collect();
    let job = Job::new(program, arguments, &write_input(&format!("queries-{count}"), text));
    let output = job.capture_output();
    let is_valid = |(route, &moves)| oracle::route::is_valid_route(route, "a1", "h8", moves);
    assert_eq!(output.lines().zip(&queries).filter(|&pair| is_valid(pair)).count(), count);
    job
}

pub fn add_rows(benchmark: &mut Benchmark) {
    benchmark.add_heading("Lookups");
    if matches_filter("One query") {
        add_single_query_rows(benchmark);
    }
    if matches_filter("A million") {
        add_million_query_rows(benchmark);
    }
}

fn add_single_query_rows(benchmark: &mut Benchmark) {
    let subject = create_rook_job(CHESSTAB, "rook", 1);
    let tuned = create_rook_job(get_temp_path("rook_tuned"), "", 1);
    benchmark.add_row("One `rook` query", "rook_tuned.cpp", &tuned, &subject);
    benchmark.add_row(
        "— same query",
        "rook.cpp",
        &create_rook_job(get_temp_path("rook"), "", 1),
        &subject,
    );
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--bin", "chesstab", "--target", STATIC_TARGET]);
    cargo.arg("--target-dir").arg(get_temp_path("static")).current_dir(env!("CARGO_MANIFEST_DIR"));
    if cargo.status().unwrap().success() {
        let program = get_temp_path(&format!("static/{STATIC_TARGET}/release/chesstab"));
        benchmark.add_row(
            "— static build",
            "rook_tuned.cpp",
            &tuned,
            &create_rook_job(program, "rook", 1),
        );
    }
    let king = write_input("king", "Ke8\n");
    let mate = Job::new(CHESSTAB, "mate", &king);
    assert_eq!(
        oracle::mate::classify_position(&format!("e8{}", &mate.capture_output()[1..])),
        "checkmate"
    );
    benchmark.add_row(
        "One `mate` query",
        "an empty C program",
        &Job::new(get_temp_path("empty"), "", &king),
        &mate,
    );
}

fn add_million_query_rows(benchmark: &mut Benchmark) {
    let subject = create_rook_job(CHESSTAB, "rook", 1_000_000);
    let tuned = create_rook_job(get_temp_path("rook_tuned"), "", 1_000_000);
    let typical = create_rook_job(get_temp_path("rook"), "", 1_000_000);
    benchmark.add_row("A million `rook` queries, to /dev/null", "rook_tuned.cpp", &tuned, &subject);
    for (name, stdout) in [("— to a pipe", Stream::Pipe), ("— to a file", Stream::File)] {
        benchmark.add_row(
            name,
            "rook_tuned.cpp",
            &tuned.with_streams(Stream::File, stdout),
            &subject.with_streams(Stream::File, stdout),
        );
    }
    let to_file = |job: Job| job.with_streams(Stream::File, Stream::File);
    benchmark.add_row("— to a file", "rook.cpp", &to_file(typical), &to_file(subject));
}
