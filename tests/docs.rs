//! The manual's examples, run as a reader would run them.
#![cfg(unix)]

mod common;

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use common::pty::Pty;
use common::{GRIDWAVE, output, student};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(PathBuf, String)> {
    let files = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|file| file.unwrap().path());
    let files = files
        .filter(|file| file.extension().is_some_and(|ending| ending == "md"))
        .chain([Path::new(ROOT).join("README.md")]);
    files.map(|file| (file.clone(), fs::read_to_string(file).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// Whether `text` is `pattern`, in which `...` stands for anything.
fn fits(text: &str, pattern: &str) -> bool {
    match pattern.split_once("...") {
        None => text == pattern,
        Some((head, tail)) => text.strip_prefix(head).is_some_and(|rest| {
            (0..=rest.len()).filter_map(|skipped| rest.get(skipped..)).any(|rest| fits(rest, tail))
        }),
    }
}

/// A folder with `gridwave` in it, and a `python3` that is the student with a typo in the knight's moves.
fn workspace() -> (tempfile::TempDir, String) {
    let workspace = tempfile::tempdir().unwrap();
    let (python, path) = (workspace.path().join("python3"), std::env::var("PATH").unwrap());
    fs::write(&python, format!("#!/bin/sh\nexec '{}' 7562 typo\n", student())).unwrap();
    fs::set_permissions(python, fs::Permissions::from_mode(0o755)).unwrap();
    symlink(GRIDWAVE, workspace.path().join("gridwave")).unwrap();
    fs::create_dir(workspace.path().join("docs")).unwrap();
    let path = format!("{}:{path}", workspace.path().display());
    (workspace, path)
}

#[test]
fn every_puzzle_has_the_answer_in_its_first_line() {
    let pages = pages();
    let puzzles: Vec<&str> = pages.iter().flat_map(|(_, page)| blocks(page, "toml")).collect();
    assert!(puzzles.len() >= 5);
    for puzzle in puzzles {
        assert_eq!(
            output("solve", puzzle).lines().next(),
            puzzle.lines().next().unwrap().strip_prefix("# "),
            "{puzzle}"
        );
    }
}

#[test]
fn every_command_prints_what_is_shown() {
    let ((workspace, path), subcommands) = (workspace(), output("--help", ""));
    for block in pages().iter().flat_map(|(_, page)| blocks(page, "console")) {
        for example in format!("\n{}", block.trim_end()).split("\n$ ").skip(1) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let first = line.split_once("gridwave ").unwrap().1.split(' ').next().unwrap();
            if !subcommands.contains(&format!("\n  {first} ")) {
                let opening = if line.contains("--play") { "i hint" } else { "layer 0" };
                Pty::start(workspace.path(), &["sh", "-c", &format!("exec ./{line}")]).sees(opening);
                continue;
            }
            let script = format!("exec 2>&1; {line}");
            let ran =
                Command::new("sh").args(["-c", &script]).current_dir(&workspace).env("PATH", &path).output().unwrap();
            let printed = String::from_utf8(ran.stdout).unwrap();
            assert!(fits(printed.trim_end(), shown), "$ {line}\n{printed}");
            assert_eq!(ran.status.success(), !shown.starts_with("error") && !shown.starts_with("wrong"), "$ {line}");
        }
    }
    let picture = |folder: &Path| fs::read(folder.join("docs/wave.gif")).unwrap();
    assert!(picture(workspace.path()) == picture(Path::new(ROOT)), "remake docs/wave.gif, as the README says");
}

#[test]
fn each_lesson_goes_as_written() {
    teach("teaching.md", |pty| _ = pty.types("q").sees("Unsaved edits"));
    teach("searches.md", |_| {});
}

fn teach(page: &str, afterwards: impl Fn(&mut Pty)) {
    let (home, page) = (tempfile::tempdir().unwrap(), fs::read_to_string(format!("{ROOT}/docs/{page}")).unwrap());
    let arguments = blocks(&page, "console").pop().unwrap().split_whitespace().skip(2);
    let mut pty = Pty::start(home.path(), &[GRIDWAVE].into_iter().chain(arguments).collect::<Vec<_>>());
    pty.sees("layer 0");
    let rows = page.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    let rows: Vec<Vec<&str>> = rows.filter(|row| row.len() == 6 && row[1].parse::<u8>().is_ok()).collect();
    assert!(rows.len() > 7);
    for row in rows {
        assert!(!pty.shows(row[4]), "`{}` shows too early", row[4]);
        for key in row[3].split(' ').map(|key| key.trim_matches('`')) {
            let named = [
                ("Space", " "),
                ("Enter", "\r"),
                ("End", "\x1b[F"),
                ("→", "\x1b[C"),
                ("↑", "\x1b[A"),
                ("Esc", "\x1b[27u"),
            ];
            pty.types(named.iter().find(|(name, _)| *name == key).map_or(key, |(_, bytes)| bytes));
        }
        pty.sees(row[4]);
    }
    afterwards(&mut pty);
}

#[test]
fn every_link_leads_somewhere() {
    for (file, page) in pages() {
        for link in page.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if name.is_empty() { file.clone() } else { file.with_file_name(name) };
            assert!(target.exists(), "{link}");
            let text = String::from_utf8_lossy(&fs::read(&target).unwrap_or_default()).to_lowercase();
            let heading = format!("# {}\n", anchor.replace('-', " "));
            assert!(anchor.is_empty() || text.replace(',', "").contains(&heading), "{link}");
        }
    }
}
