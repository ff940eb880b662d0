//! Times all jobs in interleaved rounds, and prints the tables.
//!
//! CPU speed drifts, and a job runs slower after one that left a core idle. Each round therefore
//! times every job, after a warm-up. A job that appears in several rows is timed once per round.

use crate::job::Job;
use std::env;
use std::time::{Duration, Instant};

const ROUND_COUNT: usize = 11;
/// In each round, a job runs for this duration as a warm-up, and then for this duration timed.
const SAMPLE_DURATION: Duration = Duration::from_millis(80);
/// A job that takes longer than this many milliseconds runs once per round, without a warm-up.
const MIN_MS_WITHOUT_WARM_UP: f64 = 200.0;

#[derive(Default)]
pub struct Benchmark {
    jobs: Vec<Job>,
    lines: Vec<TableLine>,
}

enum TableLine {
    Heading(String),
    /// `baseline` and `subject` are indices into [`Benchmark::jobs`].
    Row {
        name: String,
        baseline_name: String,
        baseline: usize,
        subject: usize,
    },
}

/// Returns whether `name` contains a filter from the command line, or there is no filter.
pub fn matches_filter(name: &str) -> bool {
    let mut filters = env::args().skip(1).filter(|filter| !filter.starts_with('-')).peekable();
    filters.peek().is_none() || filters.any(|filter| name.contains(&filter))
}

impl Benchmark {
    pub fn add_heading(&mut self, title: &str) {
        self.lines.push(TableLine::Heading(title.into()));
    }

    pub fn add_row(&mut self, name: &str, baseline_name: &str, baseline: &Job, subject: &Job) {
        let baseline = self.register_job(baseline);
        let subject = self.register_job(subject);
        self.lines.push(TableLine::Row {
            name: name.into(),
            baseline_name: baseline_name.into(),
            baseline,
            subject,
        });
    }

    /// Adds a row, after asserting that both jobs print the same output.
    pub fn add_verified_row(
        &mut self,
        name: &str,
        baseline_name: &str,
        baseline: &Job,
        subject: &Job,
    ) {
        assert!(
            subject.capture_output() == baseline.capture_output(),
            "{name}: the outputs differ"
        );
        self.add_row(name, baseline_name, baseline, subject);
    }

    /// Returns the index of `job`, adding it unless an equal job is already registered.
    fn register_job(&mut self, job: &Job) -> usize {
        self.jobs.iter().position(|registered| registered == job).unwrap_or_else(|| {
            self.jobs.push(job.clone());
            self.jobs.len() - 1
        })
    }

    /// Times every job and prints the tables.
    pub fn run_and_print(self) {
        let mut rounds = Vec::new();
        for round in 1..=ROUND_COUNT {
            eprintln!("Round {round} of {ROUND_COUNT}");
            rounds.push(Vec::from_iter(self.jobs.iter().map(measure_median_ms)));
        }
        for line in &self.lines {
            match line {
                TableLine::Heading(title) => {
                    println!("\n{title}\n");
                    println!(
                        "| Workload | Baseline | Baseline ms | chesstab ms | Ratio | Spread |"
                    );
                    println!("|---|---|--:|--:|--:|--:|");
                }
                TableLine::Row { name, baseline_name, baseline, subject } => {
                    println!(
                        "| {name} | {baseline_name} | {} |",
                        format_cells(&rounds, *baseline, *subject)
                    );
                }
            }
        }
    }
}

/// Returns the median wall-clock time of `job` in one round, in milliseconds.
fn measure_median_ms(job: &Job) -> f64 {
    let collect_samples = || {
        let start = Instant::now();
        let mut times = Vec::new();
        while start.elapsed() < SAMPLE_DURATION {
            times.push(job.measure_time().as_secs_f64() * 1e3);
        }
        times
    };
    if let [milliseconds] = collect_samples()[..]
        && milliseconds > MIN_MS_WITHOUT_WARM_UP
    {
        return milliseconds;
    }
    compute_percentile(50, collect_samples())
}

/// Formats both median times, their ratio, and the 10th and 90th percentiles of the rounds' ratios.
fn format_cells(rounds: &[Vec<f64>], baseline: usize, subject: usize) -> String {
    let baseline_time = compute_percentile(50, rounds.iter().map(|times| times[baseline]));
    let subject_time = compute_percentile(50, rounds.iter().map(|times| times[subject]));
    let ratios = || rounds.iter().map(|times| times[baseline] / times[subject]);
    format!(
        "{} | {} | {} | {}–{}",
        format_number(baseline_time),
        format_number(subject_time),
        format_number(baseline_time / subject_time),
        format_number(compute_percentile(10, ratios())),
        format_number(compute_percentile(90, ratios()))
    )
}

pub fn compute_percentile(percent: usize, values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

fn format_number(value: f64) -> String {
    format!("{value:.*}", if value < 10.0 { 2 } else { usize::from(value < 100.0) })
}
