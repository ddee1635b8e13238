//! The legend: a name for each look that is on show, and for no other.

use std::collections::BTreeMap;

use crate::puzzle::{Algorithm, Nature, Offset, Tile};
use crate::search::{FrontierKind, Search};
use crate::view::{Body, CellLabel, Depth, Look, MoveKey, Occupant, Shade, Surface, TokenColour};

/// What a look means. If the legend has no room for all, it leaves out the last ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Piece,
    Moved,
    Box,
    BoxOnTarget,
    GoalOfPiece,
    Longer,
    Shorter,
    Cut,
    Wrong,
    Right,
    Guess,
    Highlight,
    MoveKey,
    Path,
    OtherPath,
    Frontier,
    NextLayer,
    GoalOnIce,
    Fire,
    /// Every arrow counts as the one that points up.
    Ground(Nature),
    TakenGem,
    Exit,
    Fireproof,
    Number,
    Backward,
    EntryCost,
    PassedOver,
    Missed,
    Again,
    Turn,
    Stairs,
    Hop,
    Crossing,
    Key,
    Door,
    OpenDoor,
    Start,
    Goal,
    Both,
    Wall,
}

/// Other names for some meanings. A later name replaces an earlier one.
pub type Renaming = Vec<(Meaning, &'static str)>;

/// What the looks are called in this search.
pub fn renaming(search: &Search) -> Renaming {
    let algorithm = search.algorithm();
    let has_costs = search.rules.has_costs();
    let names = [
        (search.frontier_kind() == FrontierKind::Stack, Meaning::Frontier, "on the stack"),
        (search.frontier_kind() == FrontierKind::Deque, Meaning::Frontier, "in the deque"),
        (search.frontier_kind() == FrontierKind::Heap, Meaning::Frontier, "in the heap"),
        (search.frontier_kind() != FrontierKind::Queue, Meaning::NextLayer, "just found"),
        (algorithm.counts_cost(), Meaning::Number, "cost so far"),
        (algorithm.counts_cost(), Meaning::Right, "lowered"),
        (algorithm == Algorithm::Dfs, Meaning::Number, "backed out of"),
        (algorithm == Algorithm::Dfs, Meaning::OtherPath, "its branch"),
        (algorithm == Algorithm::Bidirectional, Meaning::Number, "from start"),
        (algorithm == Algorithm::Bidirectional, Meaning::Right, "waves meet"),
        (search.counts_regions(), Meaning::Number, "its region"),
        (has_costs, Meaning::Path, "cheapest path"),
        (!algorithm.is_sure(has_costs), Meaning::Path, "path found"),
    ];
    names.into_iter().filter(|&(applies, ..)| applies).map(|(_, meaning, name)| (meaning, name)).collect()
}

impl Meaning {
    /// `label` is what is written on its sample.
    const fn name(self, label: CellLabel) -> &'static str {
        match self {
            Self::Piece => "taken out",
            Self::Moved => "just moved",
            Self::Box => "box",
            Self::BoxOnTarget => "box on target",
            Self::GoalOfPiece => "goal",
            Self::Longer => "longer",
            Self::Shorter => "shorter",
            Self::Cut => "no path",
            Self::Wrong => "blocked",
            Self::Right => "new",
            Self::Guess => "your guess",
            Self::Highlight => "look here",
            Self::MoveKey => "key to move here",
            Self::Path => "shortest path",
            Self::OtherPath => "other shortest paths",
            Self::Frontier => "in the queue",
            Self::NextLayer => "next layer",
            Self::Number if matches!(label, CellLabel::None) => "reached",
            Self::Number => "distance from start",
            Self::Fire => "fire",
            Self::Ground(nature) => match nature.words() {
                Some(words) => words.name,
                None => "floor",
            },
            Self::TakenGem => "gem taken",
            Self::Exit => "exit",
            Self::Fireproof => "fireproof",
            Self::Hop => "takes the portal",
            Self::Backward => "from goal",
            Self::EntryCost => "cost to enter",
            Self::PassedOver => "must be clear",
            Self::Missed => "never reached",
            Self::Again => "queued again",
            Self::Turn => "turns",
            Self::Stairs => "changes floor",
            Self::Crossing => "changes board",
            Self::Key => "key",
            Self::Door => "locked door",
            Self::OpenDoor => "open door",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::GoalOnIce => "goal on ice: stops no slide",
            Self::Both => "start and goal",
            Self::Wall => "wall",
        }
    }
}

/// A sample look for each meaning that is on show.
#[derive(Clone, Debug, Default)]
pub struct ColourLegend(BTreeMap<Meaning, Look>);

impl ColourLegend {
    /// The looks that a plain search can have.
    pub fn usual() -> Self {
        let numbered =
            |shade: Shade| Look { shade, depth: Some(Depth(50)), label: CellLabel::Number(3), ..Look::default() };
        let occupied = |occupant: Occupant| Look { body: Some(Body::alone(occupant)), ..Look::default() };
        let mut legend = Self::default();
        legend.add(&[Shade::Visited, Shade::Frontier, Shade::NextLayer, Shade::Path].map(numbered));
        legend.add(&[Occupant::Start, Occupant::Goal].map(occupied));
        legend.add(&[Look { label: CellLabel::Number(3), ..occupied(Occupant::Piece) }]);
        legend
            .add(&b"#aA".map(|symbol| Look { tile: Tile::from_symbol(symbol).unwrap_or_default(), ..Look::default() }));
        legend
    }

    pub fn add(&mut self, looks: &[Look]) {
        for look in looks {
            self.add_shade(look);
            self.add_ground(look);
            self.add_things(look);
        }
    }

    /// Keeps the first sample of each meaning or, if they have numbers, the sample with the smallest.
    fn note(&mut self, meaning: Meaning, sample: Look) {
        let known = self.0.entry(meaning).or_insert(sample);
        if let (CellLabel::Number(old), CellLabel::Number(new)) = (known.label, sample.label)
            && new < old
        {
            *known = sample;
        }
    }

    fn add_shade(&mut self, look: &Look) {
        let shade_only = Look { shade: look.shade, ..Look::default() };
        let numbered = Look { depth: look.depth, region: look.region, label: look.label, ..shade_only };
        let is_covered = look.body.is_some() && matches!(look.label, CellLabel::None | CellLabel::Number(0));
        let (meaning, sample) = match look.shade {
            Shade::Bare => match look.label {
                CellLabel::Longer(_) => (Meaning::Longer, numbered),
                CellLabel::Shorter(_) => (Meaning::Shorter, numbered),
                CellLabel::Cut => (Meaning::Cut, numbered),
                _ => return,
            },
            _ if is_covered || look.occupant() == Some(Occupant::Piece) => return,
            Shade::Visited | Shade::Faded => (Meaning::Number, numbered),
            Shade::Path => (Meaning::Path, numbered),
            Shade::Backward => (Meaning::Backward, numbered),
            Shade::OtherPath => (Meaning::OtherPath, numbered),
            Shade::Frontier => (Meaning::Frontier, numbered),
            Shade::NextLayer => (Meaning::NextLayer, numbered),
            Shade::Again => (Meaning::Again, numbered),
            Shade::Missed => (Meaning::Missed, numbered),
            Shade::Good => (Meaning::Right, numbered),
            Shade::Bad => (Meaning::Wrong, numbered),
            Shade::PassedOver => (Meaning::PassedOver, shade_only),
            Shade::Lit => (Meaning::Highlight, shade_only),
            Shade::Maybe => (Meaning::Guess, shade_only),
        };
        self.note(meaning, sample);
    }

    fn add_ground(&mut self, look: &Look) {
        let (plain, bare) = (Look::default(), Surface::default());
        let Surface { nature, twin, is_fireproof, is_exit, fire, is_taken, .. } = look.surface;
        let special = Look { tile: look.tile, surface: Surface { nature, twin, is_taken, ..bare }, ..plain };
        let floor = |surface: Surface| Look { tile: Tile::FLOOR, surface, ..plain };
        match nature {
            Nature::Plain | Nature::Fire => {}
            Nature::Target if look.token().is_some() => {}
            Nature::Gem if is_taken => self.note(Meaning::TakenGem, special),
            Nature::Arrow(_) => self.note(Meaning::Ground(Nature::Arrow(Offset::SIDES[0])), special),
            _ => self.note(Meaning::Ground(nature), special),
        }
        if fire.is_some() {
            self.note(Meaning::Fire, floor(Surface::of(Nature::Fire)));
        }
        if is_exit {
            self.note(Meaning::Exit, floor(Surface { is_exit, ..bare }));
        }
        if is_fireproof {
            self.note(Meaning::Fireproof, floor(Surface { is_fireproof, ..bare }));
        }
        if look.entry_cost.is_some() {
            self.note(Meaning::EntryCost, Look { entry_cost: look.entry_cost, ..plain });
        }
        if look.tile == Tile::WALL {
            self.note(Meaning::Wall, Look { tile: Tile::WALL, ..plain });
        } else if look.is_open_door() {
            self.note(Meaning::OpenDoor, Look { tile: look.tile, is_used: true, ..plain });
        } else if look.lock().is_some() {
            self.note(if look.tile.is_key() { Meaning::Key } else { Meaning::Door }, Look { tile: look.tile, ..plain });
        }
    }

    /// Adds what lies on the cell: a start, a goal, the piece, a move's key, or a sign of the path.
    fn add_things(&mut self, look: &Look) {
        let plain = Look::default();
        let occupied = Look { body: look.occupant().map(Body::alone), ..plain };
        match look.occupant() {
            // The sample is the piece's anchor, which is the cell that has its number or its letter.
            Some(Occupant::Piece) if !look.is_beside_anchor() => {
                let body = look.body.map(Body::shrunk);
                self.note(Meaning::Piece, Look { label: look.label, beneath: look.beneath, body, ..plain });
            }
            Some(Occupant::Token(token)) if token.has_moved => self.note(Meaning::Moved, occupied),
            Some(Occupant::Token(token)) if token.colour == TokenColour::Box => {
                self.note(if token.is_home { Meaning::BoxOnTarget } else { Meaning::Box }, occupied);
            }
            None if look.goal_of.is_some() => self.note(Meaning::GoalOfPiece, Look { goal_of: look.goal_of, ..plain }),
            Some(Occupant::Start) => self.note(Meaning::Start, occupied),
            Some(Occupant::Goal) if look.surface.nature == Nature::Ice => {
                self.note(Meaning::GoalOnIce, Look { tile: look.tile, surface: Surface::of(Nature::Ice), ..occupied });
            }
            Some(Occupant::Goal) => self.note(Meaning::Goal, occupied),
            Some(Occupant::Both) => self.note(Meaning::Both, occupied),
            _ => {}
        }
        if let Some(move_key) = look.move_key {
            self.note(Meaning::MoveKey, Look { move_key: Some(MoveKey { is_chosen: false, ..move_key }), ..plain });
        }
        let meaning = match look.crossing {
            Some('↻') => Meaning::Turn,
            Some('↕') => Meaning::Stairs,
            Some('◎') => Meaning::Hop,
            Some(_) => Meaning::Crossing,
            None => return,
        };
        self.note(meaning, Look { crossing: look.crossing, ..plain });
    }

    /// Each look, and what it is called.
    pub fn entries(&self, renaming: &Renaming) -> Vec<(Look, &'static str)> {
        let name = |meaning: Meaning, label: CellLabel| {
            renaming.iter().rfind(|(other, _)| *other == meaning).map_or(meaning.name(label), |&(_, name)| name)
        };
        self.0.iter().map(|(&meaning, &look)| (look, name(meaning, look.label))).collect()
    }
}
