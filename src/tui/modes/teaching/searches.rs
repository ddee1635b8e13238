//! The menus of searches: the one to run, and one to race it against.

use anyhow::Result;

use super::compare;
use crate::analysis::Rival;
use crate::puzzle::{Algorithm, validate};
use crate::session::Edit;
use crate::tui::app::{Action, App, Choice, Dialog};
use crate::tui::commands::editing::edit;

pub fn choose(app: &mut App) -> Result<()> {
    let text = format!("This is {}. Which search runs in its place?", app.cx.puzzle().algorithm().title());
    menu(app, "Search", &text, |app, algorithm| {
        edit(app, &Edit::Algorithm(algorithm))?;
        app.act(Action::GoTo(0))
    })
}

pub fn race(app: &mut App) -> Result<()> {
    let text = format!("Which search runs beside {}?", app.cx.puzzle().algorithm().title());
    menu(app, "Race", &text, |app, algorithm| compare::open(app, Rival::Search(algorithm)))
}

/// Lists every other search that can run on this puzzle.
fn menu(app: &mut App, title: &str, text: &str, pick: fn(&mut App, Algorithm) -> Result<()>) -> Result<()> {
    let puzzle = app.cx.puzzle();
    let mut choices = Vec::new();
    for algorithm in Algorithm::ALL {
        if algorithm != puzzle.algorithm() && validate(&puzzle.for_search(algorithm)).is_ok() {
            let choice = Choice::new(algorithm.title(), move |app| pick(app, algorithm));
            choices.push(choice.detail(algorithm.about()).key(key(algorithm)));
        }
    }
    let text = if choices.is_empty() { "No other search can run on this puzzle." } else { text };
    Dialog::menu(title, text, choices).ask(app)
}

const fn key(algorithm: Algorithm) -> char {
    match algorithm {
        Algorithm::Bfs => 'b',
        Algorithm::Dfs => 'd',
        Algorithm::ZeroOne => '0',
        Algorithm::Dijkstra => 'j',
        Algorithm::AStar => 'a',
        Algorithm::Greedy => 'g',
        Algorithm::Bidirectional => '2',
    }
}
