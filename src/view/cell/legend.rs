//! The legend: a name for each look that is on show, and for no other.

use std::collections::BTreeMap;

use crate::puzzle::{Algorithm, Nature, Offset, Portal, Tile};
use crate::search::{FrontierKind, Search};
use crate::view::{Body, Label, Look, MoveKey, Occupant, Shade, Surface};

/// What a look means. Where there is no room for all, the last are left out first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Piece,
    Longer,
    Shorter,
    Cut,
    Wrong,
    Right,
    Guess,
    Highlight,
    MoveKey,
    Path,
    Corridor,
    Frontier,
    Fresh,
    Fire,
    Ice,
    Arrow,
    Portal(Portal),
    Exit,
    Fireproof,
    Number,
    Backward,
    Toll,
    Swept,
    Missed,
    Again,
    Turn,
    Stairs,
    Hop,
    Crossing,
    Key,
    Door,
    Start,
    Goal,
    Both,
    Wall,
}

/// Other names for some meanings.
pub type Renaming = Vec<(Meaning, &'static str)>;

/// What the looks are called in this search.
pub fn renaming(search: &Search) -> Renaming {
    let algorithm = search.algorithm();
    let has_costs = search.rules.cost_scale().differ();
    let names = [
        (search.frontier_kind() == FrontierKind::Stack, Meaning::Frontier, "on the stack"),
        (search.frontier_kind() == FrontierKind::Deque, Meaning::Frontier, "in the deque"),
        (search.frontier_kind() == FrontierKind::Heap, Meaning::Frontier, "in the heap"),
        (search.frontier_kind() != FrontierKind::Queue, Meaning::Fresh, "just found"),
        (algorithm.counts_cost(), Meaning::Number, "cost so far"),
        (algorithm.counts_cost(), Meaning::Right, "lowered"),
        (algorithm == Algorithm::Dfs, Meaning::Number, "backed out of"),
        (algorithm == Algorithm::Dfs, Meaning::Corridor, "its branch"),
        (algorithm == Algorithm::Bidirectional, Meaning::Number, "from start"),
        (algorithm == Algorithm::Bidirectional, Meaning::Right, "waves meet"),
        (has_costs, Meaning::Path, "cheapest path"),
        (!algorithm.is_sure(has_costs), Meaning::Path, "path found"),
    ];
    names.into_iter().filter(|&(applies, ..)| applies).map(|(_, meaning, name)| (meaning, name)).collect()
}

impl Meaning {
    /// `label` is what is written on its sample.
    const fn name(self, label: Label) -> &'static str {
        match self {
            Self::Piece => "taken out",
            Self::Longer => "longer",
            Self::Shorter => "shorter",
            Self::Cut => "no path",
            Self::Wrong => "blocked",
            Self::Right => "new",
            Self::Guess => "your guess",
            Self::Highlight => "look here",
            Self::MoveKey => "key to move here",
            Self::Path => "shortest path",
            Self::Corridor => "other shortest paths",
            Self::Frontier => "in the queue",
            Self::Fresh => "next layer",
            Self::Number if matches!(label, Label::None) => "reached",
            Self::Number => "distance from start",
            Self::Fire => "fire",
            Self::Ice => "ice",
            Self::Arrow => "one way out",
            Self::Portal(Portal::Step) => "one move to a twin",
            Self::Portal(Portal::Free) => "free move to a twin",
            Self::Portal(Portal::Forced) => "ends on its twin",
            Self::Exit => "exit",
            Self::Fireproof => "fireproof",
            Self::Hop => "takes the portal",
            Self::Backward => "from goal",
            Self::Toll => "cost to enter",
            Self::Swept => "must be clear",
            Self::Missed => "never reached",
            Self::Again => "queued again",
            Self::Turn => "turns",
            Self::Stairs => "changes floor",
            Self::Crossing => "changes board",
            Self::Key => "key",
            Self::Door => "its door",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Both => "start and goal",
            Self::Wall => "wall",
        }
    }
}

/// For each meaning, the first look that had it, stripped of all else.
#[derive(Clone, Debug, Default)]
pub struct ColourLegend(BTreeMap<Meaning, Look>);

impl ColourLegend {
    /// The looks that a plain search can have.
    pub fn usual() -> Self {
        let numbered = |shade: Shade| Look { shade, layer: Some(3), label: Label::Number(3), ..Look::default() };
        let occupied = |occupant: Occupant| Look { body: Some(Body::alone(occupant)), ..Look::default() };
        let mut legend = Self::default();
        legend.add(&[Shade::Wake, Shade::Frontier, Shade::Fresh, Shade::Path].map(numbered));
        legend.add(&[Occupant::Start, Occupant::Goal].map(occupied));
        legend.add(&[Look { label: Label::Number(3), ..occupied(Occupant::Piece) }]);
        legend
            .add(&b"#aA".map(|symbol| Look { tile: Tile::from_symbol(symbol).unwrap_or_default(), ..Look::default() }));
        legend
    }

    pub fn add(&mut self, looks: &[Look]) {
        let plain = Look::default();
        for look in looks {
            let mut note = |meaning: Meaning, sample: Look| {
                let known = self.0.entry(meaning).or_insert(sample);
                // The sample for the numbers is the smallest, which is the first that was seen.
                if let (Label::Number(old), Label::Number(new)) = (known.label, sample.label)
                    && new < old
                {
                    *known = sample;
                }
            };
            let shaded = Look { shade: look.shade, layer: look.layer, label: look.label, ..plain };
            let is_covered = look.body.is_some() && matches!(look.label, Label::None | Label::Number(0));
            match look.shade {
                Shade::Bare => match look.label {
                    Label::Longer(_) => note(Meaning::Longer, shaded),
                    Label::Shorter(_) => note(Meaning::Shorter, shaded),
                    Label::Cut => note(Meaning::Cut, shaded),
                    _ => {}
                },
                _ if is_covered || look.occupant() == Some(Occupant::Piece) => {}
                Shade::Wake | Shade::Faded => note(Meaning::Number, shaded),
                Shade::Path => note(Meaning::Path, Look { onward: Some(Offset::new(0, 1)), ..shaded }),
                Shade::Backward => note(Meaning::Backward, shaded),
                Shade::Corridor => note(Meaning::Corridor, shaded),
                Shade::Frontier => note(Meaning::Frontier, shaded),
                Shade::Fresh => note(Meaning::Fresh, shaded),
                Shade::Again => note(Meaning::Again, shaded),
                Shade::Missed => note(Meaning::Missed, shaded),
                Shade::Swept => note(Meaning::Swept, Look { shade: Shade::Swept, ..plain }),
                Shade::Lit => note(Meaning::Highlight, Look { shade: Shade::Lit, ..plain }),
                Shade::Maybe => note(Meaning::Guess, Look { shade: Shade::Maybe, ..plain }),
                Shade::Good => note(Meaning::Right, shaded),
                Shade::Bad => note(Meaning::Wrong, shaded),
            }
            let occupied = |occupant: Occupant| Look { body: Some(Body::alone(occupant)), ..plain };
            match look.occupant() {
                Some(Occupant::Piece) => note(Meaning::Piece, Look { label: look.label, ..occupied(Occupant::Piece) }),
                Some(Occupant::Start) => note(Meaning::Start, occupied(Occupant::Start)),
                Some(Occupant::Goal) => note(Meaning::Goal, occupied(Occupant::Goal)),
                Some(Occupant::Both) => note(Meaning::Both, occupied(Occupant::Both)),
                _ => {}
            }
            if look.toll.is_some() {
                note(Meaning::Toll, Look { toll: look.toll, ..plain });
            }
            let Surface { nature, twin, is_fireproof, is_exit, fire } = look.surface;
            let bare = Surface::default();
            let of_nature = match nature {
                Nature::Ice => Some(Meaning::Ice),
                Nature::Arrow(_) => Some(Meaning::Arrow),
                Nature::Portal(kind) => Some(Meaning::Portal(kind)),
                Nature::Plain | Nature::Fire => None,
            };
            let surfaces = [
                of_nature.map(|meaning| (meaning, look.tile, Surface { nature, twin, ..bare })),
                fire.map(|_| (Meaning::Fire, Tile::FLOOR, Surface::of(Nature::Fire))),
                is_exit.then_some((Meaning::Exit, Tile::FLOOR, Surface { is_exit, ..bare })),
                is_fireproof.then_some((Meaning::Fireproof, Tile::FLOOR, Surface { is_fireproof, ..bare })),
            ];
            for (meaning, tile, surface) in surfaces.into_iter().flatten() {
                note(meaning, Look { tile, surface, ..plain });
            }
            if let Some(offer) = look.offer {
                note(Meaning::MoveKey, Look { offer: Some(MoveKey { is_chosen: false, ..offer }), ..plain });
            }
            match look.crossing {
                Some(sign @ '↻') => note(Meaning::Turn, Look { crossing: Some(sign), ..plain }),
                Some(sign @ '↕') => note(Meaning::Stairs, Look { crossing: Some(sign), ..plain }),
                Some(sign @ '◎') => note(Meaning::Hop, Look { crossing: Some(sign), ..plain }),
                Some(sign) => note(Meaning::Crossing, Look { crossing: Some(sign), ..plain }),
                None => {}
            }
            match look.tile {
                Tile::WALL => note(Meaning::Wall, Look { tile: Tile::WALL, ..plain }),
                tile if look.lock().is_some() => {
                    note(if tile.is_key() { Meaning::Key } else { Meaning::Door }, Look { tile, ..plain });
                }
                _ => {}
            }
        }
    }

    /// Each look, and what it is called.
    pub fn entries(&self, renaming: &Renaming) -> Vec<(Look, &'static str)> {
        let name = |meaning: Meaning, label: Label| {
            renaming.iter().rfind(|(other, _)| *other == meaning).map_or(meaning.name(label), |&(_, name)| name)
        };
        self.0.iter().map(|(&meaning, &look)| (look, name(meaning, look.label))).collect()
    }
}
