//! The words for a move that is more than one step: a ride, a slide, a portal.

use crate::analysis::{AnySearch, Try};
use crate::puzzle::{Repeat, Tile};
use crate::rules::grid::{GridRules, MoveKind, Refusal, Transition};
use crate::words::{count, list};

/// "slides 4 and stops at the wall", "takes portal T". A plain step needs no words.
pub fn course(rules: &GridRules, transition: &Transition<'_>) -> Option<String> {
    let Transition { edge, steps, halt, .. } = *transition;
    let ending = match halt {
        Some(Refusal::ShutGate(_)) => "stops at the gate".to_owned(),
        Some(Refusal::Blocked(_, Tile::WALL) | Refusal::ThinWall(_)) => "stops at the wall".to_owned(),
        Some(Refusal::Blocked(_, door)) => format!("stops at {door}"),
        Some(Refusal::Against(_)) => "stops on the arrow".to_owned(),
        Some(_) => "stops at the edge".to_owned(),
        None => "comes off the ice".to_owned(),
    };
    let portal = transition.portal(rules).map(|cell| rules.puzzle().grounds.title(rules.puzzle().board.tile(cell)));
    let parts = match (edge.repeat, portal) {
        (_, Some(portal)) if edge.kind == MoveKind::Hop => vec![format!("takes {portal}")],
        (_, Some(portal)) if steps == 1 => vec![format!("goes through {portal}")],
        (Repeat::Ride(_), Some(portal)) => vec![format!("rides {steps} into {portal}")],
        (_, Some(portal)) => vec![format!("slides {steps} into {portal}")],
        (Repeat::Ride(most), _) if steps <= most => vec![format!("rides {steps}")],
        (Repeat::Never, _) if steps == 1 && halt.is_none() => return None,
        _ => vec![format!("slides {steps}"), ending],
    };
    Some(list(parts, "and"))
}

/// The words for a move that is tried, which may have many successors: "rides up to 5 cells, 3 new".
pub fn reach(search: &AnySearch, tried: &Try<'_>) -> Option<String> {
    let transition = tried.on_grid.as_ref().and_then(|on_grid| on_grid.transition.as_ref());
    if tried.successors < 2 {
        return course(search.board(), transition?);
    }
    let far = match transition {
        Some(transition) if transition.edge.kind == MoveKind::Hop => {
            format!("leads to {}", count(tried.successors, "twin"))
        }
        _ => format!("rides up to {}", count(transition.map_or(tried.successors, |own| own.steps), "cell")),
    };
    Some(format!(
        "{far}, {}",
        if tried.gains.is_empty() { "none new".to_owned() } else { format!("{} new", tried.gains.len()) }
    ))
}
