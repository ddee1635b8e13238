//! Turns what the user typed into a command that runs as it would on the judge, away from the user's files.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::environment;
use super::source::{Language, SourceFile, is_source};

/// How to start the program.
#[derive(Debug)]
pub struct Launch {
    /// The program and its arguments. They are not passed through a shell.
    pub words: Vec<OsString>,
    /// The source file that was copied for it, if one was.
    pub source: Option<SourceFile>,
    /// Whether gridwave built the program, because the user gave only a source file.
    pub is_built: bool,
    /// If this is false, the program needs the current folder to find its files.
    runs_in_any_folder: bool,
    defines: &'static [&'static str],
}

impl Launch {
    /// `words` must not be empty. Whatever is copied or built goes into `scratch`.
    pub fn new(mut words: Vec<OsString>, scratch: &Path, defines: &'static [&'static str]) -> io::Result<Self> {
        let source_at = |word: &OsString| {
            Some(SourceFile {
                language: Language::of(word.as_ref())?,
                path: word.into(),
                scratch: scratch.into(),
                defines,
            })
        };
        if let [file] = &words[..]
            && !is_executable_script(file.as_ref())
            && let Some(source) = source_at(file)
        {
            return Ok(Self {
                words: source.build()?,
                source: Some(source),
                is_built: true,
                runs_in_any_folder: true,
                defines,
            });
        }
        let runs_in_any_folder = names_its_files(&words);
        let mut source = None;
        for (index, word) in words.iter_mut().enumerate() {
            // The system looks for a program with a bare name in `PATH`, and not in the current folder.
            if !runs_in_any_folder || (index == 0 && !has_folder(word.as_ref())) {
                continue;
            }
            match source_at(word) {
                Some(script) if source.is_none() && is_interpreted(&script) && script.path.is_file() => {
                    *word = script.copy_with_neighbours()?.into();
                    source = Some(script);
                }
                _ => *word = with_full_paths(word),
            }
        }
        Ok(Self { words, source, is_built: false, runs_in_any_folder, defines })
    }

    /// The command for `words`, which are its own or those of another build. It runs in `folder` if it can.
    pub fn command(&self, words: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(environment::runtime_options(&program_name(&words[0]), self.defines)).args(&words[1..]);
        environment::set_variables(&mut command, self.defines);
        if self.runs_in_any_folder {
            // `java Main` looks for its classes in the folder where the user typed it.
            command.current_dir(folder).env("CLASSPATH", env::current_dir().unwrap_or_default());
        }
        command
    }
}

fn is_interpreted(source: &SourceFile) -> bool {
    matches!(source.language, Language::Python | Language::JavaScript)
}

fn program_name(word: &OsStr) -> String {
    Path::new(word).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn has_folder(path: &Path) -> bool {
    path.components().count() > 1
}

/// Whether the command itself names the files that it needs, as `python3 solution.py` and `./a.out` do. Others, such as
/// `cargo run` or a shell script, look for theirs in the current folder.
fn names_its_files(words: &[OsString]) -> bool {
    let program = Path::new(&words[0]);
    let has_source = words.iter().map(Path::new).any(|path| is_source(path) && path.is_file());
    // A full path with arguments is likely to be a tool, as in `/bin/sh run.sh`.
    let is_own_binary = has_folder(program) && !is_script(program) && (program.is_relative() || words.len() == 1);
    has_source || is_own_binary || program_name(&words[0]) == "java"
}

/// If `word` names files that exist, as a path or as a list such as Java's `out:lib`, it is written so that it means
/// the same in any folder.
fn with_full_paths(word: &OsStr) -> OsString {
    let paths: Vec<PathBuf> =
        if Path::new(word).exists() { vec![word.into()] } else { env::split_paths(word).collect() };
    if !paths.iter().any(|path| path.exists()) {
        return word.to_owned();
    }
    let full: Vec<OsString> = paths.into_iter().map(|path| path::absolute(&path).unwrap_or(path).into()).collect();
    full.join(OsStr::new(if cfg!(windows) { ";" } else { ":" }))
}

fn is_script(file: &Path) -> bool {
    let mut opening = [0; 2];
    file.is_file()
        && fs::File::open(file).and_then(|mut file| file.read_exact(&mut opening)).is_ok()
        && &opening == b"#!"
}

/// Whether it is named by a path, and may be run as it is.
fn is_executable_script(file: &Path) -> bool {
    #[cfg(unix)]
    let may_run =
        file.metadata().is_ok_and(|file| std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 != 0);
    #[cfg(not(unix))]
    let may_run = false;
    may_run && has_folder(file) && is_script(file)
}
