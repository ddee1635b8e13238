//! The cells of one row of a drawing, however they are spaced.

/// The cells of one row, a byte each, without what separated them.
#[derive(Debug, Default)]
pub struct Symbols {
    pub bytes: Vec<u8>,
    /// How many words the row had: 1 if its cells touch, or one for each cell if they are separated.
    pub words: usize,
    /// Whether a comma or a tab stood between any two cells.
    has_commas_or_tabs: bool,
}

pub const fn is_separator(byte: u8) -> bool {
    (byte == b' ') | (byte == b',') | (byte == b'\t')
}

/// Whether `byte` is a cell by itself. `-` is not, because it begins `-1`.
const fn is_cell(byte: u8) -> bool {
    !is_separator(byte) & (byte != b'-')
}

impl Symbols {
    /// Reads a row whose cells are packed, spaced or separated by commas.
    pub fn read(&mut self, row: &str) {
        let row = row.as_bytes();
        self.set([]);
        if all(row, is_cell) {
            self.bytes.extend_from_slice(row);
        } else if !self.read_spaced(row) {
            self.read_loose(row);
        }
    }

    /// This is a faster way to read the usual spacing, which is one space between cells of one character.
    fn read_spaced(&mut self, row: &[u8]) -> bool {
        let (pairs, &[last]) = row.as_chunks::<2>() else { return false };
        let pairs = || pairs.iter().map(|&pair| u16::from_le_bytes(pair));
        self.bytes.extend(pairs().map(|pair| pair as u8));
        self.bytes.push(last);
        self.words = self.bytes.len();
        pairs().fold(0, |difference, pair| difference | (pair >> 8 ^ u16::from(b' '))) == 0 && all(&self.bytes, is_cell)
    }

    /// Reads any spacing. `-1` is stored as the one byte `-`. The loops have no branches, which makes them faster.
    fn read_loose(&mut self, row: &[u8]) {
        self.has_commas_or_tabs = memchr::memchr2(b',', b'\t', row).is_some();
        let pairs = || row.iter().zip(&row[1..]);
        let word_starts =
            pairs().map(|(&last, &byte)| u32::from(is_separator(last) & !is_separator(byte))).sum::<u32>();
        self.words = word_starts as usize + usize::from(!is_separator(row[0]));
        let stray_minus =
            pairs().fold(row.ends_with(b"-"), |found, (&last, &byte)| found | ((last == b'-') & (byte != b'1')));
        self.bytes.resize(row.len(), 0);
        let mut kept = 0;
        let mut last = b' ';
        let bytes = self.bytes.as_mut_slice();
        for &byte in row {
            bytes[kept] = byte;
            kept += usize::from(!is_separator(byte) & (last != b'-'));
            last = byte;
        }
        self.bytes.truncate(kept);
        if stray_minus {
            // No legend has this byte, so the row is refused.
            self.bytes.push(0);
        }
    }

    /// Replaces the cells with the bytes of `row`, one cell for each byte.
    pub fn set(&mut self, row: impl IntoIterator<Item = u8>) {
        self.bytes.clear();
        self.bytes.extend(row);
        self.words = 1;
        self.has_commas_or_tabs = false;
    }

    /// Whether the cells are exactly as a judge writes them: with spaces between them, or with nothing.
    pub fn is_spaced_as(&self, spaced: bool) -> bool {
        !self.has_commas_or_tabs && self.words == if spaced { self.bytes.len() } else { 1 }
    }
}

/// Whether every byte passes `test`. Sixteen bytes are tested at once, which is fast if `test` has no branch.
#[inline]
pub fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    let all_of = |sixteen: &[u8; 16]| sixteen.iter().fold(true, |all, &byte| all & test(byte));
    match bytes.last_chunk() {
        Some(last) => bytes.as_chunks().0.iter().all(all_of) && all_of(last),
        None => bytes.iter().all(|&byte| test(byte)),
    }
}
