//! The words for a move that is more than one step: a ride, a slide, a portal.

use crate::puzzle::{Repeat, Tile};
use crate::search::{Passage, Refusal, Rule, Space, Try};
use crate::words::{count, list};

/// "slides 4 and stops at the wall", "takes portal T". A plain step needs no words.
pub fn course(space: &Space, passage: &Passage<'_>) -> Option<String> {
    let Passage { edge, steps, halt, .. } = *passage;
    let ending = match halt {
        Some(Refusal::Blocked(_, Tile::WALL)) => "stops at the wall".to_owned(),
        Some(Refusal::Blocked(_, door)) => format!("stops at {door}"),
        Some(Refusal::Against(_)) => "stops on the arrow".to_owned(),
        Some(_) => "stops at the edge".to_owned(),
        None => "comes off the ice".to_owned(),
    };
    let portal = passage.portal(space).map(|cell| space.puzzle().grounds.title(space.puzzle().board.tile(cell)));
    let parts = match (edge.repeat, portal) {
        (_, Some(portal)) if edge.rule == Rule::Hop => vec![format!("takes {portal}")],
        (_, Some(portal)) if steps == 1 => vec![format!("goes through {portal}")],
        (Repeat::Ride(_), Some(portal)) => vec![format!("rides {steps} into {portal}")],
        (_, Some(portal)) => vec![format!("slides {steps} into {portal}")],
        (Repeat::Ride(most), _) if steps <= most => vec![format!("rides {steps}")],
        (Repeat::Never, _) if steps == 1 && halt.is_none() => return None,
        _ => vec![format!("slides {steps}"), ending],
    };
    Some(list(parts, "and"))
}

/// The same for a move that is tried, which may have many landings: "rides up to 5 cells, 3 new".
pub fn reach(space: &Space, made: &Try<'_>) -> Option<String> {
    let passage = made.passage.as_ref()?;
    if made.landings < 2 {
        return course(space, passage);
    }
    let far = match made.edge.rule {
        Rule::Hop => format!("leads to {}", count(made.landings, "twin")),
        _ => format!("rides up to {}", count(passage.steps, "cell")),
    };
    Some(format!(
        "{far}, {}",
        if made.gains.is_empty() { "none new".to_owned() } else { format!("{} new", made.gains.len()) }
    ))
}
