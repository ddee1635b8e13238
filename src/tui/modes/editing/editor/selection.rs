//! The selected area, and the clip that is being carried after a move or a paste.

use anyhow::{Context as _, Result};

use crate::puzzle::{Area, Cell, Flip, Offset};
use crate::session::{Clip, Edit, PlacedClip};
use crate::tui::app::Context;

#[derive(Debug, Default)]
pub struct Selection {
    pub area: Option<Area>,
    carried: Option<Carried>,
}

#[derive(Debug)]
struct Carried {
    clip: Clip,
    /// The offset from the cursor to the clip's top left cell.
    grip: Offset,
    from: Option<Area>,
}

impl Selection {
    pub const fn is_carrying(&self) -> bool {
        self.carried.is_some()
    }

    /// Where the carried clip would go. It stays on the board as far as it can.
    pub fn destination(&self, cx: &Context) -> Option<Area> {
        let (Carried { clip, grip, .. }, board) = (self.carried.as_ref()?, cx.puzzle().size());
        let Cell { floor, row, col } = board.step_within(cx.session().cursor, *grip);
        let (row, col) = (
            row.min(board.rows.saturating_sub(clip.size().rows)),
            col.min(board.cols.saturating_sub(clip.size().cols)),
        );
        Some(Area { corner: Cell { floor, row, col }, size: clip.size() })
    }

    /// The edit that puts the carried clip down.
    pub fn pending_edit(&self, cx: &Context) -> Option<Edit> {
        let (Carried { clip, from, .. }, at) = (self.carried.as_ref()?, self.destination(cx)?.corner);
        let verb = if from.is_some() { "moved" } else { "pasted" };
        Some(Edit::PutClip(Box::new(PlacedClip { clip: clip.clone(), at, from: *from, verb })))
    }

    /// After that edit, the selection is the area where the clip went.
    pub fn put_down(&mut self, destination: Option<Area>) {
        self.area = self.carried.take().and(destination).or(self.area);
    }

    /// Drops the carried clip, or else the selection. Returns whether there was either.
    pub fn let_go(&mut self) -> bool {
        self.carried.take().is_some() || self.area.take().is_some()
    }

    pub fn lift(&mut self, cx: &Context) -> Result<()> {
        let area = self.chosen()?;
        self.carried = Some(Carried {
            clip: Clip::of(cx.puzzle(), area),
            grip: cx.session().cursor.offset_to(area.corner),
            from: Some(area),
        });
        Ok(())
    }

    pub fn copy(&self, cx: &mut Context) -> Result<()> {
        let area = self.chosen()?;
        cx.clipboard = Some(Clip::of(cx.puzzle(), area));
        cx.say(&format!("copied {}; V pastes it, here or in another puzzle", area.size));
        Ok(())
    }

    pub fn paste(&mut self, cx: &Context) -> Result<()> {
        let clip = cx.clipboard.clone().context("nothing has been copied: v selects, and c copies")?;
        *self = Self { area: None, carried: Some(Carried { clip, grip: Offset::ZERO, from: None }) };
        Ok(())
    }

    pub fn clear(&self) -> Result<Edit> {
        self.chosen().map(Edit::Clear)
    }

    /// Flips the carried clip, or else the selection, or else the whole board. A selection that would change its shape
    /// is lifted first, so that the user can choose where it goes.
    pub fn flip(&mut self, flip: Flip, cx: &Context) -> Result<Option<Edit>> {
        let size = cx.puzzle().size();
        match self.area {
            _ if self.is_carrying() => {}
            Some(area) if area.size == size => return Ok(Some(Edit::Flip(flip))),
            Some(area) if flip.size(area.size) == area.size => {
                let verb = if flip == Flip::Turn { "turned" } else { "mirrored" };
                let clip = Clip::of(cx.puzzle(), area).flipped(flip)?;
                return Ok(Some(Edit::PutClip(Box::new(PlacedClip { clip, at: area.corner, from: Some(area), verb }))));
            }
            Some(_) => self.lift(cx)?,
            None => {}
        }
        let Some(carried) = &mut self.carried else { return Ok(Some(Edit::Flip(flip))) };
        carried.clip = carried.clip.flipped(flip)?;
        Ok(None)
    }

    /// After an edit, a clip that was lifted from the board is dropped.
    pub fn follow(&mut self, cx: &Context) {
        self.area = self.area.filter(|area| area.fits_in(cx.puzzle().size()));
        self.carried.take_if(|carried| carried.from.is_some());
    }

    fn chosen(&self) -> Result<Area> {
        self.area.context("nothing is selected: Enter marks one corner, and then the other")
    }
}
