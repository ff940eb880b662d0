//! Compares the fork counter with `forks.cpp` on one core, over a range of sizes and densities.

use crate::CHESSTAB;
use crate::benchmark::compute_percentile;
use crate::job::{Job, get_temp_path, write_input};
use crate::random::{Case, Random, format_input};

const SIZES: [u32; 10] = [6, 11, 23, 37, 70, 140, 270, 520, 770, 950];
/// The densities, as the number of random queens per file before duplicates are removed.
const QUEENS_PER_FILE: [f64; 8] = [0.1, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0, 60.0];
const ROUND_COUNT: usize = 7;
/// The approximate run time of the baseline on each input.
const BASELINE_NANOSECONDS: f64 = 50e6;

type CaseGenerator = fn(&mut Random, u32, usize) -> Case;

const DISTRIBUTIONS: [(&str, CaseGenerator); 2] = [
    ("Scattered", Random::generate_scattered_board),
    ("Clustered", Random::generate_clustered_board),
];

/// Prints a table of time ratios for each distribution, and then the lowest ratio.
pub fn run_sweep() {
    let mut ratios = Vec::new();
    for (distribution, generate_case) in DISTRIBUTIONS {
        let headings = QUEENS_PER_FILE.map(|density| format!(" {density} |")).concat();
        println!("\n| {distribution}, queens per file |{headings}");
        println!("|---|{}", "--:|".repeat(QUEENS_PER_FILE.len()));
        for size in SIZES {
            print!("| N={size} |");
            for density in QUEENS_PER_FILE {
                let queen_count = (density * f64::from(size)).ceil() as usize;
                let ratio = measure_ratio(generate_case, size, queen_count);
                print!(" {ratio:.1} |");
                ratios.push((ratio, format!("{distribution}, N={size}, {queen_count} queens")));
            }
            println!();
        }
    }
    let (ratio, shape) = ratios.iter().min_by(|left, right| left.0.total_cmp(&right.0)).unwrap();
    println!("\nLowest ratio: {ratio:.2} ({shape})");
}

/// Returns the median of the baseline's time over chesstab's, on cases from `generate_case`.
fn measure_ratio(generate_case: CaseGenerator, size: u32, queen_count: usize) -> f64 {
    let mut random = Random(u64::from(size) << 32 | queen_count as u64);
    let case_count = BASELINE_NANOSECONDS / estimate_case_nanoseconds(size, queen_count);
    let cases = (0..case_count as usize).map(|_| generate_case(&mut random, size, queen_count));
    let input = write_input("sweep", format_input(&Vec::from_iter(cases)));
    let baseline = Job::new(get_temp_path("forks"), "", &input).pin_to_one_core();
    let subject = Job::new(CHESSTAB, "forks", &input).pin_to_one_core();
    assert!(
        subject.capture_output() == baseline.capture_output(),
        "size {size}, {queen_count} queens: the outputs differ"
    );
    let measure_round = |_| baseline.measure_time().div_duration_f64(subject.measure_time());
    compute_percentile(50, (0..ROUND_COUNT).map(measure_round))
}

/// Estimates the baseline's time for one case: it clears the board, parses the queens, and scans
/// the files that have no queen.
fn estimate_case_nanoseconds(size: u32, queen_count: usize) -> f64 {
    let size = f64::from(size);
    let queen_count = (queen_count as f64).min(size * size);
    let free_file_count = size * (-queen_count / size).exp();
    100.0 + size * (6.0 + 0.02 * size) + 9.0 * queen_count + 0.15 * size * free_file_count
}
