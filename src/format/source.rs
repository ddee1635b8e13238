//! Says where a text comes from, and reads it if it is not too large.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::judge::definition;
use super::{Error, Format, InputError, Text, disk, library};
use crate::puzzle::limits;
use crate::words::one_line;

/// Where an input comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    BuiltIn(&'static library::Entry),
    Stdin,
    /// Text that has no file, and what to call it.
    Named(&'static str),
}

impl Source {
    /// What a command-line argument stands for. A file wins over a built-in puzzle of the same name.
    pub fn named(argument: &Path) -> Self {
        if argument == Path::new("-") {
            return Self::Stdin;
        }
        match argument.to_str().and_then(library::find) {
            Some(entry) if !argument.is_file() => Self::BuiltIn(entry),
            _ => Self::File(argument.to_owned()),
        }
    }

    /// Whether it is read from the file at `path`.
    pub fn is(&self, path: &Path) -> bool {
        match self {
            Self::File(own) => disk::is_same_file(own, path),
            Self::Stdin => disk::is_stdin(path),
            Self::BuiltIn(_) | Self::Named(_) => false,
        }
    }

    /// How its file's name ends, without the dot.
    pub fn extension(&self) -> Option<&str> {
        if let Self::File(path) = self { path.extension()?.to_str() } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::BuiltIn(entry) => entry.name.to_owned(),
            Self::Stdin => "standard input".to_owned(),
            Self::Named(name) => (*name).to_owned(),
        }
    }

    pub fn text(&self) -> Result<Text, Error> {
        let bytes = match self {
            Self::File(path) => read_file(path),
            Self::BuiltIn(entry) => Ok(entry.source.as_bytes().to_vec()),
            Self::Stdin => read_bounded(io::stdin().lock(), 0),
            Self::Named(_) => Ok(Vec::new()),
        };
        let unreadable = |error: io::Error| {
            if error.kind() != io::ErrorKind::NotFound {
                return InputError::new(format!("cannot read it: {error}"));
            }
            let guess = library::nearest(&self.name()).map(|name| format!("did you mean `{name}`?"));
            let help = guess.as_deref().unwrap_or("`gridwave list` shows the built-in puzzles");
            InputError::new("there is no such file or built-in puzzle").help(help)
        };
        bytes.map_err(unreadable).and_then(Text::of_puzzle).map_err(|error| Error::new(error, &self.name(), ""))
    }
}

/// Returns an error if this number of bytes is over the limit on a file's size.
pub fn check_length(bytes: u64) -> io::Result<()> {
    if bytes > limits::FILE as u64 {
        return Err(io::Error::other(format!("it is past the limit of {} MiB a file", limits::FILE >> 20)));
    }
    Ok(())
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    read_bounded(&file, file.metadata()?.len())
}

/// Reads everything, or fails at the limit on a file's size. `expected` is the length, or 0 if it is unknown.
fn read_bounded(reader: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    check_length(expected)?;
    let mut bytes = Vec::with_capacity(expected as usize + 1);
    reader.take(limits::FILE as u64 + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64).map(|()| bytes)
}

/// Returns the format with this name. A name that ends in `.toml` is a problem file, which is read.
pub fn format_named(name: &str) -> Result<Format, Error> {
    if !name.to_ascii_lowercase().ends_with(".toml") {
        return name.parse().map_err(|unknown| Error::new(InputError::new(unknown), "--format", ""));
    }
    let bytes = read_file(Path::new(name));
    let text = bytes
        .map_err(|error| InputError::new(format!("cannot read this problem file: {error}")))
        .and_then(Text::decode);
    let text = text.map_err(|error| Error::new(error, name, ""))?.content;
    // A problem file is read once and is used until the program ends, so its memory is never freed.
    let judge = definition::read(one_line(name).leak(), &text).map_err(|error| Error::new(error, name, &text))?;
    Ok(Format::Judge(Box::leak(Box::new(judge))))
}
