//! One of several pieces, or a box, as it is drawn: its colour and its letters.

use unicode_width::UnicodeWidthChar;

use super::glyphs::Glyphs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub colour: TokenColour,
    /// How far its colour is faded into the floor's, in percent.
    pub fade: u8,
    /// The first letters of its name, if it has one.
    pub letters: [Option<char>; 2],
    /// What stands for it where there is no colour, if it has no name.
    pub sign: char,
    /// Whether it is on a goal of its own or, if it is a box, on a target.
    pub is_home: bool,
    pub has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenColour {
    /// The piece that the puzzle is about.
    Main,
    Box,
    /// A sliding tile. Its number tells it from the others, so its colour says only whether it is home.
    Tile,
    /// One of a palette's `tokens`.
    Numbered(u8),
}

/// A piece with one of these names gets that colour. They are in the order of a palette's `tokens`.
const COLOURS: [&str; 10] = ["blue", "purple", "teal", "red", "grey", "green", "pink", "brown", "white", "black"];
/// The last colours are only for pieces that are named after them.
const FOR_ANY_NAME: usize = 8;

impl TokenColour {
    /// The colour that a name says, if it says one.
    pub fn named(name: &str) -> Option<Self> {
        COLOURS.iter().position(|colour| colour.eq_ignore_ascii_case(name)).map(|index| Self::Numbered(index as u8))
    }

    pub const fn nth(index: usize) -> Self {
        Self::Numbered((index % FOR_ANY_NAME) as u8)
    }
}

impl Token {
    pub const BOX: Self = Self::plain(TokenColour::Box, '$');

    pub const fn plain(colour: TokenColour, sign: char) -> Self {
        Self { colour, fade: 0, letters: [None; 2], sign, is_home: false, has_moved: false }
    }

    /// A short name is written whole, and a longer one as its first letter. A cell has no room for wide letters.
    pub fn named(mut self, name: &str) -> Self {
        let mut letters = name.chars().take_while(|letter| letter.width() == Some(1));
        self.letters[0] = letters.next();
        if name.chars().count() == 2 {
            self.letters[1] = letters.next();
        } else if name.chars().count() > 2 {
            self.letters[0] = self.letters[0].map(|first| first.to_ascii_uppercase());
        }
        self
    }

    pub fn name(self) -> String {
        self.letters.iter().flatten().collect()
    }

    /// What is written on it in colour. A piece of several cells that has no name needs nothing.
    pub fn text(self, covers_one_cell: bool, glyphs: Glyphs) -> String {
        match (self.letters[0], self.colour, glyphs) {
            (Some(_), ..) => self.name(),
            (None, TokenColour::Box, _) if self.is_home => if glyphs == Glyphs::Ascii { "*" } else { "✓" }.to_owned(),
            (None, TokenColour::Box, Glyphs::Unicode) => "■".to_owned(),
            (None, TokenColour::Main, Glyphs::Unicode) if covers_one_cell => "●".to_owned(),
            (None, TokenColour::Box | TokenColour::Main, _) if covers_one_cell => self.sign.to_string(),
            (None, ..) => String::new(),
        }
    }

    /// What is written on each of its cells where there is no colour.
    pub fn plain_text(self) -> String {
        match self.letters[0] {
            Some(_) => self.name(),
            None if self.is_home && self.colour == TokenColour::Box => "*".to_owned(),
            None => self.sign.to_string(),
        }
    }
}
