//! The rules that make a move more than one step onto any open cell.

use super::{Nature, Portal, Repeat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
pub enum ExtraRule {
    #[display("fire")]
    Fire,
    #[display("gates")]
    Gates,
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
            Nature::Plain | Nature::Gem | Nature::Switch | Nature::Box { .. } | Nature::Target => None,
            Nature::Gate { .. } => Some(Self::Gates),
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
