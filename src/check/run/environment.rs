//! What a judge gives every program: its defines, a deep stack, and none of the user's settings.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use crate::format::Judge;

/// In bytes. Judges allow hundreds of megabytes, where a desktop allows 8 or fewer.
pub const STACK: u64 = 512 << 20;

/// The only variables that a program inherits. They say where tools and their libraries are.
const INHERITED: [&str; 24] = [
    "PATH",
    "HOME",
    "TMPDIR",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "JAVA_HOME",
    "DOTNET_ROOT",
    "CARGO_HOME",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "ASDF_DATA_DIR",
    "VOLTA_HOME",
    // Windows needs the rest.
    "SYSTEMROOT",
    "COMSPEC",
    "PATHEXT",
    "USERPROFILE",
    "APPDATA",
    "LOCALAPPDATA",
    "TEMP",
    "TMP",
];

/// The names by which a program can tell that it runs on this judge.
pub fn defines(judge: &Judge) -> &'static [&'static str] {
    match judge.judge.to_lowercase().as_str() {
        "baekjoon" | "boj" => &["ONLINE_JUDGE", "BOJ"],
        "atcoder" => &["ONLINE_JUDGE", "ATCODER"],
        _ => &["ONLINE_JUDGE"],
    }
}

/// Gives `command` the same environment variables for every user. Many variables can change a program's output,
/// so all are removed except the few that it needs.
pub fn set_variables(command: &mut Command, defines: &[&str]) {
    command.env_clear();
    for name in INHERITED {
        if let Some(value) = env::var_os(name) {
            command.env(name, value);
        }
    }
    command.env("LANG", "C.UTF-8").env("PYTHONUTF8", "1").env("PYTHONDONTWRITEBYTECODE", "1");
    // A failed assertion then has a stack too, and each frame is only a file and a line.
    command.env("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0:print_legend=0:stack_trace_format='    at %S'");
    for name in defines {
        command.env(name, "1");
    }
}

/// The options that a judge gives to the runtime with this name.
pub fn runtime_options(runtime: &str, defines: &[&str]) -> Vec<OsString> {
    let mut options = Vec::new();
    match runtime {
        "java" => {
            options.push(format!("-Xss{STACK}"));
            options.push("-Dfile.encoding=UTF-8".to_owned());
            options.extend(defines.iter().map(|name| format!("-D{name}=true")));
        }
        // Node counts in kilobytes. It must stop a little before the real stack ends, to say what went wrong.
        "node" | "nodejs" => options.push(format!("--stack-size={}", STACK / 1024 * 9 / 10)),
        _ => {}
    }
    options.into_iter().map(OsString::from).collect()
}

/// Gives the programs that this process starts a judge's stack, or as much of it as the system allows.
pub fn set_stack_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};

        let mut limit = getrlimit(Resource::Stack);
        limit.current = Some(STACK.min(limit.maximum.unwrap_or(STACK)));
        let _ = setrlimit(Resource::Stack, limit);
    }
}
