//! What makes a puzzle sound. Every reader and every edit passes through here.

use super::{Algorithm, Cell, Cost, CostScale, ExtraRule, Placement, Portal, Puzzle, Role, Size, Tile, limits};

/// Why a puzzle is not sound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error(
        "wall breaks need a piece of one cell: a broken wall stays, so the {0} would pay for it again at every move"
    )]
    BreaksWithLargePiece(String),
    #[error("wall breaks do not go with keys and doors: going back for a key would pay for a broken wall again")]
    BreaksWithLocks,
    #[error("wall breaks do not go with {0}: a wall would both stop the piece and give way to it")]
    BreaksWithRepeats(ExtraRule),
    #[error("fire does not go with {0}: the cheapest way to a cell may come too late")]
    FireWithCosts(&'static str),
    #[error("{0} cannot search with fire: it may come to a cell too late, and never try a sooner way; bfs can")]
    FireWithSearch(Algorithm),
    /// With how many cells it has, and the one to point at.
    #[error("a forced portal has exactly two cells, but `{}` has {}", .0.symbol(), .1)]
    Unpaired(Tile, usize, Cell),
    #[error("special moves come from a piece of one cell and one pose, which the {0} is not")]
    SpecialNotSimple(String),
    #[error("the legend gives `{}` another meaning, so {} cannot be drawn", .0.symbol(), .0)]
    Redefined(Tile),
    #[error("the costs could overflow: make the largest smaller, or give them fewer decimals")]
    Overflow,
    #[error("zero-one needs every cost to be 0 or 1, and a step here can cost {0}; dijkstra takes any costs")]
    NotZeroOne(Cost),
    #[error("bidirectional cannot run {0} backwards")]
    OneWay(String),
    #[error("{0} takes up to {1} states with these moves, and this puzzle has {2}; bfs takes more")]
    TooLargeFor(Algorithm, usize, usize),
    #[error("a puzzle with {0} takes up to {1} states with these moves, and this one has {2}")]
    TooLargeWith(ExtraRule, usize, usize),
    #[error(transparent)]
    TooLarge(#[from] limits::Breach),
    /// A start or goal cannot have its anchor at `cell`. `place` is its placement in words.
    #[error("the {role} at {place} {obstacle}")]
    Misplaced { role: Role, cell: Cell, place: String, obstacle: Obstacle },
}

/// What keeps a start or goal from its place.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Obstacle {
    #[display("is off the board, which runs from (0,0) to {}", _0.name(_0.last_cell()))]
    OffBoard(Size),
    #[display("sticks out over the edge of the board")]
    Edge,
    #[display("is on a {_0}")]
    UnderAnchor(Tile),
    #[display("lies on the {_0} at {_1}")]
    UnderFootprint(Tile, Cell),
}

impl Puzzle {
    pub fn validate(&self) -> Result<(), Flaw> {
        if self.breaks > 0 && !self.piece.covers_one_cell() {
            return Err(Flaw::BreaksWithLargePiece(self.piece.name.clone()));
        }
        if self.breaks > 0 && self.board.kinds().has_locks() {
            return Err(Flaw::BreaksWithLocks);
        }
        if let Some(special) = self.special.as_ref().filter(|special| !special.piece.is_simple()) {
            return Err(Flaw::SpecialNotSimple(special.piece.name.clone()));
        }
        limits::check_states(self.size(), self.planes_per_floor())?;
        let kinds = self.board.kinds();
        let is_lost = |tile: &Tile| kinds.contains(*tile) && self.grounds.symbol_for(tile.symbol() as u8).is_none();
        let meaningless = self.board.grounds().find(|tile| self.grounds.drawn_as(tile.symbol() as u8).is_none());
        if let Some(tile) = Tile::locks().find(is_lost).or(meaningless) {
            return Err(Flaw::Redefined(tile));
        }
        self.suits_its_extra_rules()?;
        self.suits_its_search()?;
        for role in Role::BOTH {
            for end in self.ends(role) {
                self.place(role, end.cell(), end.pose())?;
            }
        }
        Ok(())
    }

    /// A start or goal at `cell`, or the reason why it cannot be there.
    pub fn place(&self, role: Role, cell: Cell, pose: usize) -> Result<Placement, Flaw> {
        let size = self.size();
        if !size.contains(cell) {
            return Err(Flaw::Misplaced { role, cell, place: size.name(cell), obstacle: Obstacle::OffBoard(size) });
        }
        let placement = Placement::new(cell, pose);
        let shape = &self.piece.poses[pose].cells;
        for &offset in shape {
            let obstacle = match size.step(cell, offset) {
                None => Obstacle::Edge,
                Some(under) if self.bears(role, under) => continue,
                Some(under) if shape.len() == 1 => Obstacle::UnderAnchor(self.board.tile(under)),
                Some(under) => Obstacle::UnderFootprint(self.board.tile(under), under),
            };
            return Err(Flaw::Misplaced { role, cell, place: self.describe(placement), obstacle });
        }
        Ok(placement)
    }

    /// Whether a start or goal may be at `placement`.
    pub fn fits(&self, role: Role, placement: Placement) -> bool {
        let mut cells = self.piece.poses[placement.pose()].cells.iter();
        cells.all(|&offset| self.size().step(placement.cell(), offset).is_some_and(|under| self.bears(role, under)))
    }

    /// Whether a start or goal may cover `cell`. A goal may be on a door; a start has no key yet.
    pub fn bears(&self, role: Role, cell: Cell) -> bool {
        let tile = self.board.tile(cell);
        tile != Tile::WALL && (role == Role::Goal || !tile.is_door())
    }

    /// How many states it has. It must be within the limits.
    pub fn state_count(&self) -> usize {
        self.size().cell_count() * self.planes_per_floor() as usize
    }

    /// The first forced portal that has not exactly two cells.
    pub fn unpaired_portal(&self) -> Option<Flaw> {
        self.portals().filter(|&(_, kind)| kind == Portal::Forced).find_map(|(tile, _)| {
            let cells = || self.board.cells_of(tile);
            Some(Flaw::Unpaired(tile, Some(cells().count()).filter(|&count| count != 2)?, cells().take(3).last()?))
        })
    }

    fn suits_its_extra_rules(&self) -> Result<(), Flaw> {
        let extra_rules = self.extra_rules();
        let Some(&first) = extra_rules.first() else { return Ok(()) };
        self.unpaired_portal().map_or(Ok(()), Err)?;
        if let Some(&extra_rule) = extra_rules.iter().find(|extra_rule| extra_rule.repeats() && self.breaks > 0) {
            return Err(Flaw::BreaksWithRepeats(extra_rule));
        }
        if extra_rules.contains(&ExtraRule::Fire) && self.has_costs() {
            let is_free = self.portals().any(|(_, kind)| kind == Portal::Free);
            return Err(Flaw::FireWithCosts(if is_free { "free portals, whose costs are 0" } else { "costs" }));
        }
        let most = limits::TRIES_WITH_EXTRA_RULES / self.most_moves().max(8);
        if self.state_count() > most { Err(Flaw::TooLargeWith(first, most, self.state_count())) } else { Ok(()) }
    }

    /// The most lines of the move tables that apply to any pose.
    fn most_moves(&self) -> usize {
        let own = |pose: usize| self.piece.moves.iter().filter(|step| step.applies_to(pose)).count();
        let borrowed = self.special.as_ref().map_or(0, |special| special.piece.moves.len());
        (0..self.piece.poses.len()).map(own).max().unwrap_or(0) + borrowed
    }

    fn suits_its_search(&self) -> Result<(), Flaw> {
        let cost_scale = CostScale::of(self);
        let states = self.state_count();
        if !cost_scale.can_sum(states) {
            return Err(Flaw::Overflow);
        }
        let odd_cost = || {
            cost_scale
                .steps()
                .filter(|&scaled_cost| scaled_cost > 0)
                .map(|scaled_cost| cost_scale.cost(scaled_cost))
                .find(|&cost| cost != Cost::ONE)
        };
        let algorithm = self.algorithm();
        // A stack takes an entry for every landing, where the others pass over those that they have had.
        let tries = if algorithm == Algorithm::Dfs { self.most_successors() } else { 0 };
        let most = limits::TRIES / tries.max(self.most_moves()).max(4);
        let one_way = || {
            let rules = [
                (self.board.kinds().has_locks(), "keys and doors"),
                (self.breaks > 0, "wall breaks"),
                (self.special_budget() > 0, "special moves"),
            ];
            let extra_rule = self
                .extra_rules()
                .into_iter()
                .find(|&extra_rule| extra_rule != ExtraRule::Arrows)
                .map(|extra_rule| extra_rule.to_string());
            rules.into_iter().find(|&(applies, _)| applies).map(|(_, rule)| rule.to_owned()).or(extra_rule)
        };
        match algorithm {
            Algorithm::Bfs => Ok(()),
            Algorithm::Dfs | Algorithm::Greedy if self.has(ExtraRule::Fire) => Err(Flaw::FireWithSearch(algorithm)),
            _ if states > most => Err(Flaw::TooLargeFor(algorithm, most, states)),
            Algorithm::ZeroOne => odd_cost().map_or(Ok(()), |cost| Err(Flaw::NotZeroOne(cost))),
            Algorithm::Bidirectional => one_way().map_or(Ok(()), |rule| Err(Flaw::OneWay(rule))),
            _ => Ok(()),
        }
    }

    fn planes_per_floor(&self) -> u128 {
        let key_sets = 1_u128 << self.board.kinds().keys().letters().count();
        let budgets = (self.breaks as u128 + 1).saturating_mul(self.special_budget() as u128 + 1);
        budgets.saturating_mul(key_sets * self.piece.poses.len() as u128)
    }
}
