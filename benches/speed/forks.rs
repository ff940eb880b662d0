//! Compares the fork counter with `forks.cpp`, on inputs named for their shape.

use crate::CHESSTAB;
use crate::benchmark::{Benchmark, matches_filter};
use crate::job::{Job, Stream, discard_input, get_temp_path, write_input};
use crate::random::{Case, Random, format_input};
use chesstab::forks::{self, SimdLevel};
use std::{env, fs::File, io, os::fd::AsFd, path::Path};

fn generate_input(count: usize, generate_case: fn(&mut Random) -> Case) -> String {
    let mut random = Random(2718);
    format_input(&Vec::from_iter((0..count).map(|_| generate_case(&mut random))))
}

/// Returns the contest's largest input.
pub fn generate_full() -> String {
    generate_input(10, |random| random.generate_dense_board(1000, 0))
}

fn generate_holed() -> String {
    generate_input(10, |random| random.generate_dense_board(1000, 60))
}

/// Returns a case of N = 1000 with three queens a knight's jump from each of some random squares.
fn generate_triples(random: &mut Random, queen_count: usize) -> Case {
    let jumps = [(0, 1), (0, 3), (1, 0), (1, 4), (3, 0), (3, 4), (4, 1), (4, 3)];
    let (_, corners) = random.generate_scattered_board(996, queen_count / 3);
    let mut generate_triple = |(x, y)| {
        random.shuffle(jumps.to_vec()).into_iter().take(3).map(move |(dx, dy)| (x + dx, y + dy))
    };
    let queens = corners.into_iter().flat_map(&mut generate_triple).collect();
    random.deduplicate_queens(1000, queens)
}

type Shape = (&'static str, fn() -> String);

const SHAPES: [Shape; 15] = [
    ("Full: T=10, N=1000, a queen on every square", generate_full),
    ("Holed: the same, less the lines through 60 squares", generate_holed),
    ("Holed, CRLF", || generate_holed().replace('\n', "\r\n")),
    ("Holed, no-break spaces", || generate_holed().replace(' ', "\u{a0}")),
    ("T=10, N=1000, 400 queens in threes", || {
        generate_input(10, |random| generate_triples(random, 400))
    }),
    ("T=1500, N=1000, 400 scattered queens", || {
        generate_input(1500, |random| random.generate_scattered_board(1000, 400))
    }),
    ("T=1500, N=1000, 150 queens in threes", || {
        generate_input(1500, |random| generate_triples(random, 150))
    }),
    ("T=1500, N=1000, 300 queens in threes", || {
        generate_input(1500, |random| generate_triples(random, 300))
    }),
    ("T=1500, N=1000, 480 queens in threes", || {
        generate_input(1500, |random| generate_triples(random, 480))
    }),
    ("T=1500, N=1000, 840 queens in threes", || {
        generate_input(1500, |random| generate_triples(random, 840))
    }),
    ("T=1500, N=1000, 1500 queens in threes", || {
        generate_input(1500, |random| generate_triples(random, 1500))
    }),
    ("T=1500, N=1000, 4000 queens in threes", || {
        generate_input(1500, |random| generate_triples(random, 4000))
    }),
    ("T=200,000, N=30, 12 clustered queens", || {
        generate_input(200_000, |random| random.generate_clustered_board(30, 12))
    }),
    ("T=1,000,000, N=8, up to 30 queens", || {
        generate_input(1_000_000, |random| random.generate_scattered_board(8, 30))
    }),
    ("T=3,000,000, N=2, one queen", || {
        generate_input(3_000_000, |random| random.generate_scattered_board(2, 1))
    }),
];

/// The flag that makes the benchmark's executable call [`run_child`].
pub const CHILD_FLAG: &str = "--child";

/// Runs the fork counter on stdin, at the SIMD level whose index in [`SimdLevel::available`] is
/// `mode`. With any other `mode`, it only reads stdin.
pub fn run_child(mode: &str) {
    let input = File::from(io::stdin().as_fd().try_clone_to_owned().unwrap());
    let Some(simd_level) = mode.parse().ok().and_then(|index| SimdLevel::available().nth(index))
    else {
        return discard_input(input);
    };
    for count in forks::count_file_with(simd_level, &input).unwrap() {
        println!("{count}");
    }
}

fn create_child_job(mode: &str, input: &Path) -> Job {
    Job::new(env::current_exe().unwrap(), &format!("{CHILD_FLAG} {mode}"), input)
}

/// Returns a job that reads `input` and discards it.
pub fn create_read_only_job(input: &Path) -> Job {
    create_child_job("read-only", input)
}

pub fn add_rows(benchmark: &mut Benchmark) {
    benchmark.add_heading(&format!("`forks`, {}", SimdLevel::default()));
    for (index, (name, generate_text)) in
        SHAPES.iter().enumerate().filter(|(_, shape)| matches_filter(shape.0))
    {
        let input = write_input(&format!("shape-{index}"), generate_text());
        let baseline = Job::new(get_temp_path("forks"), "", &input);
        let subject = Job::new(CHESSTAB, "forks", &input);
        benchmark.add_verified_row(name, "forks.cpp", &baseline, &subject);
        let [pinned_baseline, pinned_subject] = [&baseline, &subject].map(Job::pin_to_one_core);
        benchmark.add_verified_row("— on one core", "forks.cpp", &pinned_baseline, &pinned_subject);
        if index == 0 {
            let with_pipe = |job: &Job| job.with_streams(Stream::Pipe, Stream::Null);
            benchmark.add_verified_row(
                "— from a pipe",
                "forks.cpp",
                &with_pipe(&baseline),
                &with_pipe(&subject),
            );
            for (index, simd_level) in SimdLevel::available().enumerate().skip(1) {
                let name = format!("— {simd_level} SIMD level");
                benchmark.add_verified_row(
                    &name,
                    "forks.cpp",
                    &baseline,
                    &create_child_job(&index.to_string(), &input),
                );
            }
            benchmark.add_row(
                "— lower bound",
                "read only",
                &create_read_only_job(&input),
                &subject,
            );
        }
    }
}
