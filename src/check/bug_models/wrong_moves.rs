//! Models of a program whose move table is wrong.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::model::BugModel;
use crate::format::Judge;
use crate::format::judge::Field;
use crate::puzzle::{Move, Offset, Piece, Repeat};
use crate::rules::grid::MoveKind;

pub fn all(judge: &'static Judge) -> Vec<BugModel> {
    let mut models = vec![
        BugModel::of_moves(
            "it moves only down and to the right, though a path may have to go back",
            Arc::new(|_, _, edge, _| edge.by.rows >= 0 && edge.by.cols >= 0),
        ),
        with_piece("it never moves diagonally", remove_diagonals),
        with_piece("it moves diagonally too, which the problem does not allow", add_diagonals),
        with_piece("each of its moves goes only one step", remove_repeats),
        with_piece("it may stop in the middle of a slide", Piece::turn_slides_into_rides),
        with_piece("its rides never stop before a wall does", turn_rides_into_slides),
    ];
    let mut steps: BTreeSet<(bool, Offset)> = judge.piece.moves.iter().map(|step| (false, step.by)).collect();
    if let Some(special) = &judge.special {
        steps.extend(special.piece.moves.iter().map(|step| (true, step.by)));
    }
    for (is_special, by) in steps.into_iter().take(32) {
        let words = match by {
            Offset::ZERO => "it never turns".to_owned(),
            _ => format!("its move table lacks the (row, column) step {by}"),
        };
        let kind = if is_special { MoveKind::Special } else { MoveKind::Own };
        models.push(BugModel::of_moves(words, Arc::new(move |_, _, edge, _| (edge.kind, edge.by) != (kind, by))));
    }
    if judge.has(Field::Floors) {
        models.extend([
            BugModel::of_moves("it never changes floor", Arc::new(|_, _, edge, _| edge.floors() == 0)),
            BugModel::of_moves("it never goes to the floor before", Arc::new(|_, _, edge, _| edge.floors() >= 0)),
            BugModel::of_moves("it never goes to the next floor", Arc::new(|_, _, edge, _| edge.floors() <= 0)),
        ]);
    }
    models
}

/// The program searches with a changed piece.
fn with_piece(words: &str, change: fn(&mut Piece)) -> BugModel {
    BugModel::of_puzzle(words, move |case| {
        let mut other = case.clone();
        change(Arc::make_mut(&mut other.piece));
        if other.piece == case.piece { None } else { Some(other) }
    })
}

fn remove_diagonals(piece: &mut Piece) {
    piece.moves.retain(|step| (step.by.rows * step.by.cols).abs() != 1 || step.repeat != Repeat::Never);
}

fn add_diagonals(piece: &mut Piece) {
    let is_side_step = |step: &Move| Offset::SIDES.contains(&step.by) && step.repeat == Repeat::Never;
    if piece.moves.len() == 4 && piece.moves.iter().all(is_side_step) {
        piece
            .moves
            .extend([(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(rows, cols)| Move::jump(Offset::new(rows, cols))));
    }
}

fn remove_repeats(piece: &mut Piece) {
    for step in &mut piece.moves {
        step.repeat = Repeat::Never;
    }
}

fn turn_rides_into_slides(piece: &mut Piece) {
    for step in piece.moves.iter_mut().filter(|step| matches!(step.repeat, Repeat::Ride(_))) {
        step.repeat = Repeat::Slide;
    }
}
