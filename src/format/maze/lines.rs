//! Finds the walls and the letters in a drawing of a maze, in any of its styles.
//!
//! In every style, a **post** stands where four cells meet, and the posts of a line are a fixed **pitch** apart.

use crate::format::input_error::{InputError, Span};
use crate::puzzle::{Cell, Size, ThinWall, limits};

/// The box-drawing characters that have an arm on each side.
const UP: &str = "│└┘├┤┴┼╵┃┗┛┣┫┻╋╹║╚╝╠╣╩╬╰╯";
const DOWN: &str = "│┌┐├┤┬┼╷┃┏┓┣┫┳╋╻║╔╗╠╣╦╬╭╮";
const ACROSS: &str = "─┌┐└┘├┤┬┴┼╴╶━┏┓┗┛┣┫┳┻╋╸╺═╔╗╚╝╠╣╦╩╬╭╮╰╯";
/// The characters of a straight wall.
const DASHES: &str = "-─━═";
pub const BARS: &str = "|│┃║";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// `+--+`: lines of posts, with a line of cells between each two.
    Posts,
    /// `|_ _|`: each line is a row of cells, and an underscore is the wall below one.
    Underscores,
    /// `┌─┬─┐`: lines of posts only. The cells lie between them, and can hold no letter.
    Boxes,
}

/// One floor of a maze.
pub struct Maze {
    /// For each row: where it is in the text, and the letter in each cell, or a space.
    pub rows: Vec<(Span, Vec<char>)>,
    pub walls: Vec<ThinWall>,
    /// The cell inside each gap of the outer wall, in reading order.
    pub gaps: Vec<Cell>,
}

struct Line {
    letters: Vec<char>,
    span: Span,
    /// Where its first letter is in the text, unless the text writes the line with escapes.
    first_letter: Option<usize>,
}

struct Lines {
    lines: Vec<Line>,
    style: Style,
    pitch: usize,
}

fn is_box(letter: char) -> bool {
    !letter.is_ascii() && [UP, DOWN, ACROSS].iter().any(|set| set.contains(letter))
}

fn is_post(letter: char) -> bool {
    letter == '+' || letter == 'o' || is_box(letter)
}

fn style_of(top: &str) -> Option<Style> {
    let top = top.trim();
    let has_only = |letters: &str| top.chars().all(|letter| letters.contains(letter));
    if top.starts_with(['+', 'o']) && top.contains('-') && has_only("+o- ") {
        Some(Style::Posts)
    } else if top.starts_with('_') && has_only("_ ") {
        Some(Style::Underscores)
    } else if top.starts_with(is_box) && top.chars().all(|letter| letter == ' ' || is_box(letter)) {
        Some(Style::Boxes)
    } else {
        None
    }
}

/// Whether `text` begins with the top of a maze, and not just with a rule under a title.
pub fn begins_drawing(text: &str) -> bool {
    let mut lines = text.lines();
    let has_sides = |line: &str| line.contains(|letter| letter == '|' || is_box(letter));
    lines.next().and_then(style_of).is_some() && lines.take(3).any(has_sides)
}

/// Refuses an empty line that could be a corridor, open at both ends. Each line comes with its place in the text.
pub fn check_empty_lines(lines: &[(&str, Span)]) -> Result<(), InputError> {
    let is_of_posts = |line: &str| line.trim_start().starts_with(is_post) && style_of(line).is_some();
    let width = |line: &str| line.trim_end().chars().count();
    for [(above, _), (line, span), (below, _)] in lines.windows(3).filter_map(|three| three.first_chunk()) {
        if !line.trim().is_empty() {
            continue;
        }
        let fits_between = is_of_posts(above) && is_of_posts(below) && width(above) == width(below);
        let has_opening = [above, below].iter().any(|wall| wall.trim().contains(' '));
        if fits_between && has_opening {
            let error = InputError::at(span.clone(), "this empty line could be a row of cells, or the end of a maze");
            return Err(error.help("if it is a row, draw a `.` in one of its cells; if not, add another empty line"));
        }
    }
    Ok(())
}

impl Maze {
    /// Reads the lines of one drawing. Each comes with its place in the text, and there is at least one.
    pub fn read(drawn: &[(&str, Span)]) -> Result<Self, InputError> {
        let lines = Lines::new(drawn)?;
        let size = lines.size();
        limits::check_size(size).map_err(|breach| InputError::at(drawn[0].1.clone(), breach))?;
        lines.check(size)?;
        let mut maze = Self { rows: Vec::new(), walls: Vec::new(), gaps: Vec::new() };
        for row in 0..size.rows {
            let letters = (0..size.cols).map(|col| lines.letter_in(row, col)).collect::<Result<_, _>>()?;
            maze.rows.push((lines.of_row(row).span.clone(), letters));
        }
        for cell @ Cell { row, col, .. } in size.cells() {
            let (below, right) = (lines.has_wall_above(row + 1, col), lines.has_wall_left(row, col + 1));
            let walls = [(right, ThinWall::right_of(cell)), (below, ThinWall::below(cell))];
            maze.walls.extend(
                walls.into_iter().filter(|&(is_drawn, wall)| is_drawn && wall.is_on(size)).map(|(_, wall)| wall),
            );
            let gaps = [
                row == 0 && !lines.has_wall_above(0, col),
                col == 0 && !lines.has_wall_left(row, 0),
                col + 1 == size.cols && !right,
                row + 1 == size.rows && !below,
            ];
            maze.gaps.extend(gaps.into_iter().filter(|&is_gap| is_gap).map(|_| cell));
        }
        Ok(maze)
    }
}

impl Line {
    /// An editor may have trimmed the spaces at the end of a line, so there are as many as are asked for.
    fn at(&self, position: usize) -> char {
        self.letters.get(position).copied().unwrap_or(' ')
    }

    /// Where one letter is in the text. If that is not known, it is the whole line.
    fn span_of(&self, position: usize) -> Span {
        let Some(first) = self.first_letter else { return self.span.clone() };
        let start = first + self.letters[..position].iter().map(|letter| letter.len_utf8()).sum::<usize>();
        start..start + self.at(position).len_utf8()
    }

    fn positions(&self, is_wanted: impl Fn(char) -> bool) -> impl Iterator<Item = usize> {
        (0..self.letters.len()).filter(move |&position| is_wanted(self.letters[position]))
    }
}

impl Lines {
    fn new(drawn: &[(&str, Span)]) -> Result<Self, InputError> {
        let Some(style) = style_of(drawn[0].0) else {
            let error = InputError::at(drawn[0].1.clone(), "this line is not the top of a maze");
            return Err(error.help("a maze begins with a line such as `+--+--+`, ` _ _` or `┌─┬─┐`"));
        };
        let indent = drawn.iter().map(|(line, _)| line.bytes().take_while(|byte| b" \t".contains(byte)).count()).min();
        let line = |(text, span): &(&str, Span)| Line {
            letters: text.trim_end().chars().skip(indent.unwrap_or(0)).collect(),
            span: span.clone(),
            first_letter: (span.len() == text.len()).then_some(span.start + indent.unwrap_or(0)),
        };
        let mut lines = Self { lines: drawn.iter().map(line).collect(), style, pitch: 2 };
        lines.pitch = lines.find_pitch().max(2);
        if style == Style::Boxes && lines.has_lines_of_cells() {
            lines.style = Style::Posts;
        }
        Ok(lines)
    }

    fn find_pitch(&self) -> usize {
        let top = &self.lines[0];
        let fits = |pitch: usize| {
            let is_upright = |letter: char| letter == '|' || UP.contains(letter) || DOWN.contains(letter);
            self.lines.iter().all(|line| line.positions(is_upright).all(|position| position % pitch == 0))
        };
        match self.style {
            Style::Posts => {
                let posts: Vec<usize> = top.positions(is_post).collect();
                posts.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(2)
            }
            // The top line is either unbroken, or has a space at each post.
            Style::Underscores => {
                let first_break =
                    top.positions(|letter| letter == ' ').find(|&position| top.at(position.max(1) - 1) == '_');
                let run = first_break.map(|end| top.positions(|letter| letter == '_').filter(|&at| at < end).count());
                run.map(|run| run + 1).filter(|&pitch| fits(pitch)).unwrap_or(2)
            }
            Style::Boxes => (2..=5).rev().find(|&pitch| fits(pitch)).unwrap_or(2),
        }
    }

    /// Whether a drawing in box characters has a line of cells between each two lines of posts, as a table has.
    fn has_lines_of_cells(&self) -> bool {
        let between = || self.lines.iter().skip(1).step_by(2).flat_map(|line| &line.letters);
        let has_room = self.pitch > 2 || between().any(|letter| letter.is_ascii_graphic());
        has_room && self.lines.len() % 2 == 1 && !between().any(|&letter| ACROSS.contains(letter))
    }

    fn size(&self) -> Size {
        let rows = if self.style == Style::Posts { self.lines.len() / 2 } else { self.lines.len() - 1 };
        // The last underscore of the top line may stop short of the last post, and a gap there shortens it too.
        let widest = match self.style {
            Style::Posts => self.lines[0].letters.len(),
            Style::Underscores | Style::Boxes => {
                self.lines.iter().take(3).map(|line| line.letters.len()).max().unwrap_or(0)
            }
        };
        Size::flat(rows, widest.saturating_sub(1).div_ceil(self.pitch))
    }

    fn of_row(&self, row: usize) -> &Line {
        &self.lines[if self.style == Style::Posts { 2 * row + 1 } else { row + 1 }]
    }

    /// The characters between the posts at the two sides of column `col`.
    fn between_posts<'a>(&self, line: &'a Line, col: usize) -> impl Iterator<Item = char> + use<'a> {
        (col * self.pitch + 1..(col + 1) * self.pitch).map(|position| line.at(position))
    }

    fn has_wall_above(&self, row: usize, col: usize) -> bool {
        let line = &self.lines[if self.style == Style::Posts { 2 * row } else { row }];
        self.between_posts(line, col).any(|letter| letter == '_' || DASHES.contains(letter))
    }

    fn has_wall_left(&self, row: usize, col: usize) -> bool {
        let letter = self.of_row(row).at(col * self.pitch);
        match self.style {
            Style::Posts | Style::Underscores => BARS.contains(letter),
            Style::Boxes => UP.contains(letter) && DOWN.contains(self.lines[row].at(col * self.pitch)),
        }
    }

    fn letter_in(&self, row: usize, col: usize) -> Result<char, InputError> {
        let line = self.of_row(row);
        let is_letter = |&letter: &char| match self.style {
            Style::Posts => letter != ' ',
            Style::Underscores => letter != ' ' && letter != '_',
            Style::Boxes => false,
        };
        let mut letters = self.between_posts(line, col).filter(is_letter);
        let first = letters.next().unwrap_or(' ');
        match letters.find(|&other| other != first || first.is_alphanumeric()) {
            Some(other) => {
                let message = format!("the cell at {} holds both `{first}` and `{other}`", Cell::at(row, col));
                Err(InputError::at(line.span.clone(), message).help("a cell holds one letter at most"))
            }
            None => Ok(first),
        }
    }

    /// Refuses a drawing whose lines do not line up.
    fn check(&self, size: Size) -> Result<(), InputError> {
        let last_post = size.cols * self.pitch;
        for (index, line) in self.lines.iter().enumerate() {
            let is_of_posts = self.style == Style::Posts && index % 2 == 0;
            let misplaced =
                (0..line.letters.len()).find(|&at| at > last_post || !self.may_stand(line, at, is_of_posts));
            let message = match misplaced {
                Some(at) if at > last_post => "this line is longer than the maze is wide".to_owned(),
                Some(at) => {
                    format!("`{}`, character {} of this line, is out of place", line.at(at).escape_debug(), at + 1)
                }
                None if is_of_posts && line.letters.len() <= last_post => "this line lacks its last post".to_owned(),
                None => continue,
            };
            let help = format!(
                "the posts of this maze are {} characters apart, each wall reaches from one to the next, and letters stand in cells",
                self.pitch
            );
            return Err(InputError::at(misplaced.map_or(line.span.clone(), |at| line.span_of(at)), message).help(help));
        }
        match self.lines.last() {
            Some(last) if self.style == Style::Posts && self.lines.len().is_multiple_of(2) => {
                Err(InputError::at(last.span.clone(), "the maze ends with a row of cells").help("draw its bottom wall"))
            }
            _ => Ok(()),
        }
    }

    fn may_stand(&self, line: &Line, position: usize, is_of_posts: bool) -> bool {
        let (letter, is_at_post) = (line.at(position), position.is_multiple_of(self.pitch));
        // A wall reaches all the way from one post to the next.
        let is_even_wall =
            || (letter == ' ' || DASHES.contains(letter)) && letter == line.at(position - position % self.pitch + 1);
        match (self.style, is_at_post) {
            (Style::Posts, true) if is_of_posts => is_post(letter) || " -|".contains(letter),
            (Style::Posts, false) if is_of_posts => is_even_wall(),
            (Style::Posts, true) => letter == ' ' || BARS.contains(letter),
            (Style::Underscores, true) => " |_".contains(letter),
            (Style::Posts | Style::Underscores, false) => !BARS.contains(letter),
            (Style::Boxes, true) => letter == ' ' || is_box(letter),
            (Style::Boxes, false) => is_even_wall(),
        }
    }
}
