//! Explains why the executable of a COMMAND cannot be started.

use super::detect::{
    find_by_any_extension, find_by_source_extension, find_existing_path, read_first_line,
    read_shebang,
};
use super::shell_words::shell_quote;
use crate::text::Quoted;
use std::{ffi::OsStr, io::ErrorKind, path::Path};

/// Returns whether `executable` has a shebang that ends in CRLF.
pub fn has_crlf_shebang(executable: &Path) -> bool {
    read_shebang(executable).is_some_and(|shebang| shebang.contains('\r'))
}

/// Returns how to fix the `error` from starting `executable`, or `None` if the system's message is
/// sufficient.
pub fn get_start_hint(executable: &OsStr, error: ErrorKind) -> Option<String> {
    let hint = match (find_existing_path(executable), error) {
        (Some(path), _) if path.is_dir() => "it is a directory",
        (Some(path), _) => return get_file_hint(&path),
        (None, ErrorKind::NotFound) if executable.to_string_lossy().contains(' ') => {
            "no such file; pass the command's arguments separately, unquoted"
        }
        (None, _) => return None,
    };
    Some(hint.to_owned())
}

/// Returns whether `path` has no directory component, so that it is searched for on `PATH`.
pub fn is_bare_name(path: &Path) -> bool {
    path.parent().is_some_and(Path::is_empty)
}

fn get_file_hint(path: &Path) -> Option<String> {
    let first_line = read_first_line(path)?;
    // Windows ignores a shebang.
    let shebang = first_line.strip_prefix("#!").filter(|_| cfg!(unix));
    let is_source =
        find_by_source_extension(path).is_some_and(|language| language.run_command.is_some());
    if shebang.is_none() && is_source {
        return Some("it is a source file, so drop the `--`".to_owned());
    }
    // A text file has no NUL byte, and a `.class` or `.jar` file needs its runtime.
    if shebang.is_none() && (!first_line.contains('\0') || find_by_any_extension(path).is_some()) {
        return Some("it is not an executable; pass the command that runs it".to_owned());
    }
    let mut fixes = list_executable_fixes(path, shebang);
    if is_source {
        fixes.push("or drop the `--` to run it as a source file".to_owned());
    }
    (!fixes.is_empty()).then(|| fixes.join("; "))
}

/// Lists the fixes for a binary, or for a script with `shebang`, that cannot be started.
fn list_executable_fixes(path: &Path, shebang: Option<&str>) -> Vec<String> {
    let explicit_path = if is_bare_name(path) { Path::new(".").join(path) } else { path.into() };
    let quoted_path = shell_quote(&explicit_path.to_string_lossy());
    let mut fixes = Vec::new();
    if has_crlf_shebang(path) {
        fixes.push("its shebang ends in CR, so save it with LF line endings".to_owned());
    } else if let Some(interpreter) = shebang.and_then(|line| line.split_whitespace().next())
        && !Path::new(interpreter).exists()
    {
        fixes.push(format!(
            "its shebang names {}, which does not exist",
            Quoted::from_argument(interpreter)
        ));
    }
    #[cfg(unix)]
    if path
        .metadata()
        .is_ok_and(|metadata| std::os::unix::fs::MetadataExt::mode(&metadata) & 0o111 == 0)
    {
        fixes.push(format!("it has no execute bit, so run `chmod +x {quoted_path}`"));
    }
    if is_bare_name(path) {
        fixes.push(format!("write `-- {quoted_path}` for a file in the current directory"));
    }
    fixes
}
