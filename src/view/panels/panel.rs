//! The kinds of panel that can stand beside the boards.

use super::tree::Tree;
use super::{code, counts, inspector};
use crate::analysis::AnySearch;
use crate::search::Moment;
use crate::view::{Listing, Viewpoint, Wave};

/// The usual width of a panel, in characters.
pub const PANEL_WIDTH: u16 = 29;

pub enum Panel<'a> {
    Inspector(Viewpoint<'a>),
    Code(Wave<'a>),
    Tree(Tree),
    /// The counts behind O(V + E), for a search at a moment. The title begins with the given word.
    Counts(&'a AnySearch, Moment, String),
    /// Text that needs only its own rows.
    Short(Listing),
    /// Any other text. The panel is `width` characters wide, and `listing` is told how many of those it may fill.
    Text {
        width: u16,
        listing: Box<dyn Fn(usize) -> Listing + 'a>,
    },
}

impl<'a> Panel<'a> {
    pub fn text(width: u16, listing: impl Fn(usize) -> Listing + 'a) -> Self {
        Self::Text { width, listing: Box::new(listing) }
    }

    /// A panel whose text does not depend on its width.
    pub fn fixed(listing: Listing) -> Self {
        Self::text(PANEL_WIDTH, move |_| listing.clone())
    }

    /// The trees and the counts that are asked for. Each search has its moment, and a word for its titles.
    pub fn of_searches(viewpoint: &Viewpoint<'_>, searches: &[(&'a AnySearch, Moment, String)]) -> Vec<Self> {
        let (options, mut panels) = (viewpoint.options, Vec::new());
        if let Some(with_other_edges) = options.tree {
            let grow = |(search, moment, whose): &(&AnySearch, Moment, String)| {
                Tree::of(search, *moment, whose, with_other_edges)
            };
            let trees: Vec<Tree> = searches.iter().map(grow).collect();
            // The trees share one scale, so that the deeper one looks longer.
            let span = trees.iter().map(|tree| tree.depth).max().unwrap_or(0);
            panels.extend(
                trees.into_iter().map(|tree| Self::Tree(Tree { span, cursor: Some(viewpoint.pointer()), ..tree })),
            );
        }
        if options.counts {
            panels.extend(searches.iter().map(|(search, moment, whose)| Self::Counts(search, *moment, whose.clone())));
        }
        panels
    }

    /// The fewest characters that it needs across.
    pub fn width(&self) -> u16 {
        match self {
            Self::Inspector(viewpoint) if !viewpoint.wave.board().extra_rules().is_empty() => PANEL_WIDTH + 6,
            Self::Inspector(viewpoint) if !viewpoint.wave.puzzle().thin_walls.is_empty() => PANEL_WIDTH + 6,
            Self::Inspector(viewpoint) if viewpoint.wave.search().grid().is_none() => PANEL_WIDTH + 6,
            Self::Code(_) => code::WIDTH,
            Self::Text { width, .. } => *width,
            Self::Inspector(_) | Self::Counts(..) | Self::Tree(_) | Self::Short(_) => PANEL_WIDTH,
        }
    }

    /// The most rows that it needs, with its title. `usize::MAX` asks for all the room there is.
    pub fn height(&self) -> usize {
        match self {
            Self::Inspector(viewpoint) => 1 + inspector::max_rows(viewpoint.wave.search()),
            Self::Code(wave) => 1 + code::rows(wave),
            Self::Counts(..) => 1 + counts::ROWS,
            Self::Short((_, rows)) => 1 + rows.len(),
            Self::Tree(_) | Self::Text { .. } => usize::MAX,
        }
    }

    /// Its text, in `width` characters. `is_merged` says whether the boards beside it merge several planes.
    pub fn listing(&self, width: usize, is_merged: bool) -> Listing {
        match self {
            Self::Inspector(viewpoint) => inspector::listing(viewpoint, is_merged, width),
            Self::Code(wave) => code::listing(wave, width),
            Self::Tree(tree) => tree.listing(),
            Self::Short(listing) => listing.clone(),
            Self::Counts(search, moment, whose) => counts::listing(search, *moment, whose),
            Self::Text { listing, .. } => listing(width),
        }
    }
}
