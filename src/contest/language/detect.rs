//! Determines the language of a file, an executable or a command.

use super::shell_words::split_arguments;
use super::table::{LANGUAGES, Language};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env::consts::EXE_SUFFIX, fs::File, io::Read};

/// The number of bytes in which Linux looks for a shebang.
const MAX_SHEBANG_BYTES: u64 = 256;

/// Returns the language that the executable `name` interprets. A numeric version may follow the
/// name, as in `python3.11`.
pub fn find_by_interpreter(name: &str) -> Option<&'static Language> {
    let name = name.to_lowercase();
    let is_version_character = |character: char| character.is_ascii_digit() || character == '.';
    let base_name = name.trim_end_matches(".exe").trim_end_matches(is_version_character);
    LANGUAGES.iter().find(|language| language.interpreters.contains(&base_name))
}

/// Returns the language of the source file `path`. The extension's case matters only where the
/// table distinguishes it: `.c` is C, and `.C` is C++.
pub fn find_by_source_extension(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?;
    let find_exact = |extension: &str| {
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    };
    find_exact(extension).or_else(|| find_exact(&extension.to_lowercase()))
}

/// Returns the language of the source file or bytecode file `path`.
pub fn find_by_any_extension(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    let is_bytecode_of = |language: &&Language| language.bytecode_extensions.contains(&&*extension);
    find_by_source_extension(path).or_else(|| LANGUAGES.iter().find(is_bytecode_of))
}

/// Returns the language that `command` names. An interpreter has priority, then the extension of a
/// slower language, then a shebang, then any other extension.
pub fn detect_command_language(command: &[OsString]) -> Option<&'static Language> {
    let paths = Vec::from_iter(command.iter().flat_map(|argument| list_paths(argument)));
    let by_extension = || paths.iter().filter_map(|path| find_by_any_extension(path));
    let by_shebang =
        |path: &PathBuf| find_first_interpreter(&list_paths(read_shebang(path)?.as_ref()));
    find_first_interpreter(&paths)
        .or_else(|| by_extension().find(|language| language.time_factor > 1))
        .or_else(|| paths.iter().find_map(by_shebang))
        .or_else(|| by_extension().next())
}

fn find_first_interpreter(paths: &[PathBuf]) -> Option<&'static Language> {
    paths.iter().find_map(|path| find_by_interpreter(&path.file_name()?.to_string_lossy()))
}

/// Returns the paths that `argument` may name. An argument that names an existing file is one path.
/// Any other may be a shell command, as after `sh -c`, so the rule is applied to each of its words.
fn list_paths(argument: &OsStr) -> Vec<PathBuf> {
    let text = argument.to_string_lossy();
    let words = split_arguments(&text, ";|&<>()");
    if words == [&*text] || find_existing_path(argument).is_some() {
        return vec![argument.into()];
    }
    words.iter().flat_map(|word| list_paths(word.as_ref())).collect()
}

/// Returns `name` if it exists, or else `name` with Windows' implicit `.exe` if that exists.
pub fn find_existing_path(name: &OsStr) -> Option<PathBuf> {
    let mut with_suffix = name.to_owned();
    with_suffix.push(EXE_SUFFIX);
    [name.into(), PathBuf::from(with_suffix)].into_iter().find(|path| path.exists())
}

/// Returns the first line of the regular file `path` after its `#!`, if it has a shebang.
pub fn read_shebang(path: &Path) -> Option<String> {
    read_first_line(path)?.strip_prefix("#!").map(str::to_owned)
}

/// Returns the start of a file, up to its first LF, or `None` unless it is a readable regular file.
pub fn read_first_line(path: &Path) -> Option<String> {
    if !path.is_file() {
        return None;
    }
    let mut prefix = Vec::new();
    File::open(path).ok()?.take(MAX_SHEBANG_BYTES).read_to_end(&mut prefix).ok()?;
    String::from_utf8_lossy(&prefix).split('\n').next().map(str::to_owned)
}
