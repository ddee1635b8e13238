//! No key, click, paste or size of window causes a panic.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::User;
use crate::analysis::program::{Ending, Recording, WatchedRun};
use crate::format::library;
use crate::generate::Random;
use crate::puzzle::{Puzzle, validate};
use crate::session::{Document, Playlist, Session};
use crate::testing::{costly_puzzles, puzzles, puzzles_with_extra_rules, seeded};
use crate::tui::app::{App, ModeId, dispatch, keys};
use crate::tui::commands::editing;
use crate::tui::modes::teaching::program::{self, Findings};
use crate::tui::screen::{Layout, Pen};

const PASTES: [&str; 9] = [
    "digraph { a -> a; a -> b; b -> a; a -> b [weight=0] }",
    "[graph]",
    "dx=[1,0,0]\rdy=[0,0,64]",
    "2\r4\r0 0\r1 1\r60\r0 0\r59 59",
    "1 1\r0",
    "0 1\r1 2",
    "\x1b[2J한",
    "2x1x1",
    "floors = 9\rsize = [3, 70]\rstart = [0, 0]",
];

/// Keys that begin in each mode, since chance alone seldom stays in one for long.
const OPENINGS: [&str; 15] = [
    "",
    "E a w",
    "E",
    "E a r",
    "E t",
    "O",
    "O → Enter",
    "' Space ^ ' ;",
    "^ # x r 2",
    "x 1",
    "t",
    "e",
    "N",
    "y",
    "' Enter ; t a Enter Enter",
];

fn random_event(app: &App, random: &mut Random, (width, height): (u16, u16)) -> Event {
    let key = |name: &str| Event::Key(keys::event(name).unwrap());
    match random.below(20) {
        0..=9 => key(random.pick(&app.bindings().flat_map(|binding| binding.keys[0].split(' ')).collect::<Vec<_>>())),
        10..=13 => key(random.pick(&[
            "Enter", "Esc", "Space", "Space", "End", "↓", "→", "1", "2", "3", "5", "8", "y", "n", "a", "ㅈ", "E", "w",
            "w", "o", "v", "|", "7", "PgDn", "PgUp", "'", "ц", "λ", "t", "Tab", "$", "@", "!", "f", "B", "x", "n", "N",
        ])),
        14 if random.chance(30) => Event::Paste(random.pick(&PASTES).to_owned()),
        _ => {
            use MouseEventKind::*;
            let left = MouseButton::Left;
            Event::Mouse(MouseEvent {
                kind: random.pick(&[
                    Down(left),
                    Down(left),
                    Drag(left),
                    Drag(left),
                    Up(left),
                    Down(MouseButton::Right),
                    Moved,
                    ScrollDown,
                    ScrollUp,
                ]),
                column: random.below(usize::from(width) + 3) as u16,
                row: random.below(usize::from(height) + 3) as u16,
                modifiers: random.pick(&[KeyModifiers::NONE, KeyModifiers::CONTROL]),
            })
        }
    }
}

/// Whether a prompt for a file's name is open. It is known by the title in its top border.
fn asks_for_file(app: &App) -> bool {
    let Some(prompt) = app.modes().find(|mode| mode.id() == ModeId::Prompt) else { return false };
    let screen = Rect::new(0, 0, 80, 24);
    let mut buffer = Buffer::empty(screen);
    let mut pen = Pen { buffer: &mut buffer, skin: app.cx.screen.skin, caret: None };
    prompt.draw(&mut pen, &Layout { screen, ..Layout::default() });
    let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
    let border: String = text.trim_start().chars().take(30).collect();
    ["Save as", "Save every case", "Export", "Open"].iter().any(|title| border.contains(title))
}

/// Opens the run of a program that queues cells at random.
fn watch_random_program(user: &mut User, random: &mut Random) {
    let puzzle = user.app.cx.puzzle().clone();
    let (mut cell, mut printed) = (puzzle.first_start().cell(), String::new());
    for distance in 0..20 {
        printed += &format!("gridwave {} {} {distance}\n", cell.row, cell.col);
        cell = random.cell(puzzle.size());
    }
    let [expected, answer] = ["1", "2"].map(String::from);
    let ending = Ending { expected, answer, is_right: false, finds_no_path: false, crash: None };
    let run = Some(WatchedRun::new(Recording::read(&printed, ""), &puzzle, ending).into());
    let findings = Findings { run, goes_to_wrong_step: true, rival: None, words: String::new() };
    program::open(&mut user.app, findings).unwrap();
}

/// Small built-in puzzles that are not one piece on a board.
fn of_other_kinds() -> impl Strategy<Value = Puzzle> {
    let names = [
        "26-the-wrong-way-first",
        "30-who-blocks-whom",
        "34-send-it-ahead",
        "39-two-and-two",
        "road-map",
        "what-is-a-graph",
        "river-crossing",
        "the-knights-ring",
    ];
    prop::sample::select(names.to_vec()).prop_map(|name| library::find(name).unwrap().puzzle())
}

proptest! {
    #![proptest_config(seeded(std::env::var("GRIDWAVE_MONKEYS").map_or(100, |cases| cases.parse().unwrap())))]

    #[test]
    fn random_use_never_panics(puzzles in prop::collection::vec(prop_oneof![puzzles(14), costly_puzzles(9), puzzles_with_extra_rules(9), of_other_kinds()], 1..3), seed in any::<u64>()) {
        let mut playlist = Playlist::of(Document::blank(None));
        for puzzle in &puzzles {
            let mut session = Session::new(Document::blank(None));
            session.rewrite(puzzle.clone(), None, "began");
            playlist.adopt(session.document);
        }
        let (mut user, mut random, mut size) = (User::with(Some(playlist)), Random::new(seed), (80, 24));
        user.press(random.pick(&OPENINGS));
        if random.chance(10) && puzzles[0].graph.is_none() && !puzzles[0].has_several_pieces() {
            watch_random_program(&mut user, &mut random);
        }
        for _ in 0..300 {
            if random.chance(4) {
                size = (random.pick(&[0, 1, 29, 30, 31, 45, 80, 80, 131]), random.pick(&[0, 1, 9, 10, 11, 15, 24, 24, 50]));
                user.resize(size.0, size.1);
            }
            // A reload or a generator may change the puzzle at any time, in the middle of a drag too.
            if random.chance(1) {
                editing::take_generated(&mut user.app, puzzles[random.below(puzzles.len())].clone());
            }
            if random.chance(2) {
                let in_menus: Vec<_> = user.app.bindings().filter(|binding| binding.keys[0].contains(' ')).collect();
                user.press(":").paste(random.pick(&in_menus).name).press("Enter");
            }
            let event = random_event(&user.app, &mut random, size);
            // This would touch real files.
            if event != Event::Key(keys::event("Ctrl+O").unwrap()) {
                dispatch(&mut user.app, event, &user.layout);
            }
            if asks_for_file(&user.app) {
                user.app.pop(ModeId::Prompt);
            }
            prop_assert!(user.layout.hints.iter().all(|((key, _), _)| keys::event(key).is_some()));
            // Some events come in bursts, with no frame between them.
            if random.chance(60) {
                user.wait(random.pick(&[0.0, 0.6]));
            }
            prop_assert_eq!(validate(user.app.cx.puzzle()), Ok(()));
        }
    }
}

#[test]
fn every_size_of_window_works_or_says_that_it_is_too_small() {
    for keys in [
        "i Q c Space >",
        "x 1 X",
        "?",
        ":",
        "O",
        "e Space",
        "F End p",
        "Z Z Z",
        "E a r a w",
        "E t",
        "E o C d",
        "O → →",
        "^ # Space",
        ";",
    ] {
        let mut user = User::on("6-poses");
        user.press(keys);
        for (width, height) in (0..50).step_by(3).flat_map(|width| (0..16).map(move |height| (width, height))) {
            let is_small = width < 30 || height < 10;
            assert!(
                user.resize(width, height).shows("small") == is_small || (is_small && width * height < 60),
                "{}",
                user.screen()
            );
        }
    }
}
