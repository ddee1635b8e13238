//! A puzzle's rules for someone who has only the paper: in a picture, and in plain words.

use crate::export::figure::{Card, Square};
use crate::puzzle::{Cost, Move, Nature, Offset, Piece, Portal, Puzzle, Repeat};
use crate::words::{count, list};

/// At most so many poses have a picture, and so many moves are spelt out.
const MOST_CARDS: usize = 4;
const MOST_MOVES: usize = 24;
/// A move that goes further is in no picture.
const REACH: usize = 4;

fn way(by: Offset) -> String {
    let leg = |steps: i32, [less, more]: [&str; 2]| {
        (steps != 0).then(|| format!("{} {}", steps.abs(), if steps < 0 { less } else { more }))
    };
    list([leg(by.rows, ["up", "down"]), leg(by.cols, ["left", "right"])].into_iter().flatten(), "and")
}

fn move_words(piece: &Piece, step: &Move, from: usize) -> String {
    let turn = step.to.filter(|&to| to != from).map(|to| format!("turn to {}", piece.poses[to].name));
    let repeat = match step.repeat {
        Repeat::Never => None,
        Repeat::ANY => Some("as often as you like".to_owned()),
        Repeat::Ride(most) => Some(format!("up to {most} times")),
        Repeat::Slide => Some("again and again until it is stopped".to_owned()),
    };
    let parts = [
        Some(way(step.by)).filter(|way| !way.is_empty()),
        turn,
        repeat,
        (step.cost != Cost::ONE).then(|| format!("at cost {}", step.cost)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The picture and the words give these the same letters.
fn listed_moves(piece: &Piece, pose: usize) -> impl Iterator<Item = &Move> {
    piece.moves.iter().filter(move |step| step.applies_to(pose)).take(MOST_MOVES)
}

fn letter(index: usize) -> char {
    char::from(b'a' + (index % 26) as u8)
}

/// For each pose: the piece, the cells that it needs clear to turn, and a letter where each move takes its dot.
pub fn cards(piece: &Piece) -> Vec<Card> {
    let card = |(pose, shape): (usize, &crate::puzzle::Pose)| {
        let moves: Vec<&Move> = listed_moves(piece, pose).collect();
        let swept = || moves.iter().filter(|step| step.by == Offset::ZERO).flat_map(|step| &step.clear);
        let reach =
            moves.iter().map(|step| &step.by).chain(&shape.cells).chain(swept()).map(|at| at.reach()).max()?.max(1);
        let square = |at: Offset| Square {
            is_piece: shape.cells.contains(&at),
            is_swept: swept().any(|&cell| cell == at),
            sign: if at == Offset::ZERO {
                Some('●')
            } else {
                moves.iter().position(|step| step.by == at).map(letter)
            },
        };
        let span = || -(reach as i32)..=reach as i32;
        let rows = span().map(|row| span().map(|col| square(Offset::new(row, col))).collect());
        (reach <= REACH)
            .then(|| Card { title: piece.pose_name(pose).unwrap_or(&piece.name).to_owned(), rows: rows.collect() })
    };
    piece.poses.iter().enumerate().take(MOST_CARDS).filter_map(card).collect()
}

pub fn sentences(puzzle: &Puzzle) -> Vec<String> {
    let (piece, name) = (&puzzle.piece, &puzzle.piece.name);
    let mut all = Vec::new();
    if !piece.covers_one_cell() {
        all.push(format!("The {name} covers several cells, and none of them may be a wall. Its place is the cell with the dot, so its number goes there."));
    }
    for pose in 0..piece.poses.len().min(MOST_CARDS) {
        let moves = listed_moves(piece, pose).enumerate();
        let moves: Vec<String> =
            moves.map(|(index, step)| format!("({}) {}", letter(index), move_words(piece, step, pose))).collect();
        let when = piece.pose_name(pose).map_or(String::new(), |pose| format!(" when {pose}"));
        all.push(format!("The {name}'s moves{when}, in the order in which they are tried: {}.", moves.join("; ")));
    }
    let is_swept =
        |turns: bool| piece.moves.iter().any(|step| (step.by == Offset::ZERO) == turns && !step.clear.is_empty());
    let jumps = puzzle.special.as_ref().filter(|special| special.budget > 0);
    let rules = [
        is_swept(true).then(|| "A turn needs all the shaded cells clear.".to_owned()),
        is_swept(false).then(|| "A move is blocked by a wall that it would pass through.".to_owned()),
        (puzzle.size().floors > 1)
            .then(|| "Going to the same cell of the next floor, or of the one before, is one move.".to_owned()),
        (puzzle.breaks > 0).then(|| format!("It may step into a wall {} in all.", count(puzzle.breaks, "time"))),
        jumps.map(|special| {
            format!("It may move as a {} does {} in all.", special.piece.name, count(special.budget, "time"))
        }),
        puzzle
            .board
            .kinds()
            .has_locks()
            .then(|| "A small letter is a key, and opens the door with that capital letter.".to_owned()),
        puzzle
            .board
            .grounds()
            .any(|tile| puzzle.grounds.cost(tile) != Cost::ONE)
            .then(|| "A move into a cell marked $ costs that much; any other costs 1.".to_owned()),
        puzzle.goal_is_edge.then(|| "Every open cell of the border is a goal.".to_owned()),
    ];
    let natures: std::collections::BTreeSet<&str> =
        puzzle.natures().filter_map(|(_, nature)| nature_words(nature)).collect();
    all.extend(
        Some(rules.into_iter().flatten().chain(natures.into_iter().map(str::to_owned)).collect::<Vec<_>>().join(" "))
            .filter(|rules| !rules.is_empty()),
    );
    all
}

const fn nature_words(nature: Nature) -> Option<&'static str> {
    Some(match nature {
        Nature::Plain => return None,
        Nature::Ice => "A move that would end on ice, ~, goes on the same way until it leaves the ice or is stopped.",
        Nature::Arrow(_) => "An arrow can be left only the way that it points.",
        Nature::Fire => {
            "Before each move the fire, !, spreads one cell up, down, left and right, and no move may end in it."
        }
        Nature::Portal(Portal::Step) => "From a portal, one move leads to any other with its letter.",
        Nature::Portal(Portal::Free) => "From a portal, a move that costs nothing leads to any other with its letter.",
        Nature::Portal(Portal::Forced) => "A move that ends on a portal ends on its twin instead.",
    })
}
