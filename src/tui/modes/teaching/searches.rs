//! The menus of searches: the one to run, and one to race it against.

use anyhow::Result;

use super::compare;
use crate::analysis::Rival;
use crate::puzzle::Algorithm;
use crate::session::Edit;
use crate::tui::app::{Action, App, Choice, Dialog};
use crate::tui::commands::editing::edit;

pub fn choose(app: &mut App) -> Result<()> {
    let own = app.cx.puzzle().algorithm();
    menu(app, "Search", "Each is BFS with one thing changed.", own, |app, algorithm| {
        edit(app, &Edit::Algorithm(algorithm))?;
        app.act(Action::GoTo(0))
    })
}

pub fn race(app: &mut App) -> Result<()> {
    let own = app.cx.puzzle().algorithm();
    let text = format!("Which search runs beside {}?", own.title());
    let likeliest = match own {
        Algorithm::Bfs if !app.cx.puzzle().has_costs() => Algorithm::Dfs,
        Algorithm::Bfs | Algorithm::AStar => Algorithm::Dijkstra,
        _ => Algorithm::Bfs,
    };
    menu(app, "Race", &text, likeliest, |app, algorithm| compare::open(app, Rival::Search(algorithm)))
}

fn menu(
    app: &mut App,
    title: &str,
    text: &str,
    offer: Algorithm,
    pick: fn(&mut App, Algorithm) -> Result<()>,
) -> Result<()> {
    let choice = |algorithm: Algorithm| {
        Choice::new(algorithm.title(), move |app| pick(app, algorithm)).detail(algorithm.about())
    };
    let selected = Algorithm::ALL.iter().position(|&algorithm| algorithm == offer);
    Dialog { selected, ..Dialog::numbered(title, text, Algorithm::ALL.map(choice)) }.ask(app)
}
