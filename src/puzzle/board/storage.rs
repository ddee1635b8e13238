//! The board: floors of tiles, cheap to copy.
//!
//! The rows are stored in groups, called **bands**. Copies of a board share a band until one of them edits it. So the
//! undo history can be a plain list of whole puzzles, and an open board needs almost no memory.

use std::sync::Arc;

use crate::puzzle::{Cell, Size, Tile, TileSet, limits};

/// About how many tiles a band holds.
const TILES_PER_BAND: usize = 1 << 15;
static OPEN_ROW: [Tile; limits::SIDE] = [Tile::FLOOR; limits::SIDE];

/// One or more floors of tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// A band that is all floor is always `None`, so that equal boards compare equal.
    bands: Vec<Option<Arc<Band>>>,
}

/// Some rows that are stored together.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Band {
    kinds: TileSet,
    /// One bit for each tile code that occurs. It is 0 if the band has no ground.
    codes: u128,
    tiles: Vec<Tile>,
}

impl Band {
    /// The band with these tiles, or `None` if they are all floor.
    fn shared(tiles: Vec<Tile>) -> Option<Arc<Self>> {
        let kinds = TileSet::among(&tiles);
        let codes = if kinds.has_ground() { tiles.iter().fold(0, |codes, tile| codes | 1 << tile.code()) } else { 0 };
        if kinds == TileSet::only(Tile::FLOOR) { None } else { Some(Arc::new(Self { kinds, codes, tiles })) }
    }
}

/// Makes a board one row at a time, with no second copy of its tiles.
#[derive(Debug, Default)]
pub struct BoardBuilder {
    bands: Vec<Option<Arc<Band>>>,
    unfinished: Vec<Tile>,
}

impl BoardBuilder {
    /// Every row must have the same length, within the limits.
    pub fn push(&mut self, row: impl ExactSizeIterator<Item = Tile>) {
        let band_length = rows_per_band(Size::flat(1, row.len())) * row.len();
        self.unfinished.extend(row);
        if self.unfinished.len() == band_length {
            self.bands.push(Band::shared(std::mem::replace(&mut self.unfinished, Vec::with_capacity(band_length))));
        }
    }

    /// `size` must be that of the rows that were pushed.
    pub fn finish(mut self, size: Size) -> Board {
        if !self.unfinished.is_empty() {
            self.unfinished.shrink_to_fit();
            self.bands.push(Band::shared(self.unfinished));
        }
        Board { size, bands: self.bands }
    }
}

impl Board {
    /// A board with nothing on it. The size must have passed [`limits::check_size`].
    pub fn open(size: Size) -> Self {
        Self { size, bands: vec![None; (size.floors * size.rows).div_ceil(rows_per_band(size))] }
    }

    /// A board made of `tiles`, in reading order.
    pub fn from_tiles(size: Size, tiles: &[Tile]) -> Self {
        assert_eq!(tiles.len(), size.cell_count());
        let mut builder = BoardBuilder::default();
        for row in tiles.chunks(size.cols) {
            builder.push(row.iter().copied());
        }
        builder.finish(size)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn row(&self, floor: usize, row: usize) -> &[Tile] {
        let (band, start) = self.locate(Cell::at(row, 0).on(floor));
        match &self.bands[band] {
            Some(band) => &band.tiles[start..start + self.size.cols],
            None => &OPEN_ROW[..self.size.cols],
        }
    }

    /// Every row of every floor, in reading order.
    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        (0..self.size.floors).flat_map(move |floor| (0..self.size.rows).map(move |row| self.row(floor, row)))
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.row(cell.floor, cell.row)[cell.col]
    }

    /// The first cell that holds `tile`.
    pub fn find(&self, tile: Tile) -> Option<Cell> {
        self.rows().flatten().position(|&other| other == tile).map(|index| self.size.nth_cell(index))
    }

    /// Every cell of this sort of ground, in reading order.
    pub fn cells_of(&self, ground: Tile) -> impl Iterator<Item = Cell> + '_ {
        let band_length = rows_per_band(self.size) * self.size.cols;
        let bands = self.bands.iter().enumerate().filter_map(|(index, band)| Some((index, band.as_ref()?)));
        bands.filter(move |(_, band)| band.codes >> ground.code() & 1 == 1).flat_map(move |(index, band)| {
            let found = band.tiles.iter().enumerate().filter(move |&(_, &tile)| tile == ground);
            found.map(move |(within, _)| self.size.nth_cell(index * band_length + within))
        })
    }

    /// The kinds of tile that occur. Floor is always included.
    pub fn kinds(&self) -> TileSet {
        self.bands.iter().flatten().fold(TileSet::only(Tile::FLOOR), |kinds, band| kinds.union(band.kinds))
    }

    /// Each sort of ground that occurs.
    pub fn grounds(&self) -> impl Iterator<Item = Tile> + use<> {
        let codes = self.bands.iter().flatten().fold(0, |codes, band| codes | band.codes);
        (b'!'..(u128::BITS - codes.leading_zeros()) as u8).filter(move |code| codes >> code & 1 == 1).map(Tile::ground)
    }

    /// Whether it holds only tiles of these kinds. The fast searches rely on this.
    /// It names every field, so that a new field does not compile until it has been considered here.
    pub fn holds_only(&self, known: TileSet) -> bool {
        let Self { size: _, bands } = self;
        bands.iter().flatten().map(Arc::as_ref).all(|Band { kinds, codes: _, tiles: _ }| kinds.union(known) == known)
    }

    /// Whether every cell is floor.
    pub fn is_open(&self) -> bool {
        self.bands.iter().all(Option::is_none)
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.paint([cell], tile);
    }

    /// Puts `tile` on each of `cells`. Each band that changes is copied once.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        let mut changes: Vec<(usize, usize)> =
            cells.into_iter().filter(|&cell| self.tile(cell) != tile).map(|cell| self.locate(cell)).collect();
        changes.sort_unstable();
        let band_length = rows_per_band(self.size) * self.size.cols;
        for changes in changes.chunk_by(|a, b| a.0 == b.0) {
            let band = changes[0].0;
            let mut tiles = match self.bands[band].take() {
                Some(old) => Arc::unwrap_or_clone(old).tiles,
                None => vec![Tile::FLOOR; band_length.min(self.size.cell_count() - band * band_length)],
            };
            for &(_, index) in changes {
                tiles[index] = tile;
            }
            self.bands[band] = Band::shared(tiles);
        }
    }

    /// A copy of the part of this board that begins at `corner` and has `size`. Cells outside this board become floor.
    pub fn window(&self, corner: Cell, size: Size) -> Self {
        let mut tiles = vec![Tile::FLOOR; size.cell_count()];
        for (index, new) in tiles.chunks_mut(size.cols).enumerate() {
            let from = Cell::at(corner.row + index % size.rows, corner.col).on(corner.floor + index / size.rows);
            if self.size.contains(from) {
                let old = &self.row(from.floor, from.row)[from.col..];
                let kept = old.len().min(new.len());
                new[..kept].copy_from_slice(&old[..kept]);
            }
        }
        Self::from_tiles(size, &tiles)
    }

    /// The bytes that this board holds and `other` does not share.
    pub fn bytes_beyond(&self, other: &Self) -> usize {
        let theirs = |index: usize| other.bands.get(index)?.as_ref().map(Arc::as_ptr);
        let ours = self.bands.iter().enumerate().filter_map(|(index, band)| Some((index, band.as_ref()?)));
        let unshared = ours.filter(|&(index, band)| theirs(index) != Some(Arc::as_ptr(band)));
        size_of_val(self.bands.as_slice()) + unshared.map(|(_, band)| band.tiles.len()).sum::<usize>()
    }

    /// The band that holds `cell`, and the cell's index in it.
    fn locate(&self, cell: Cell) -> (usize, usize) {
        let row = cell.floor * self.size.rows + cell.row;
        let rows = rows_per_band(self.size);
        (row >> rows.trailing_zeros(), (row & (rows - 1)) * self.size.cols + cell.col)
    }
}

/// A power of two, so that finding a cell's band needs no division.
fn rows_per_band(size: Size) -> usize {
    TILES_PER_BAND >> size.cols.next_power_of_two().trailing_zeros()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edited_copy_shares_all_but_one_band() {
        let size = Size::flat(1001, 4096);
        let board = Board::from_tiles(size, &vec![Tile::WALL; size.cell_count()]);
        let mut copy = board.clone();
        copy.set(Cell::at(500, 7), Tile::FLOOR);
        assert_eq!((board.tile(Cell::at(500, 7)), copy.tile(Cell::at(500, 7))), (Tile::WALL, Tile::FLOOR));
        assert!(copy.bytes_beyond(&board) < 2 * TILES_PER_BAND);
    }

    #[test]
    fn erasing_the_last_wall_gives_the_open_board_back() {
        let size = Size { floors: 3, rows: 101, cols: 300 };
        let mut board = Board::open(size);
        board.set(size.last_cell(), Tile::WALL);
        assert!(board.kinds().contains(Tile::WALL));
        assert_eq!(board, board.window(Cell::default(), size));
        board.set(size.last_cell(), Tile::FLOOR);
        assert_eq!(board, Board::open(size));
    }
}
