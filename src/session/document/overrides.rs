//! `--piece`, `--start`, `--goal`, `--regions` and `--algorithm` apply to one run only, so saving keeps the values in the file.

use std::sync::Arc;

use crate::puzzle::{Flaw, Puzzle, Role, ends, validate};
use crate::words::list;

/// Returns the puzzle to save, and a few words on how it differs from the screen. `file` is what the file holds, and
/// `opened` is what the options made of it. A part that the user has not changed goes back to the file's own. A part
/// that the user has changed is an edit, and is saved.
pub fn without_overrides(edited: &Puzzle, opened: &Puzzle, file: &Puzzle) -> Result<(Puzzle, String), Flaw> {
    let (mut kept, mut taken) = (Vec::new(), Vec::new());
    let mut keeps_own = |part: &'static str, is_overridden: bool, is_edited: bool| {
        match (is_overridden, is_edited) {
            (true, false) => kept.push(part),
            (true, true) => taken.push(part),
            (false, _) => {}
        }
        !is_edited
    };
    let mut puzzle = edited.clone();
    if keeps_own("piece", opened.piece != file.piece, edited.piece != opened.piece) {
        puzzle.set_piece(Arc::clone(&file.piece));
    }
    // A pose is a number in one piece's list, so starts and goals are compared on the same piece.
    let with_piece = |of: &Puzzle, like: &Puzzle| {
        let mut copy = of.clone();
        copy.set_piece(Arc::clone(&like.piece));
        copy
    };
    let own = with_piece(file, &puzzle);
    let nodes = |of: &Puzzle, role: Role| -> Vec<String> {
        of.graph.iter().flat_map(|graph| graph.ends(role).iter().map(|&node| graph.name(node).to_owned())).collect()
    };
    for role in Role::BOTH {
        let differs = |new: &Puzzle, old: &Puzzle| {
            new.placed(role) != with_piece(old, new).placed(role)
                || nodes(new, role) != nodes(old, role)
                || (role == Role::Goal && new.goal_kind != old.goal_kind)
        };
        if keeps_own(role.name(), differs(opened, file), differs(edited, opened)) {
            *puzzle.ends_mut(role) = own.ends(role).to_vec();
            if let Some(graph) = puzzle.graph_mut() {
                let found: Result<_, _> = nodes(file, role).iter().map(|name| graph.find(name)).collect();
                graph.ends[role as usize] = found?;
            }
            if role == Role::Goal {
                puzzle.goal_kind = own.goal_kind;
            }
        }
    }
    if keeps_own("search", opened.algorithm != file.algorithm, edited.algorithm != opened.algorithm) {
        puzzle.algorithm = file.algorithm;
    }
    ends::find_exits(&mut puzzle);
    validate(&puzzle)?;
    let mut remark = String::new();
    if !kept.is_empty() {
        remark += &format!("; it keeps its own {}", list(kept, "and"));
    }
    if !taken.is_empty() {
        remark += &format!("; it takes the {} on screen", list(taken, "and"));
    }
    Ok((puzzle, remark))
}
