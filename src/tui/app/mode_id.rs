//! The names of the modes, and the level of the stack that each belongs to.

/// Names a mode, so that a command can ask whether it is open, or close it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeId {
    Watch,
    Panels,
    AllPaths,
    Presentation,
    Scene,
    Job(Work),
    Replay,
    Storyboard,
    Audit,
    Compare,
    Predict,
    Game,
    Program,
    MoveTable,
    PieceEditor,
    Editor,
    Gallery,
    Drag,
    Placing,
    Help,
    /// A dialog that has only choices.
    Menu,
    /// A dialog that has a text field.
    Prompt,
}

/// What a job is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum Work {
    /// Writing files. Quitting asks before it stops this.
    Exporting,
    /// Saving the puzzle. Nothing stops this.
    Saving,
    /// Making a new board. An edit stops this.
    Generating,
    /// Checking a student's table of distances. An edit stops this.
    Marking,
}

/// Opening a mode closes the others of its level and of all higher levels. A background mode closes none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Background,
    /// It shows boards of its own, in place of the plain search.
    Activity,
    /// It edits the puzzle, and takes some of the keys.
    Tool,
    /// It fills the screen.
    Page,
    /// A window, or something that the mouse or the cursor holds.
    Popup,
}

impl ModeId {
    pub const fn level(self) -> Level {
        use ModeId::*;
        match self {
            Watch | Panels | AllPaths | Presentation | Scene | Job(_) => Level::Background,
            Replay | Storyboard | Audit | Compare | Predict | Game | Program => Level::Activity,
            MoveTable | PieceEditor | Editor => Level::Tool,
            Gallery => Level::Page,
            Drag | Placing | Help | Menu | Prompt => Level::Popup,
        }
    }

    /// Whether it takes keys that usually do something else. Its hints then show even in a presentation.
    pub const fn covers_keys(self) -> bool {
        matches!(self.level(), Level::Tool | Level::Page) || matches!(self, Self::Help | Self::Menu | Self::Prompt)
    }
}
