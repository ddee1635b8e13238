//! Each question of a worksheet: its words, its board and its answer.

use crate::analysis::{Analysis, AnySearch, Wants, paths};
use crate::export::{Export, ExportError, Figure, Output, Question};
use crate::generate::Random;
use crate::puzzle::{Algorithm, Nature, Puzzle, Role};
use crate::rules::State;
use crate::search::{Moment, Snapshot};
use crate::view::Graphs;
use crate::view::narration::regions::member;
use crate::view::{Blank, Boards, CellLabel, Meaning, Shade, Side, Stage, View, Visit, Visits};
use crate::words::count;

/// The most planes that a question shows side by side.
const MAX_PLANES: usize = 6;
const GETS_SOMEWHERE: &str = "a search that gets somewhere";

/// The words of one question.
struct Wording {
    task: String,
    /// What stands before the line for the answer.
    answer_label: String,
}

/// One question, with its board and its answer.
pub struct Asked {
    pub task: String,
    pub answer_line: String,
    pub blank: Figure,
    pub key: Figure,
}

/// Refuses a question that makes no sense for this search.
fn check(question: Question, search: &AnySearch) -> Result<(), ExportError> {
    let need = match question {
        Question::Distances => return Ok(()),
        _ if search.trace.len() < 3 => GETS_SOMEWHERE,
        Question::Count | Question::Mistake if search.algorithm() != Algorithm::Bfs => {
            "BFS as the search: choose it, as with `--algorithm bfs`"
        }
        Question::Path | Question::Count if !search.puzzle().has_goal() => "a goal",
        Question::Mistake if search.board().planes().count() > MAX_PLANES => {
            "a board for each plane, and there are too many"
        }
        _ => return Ok(()),
    };
    Err(ExportError::Unaskable(question, need))
}

pub fn ask(export: &Export, question: Question, output: Output, random: &mut Random) -> Result<Asked, ExportError> {
    let ways = question == Question::Count;
    let (view, wants) = (if ways { View::Ways } else { View::Distances }, Wants { ways, ..Wants::default() });
    let export = &Export { view, wants, ..export.clone() };
    let analysis = Analysis::complete(&export.puzzle, export.wants);
    let (search, puzzle) = (&analysis.search, &export.puzzle);
    check(question, search)?;
    let usual_steps = (search.expanded() / 3).clamp(1, 6);
    let steps = export.homework.steps.unwrap_or(usual_steps).min(Snapshot::of(search, search.end()).dequeued());
    let moment = if question == Question::Queue { search.after_dequeues(steps) } else { Moment::END };
    let mut key = export.stage(&analysis, moment, None);
    let label_width = key.boards.label_width().max(2);
    let mut blank = Stage::of(Boards::of(search.board(), Side::new("", Blank(label_width))));
    let Wording { task, answer_label } = match question {
        Question::Distances => ask_distances(search),
        Question::Queue => ask_queue(search, steps, &mut key),
        Question::Path => ask_path(search),
        Question::Count => ask_count(search, &mut key),
        Question::Mistake => ask_mistake(search, random, &mut blank, &mut key)?,
    };
    // Which planes are reached is a part of the answer, so both pictures have all of them.
    let [blank, mut key] = [blank, key].map(|mut stage| {
        stage.boards.wanted = (0..search.board().planes().count()).take(Boards::MAX_FLOORS).collect();
        if search.is_of_graph() && stage.graphs.is_none() {
            stage.graphs = analysis.graph().ok().map(Graphs::of);
        }
        Figure::of(export, stage, output)
    });
    if !key.has_labels {
        return Err(ExportError::TooLarge(puzzle.size()));
    }
    if question == Question::Path
        && search.algorithm() == Algorithm::Bfs
        && let Some(paths @ 2..) = paths::count(search)
    {
        key.sentences.push(format!("Any of the {paths} shortest paths is right."));
    }
    let line = "_".repeat(if question == Question::Queue { 56 } else { 20 });
    Ok(Asked { task, answer_line: format!("{answer_label}: {line}"), blank: Figure { is_blank: true, ..blank }, key })
}

/// A graph's start and goal go by their names, since other nodes may be called S and G.
fn start_name(puzzle: &Puzzle) -> &str {
    match puzzle.graph.as_ref().map(|graph| (graph, graph.starts())) {
        Some((graph, starts)) if starts.len() == 1 => graph.name(starts[0]),
        Some(_) => "the nearest start",
        None if puzzle.starts.len() > 1 => "the nearest S",
        None => "S",
    }
}

fn goal_name(puzzle: &Puzzle) -> &str {
    if let Some(graph) = &puzzle.graph {
        return if let [goal] = *graph.ends(Role::Goal) { graph.name(goal) } else { "a goal" };
    }
    match (puzzle.has_nature(Nature::Gem), puzzle.has_goal_cells()) {
        (false, _) => "G",
        (true, true) => "G with every gem taken",
        (true, false) => "a state with every gem taken",
    }
}

fn path_measure(algorithm: Algorithm) -> String {
    if algorithm.counts_cost() { "The path's cost" } else { "The path's number of moves" }.to_owned()
}

fn ask_distances(search: &AnySearch) -> Wording {
    let (puzzle, algorithm, cell) = (search.puzzle(), search.algorithm(), member(search));
    let (start, goal) = (start_name(puzzle), goal_name(puzzle));
    if algorithm != Algorithm::Bfs {
        let (title, number) = (algorithm.title(), if algorithm.counts_cost() { "cost" } else { "distance" });
        let task = format!("Run {title} by hand from {start}, and write the {number} that it gives each {cell}.");
        if !puzzle.has_goal() {
            return Wording { task, answer_label: format!("The largest {number}") };
        }
        let stop = match algorithm {
            Algorithm::Bidirectional => "when the two waves meet".to_owned(),
            _ => format!("when {goal} is the next to leave the {}", search.frontier_kind().name()),
        };
        return Wording {
            task: format!("{task} Stop {stop}, and draw the path."),
            answer_label: path_measure(algorithm),
        };
    }
    let (until, label) = if puzzle.has_goal() {
        (format!("until a layer holds {goal}"), "Fewest moves")
    } else {
        ("as far as you can".to_owned(), "Last layer")
    };
    let task = format!("In each {cell}, write the fewest moves from {start}. Go layer by layer, {until}.");
    Wording { task, answer_label: label.to_owned() }
}

fn ask_queue(search: &AnySearch, steps: usize, key: &mut Stage<'_>) -> Wording {
    let frontier = search.frontier_kind().name();
    let (waiting, _) = Snapshot::of(search, search.after_dequeues(steps)).frontier();
    let states: Vec<String> = waiting.iter().map(|index| search.rules.describe(search.trace.state_at(index))).collect();
    let states = if states.is_empty() { "nothing".to_owned() } else { states.join(", ") };
    let (title, steps) = (search.algorithm().title(), count(steps, "step"));
    key.sentence = format!("After {steps}, the {frontier} holds: {states}.");
    let form = match search.board().planes().count() {
        _ if search.is_of_graph() => "its name",
        1 => "(row,column)",
        _ => "(row,column) and the name of its board",
    };
    let task = format!(
        "Run {title} from {}. One step takes a {} out of the {frontier}, and tries all its moves in order. What is \
         in the {frontier} after {steps}? Write each as {form}. Begin with the one that will leave first.",
        start_name(search.puzzle()),
        member(search)
    );
    Wording { task, answer_label: format!("The {frontier}") }
}

fn ask_path(search: &AnySearch) -> Wording {
    let (algorithm, has_costs) = (search.algorithm(), search.puzzle().has_costs());
    let path = match (algorithm.is_sure(has_costs), has_costs) {
        (true, true) => "a cheapest path".to_owned(),
        (true, false) => "a shortest path".to_owned(),
        (false, _) => format!("the path that {} finds", algorithm.title()),
    };
    let (start, goal) = (start_name(search.puzzle()), goal_name(search.puzzle()));
    Wording {
        task: format!("Draw {path} from {start} to {goal}, or say that there is none."),
        answer_label: path_measure(algorithm),
    }
}

fn ask_count(search: &AnySearch, key: &mut Stage<'_>) -> Wording {
    let cell = member(search);
    let paths = paths::count(search).map_or("too many to count".to_owned(), |paths| paths.to_string());
    key.sentence = format!(
        "The number of shortest paths is {paths}. Each {cell} has the sum of those that lead to it from the layer before."
    );
    let (start, goal) = (start_name(search.puzzle()), goal_name(search.puzzle()));
    let task = format!(
        "In each {cell}, write how many shortest paths lead there from {start}. Go layer by layer, until a layer holds {goal}."
    );
    Wording { task, answer_label: format!("Shortest paths to {goal}") }
}

fn ask_mistake<'a>(
    search: &'a AnySearch,
    random: &mut Random,
    blank: &mut Stage<'a>,
    key: &mut Stage<'a>,
) -> Result<Wording, ExportError> {
    let (rules, trace) = (&**search.board(), &search.trace);
    let goal = rules.puzzle().goals.first().map(|goal| goal.cell());
    let is_at_goal =
        |state: State| search.rules.is_goal(state) || (search.grid().is_some() && Some(rules.cell(state)) == goal);
    let is_between_ends = |&index: &usize| trace.distance_at(index) > 0 && !is_at_goal(trace.state_at(index));
    let candidates: Vec<usize> = (0..Snapshot::of(search, search.end()).queued()).filter(is_between_ends).collect();
    if candidates.is_empty() {
        return Err(ExportError::Unaskable(Question::Mistake, GETS_SOMEWHERE));
    }
    let index = random.pick(&candidates);
    let right = trace.distance_at(index);
    // A number that is off by two looks right at a glance, as if the cell had been reached the long way round.
    let wrong = if right + 2 <= search.end().layer || right < 3 { right + 2 } else { right - 2 };
    let table = |shade: Shade| {
        let visit = Visit::plain(shade, CellLabel::Number(wrong as u64));
        Stage::of(Boards::of(rules, Side::new("", TableWithMistake { search, index, visit })))
    };
    (*blank, *key) = (table(Shade::Bare), table(Shade::Bad));
    key.sentence = format!("{} has {wrong}, but should have {right}.", search.name(trace.state_at(index)));
    key.renaming.push((Meaning::Wrong, "the mistake"));
    let from = start_name(rules.puzzle());
    let task =
        format!("Each number should be the fewest moves from {from}, but one is wrong. Which, and what should it be?");
    Ok(Wording { task, answer_label: format!("The {}, and its true number", member(search)) })
}

/// A search's distances with no shades. The state at queue index `index` is shown as `visit` instead.
struct TableWithMistake<'a> {
    search: &'a AnySearch,
    index: usize,
    visit: Visit,
}

impl Visits for TableWithMistake<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let index = self.search.trace.index_among(state, Snapshot::of(self.search, self.search.end()).queued())?;
        Some(if index == self.index {
            self.visit
        } else {
            Visit::plain(Shade::Bare, CellLabel::of(self.search, index))
        })
    }

    fn label_width(&self) -> usize {
        CellLabel::digits(self.search.end().layer + 2)
    }
}
