//! Builds a source file with its language's usual tool.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

use crate::words::printable;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const SANITIZERS: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"];

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_source(path: &Path) -> bool {
    ["py", "js", "c", "cc", "cpp", "cxx", "java", "rs"].contains(&ending(path).as_str())
}

/// Whether `build` can add sanitizers to it.
pub fn can_be_sanitized(path: &Path) -> bool {
    ["c", "cc", "cpp", "cxx"].contains(&ending(path).as_str())
}

/// Builds it in `folder`, and gives the command that runs it.
pub fn build(source: &Path, folder: &Path, is_sanitized: bool) -> io::Result<Vec<OsString>> {
    fs::metadata(source).map_err(|error| io::Error::other(format!("cannot read {}: {error}", source.display())))?;
    let binary =
        folder.join(if is_sanitized { "sanitized" } else { "program" }).with_extension(std::env::consts::EXE_EXTENSION);
    let options: &[&str] = if is_sanitized { &SANITIZERS } else { &["-O2"] };
    let mut compiler = Command::new(match ending(source).as_str() {
        "py" => return Ok(vec![PYTHON.into(), source.into()]),
        "js" => return Ok(vec!["node".into(), source.into()]),
        "java" => return java(source, folder),
        "rs" => "rustc",
        "c" => "gcc",
        _ => "g++",
    });
    match ending(source).as_str() {
        "rs" => compiler.args(["-O", "--edition", "2021", "--crate-name", "program"]).arg(source),
        "c" => compiler.args(options).arg(source).arg("-lm"),
        _ => compiler.args(options).arg("-std=gnu++17").arg(source),
    };
    compile(compiler.arg("-o").arg(&binary), source).map(|()| vec![binary.into()])
}

/// A judge calls the file `Main.java`, whatever its author does. So a public class is built under its own name.
fn java(source: &Path, folder: &Path) -> io::Result<Vec<OsString>> {
    let text = String::from_utf8_lossy(&fs::read(source)?).into_owned();
    let after = |opening: &str| {
        let rest = text.lines().find_map(|line| line.trim_start_matches('\u{feff}').strip_prefix(opening))?;
        rest.trim_start().split(|letter: char| !letter.is_alphanumeric() && !"_.".contains(letter)).next()
    };
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let public = after("public class ").or(after("public final class "));
    let file = match public.filter(|&name| name != stem) {
        Some(name) => {
            fs::copy(source, folder.join(format!("{name}.java"))).map(|_| folder.join(format!("{name}.java")))?
        }
        None => source.to_owned(),
    };
    compile(Command::new("javac").arg("-d").arg(folder).arg(file), source)?;
    let class = public
        .or(["Main", "Solution"].into_iter().find(|name| text.contains(&format!("class {name}"))))
        .unwrap_or(&stem);
    let class = after("package ").map_or(class.to_owned(), |package| format!("{package}.{class}"));
    Ok(vec!["java".into(), "-Xss256m".into(), "-XX:+UseSerialGC".into(), "-cp".into(), folder.into(), class.into()])
}

fn compile(compiler: &mut Command, source: &Path) -> io::Result<()> {
    let (name, source) = (compiler.get_program().to_string_lossy().into_owned(), source.display());
    let unstarted = |error| {
        io::Error::other(format!(
            "cannot start `{name}` to build {source}: {error}; build it yourself, and give the program after `--`"
        ))
    };
    let output = compiler.stdin(Stdio::null()).output().map_err(unstarted)?;
    let said = String::from_utf8_lossy(&output.stderr).lines().map(printable).collect::<Vec<_>>().join("\n");
    if output.status.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("`{name}` could not build {source}:\n{said}")))
    }
}
