//! The menu of mistakes to compare with.

use std::sync::Arc;

use anyhow::Result;

use super::{compare, searches};
use crate::analysis::Rival;
use crate::format::{self, pieces};
use crate::puzzle::{Algorithm, Piece};
use crate::search::mistakes::{self, other_table};
use crate::tui::app::{App, Choice, Dialog};
use crate::tui::modes::editing::move_table;

pub fn menu(app: &mut App) -> Result<()> {
    let puzzle = app.cx.puzzle();
    if puzzle.has_several_pieces() {
        return searches::race(app);
    }
    let own = &puzzle.piece;
    let mut choices = Vec::new();
    let mut digits = '1'..='9';
    for mistake in mistakes::all() {
        let is_of_bfs = mistake.of == Algorithm::Bfs;
        // A mistake in another search is offered only if there are costs, or that search is running.
        let is_relevant = is_of_bfs || puzzle.has_costs() || mistake.of == puzzle.algorithm();
        if is_relevant && mistake.can_run_on(puzzle) && (mistake.applies_to)(puzzle) {
            let mut choice = Choice::new(mistake.name, move |app| compare::open(app, Rival::Mistake(mistake)));
            choice.key = digits.next();
            choices.push(if is_of_bfs { choice } else { choice.detail(format!("in {}", mistake.of.title())) });
        }
    }
    if own.is_simple() && puzzle.graph.is_none() {
        choices.push(Choice::new(other_table::MISTAKE.name, compare_tables).detail("paste or click yours").key('m'));
        let likeness = |piece: &Arc<Piece>| piece.offsets().iter().filter(|by| own.offsets().contains(by)).count();
        let known = pieces::ALL.iter().map(pieces::BuiltIn::piece).filter(|piece| piece.is_simple());
        // A table of the user's own is probably a mistyped copy of the built-in piece that is most like it.
        if let Some(truth) = known.rev().max_by_key(likeness)
            && !truth.behaves_like(own)
            && pieces::name_of(own).is_none()
        {
            let label = format!("this table, beside a true {}", truth.name);
            choices
                .push(Choice::new(label, move |app| compare::open(app, Rival::OwnTable(Arc::clone(&truth)))).key('t'));
        }
    }
    // A table that is pasted here is the one to compare with, not the puzzle's.
    let before_paste = |app: &mut App, text: &str| match format::move_table::read(&text.replace('\r', "\n")) {
        Some(Ok(_)) if app.cx.puzzle().piece.is_simple() => compare_tables(app),
        _ => Ok(()),
    };
    let text = if puzzle.graph.is_some() { "" } else { "Or paste the table of distances that your program printed." };
    choices.push(Choice::new("race another search", searches::race).key('r'));
    Dialog { before_paste: Some(before_paste), ..Dialog::menu("Compare with a mistake", text, choices) }.ask(app)
}

fn compare_tables(app: &mut App) -> Result<()> {
    let table = Arc::clone(&app.cx.puzzle().piece);
    compare::open(app, Rival::Table(Arc::clone(&table)))?;
    move_table::open(app, Some(table))
}
