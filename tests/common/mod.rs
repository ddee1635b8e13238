//! What the tests of the real binary share.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod pty;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;

pub const GRIDWAVE: &str = env!("CARGO_BIN_EXE_gridwave");

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `command` to its end, with `input` on standard input.
pub fn feed(command: &mut Command, input: &str) -> Output {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The command may print before it has read everything, or end without reading.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    })
}

/// Runs gridwave in `folder`, with `input` on standard input.
pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    let output = feed(Command::new(GRIDWAVE).current_dir(folder).args(arguments), input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The same, with the arguments as one line.
pub fn run(line: &str, input: &str) -> Ran {
    run_in(Path::new(env!("CARGO_TARGET_TMPDIR")), &line.split_whitespace().collect::<Vec<_>>(), input)
}

/// What gridwave prints, where it must succeed.
pub fn output(line: &str, input: &str) -> String {
    let ran = run(line, input);
    assert_eq!(ran.status, 0, "{line}: {}", ran.stderr);
    ran.stdout
}

/// The program in `tests/student`, compiled.
pub fn student() -> &'static str {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    let build = || {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let name = format!("student{}", std::env::consts::EXE_SUFFIX);
        let (built, kept) = (folder.path().join(&name), folder.path().with_file_name(name));
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/student/main.rs");
        assert!(
            Command::new("rustc").args(["-O", "--edition=2024", source, "-o"]).arg(&built).status().unwrap().success()
        );
        std::fs::rename(built, &kept).unwrap();
        kept
    };
    BUILT.get_or_init(build).to_str().unwrap()
}
