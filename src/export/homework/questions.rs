//! Each question as a sheet to fill in, and its key.

use super::rules;
use super::variants::variants;
use crate::export::figure::{Figure, MOST_FLOORS, Tableau};
use crate::export::{Export, ExportError, Output, Question};
use crate::generate::Random;
use crate::puzzle::{Algorithm, Puzzle};
use crate::search::{Analysis, Moment, Search, State, Waiting, Wants};
use crate::view::{Blank, Boards, Label, Meaning, Shade, Side, View, Visit, Visits};
use crate::words::{count, list};

/// A search's numbers with nothing else to go by, but for one that is wrong.
struct Spoilt<'a> {
    search: &'a Search,
    /// The place, and the number that it is given.
    wrong: (usize, u64),
    is_marked: bool,
}

impl Visits for Spoilt<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let place = self.search.trace.index_among(state, self.search.queued_by(self.search.end()))?;
        let is_wrong = place == self.wrong.0;
        let label = if is_wrong { Label::Number(self.wrong.1) } else { Label::of(self.search, place).0 };
        Some(Visit {
            layer: None,
            shade: if is_wrong && self.is_marked { Shade::Bad } else { Shade::Bare },
            label,
            step: None,
        })
    }

    fn label_width(&self) -> usize {
        Label::digits(self.search.final_layer() + 2)
    }
}

/// The sheets, and their keys.
pub fn sheets(export: &Export, kind: Output) -> Result<[Vec<Figure>; 2], ExportError> {
    let (homework, size) = (&export.homework, export.puzzle.size());
    if size.rows.max(size.cols) > 100 || size.floors > MOST_FLOORS {
        return Err(ExportError::TooLarge(size));
    } else if kind != Output::Pdf && (homework.questions.len() > 1 || homework.sheets.is_some_and(|sheets| sheets > 1))
    {
        return Err(ExportError::SeveralPages);
    }
    let puzzles = match homework.sheets {
        Some(wanted) => Some(variants(&export.puzzle, wanted, homework.seed))
            .filter(|found| found.len() == wanted)
            .ok_or(ExportError::TooFewVariants(wanted))?,
        None => vec![export.puzzle.clone()],
    };
    let (mut all, mut random) = ([Vec::new(), Vec::new()], Random::new(homework.seed));
    for (puzzle, number) in puzzles.into_iter().zip(1..) {
        let name =
            if homework.sheets.is_some() { format!("{}: sheet {number}", export.name) } else { export.name.clone() };
        let export = Export { puzzle, name, view: View::Distances, wants: Wants::default(), ..export.clone() };
        for (&question, rank) in homework.questions.iter().zip(1..) {
            let mut export = export.clone();
            if let count @ 2.. = homework.questions.len() {
                export.name += &format!(", question {rank} of {count}");
            }
            // A filled-in table of the same board would answer the other questions.
            if question == Question::Mistake && homework.questions.len() > 1 {
                let others = variants(&export.puzzle, 2, random.below(1 << 30) as u64);
                let other = others
                    .into_iter()
                    .find(|other| other.board != export.puzzle.board || other.starts != export.puzzle.starts);
                export.puzzle = other.ok_or(ExportError::Unaskable("a board of its own: ask it alone"))?;
            }
            all.iter_mut().zip(sheet(&export, question, kind, &mut random)?).for_each(|(all, one)| all.push(one));
        }
    }
    Ok(all)
}

fn check(puzzle: &Puzzle, question: Question, search: &Search) -> Result<(), ExportError> {
    let need = match question {
        Question::Distances => return Ok(()),
        _ if search.trace.len() < 3 => "a search that gets somewhere",
        Question::Count | Question::Mistake if search.algorithm() != Algorithm::Bfs => "BFS as the search",
        Question::Path | Question::Count if !puzzle.has_goal() => "a goal",
        Question::Mistake if search.rules.planes().count() > crate::view::MOST_SIDE_BY_SIDE => {
            "a board for each plane, and there are too many"
        }
        _ => return Ok(()),
    };
    Err(ExportError::Unaskable(need))
}

fn sheet(export: &Export, question: Question, kind: Output, random: &mut Random) -> Result<[Figure; 2], ExportError> {
    let is_count = question == Question::Count;
    let export = &Export {
        view: if is_count { View::Ways } else { View::Distances },
        wants: Wants { ways: is_count, ..Wants::default() },
        ..export.clone()
    };
    let analysis = Analysis::complete(&export.puzzle, export.wants);
    let (search, puzzle) = (&analysis.search, &export.puzzle);
    let rules = &*search.rules;
    check(puzzle, question, search)?;
    let turns =
        export.homework.steps.unwrap_or((search.expanded() / 3).clamp(1, 6)).min(search.dequeued_by(search.end()));
    let mut key = Tableau::at(
        export,
        &analysis,
        if question == Question::Queue { search.after_dequeues(turns) } else { Moment::END },
        None,
    );
    let mut blank = Tableau::of(Boards::of(rules, Side::new("", Blank(key.scene.label_width().max(2)))), Vec::new());
    let (algorithm, from) = (search.algorithm(), if puzzle.starts.len() > 1 { "the nearest S" } else { "S" });
    let (number, measure) =
        if algorithm.counts_cost() { ("cost", "Its cost") } else { ("distance", "Its number of moves") };
    let (task, answer_line) = match question {
        Question::Distances if algorithm == Algorithm::Bfs => {
            let (until, line) = if puzzle.has_goal() {
                ("until a layer holds G", "Fewest moves")
            } else {
                ("as far as you can", "Last layer")
            };
            (format!("In each cell, write the fewest moves from {from}. Go layer by layer, {until}."), line.to_owned())
        }
        Question::Distances => (
            format!(
                "Run {} by hand, and write the {number} that it gives each cell. Then find its path.",
                algorithm.title()
            ),
            measure.to_owned(),
        ),
        Question::Queue => {
            let (shape, waiting) = (search.frontier_kind().name(), search.waiting(search.after_dequeues(turns)));
            let mut places: Vec<usize> = (0..waiting.len()).map(|rank| waiting.get(rank)).collect();
            if matches!(waiting, Waiting::Listed(_)) && algorithm != Algorithm::Bfs {
                places.sort_by_cached_key(|&place| search.rank(place));
            }
            let states: Vec<String> =
                places.into_iter().map(|place| rules.describe(search.trace.state_at(place))).collect();
            key.sentences = vec![format!(
                "After {}, the {shape} holds: {}.",
                count(turns, "step"),
                if states.is_empty() { "nothing".to_owned() } else { states.join(", ") }
            )];
            let plane = if rules.planes().count() > 1 { " and the name of its board" } else { "" };
            let step = format!("One step takes a state out of the {shape}, and tries all its moves in order.");
            let task = format!(
                "Run {} from S. {step} What is in the {shape} after {}? Write each state as (row,column){plane}, the next to leave first.",
                algorithm.title(),
                count(turns, "step")
            );
            (task, format!("The {shape}"))
        }
        Question::Path => {
            let others = search.shortest_path_count().filter(|&paths| paths > 1 && algorithm == Algorithm::Bfs);
            key.sentences.extend(others.map(|paths| format!("Any of the {paths} shortest paths is right.")));
            let which = if algorithm.is_sure(puzzle.has_costs()) {
                if puzzle.has_costs() { "a cheapest path".to_owned() } else { "a shortest path".to_owned() }
            } else {
                format!("the path that {} finds", algorithm.title())
            };
            (format!("Draw {which} from S to G, or say that there is none."), measure.to_owned())
        }
        Question::Count => {
            let paths = search.shortest_path_count().map_or("too many to count".to_owned(), |paths| paths.to_string());
            key.sentences = vec![format!(
                "The number of shortest paths is {paths}. Each cell has the sum of those that lead to it from the layer before."
            )];
            ("In each cell, write how many shortest paths lead there from S. Go layer by layer, until a layer holds G.".to_owned(), "Shortest paths to G".to_owned())
        }
        Question::Mistake => {
            let places = 0..search.queued_by(search.end());
            let places: Vec<usize> = places
                .filter(|&place| {
                    search.trace.distance_at(place) > 0
                        && rules.cell(search.trace.state_at(place))
                            != puzzle.goals.first().map_or_else(Default::default, |goal| goal.cell())
                })
                .collect();
            let place = (!places.is_empty())
                .then(|| random.pick(&places))
                .ok_or(ExportError::Unaskable("a search that gets somewhere"))?;
            let right = search.trace.distance_at(place) as u64;
            // Two more, as if it had been reached the long way round, looks right at a glance.
            let wrong =
                (place, if right + 2 <= search.final_layer() as u64 || right < 3 { right + 2 } else { right - 2 });
            let spoilt = |is_marked: bool| Boards::of(rules, Side::new("", Spoilt { search, wrong, is_marked }));
            blank.scene = spoilt(false);
            key = Tableau::of(
                spoilt(true),
                vec![format!(
                    "{} has {}, but should have {right}.",
                    rules.describe(search.trace.state_at(place)),
                    wrong.1
                )],
            );
            key.renaming.push((Meaning::Wrong, "the mistake"));
            (
                format!(
                    "Each number should be the fewest moves from {from}, but one is wrong. Which, and what should it be?"
                ),
                "The cell, and its true number".to_owned(),
            )
        }
    };
    blank.sentences = [task, String::new()]
        .into_iter()
        .chain(rules::sentences(puzzle))
        .chain([
            String::new(),
            format!("{answer_line}: {}", "_".repeat(if question == Question::Queue { 56 } else { 20 })),
        ])
        .collect();
    // Which planes are ever reached is part of the answer, so both have them all.
    let [blank, key] = [blank, key].map(|mut tableau| {
        tableau.scene.wanted = (0..rules.planes().count()).take(MOST_FLOORS).collect();
        Figure::of(export, tableau, kind)
    });
    if !key.has_labels {
        return Err(ExportError::TooLarge(puzzle.size()));
    }
    let status = list([blank.status.as_str(), "Name: ____________________"], "·");
    Ok([
        Figure { is_blank: true, cards: rules::cards(&puzzle.piece), status, ..blank },
        Figure { title: format!("{}: answer key", key.title), caption: None, ..key },
    ])
}
