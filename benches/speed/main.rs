//! `cargo bench [-- FILTER...]` compares chesstab with the baselines and prints Markdown tables.
//! `cargo bench -- sweep` instead compares the fork counter over a range of sizes and densities.

mod benchmark;
mod checker;
mod forks;
mod job;
mod lookups;
#[path = "../../tests/oracle/mod.rs"]
pub mod oracle;
#[path = "../../tests/support/random.rs"]
pub mod random;
mod sweep;

use std::{env, path::Path, process::Command};

const CHESSTAB: &str = env!("CARGO_BIN_EXE_chesstab");
const CHECK: &str = env!("CARGO_BIN_EXE_chesstab-check");

fn main() {
    if env::args().nth(1).is_some_and(|argument| argument == forks::CHILD_FLAG) {
        return forks::run_child(&env::args().nth(2).unwrap());
    }
    env::set_current_dir(job::get_temp_path("")).unwrap();
    compile_baseline("g++ -std=gnu++17 -O3 -march=native", "forks.cpp");
    if env::args().any(|argument| argument == "sweep") {
        return sweep::run_sweep();
    }
    compile_baseline("g++ -std=gnu++17 -O2 -Wl,--as-needed", "rook_tuned.cpp");
    compile_baseline("g++ -std=gnu++17 -O2", "rook.cpp");
    compile_baseline("gcc -O2", "empty.c");
    let mut benchmark = benchmark::Benchmark::default();
    forks::add_rows(&mut benchmark);
    lookups::add_rows(&mut benchmark);
    checker::add_rows(&mut benchmark);
    benchmark.run_and_print();
}

/// Compiles `file_name` from `benches/baselines/` into the current directory.
fn compile_baseline(command_line: &str, file_name: &str) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/baselines").join(file_name);
    let mut arguments = command_line.split(' ');
    let mut command = Command::new(arguments.next().unwrap());
    command.args(arguments).arg(&source).arg("-o").arg(source.file_stem().unwrap());
    let status = command.status().expect("the benchmark requires gcc and g++");
    assert!(status.success(), "{command:?}: {status}");
}
