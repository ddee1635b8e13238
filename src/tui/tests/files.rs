//! Saving, reloading and leaving, with nothing lost.

use std::fs;
use std::path::{Path, PathBuf};

use crossterm::event::MouseButton::Left;
use crossterm::event::MouseEventKind::{Down, Drag, Up};

use super::User;
use crate::format::Overrides;
use crate::session::Playlist;
use crate::tui::Opening;

pub fn file(name: &str, text: &str) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    (folder, path)
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn saving_keeps_comments_and_line_endings() {
    let text = "# Mine\r\nboard = \"\"\"\r\nS.G\r\n\"\"\"  # small\r\n";
    let (_folder, path) = file("a.toml", text);
    assert!(
        User::opening(&path).press("→ w").sees("a.toml *").press("Ctrl+S").sees_no("a.toml *").press("q").has_quit()
    );
    assert_eq!(read(&path), text.replace("S.G", "S#G"));
}

#[test]
fn a_new_path_starts_a_puzzle_that_can_be_saved_half_made() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.toml");
    User::opening(&path).sees("New board").press("Enter Enter w Ctrl+S");
    assert_eq!(
        User::opening(&path)
            .sees("No start, no goal")
            .app
            .cx
            .puzzle()
            .board
            .rows()
            .flatten()
            .filter(|tile| tile.symbol() == '#')
            .count(),
        1
    );
}

#[test]
fn a_mistyped_built_in_name_gets_a_suggestion_and_no_new_board() {
    let open = |name: &str| Playlist::open(&[name.into()], &Overrides::default(), 0);
    assert!(open("knight-corner").unwrap_err().to_string().contains("no such file or built-in puzzle"));
    assert!(open("knight-corner.toml").is_ok());
}

#[test]
fn a_saved_board_is_listed_in_the_gallery_until_its_file_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let gallery = || User::keeping(None, Opening::Plain, Some(folder.path().join("state")));
    let mut user = gallery();
    user.sees("Ctrl+O open a file").press("Ctrl+N").types("1x3").press("Enter Enter s → → g Ctrl+S");
    assert!(user.paste(path.to_str().unwrap()).press("Enter q").has_quit());
    gallery().press("←").sees("▸ mine.toml").sees("walker · 1×3").press("Enter").has("S.G");
    gallery().press("Ctrl+O").sees("mine.toml").press("Enter").has("S.G");
    gallery().press("Ctrl+O").paste(path.with_extension("").to_str().unwrap()).press("Enter").has("S.G");
    fs::remove_file(&path).unwrap();
    gallery().press("←").sees_no("mine.toml");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_edits() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::opening(&folder.path().join("no such folder/a.toml"));
    assert!(
        !user
            .press("Esc w Ctrl+S")
            .sees("Could not save")
            .sees("a.toml *")
            .press("q s")
            .sees("Could not save")
            .has_quit()
    );
}

#[test]
fn leaving_unsaved_edits_asks() {
    let mut user = User::on("S.G");
    for keys in ["→ w q", "Ctrl+C", "Ctrl+N", "Ctrl+O z e b r a Enter", "O Enter"] {
        assert!(!user.press(keys).sees("unsaved edits").press("n").has("S#G").has_quit());
    }
    assert!(user.press("q y").has_quit());
}

#[test]
fn an_import_is_never_overwritten() {
    let text = "1\n4\n0 0\n1 2\n";
    let (_folder, path) = file("in.txt", text);
    let mut user = User::opening(&path);
    user.press("→ w Ctrl+S").sees("Save as").paste(path.to_str().unwrap()).press("Enter").sees("imported");
    user.press("Esc Ctrl+E t").paste(path.to_str().unwrap()).press("Enter").sees("own file");
    user.press("Esc Ctrl+S").paste(path.with_extension("").to_str().unwrap()).press("Enter").sees("in.toml");
    assert!(read(&path) == text && read(&path.with_extension("toml")).contains("S#.."));
}

#[test]
fn a_changed_file_reloads_at_the_same_layer_unless_it_is_broken() {
    let (_folder, path) = file("a.toml", "board = ['S...G']");
    let mut user = User::opening(&path);
    user.press("Space*2");
    fs::write(&path, "board = ['S....G']").unwrap();
    user.wait(1.0).has("S....G").sees("layer 2").sees_no("a.toml *");
    fs::write(&path, "board = ['S..?...G']").unwrap();
    user.wait(1.0)
        .has("S....G")
        .sees("last good board")
        .sees("unknown character")
        .press("Space")
        .sees("last good board");
    fs::write(&path, "board = ['S.G']").unwrap();
    user.wait(1.0).has("S.G").sees_no("last good board");
}

#[test]
fn two_changes_at_once_are_never_settled_silently() {
    let (_folder, path) = file("a.toml", "board = ['S...G']");
    let mut user = User::opening(&path);
    user.press("→ w");
    fs::write(&path, "board = ['S....G']").unwrap();
    user.wait(1.0).sees("Reload it?").press("n").has("S#..G").press("Ctrl+S").sees("Overwrite it?").press("n");
    assert_eq!(read(&path), "board = ['S....G']");
    fs::write(&path, "board = ['S.....G']").unwrap();
    user.wait(1.0).press("y").has("S.....G").press("u Ctrl+S");
    assert!(read(&path).contains("S#..G"));
}

#[test]
fn a_folder_is_a_playlist_in_natural_order() {
    let (folder, _) = file("10-last.toml", "board = ['SG']");
    fs::write(folder.path().join("9-first.txt"), "S.G").unwrap();
    fs::write(folder.path().join("notes.md"), "Not a puzzle").unwrap();
    User::opening(folder.path()).sees("9-first.txt 1/2").press("PgDn*3").sees("10-last.toml 2/2");
}

#[test]
fn a_change_that_was_declined_keeps_the_puzzle_marked_as_unsaved() {
    let (_folder, path) = file("a.toml", "board = ['S.G']");
    let mut user = User::opening(&path);
    user.press("→ w");
    fs::write(&path, "board = ['S..G']").unwrap();
    user.wait(1.0).press("n u").has("S.G").sees("a.toml *");
    fs::write(&path, "board = ['S.G']").unwrap();
    user.wait(1.0).sees_no("a.toml *");
}

#[test]
fn a_reload_follows_the_number_of_cases() {
    let cases = |count: usize| format!("{count}\n{}", "4\n0 0\n1 2\n".repeat(count));
    let (_folder, path) = file("in.txt", &cases(2));
    let mut user = User::opening(&path);
    fs::write(&path, cases(3)).unwrap();
    user.wait(1.0).sees("1/3").press("] ]").sees("3/3").press("[ [");
    fs::write(&path, cases(1)).unwrap();
    user.wait(1.0).sees_no("1/3").press("]").sees("the last puzzle");
    fs::write(&path, cases(3)).unwrap();
    user.wait(1.0).press("] ] → w [ [");
    fs::write(&path, cases(1)).unwrap();
    user.wait(1.0).sees("1/2").press("]").sees("in.txt * 2/2").sees("no case 3").has("S#.. ..G. .... ....");
}

#[test]
fn a_broken_file_shows_while_presenting() {
    let (_folder, path) = file("a.toml", "board = ['S.G']");
    let mut user = User::opening(&path);
    user.press("F");
    fs::write(&path, "board = ['S?.G']").unwrap();
    user.wait(1.0).sees("last good board");
}

#[test]
fn a_reload_in_the_middle_of_a_drag_ends_the_drag() {
    let text = "piece = 'log'\nsize = [6, 6]\nstart = [{ at = [1, 1], pose = 'horizontal' }]\ngoal = [4, 4]";
    for (row, col) in [(1, 1), (5, 5)] {
        let (_folder, path) = file("a.toml", text);
        let mut user = User::opening(&path);
        let (from, to) = (user.place(0, row, col), user.place(0, row, col - 1));
        user.mouse(Down(Left), from).mouse(Drag(Left), to);
        fs::write(&path, "board = ['S.G']").unwrap();
        if user.wait(1.0).shows("Reload it?") {
            user.press("y");
        }
        let to = user.place(0, 0, 1);
        user.mouse(Drag(Left), to).mouse(Up(Left), to).has("S.G");
    }
}

#[test]
fn a_pasted_matrix_is_asked_about_and_the_choice_can_be_changed() {
    let mut user = User::on("size = [4, 4]");
    user.paste("[[0,0,1],[1,1,1]]").sees("What do its symbols mean?").sees("0 is wall, 1 is floor");
    let first = user.buffer().clone();
    assert_ne!(user.press("↓").buffer(), &first);
    let walls = |user: &User| user.app.cx.puzzle().board.rows().flatten().filter(|tile| tile.symbol() == '#').count();
    assert_eq!(walls(user.press("Enter")), 2);
    assert_eq!(walls(user.press("Ctrl+R 1")), 4);
    assert_eq!(walls(user.press("Ctrl+R 5").types("0=ice,1=floor").press("Enter")), 0);
    user.paste("S.G\nanswer: 3").sees("does not agree: the right one is 2");
}

#[test]
fn saving_after_undoing_everything_gives_the_file_back_as_it_was() {
    let text = "\u{feff}# Top\r\nsize = [3, 4]  # small\r\n# The ends\nstart = [0,0]\r\ngoal  = [2,3]";
    let (_folder, path) = file("a.toml", text);
    let mut user = User::opening(&path);
    user.press("→ w Ctrl+S ↓ s Ctrl+S");
    assert!(read(&path).contains("board"));
    user.press("u u Ctrl+S").sees("Saved");
    assert_eq!(read(&path), text);
}

#[test]
fn a_large_board_is_saved_beside_the_keys() {
    let (_folder, path) = file("a.toml", "size = [1100, 1000]");
    let mut user = User::opening(&path);
    assert!(!user.hurries("w Ctrl+S Esc q").sees("Still saving").has_quit());
    assert!(user.wait(0.0).sees("Saved").sees_no("a.toml *").press("q").has_quit());
    assert_eq!(read(&path).matches('#').count(), 1);
}

#[test]
fn a_changed_file_gets_the_current_format_number() {
    let text = "format = 1  # old\nboard = \"\"\"\nS.G\n\"\"\"\n";
    let (_folder, path) = file("a.toml", text);
    let mut user = User::opening(&path);
    user.press("→ w Ctrl+S");
    assert_eq!(read(&path), text.replace('1', "2").replace("S.G", "S#G"));
    user.press("u Ctrl+S");
    assert_eq!(read(&path), text);
}
