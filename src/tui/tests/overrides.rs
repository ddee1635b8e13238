//! What the command line changes about a puzzle stays out of its file.

use std::path::Path;

use super::User;
use super::files::{file, read};
use super::recovery::{gallery, recovered};
use crate::format::{Overrides, pieces};
use crate::puzzle::Algorithm;
use crate::session::Playlist;

const TEXT: &str = "title = \"A\"\npiece = \"king\"\nboard = \"\"\"\nS...\n....\n...G\n\"\"\"\n";

fn opening(path: &Path, overrides: &Overrides) -> User {
    User::with(Some(Playlist::open(&[path.to_owned()], overrides, 0).unwrap()))
}

fn knight_to_goal() -> Overrides {
    Overrides { piece: Some(pieces::jumper()), goals: vec!["1,2".parse().unwrap()], ..Overrides::default() }
}

#[test]
fn a_save_keeps_the_files_own_piece_ends_and_search() {
    let all = [
        knight_to_goal(),
        Overrides { piece: Some(pieces::jumper()), ..Overrides::default() },
        Overrides { starts: vec!["1,1".parse().unwrap()], ..Overrides::default() },
        Overrides { goals: vec!["1,2".parse().unwrap()], ..Overrides::default() },
        Overrides { algorithm: Some(Algorithm::Dfs), ..Overrides::default() },
    ];
    for overrides in all {
        let (_folder, path) = file("a.toml", TEXT);
        let mut user = opening(&path, &overrides);
        user.press("Ctrl+S");
        assert_eq!(read(&path), TEXT);
        user.press("C t End B Enter Ctrl+S").sees("keeps its own");
        assert_eq!(read(&path), TEXT.replace('A', "AB"));
        assert!(recovered(user.press("C t End C Enter"), gallery).press("Ctrl+S q").has_quit());
        assert_eq!(read(&path), TEXT.replace('A', "ABC"));
    }
}

#[test]
fn a_goal_that_was_moved_by_hand_is_saved_and_undo_gives_the_file_back() {
    let (_folder, path) = file("a.toml", TEXT);
    let mut user = opening(&path, &knight_to_goal());
    user.press("→ g Ctrl+S").sees("keeps its own piece").sees("takes the goal");
    assert_eq!(read(&path), TEXT.replace("...G", "....").replace("S...", "SG.."));
    user.press("u Ctrl+S");
    assert_eq!(read(&path), TEXT);
}

#[test]
fn a_wall_on_the_files_own_goal_can_only_be_saved_elsewhere() {
    let (folder, path) = file("a.toml", TEXT);
    let other = folder.path().join("b.toml");
    let mut user = opening(&path, &knight_to_goal());
    user.press("↓*2 →*3 w Ctrl+S").sees("Could not save").sees("Ctrl+A");
    user.press("Ctrl+A").paste(other.to_str().unwrap()).press("Enter Ctrl+S");
    assert!(read(&path) == TEXT && read(&other).contains("knight"));
    User::opening(&other).has("S... ..G. ...#");
}

#[test]
fn a_caption_that_an_option_hides_is_not_blamed_on_an_edit() {
    let (_folder, path) = file("a.toml", TEXT);
    opening(&path, &Overrides::default()).press("Space Q '").types("Eight ways").press("Enter Ctrl+S");
    let mut user = opening(&path, &knight_to_goal());
    user.sees("--goal has changed the puzzle").sees_no("Eight ways").sees_no("has been edited");
    user.press("Ctrl+S PgUp").sees("--goal has changed the puzzle");
    opening(&path, &Overrides::default()).sees("Eight ways").press("↓ w").sees("The board has been edited");
}

#[test]
fn a_caption_that_is_written_under_an_option_is_shown() {
    let (_folder, path) = file("a.toml", TEXT);
    let mut user = opening(&path, &knight_to_goal());
    user.press("Space Q '").types("Two ways").press("Enter").sees("Two ways").sees_no("is hidden");
}
