//! Cargo does not test build scripts, so this test binary includes the generator and runs its
//! unit tests.

#[path = "../src/chess/mod.rs"]
pub mod chess;
#[path = "../gen/mod.rs"]
mod generator;

#[test]
fn generator_output_is_deterministic() {
    for (file_name, source) in generator::generate_files() {
        let compiled_source =
            std::fs::read_to_string(format!("{}/{file_name}", env!("OUT_DIR"))).unwrap();
        assert!(source == compiled_source, "{file_name} differs from the build script's output");
    }
}
