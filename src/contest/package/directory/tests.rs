//! Tests race conditions between the steps of a write, which an integration test cannot trigger
//! deterministically.

use super::*;
use std::{env, path::PathBuf};

/// Creates an output directory that contains a staging directory with 20 files, and returns both.
fn create_staged_directory() -> (PathBuf, PathBuf) {
    let directory = env::temp_dir().join(generate_unique_name("chesstab-test-"));
    let staging_directory = directory.join("staging");
    fs::create_dir_all(&staging_directory).unwrap();
    for index in 0..20 {
        write_file(&staging_directory, &OutputFile::new(index.to_string(), "staged")).unwrap();
    }
    (directory, staging_directory)
}

fn count_entries(directory: &Path) -> usize {
    fs::read_dir(directory).unwrap().count()
}

#[test]
fn does_not_overwrite_concurrently_created_file() {
    let (directory, staging_directory) = create_staged_directory();
    fs::write(directory.join("7"), "concurrent").unwrap();
    let error = move_entries(&staging_directory, &directory).unwrap_err();
    assert!(error.to_string().contains("it contains \"7\""));
    assert_eq!(fs::read(directory.join("7")).unwrap(), b"concurrent");
    assert_eq!(count_entries(&directory), 2);
    fs::remove_dir_all(directory).unwrap();
}

#[test]
fn failed_rename_rolls_back_earlier_renames() {
    // The order of `read_dir` is unspecified, so the test uses several names for the failing entry.
    for name in (20..30).map(|number| number.to_string()) {
        let (directory, original_staging_directory) = create_staged_directory();
        let staging_directory = directory.join(&name);
        fs::rename(original_staging_directory, &staging_directory).unwrap();
        // Renaming this entry fails, because its destination is the staging directory itself.
        write_file(&staging_directory, &OutputFile::new(format!("{name}/file"), "staged")).unwrap();
        assert!(move_entries(&staging_directory, &directory).is_err());
        assert_eq!((count_entries(&directory), count_entries(&staging_directory)), (1, 21));
        fs::remove_dir_all(directory).unwrap();
    }
}

#[test]
fn does_not_recreate_deleted_staging_directory() {
    let (directory, staging_directory) = create_staged_directory();
    fs::remove_dir_all(&staging_directory).unwrap();
    assert!(write_file(&staging_directory, &OutputFile::new("data/secret/1.in", "")).is_err());
    assert_eq!(count_entries(&directory), 0);
    fs::remove_dir_all(directory).unwrap();
}
