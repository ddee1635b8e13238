//! Text with a role. The screen and the exports each choose their own style for a role.

/// What a piece of text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Strong,
    Quiet,
    Accent,
    Highlight,
    Good,
    Bad,
    Selected,
}

pub type Words = (String, Tone);

/// One line of a panel.
pub type TextRow = Vec<Words>;

/// A panel's title and rows.
pub type Listing = (String, Vec<TextRow>);
