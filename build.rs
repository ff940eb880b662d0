//! Runs the searches in `gen/` and writes their results into `OUT_DIR` as `const` arrays.

#[path = "src/chess/mod.rs"]
pub mod chess;
#[path = "gen/mod.rs"]
mod generator;

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    // Cargo reruns a build script whenever its sources change. This directive prevents reruns
    // for changes to any other file.
    println!("cargo::rerun-if-changed=build.rs");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for (file_name, source) in generator::generate_files() {
        fs::write(out_dir.join(file_name), source)?;
    }
    Ok(())
}
