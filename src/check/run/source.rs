//! Copies a source file into a scratch folder, and builds it there as a judge would.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use super::environment::STACK;
use super::{java, leetcode};
use crate::format::Text;
use crate::words::printable;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const SANITIZERS: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];

// A judge offers several versions of a language, and a program may build under only one. They are tried in this order.
// Older compilers know C++20 only as `2a`, C++23 as `2b`, and C23 as `2x`.
const CPP_VERSIONS: [&str; 4] = ["-std=gnu++2a", "-std=gnu++17", "-std=gnu++2b", "-std=gnu++11"];
const C_VERSIONS: [&str; 3] = ["-std=gnu11", "-std=gnu2x", "-std=gnu99"];
const RUST_VERSIONS: [&str; 3] = ["--edition=2021", "--edition=2024", "--edition=2015"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" => Some(Self::JavaScript),
            "py" => Some(Self::Python),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// One of the user's source files.
#[derive(Debug)]
pub struct SourceFile {
    pub path: PathBuf,
    pub language: Language,
    /// The folder for its copy, and for everything that is built from it.
    pub scratch: PathBuf,
    pub defines: &'static [&'static str],
}

impl SourceFile {
    /// Builds it, and gives the command that runs it.
    pub fn build(&self) -> io::Result<Vec<OsString>> {
        match self.language {
            Language::Python => Ok(vec![PYTHON.into(), self.copy_with_neighbours()?.into()]),
            Language::JavaScript => Ok(vec!["node".into(), self.copy_with_neighbours()?.into()]),
            Language::C | Language::Cpp => self.build_c("program", &["-O2"]),
            Language::Java => self.build_java(),
            Language::Rust => self.build_rust(),
        }
    }

    /// The command that runs it with sanitizers, if it can be built with them.
    pub fn build_sanitized(&self) -> Option<Vec<OsString>> {
        match self.language {
            Language::C | Language::Cpp => self.build_c("sanitized", &SANITIZERS).ok(),
            _ => None,
        }
    }

    /// A script is run from a copy, since it may write files next to itself. It may also import the files that are
    /// next to it, so those are copied too.
    pub fn copy_with_neighbours(&self) -> io::Result<PathBuf> {
        let Ok(neighbours) = fs::read_dir(self.folder()) else { return self.copy() };
        for neighbour in neighbours.flatten() {
            if Language::of(&neighbour.path()) == Some(self.language) && neighbour.path().is_file() {
                // An error is ignored, because the script could not import an unreadable file either.
                let _ = fs::copy(neighbour.path(), self.scratch.join(neighbour.file_name()));
            }
        }
        self.copy()
    }

    /// Replaces the scratch folder in `message` with the folder of the user's file.
    pub fn with_original_paths(&self, message: &str) -> String {
        let own = self.path.parent().unwrap_or(Path::new("")).join("");
        message.replace(&*self.scratch.join("").to_string_lossy(), &own.to_string_lossy())
    }

    fn folder(&self) -> &Path {
        match self.path.parent() {
            Some(folder) if folder != Path::new("") => folder,
            _ => Path::new("."),
        }
    }

    /// A judge gets the text that is pasted into its page, so the encoding of the file must not matter.
    pub fn text(&self) -> io::Result<String> {
        let bytes = fs::read(&self.path)
            .map_err(|error| io::Error::other(format!("cannot read {}: {error}", self.path.display())))?;
        let text = match Text::decode(bytes.clone()) {
            Ok(text) => text.content,
            Err(_) => String::from_utf8_lossy(&bytes).into_owned(),
        };
        if self.language != Language::Python {
            return Ok(text);
        }
        // A comment such as `# coding: cp949` in the first two lines would make Python misread the copy.
        let mut lines: Vec<&str> = text.split('\n').collect();
        for line in lines.iter_mut().take(2) {
            if line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding=")) {
                *line = "#";
            }
        }
        Ok(lines.join("\n"))
    }

    /// The text to build. A bare `class Solution` in C++ or Java is made a whole program.
    fn whole_program(&self) -> io::Result<String> {
        let text = self.text()?;
        Ok(match leetcode::method(&text, self.language) {
            Some(method) if self.language != Language::Python => leetcode::completed(&text, self.language, &method),
            _ => text,
        })
    }

    /// Where its copy is.
    pub fn copy_path(&self) -> PathBuf {
        self.scratch.join(self.path.file_name().unwrap_or_default())
    }

    /// The names by which a traceback may call it.
    pub fn names(&self) -> Vec<String> {
        let own = self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match (self.language, self.whole_program()) {
            (Language::Java, Ok(text)) => vec![own, format!("{}.java", java::names(&text).file)],
            _ => vec![own],
        }
    }

    /// Writes it in UTF-8 into the scratch folder, with its own name and permissions. Gives the file to run or build.
    fn copy(&self) -> io::Result<PathBuf> {
        let (text, copy) = (self.whole_program()?, self.copy_path());
        // An earlier copy may be read-only.
        let _ = fs::remove_file(&copy);
        fs::write(&copy, &text)?;
        fs::set_permissions(&copy, fs::metadata(&self.path)?.permissions())?;
        if self.language == Language::Python
            && let Some(method) = leetcode::method(&text, self.language)
        {
            let driver = self.scratch.join("leetcode-driver.py");
            fs::write(&driver, leetcode::python_driver(&self.names()[0], &method))?;
            return Ok(driver);
        }
        Ok(copy)
    }

    fn binary(&self, name: &str) -> PathBuf {
        self.scratch.join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }

    fn build_c(&self, name: &str, options: &[&str]) -> io::Result<Vec<OsString>> {
        let (tool, versions): (_, &[&str]) =
            if self.language == Language::C { ("gcc", &C_VERSIONS) } else { ("g++", &CPP_VERSIONS) };
        let (copy, binary) = (self.copy()?, self.binary(name));
        self.compile(versions.iter().map(|version| {
            let mut compiler = Command::new(tool);
            compiler.arg(version).args(options).args(self.defines.iter().map(|name| format!("-D{name}")));
            compiler.arg("-iquote").arg(self.folder()).arg(&copy).arg("-lm").arg("-o").arg(&binary);
            if cfg!(windows) {
                compiler.arg(format!("-Wl,--stack={STACK}"));
            }
            compiler
        }))?;
        Ok(vec![binary.into()])
    }

    fn build_rust(&self) -> io::Result<Vec<OsString>> {
        let (copy, binary) = (self.copy_with_neighbours()?, self.binary("program"));
        self.compile(RUST_VERSIONS.map(|version| {
            let mut compiler = Command::new("rustc");
            compiler.args([version, "-O", "--crate-name", "program"]).arg(&copy).arg("-o").arg(&binary);
            for name in self.defines {
                compiler.args(["--cfg", name]).env(name, "1");
            }
            compiler
        }))?;
        Ok(vec![binary.into()])
    }

    fn build_java(&self) -> io::Result<Vec<OsString>> {
        let text = self.whole_program()?;
        let names = java::names(&text);
        let copy = self.scratch.join(format!("{}.java", names.file));
        fs::write(&copy, text)?;
        // It is first built alone, since a `Queue.java` next to it would hide the library's `Queue`.
        self.compile([&self.scratch, self.folder()].map(|other_sources| {
            let mut compiler = Command::new("javac");
            compiler.args(["-encoding", "UTF-8", "-sourcepath"]).arg(other_sources);
            compiler.arg("-cp").arg(&self.scratch).arg("-d").arg(&self.scratch).arg(&copy);
            if cfg!(unix) {
                // Without this, Java cannot open a file whose name is not in ASCII.
                compiler.env("LC_ALL", "C.UTF-8");
            }
            compiler
        }))?;
        let classes = self.scratch.clone();
        Ok(vec!["java".into(), "-XX:+UseSerialGC".into(), "-cp".into(), classes.into(), names.main_class.into()])
    }

    /// Runs each command until one succeeds. If none does, the error has the message of the first.
    fn compile(&self, attempts: impl IntoIterator<Item = Command>) -> io::Result<()> {
        let source = self.path.display();
        let mut first_error = None;
        for mut compiler in attempts {
            let name = compiler.get_program().to_string_lossy().into_owned();
            let output = compiler.stdin(Stdio::null()).output().map_err(|error| {
                io::Error::other(format!(
                    "cannot start `{name}` to build {source}: {error}; build it yourself, and give the program after `--`"
                ))
            })?;
            if output.status.success() {
                return Ok(());
            }
            let message = self.with_original_paths(&String::from_utf8_lossy(&output.stderr));
            let message = message.lines().map(printable).collect::<Vec<_>>().join("\n");
            first_error.get_or_insert(format!("`{name}` could not build {source}:\n{message}"));
        }
        Err(io::Error::other(first_error.unwrap_or_default()))
    }
}
