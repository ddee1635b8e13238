//! What a judge expects to be printed, and whether it would accept something else.

use super::{Cells, Field, Judge};
use crate::analysis::{GridSearch, solve};
use crate::puzzle::{Algorithm, Cost, Puzzle, Tile};
use crate::rules::grid::{GridRules, Refusal, attempt, names};
use crate::rules::{Rules, State};
use crate::search::{Answer, Outcome, Score};
use crate::words::count;

/// As much of a path as the judge asks about.
#[derive(Default)]
struct Way {
    moves: usize,
    cost: Cost,
    labels: String,
}

/// Output as a judge sees it, without white space at the ends of lines or at its own end.
pub fn lines(output: &str) -> Vec<&str> {
    output.trim_end().lines().map(str::trim_end).collect()
}

impl Judge {
    /// What is right for the case with this index.
    pub fn reply(&self, puzzle: &Puzzle, index: usize) -> String {
        let prints = |fields: &[Field]| fields.iter().any(|&field| self.prints.has(field));
        let is_cheapest = puzzle.algorithm.is_none_or(Algorithm::finds_cheapest);
        if !self.has_ends(puzzle) {
            self.say(puzzle, index, None)
        } else if !prints(&[Field::Cost, Field::Path, Field::Distances]) {
            self.reply_by_moves(puzzle, index, solve::answer(puzzle))
        } else if is_cheapest && !prints(&[Field::Moves, Field::Cells, Field::Path, Field::Distances]) {
            self.say(puzzle, index, solve::least_cost(puzzle).map(|cost| Way { cost, ..Way::default() }))
        } else {
            self.reply_by(&solve::finished(puzzle), index)
        }
    }

    /// What comes before the reply to the case with this index.
    pub const fn gap_before(&self, index: usize) -> &'static str {
        if self.has_blank_between_cases && index > 0 { "\n" } else { "" }
    }

    /// What a program would print that searched in this way.
    pub fn reply_by(&self, search: &GridSearch, index: usize) -> String {
        let puzzle = search.rules.puzzle();
        if self.prints.has(Field::Distances) {
            let value = |field: Field| {
                if field == Field::Distances { self.distances(search) } else { self.shared(field, puzzle, index) }
            };
            return self.prints.fill(value);
        } else if !self.has_ends(puzzle) {
            return self.say(puzzle, index, None);
        }
        match search.distance() {
            Some(moves) => {
                let labels = if self.prints.has(Field::Path) {
                    names::labels(&search.rules, &search.path()).collect()
                } else {
                    String::new()
                };
                let cost = self.prints.has(Field::Cost).then(|| search.cost()).flatten().unwrap_or_default();
                self.say(puzzle, index, Some(Way { moves, cost, labels }))
            }
            None => self.reply_by_moves(puzzle, index, solve::answer_of(search)),
        }
    }

    /// For a judge that asks for no more than the number of moves.
    pub fn reply_by_moves(&self, puzzle: &Puzzle, index: usize, answer: Answer) -> String {
        let moves = match answer.outcome {
            Outcome::Moves(moves) => Some(moves),
            Outcome::Flooded(layer) if answer.untouched == 0 => Some(layer),
            Outcome::Flooded(_) | Outcome::NoPath => None,
        };
        self.say(puzzle, index, moves.map(|moves| Way { moves, cost: Cost::of_moves(moves), labels: String::new() }))
    }

    /// What is printed where there is no path.
    pub fn refusal(&self, puzzle: &Puzzle, index: usize) -> String {
        self.say(puzzle, index, None)
    }

    /// Whether `got` is as good as `expected`. Where a path is printed, many may be.
    pub fn accepts(&self, puzzle: &Puzzle, index: usize, expected: &str, got: &str) -> bool {
        lines(got) == lines(expected) || self.fault_in_path(puzzle, index, got).is_ok_and(|fault| fault.is_none())
    }

    /// What is wrong with the path that `got` holds, if anything is. It is an error if it holds none.
    pub fn fault_in_path(&self, puzzle: &Puzzle, index: usize, got: &str) -> Result<Option<String>, NoPathPrinted> {
        let marked = self.prints.fill(|field| if field == Field::Path { "\0" } else { "0" }.to_owned());
        let place = marked.split_whitespace().position(|word| word == "\0").filter(|_| self.has_ends(puzzle));
        let place = place.filter(|_| lines(got) != lines(&self.refusal(puzzle, index))).ok_or(NoPathPrinted)?;
        let labels = got.split_whitespace().nth(place).unwrap_or("");
        let rules = GridRules::new(puzzle);
        let path = match rules
            .starts()
            .into_iter()
            .map(|start| follow(&rules, start, labels))
            .reduce(Result::or)
            .ok_or(NoPathPrinted)?
        {
            Ok(path) => path,
            Err(fault) => return Ok(Some(fault)),
        };
        let way = Way { moves: path.len() - 1, cost: rules.cost_of(&path), labels: labels.to_owned() };
        let cells = puzzle.size().cell_count();
        if self.limits_path_to_cells && way.moves > cells {
            let moves = count(way.moves, "move");
            return Ok(Some(format!("its path has {moves}, but the judge allows at most {cells}, one for each cell")));
        }
        Ok(match solve::least_cost(puzzle).filter(|&least| least < way.cost && !self.takes_any_path) {
            Some(least) => Some(format!("its path is a true one, but takes {} where {least} is enough", way.cost)),
            None => {
                let moves = count(way.moves, "move");
                (lines(got) != lines(&self.say(puzzle, index, Some(way))))
                    .then(|| format!("its path is right, with {moves}, but what is printed around it is not"))
            }
        })
    }

    fn say(&self, puzzle: &Puzzle, index: usize, way: Option<Way>) -> String {
        let Some(Way { moves, cost, labels }) = way else {
            return self.no_path.fill(|field| self.shared(field, puzzle, index));
        };
        let first = puzzle.starts.first().filter(|_| self.pays_for_start);
        let first = first.map_or(Cost::whole(0), |start| puzzle.grounds.cost(puzzle.board.tile(start.cell())));
        self.prints.fill(|field| match field {
            Field::Moves => moves.to_string(),
            Field::Cells => (moves + 1).to_string(),
            Field::Cost => (cost + first).to_string(),
            Field::Path => labels.clone(),
            _ => self.shared(field, puzzle, index),
        })
    }

    /// A field that does not depend on the search.
    fn shared(&self, field: Field, puzzle: &Puzzle, index: usize) -> String {
        self.value(field, puzzle, index, puzzle.size())
    }

    fn distances(&self, search: &GridSearch) -> String {
        let (rules, size) = (&search.rules, search.rules.puzzle().size());
        let mut least = vec![u32::MAX; size.cell_count()];
        for place in 0..search.trace.len() {
            let best = &mut least[size.index(rules.cell(search.trace.state_at(place)))];
            if *best == u32::MAX || search.score(place) < search.score(*best as usize) {
                *best = place as u32;
            }
        }
        let cell = |index: usize| match (least[index] != u32::MAX).then(|| search.score(least[index] as usize)) {
            Some(Score::Distance(distance)) => distance.to_string(),
            Some(Score::Cost(cost)) => cost.to_string(),
            None if rules.puzzle().board.tile(size.nth_cell(index)) == Tile::WALL => self.on_wall.clone(),
            None => self.no_path.tail.clone(),
        };
        self.table(size, if self.is_literal() { Cells::Lists } else { Cells::Spaced }, false, cell)
    }
}

#[derive(Debug)]
pub struct NoPathPrinted;

/// The states that these moves' names lead through, if they lead safely to a goal.
fn follow(rules: &GridRules, start: State, mut labels: &str) -> Result<Vec<State>, String> {
    let mut path = vec![start];
    while !labels.is_empty() {
        let (here, number) = (path[path.len() - 1], path.len());
        let named = rules.edges(here).iter().enumerate().filter(|(_, edge)| labels.starts_with(&edge.label));
        let (edge, own) = named
            .max_by_key(|(_, edge)| edge.label.len())
            .ok_or_else(|| format!("move {number} of its path has no known name"))?;
        let next =
            attempt(rules, here, edge).and_then(|next| Refusal::of_fire(rules, next, number).map_or(Ok(next), Err));
        path.push(next.map_err(|cause| {
            format!("move {number} of its path, {} from {}, is blocked: {cause}", own.label, rules.describe(here))
        })?);
        labels = &labels[own.label.len()..];
    }
    let last = path[path.len() - 1];
    if rules.is_goal(last) {
        Ok(path)
    } else {
        Err(format!("its path ends at {}, which is no goal", rules.describe(last)))
    }
}
