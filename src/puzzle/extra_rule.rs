//! The rules that make a move more than one step onto one cell, and which of them a puzzle has.

use std::sync::Arc;

use super::{Move, Nature, Placement, Portal, Puzzle, Repeat, Role, Tile};

/// One such rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum ExtraRule {
    #[display("fire")]
    Fire,
    #[display("arrows")]
    Arrows,
    #[display("ice")]
    Ice,
    #[display("slides")]
    Slides,
    #[display("forced portals")]
    ForcedPortals,
    #[display("portals")]
    Portals,
    #[display("rides")]
    Rides,
}

impl ExtraRule {
    pub const fn of_ground(nature: Nature) -> Option<Self> {
        match nature {
            Nature::Plain => None,
            Nature::Ice => Some(Self::Ice),
            Nature::Arrow(_) => Some(Self::Arrows),
            Nature::Portal(Portal::Forced) => Some(Self::ForcedPortals),
            Nature::Portal(_) => Some(Self::Portals),
            Nature::Fire => Some(Self::Fire),
        }
    }

    pub const fn of_move(repeat: Repeat) -> Option<Self> {
        match repeat {
            Repeat::Never => None,
            Repeat::Ride(_) => Some(Self::Rides),
            Repeat::Slide => Some(Self::Slides),
        }
    }

    /// Whether it makes a move repeat.
    pub const fn repeats(self) -> bool {
        matches!(self, Self::Ice | Self::Slides | Self::Rides)
    }
}

impl Puzzle {
    /// The piece's moves, and then any special moves that can be made.
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        let special = self.special.iter().filter(|special| special.budget > 0);
        self.piece.moves.iter().chain(special.flat_map(|special| &special.piece.moves))
    }

    /// Each sort of ground on the board, and what it does.
    pub fn natures(&self) -> impl Iterator<Item = (Tile, Nature)> + '_ {
        self.board.grounds().map(|tile| (tile, self.grounds.nature(tile)))
    }

    pub fn portals(&self) -> impl Iterator<Item = (Tile, Portal)> + '_ {
        self.natures()
            .filter_map(|(tile, nature)| if let Nature::Portal(kind) = nature { Some((tile, kind)) } else { None })
    }

    /// Each of its twists once, in order.
    pub fn extra_rules(&self) -> Vec<ExtraRule> {
        let of_ground = self.natures().filter_map(|(_, nature)| ExtraRule::of_ground(nature));
        let mut extra_rules: Vec<ExtraRule> =
            of_ground.chain(self.moves().filter_map(|step| ExtraRule::of_move(step.repeat))).collect();
        extra_rules.sort_unstable();
        extra_rules.dedup();
        extra_rules
    }

    pub fn has(&self, extra_rule: ExtraRule) -> bool {
        self.extra_rules().contains(&extra_rule)
    }

    /// The same puzzle with plain floor for a twist's ground, and with slides that may stop anywhere.
    pub fn without(&self, extra_rule: ExtraRule) -> Self {
        let mut plain = self.clone();
        for (tile, _) in self.natures().filter(|&(_, nature)| ExtraRule::of_ground(nature) == Some(extra_rule)) {
            plain.board.paint(self.board.cells_of(tile), Tile::FLOOR);
        }
        let pieces =
            std::iter::once(&mut plain.piece).chain(plain.special.iter_mut().map(|special| &mut special.piece));
        for piece in pieces.filter(|_| extra_rule == ExtraRule::Slides) {
            for step in Arc::make_mut(piece).moves.iter_mut().filter(|step| step.repeat == Repeat::Slide) {
                step.repeat = Repeat::ANY;
            }
        }
        plain
    }

    /// Whether any search of it is over too soon for a key's wait to be felt.
    pub fn is_quick(&self) -> bool {
        self.state_count().saturating_mul(self.most_successors().max(4)) <= 1 << 20
    }

    /// At most how many states one state leads to, stairs aside.
    pub fn most_successors(&self) -> usize {
        let longest = self.size().rows.max(self.size().cols);
        let stops = |step: &Move| if let Repeat::Ride(most) = step.repeat { most.min(longest) } else { 1 };
        let from = |pose: usize| {
            let own = self.piece.moves.iter().filter(|step| step.applies_to(pose));
            own.chain(self.moves().skip(self.piece.moves.len())).map(stops).sum::<usize>()
        };
        let twins = self.portals().map(|(tile, _)| self.board.cells_of(tile).count()).max();
        (0..self.piece.poses.len()).map(from).max().unwrap_or(0) + twins.unwrap_or(0)
    }

    pub fn has_goal(&self) -> bool {
        self.goal_is_edge || !self.goals.is_empty()
    }

    /// Where the goal is the edge, makes a goal of every placement that has a cell on the border. It must
    /// follow any change to the board or the piece.
    pub fn find_exits(&mut self) {
        if !self.goal_is_edge {
            return;
        }
        let touching = self.size().border().flat_map(|cell| self.placements_over(cell));
        let mut exits: Vec<Placement> = touching.filter(|&exit| self.fits(Role::Goal, exit)).collect();
        exits.sort_unstable();
        exits.dedup();
        self.goals = Arc::new(exits);
    }
}
