//! The language table: how each language is recognized, compiled and run, and its time factor.

/// The placeholder for the path of the source file in a command.
pub const SOURCE: &str = "{source}";
/// The placeholder for the directory of the user's source file.
pub const SOURCE_DIRECTORY: &str = "{directory}";
/// The placeholder for the binary name of the main class in a Java command.
pub const MAIN_CLASS: &str = "{class}";

/// One row of the language table.
pub struct Language {
    pub name: &'static str,
    /// The ratio of its default time limit to that of a compiled program.
    pub time_factor: u32,
    /// The extensions of its source files.
    pub extensions: &'static [&'static str],
    /// The extensions of its compiled files, which identify the language in a command.
    pub bytecode_extensions: &'static [&'static str],
    /// The executables that identify the language, without version suffixes. On Linux, the
    /// libraries that a process has loaded are matched against these too.
    pub interpreters: &'static [&'static str],
    /// Whether judges define `ONLINE_JUDGE` for it.
    pub has_online_judge: bool,
    pub source_location: SourceLocation,
    pub compiler: Option<Compiler>,
    /// The command that runs a source file, or `None` if no one command works on every machine.
    pub run_command: Option<&'static [&'static str]>,
    /// The environment variables that are set for `run_command`.
    pub run_environment: &'static [(&'static str, &'static str)],
}

/// A compile command: `executable`, then `default_flags`, then `arguments`.
pub struct Compiler {
    pub executable: &'static str,
    /// The environment variable that replaces `executable`.
    pub executable_variable: Option<&'static str>,
    /// The flags for the language standard and the optimization level.
    pub default_flags: &'static [&'static str],
    /// The environment variable that replaces `default_flags`.
    pub flags_variable: Option<&'static str>,
    pub arguments: &'static [&'static str],
    /// The linker flag that sets the stack size on Windows. The byte count is appended to it.
    pub windows_stack_flag: Option<&'static str>,
    /// A minimal valid program. A compiler that rejects it is unusable.
    pub minimal_program: &'static str,
}

/// The file that the compiler or the interpreter reads.
#[derive(Clone, Copy)]
pub enum SourceLocation {
    /// The user's file, so that it can include its siblings.
    Original,
    /// The user's file, or a copy if its real path is not Unicode or has an extension that is not
    /// exactly one of the language's.
    OriginalIfStandardName,
    /// A copy with this file name.
    Copy(&'static str),
    /// A UTF-8 copy that is named after its public class, as `javac` requires.
    JavaCopy,
}

const fn select_for_system(unix: &'static str, windows: &'static str) -> &'static str {
    if cfg!(windows) { windows } else { unix }
}

/// The executable that a compiler writes.
const OUTPUT: &str = select_for_system("solution", "solution.exe");
const RUN_OUTPUT: Option<&[&str]> = Some(&[select_for_system("./solution", r".\solution.exe")]);

const C_COMPILER: Compiler = Compiler {
    executable: select_for_system("cc", "gcc"),
    executable_variable: Some("CC"),
    // GCC 15 and later default to C23, in which `bool` and `true` are keywords.
    default_flags: &["-std=gnu17", "-O2"],
    flags_variable: Some("CFLAGS"),
    arguments: &["-DONLINE_JUDGE", "-o", OUTPUT, "-x", "c", SOURCE, "-lm"],
    windows_stack_flag: Some("-Wl,--stack="),
    minimal_program: "int main(void) { return 0; }\n",
};

const CPP_COMPILER: Compiler = Compiler {
    executable: select_for_system("c++", "g++"),
    executable_variable: Some("CXX"),
    // `2b` is the name of C++23 that Clang before version 17 accepts too.
    default_flags: &["-std=gnu++2b", "-O2"],
    flags_variable: Some("CXXFLAGS"),
    arguments: &["-DONLINE_JUDGE", "-o", OUTPUT, "-x", "c++", SOURCE],
    ..C_COMPILER
};

const RUST_COMPILER: Compiler = Compiler {
    executable: "rustc",
    executable_variable: None,
    default_flags: &["--edition=2024", "-O"],
    flags_variable: Some("RUSTFLAGS"),
    // The default crate name comes from the file name, and may not contain a space or a dot.
    // Warnings would push the first error out of the excerpt that is shown.
    arguments: &["-Awarnings", "--cfg=ONLINE_JUDGE", "--crate-name=solution", "-o", OUTPUT, SOURCE],
    windows_stack_flag: Some(match cfg!(target_env = "msvc") {
        true => "-Clink-arg=/STACK:",
        false => "-Clink-arg=-Wl,--stack=",
    }),
    minimal_program: "fn main() {}\n",
};

const GO_COMPILER: Compiler = Compiler {
    executable: "go",
    executable_variable: None,
    default_flags: &[],
    flags_variable: None,
    // By default, a package other than `main` is built as an archive, without an error.
    arguments: &["build", "-buildmode=exe", "-tags", "ONLINE_JUDGE", "-o", OUTPUT, SOURCE],
    windows_stack_flag: None,
    minimal_program: "package main\nfunc main() {}\n",
};

// Unless `UsePerfData` is off, a JVM that is killed leaves a file in the system's `/tmp`.
const JAVA_COMPILER: Compiler = Compiler {
    executable: "javac",
    arguments: &["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-cp", ".", "-d", ".", SOURCE],
    minimal_program: "class Main {}\n",
    ..GO_COMPILER
};
// The stack limit of the process does not apply to Java's main thread.
const RUN_JAVA: &[&str] =
    &["java", "-Xss256m", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", ".", MAIN_CLASS];

// `python3 sol.py` would put the source's directory first on `sys.path`, where another submission
// named `random.py` would shadow the standard module. This command puts it last, and defines no
// name but `__file__`. `-B` keeps `__pycache__` out of that directory.
const RUN_PYTHON: &[&str] = &[
    select_for_system("python3", "python"),
    "-Bc",
    concat!(
        "import sys; sys.path.append(sys.argv.pop()); __file__ = sys.argv.pop(); del sys; ",
        r#"exec(compile(open(__file__, "rb").read(), __file__, "exec"))"#
    ),
    SOURCE,
    SOURCE_DIRECTORY,
];

impl Language {
    const fn new(
        name: &'static str,
        time_factor: u32,
        extensions: &'static [&'static str],
    ) -> Self {
        Self {
            name,
            time_factor,
            extensions,
            bytecode_extensions: &[],
            interpreters: &[],
            has_online_judge: false,
            source_location: SourceLocation::Original,
            compiler: None,
            run_command: None,
            run_environment: &[],
        }
    }

    /// Creates the row of a language that compiles to a native executable.
    const fn new_native(
        name: &'static str,
        extensions: &'static [&'static str],
        compiler: Compiler,
    ) -> Self {
        Self {
            has_online_judge: true,
            compiler: Some(compiler),
            run_command: RUN_OUTPUT,
            ..Self::new(name, 1, extensions)
        }
    }
}

pub static LANGUAGES: [Language; 14] = [
    Language::new_native("C", &["c"], C_COMPILER),
    Language::new_native("C++", &["cpp", "cc", "cxx", "c++", "C"], CPP_COMPILER),
    Language {
        source_location: SourceLocation::OriginalIfStandardName,
        ..Language::new_native("Rust", &["rs"], RUST_COMPILER)
    },
    Language {
        // `go build` skips files with names such as `a_test.go` and `_a.go`.
        source_location: SourceLocation::Copy("main.go"),
        ..Language::new_native("Go", &["go"], GO_COMPILER)
    },
    Language { run_command: Some(&["bash", SOURCE]), ..Language::new("shell", 1, &["sh"]) },
    Language {
        bytecode_extensions: &["class", "jar"],
        interpreters: &["java", "javac"],
        has_online_judge: true,
        source_location: SourceLocation::JavaCopy,
        compiler: Some(JAVA_COMPILER),
        run_command: Some(RUN_JAVA),
        ..Language::new("Java", 2, &["java"])
    },
    Language {
        interpreters: &["kotlin", "kotlinc"],
        has_online_judge: true,
        ..Language::new("Kotlin", 2, &["kt", "kts"])
    },
    Language {
        bytecode_extensions: &["dll"],
        // A .NET executable has its own name, and loads the runtime as a library.
        interpreters: &["dotnet", "mono", "libcoreclr.so"],
        has_online_judge: true,
        ..Language::new("C#", 2, &["cs", "csx"])
    },
    Language {
        interpreters: &["node", "nodejs"],
        source_location: SourceLocation::OriginalIfStandardName,
        // The size is in KiB, and is below the maximum stack size of macOS.
        run_command: Some(&["node", "--stack-size=60000", SOURCE]),
        ..Language::new("Node", 2, &["js", "mjs", "cjs", "ts", "mts", "cts"])
    },
    Language { interpreters: &["pypy"], ..Language::new("PyPy", 2, &[]) },
    Language {
        bytecode_extensions: &["pyc"],
        interpreters: &["python", "py"],
        source_location: SourceLocation::Copy("__main__.py"),
        run_command: Some(RUN_PYTHON),
        ..Language::new("Python", 5, &["py"])
    },
    Language {
        interpreters: &["ruby"],
        run_command: Some(&["ruby", SOURCE]),
        // The default of 1 MiB allows a recursion depth of only about 10,000.
        run_environment: &[("RUBY_THREAD_VM_STACK_SIZE", "67108864")],
        ..Language::new("Ruby", 5, &["rb"])
    },
    Language {
        interpreters: &["php"],
        // Without a `php.ini`, the memory limit is 128 MiB.
        run_command: Some(&["php", "-d", "memory_limit=-1", SOURCE]),
        ..Language::new("PHP", 5, &["php"])
    },
    Language {
        interpreters: &["perl"],
        run_command: Some(&["perl", SOURCE]),
        ..Language::new("Perl", 5, &["pl"])
    },
];
