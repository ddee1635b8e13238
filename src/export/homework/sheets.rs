//! Puts questions together as a worksheet, and their answers as its key.

use super::questions::{Asked, ask};
use super::rules;
use super::variants::variants;
use crate::export::figure::Card;
use crate::export::{Export, ExportError, Figure, Output, Question};
use crate::generate::Random;
use crate::puzzle::{Puzzle, Role, limits};
use crate::view::{Boards, Glyphs};
use crate::words::one_line;

/// One student's worksheet, or its key.
pub struct Sheet {
    pub title: String,
    pub status: String,
    pub rules: Vec<String>,
    /// Pictures of the piece's moves.
    pub cards: Vec<Card>,
    pub blocks: Vec<Block>,
    pub glyphs: Glyphs,
}

/// Some questions or answers, and the board under them.
pub struct Block {
    pub paragraphs: Vec<String>,
    pub figure: Option<Figure>,
}

/// All the sheets, and all their keys.
pub fn sheets(export: &Export, output: Output) -> Result<[Vec<Sheet>; 2], ExportError> {
    let homework = &export.homework;
    allow(&export.puzzle)?;
    if output != Output::Pdf && homework.sheets.is_some_and(|sheets| sheets > 1) {
        return Err(ExportError::SeveralPages);
    }
    let puzzles = match homework.sheets {
        Some(wanted) => variants(&export.puzzle, wanted, homework.seed),
        None => vec![export.puzzle.clone()],
    };
    if let Some(wanted) = homework.sheets.filter(|&wanted| puzzles.len() != wanted) {
        return Err(ExportError::TooFewVariants(wanted));
    }
    let (mut blanks, mut keys, mut random) = (Vec::new(), Vec::new(), Random::new(homework.seed));
    for (puzzle, number) in puzzles.into_iter().zip(1..) {
        let name =
            if homework.sheets.is_some() { format!("{}: sheet {number}", export.name) } else { export.name.clone() };
        let [blank, key] = sheet(&Export { puzzle, name, ..export.clone() }, output, &mut random)?;
        blanks.push(blank);
        keys.push(key);
    }
    Ok([blanks, keys])
}

fn allow(puzzle: &Puzzle) -> Result<(), ExportError> {
    let (size, (nodes, edges)) = (puzzle.size(), limits::DRAWN);
    if puzzle.counts_regions() {
        Err(ExportError::NoDistances("counting regions"))
    } else if puzzle.has_several_pieces() {
        Err(ExportError::NoDistances("several pieces"))
    } else if size.rows.max(size.cols) > 100 || size.floors > Boards::MAX_FLOORS {
        Err(ExportError::TooLarge(size))
    } else if puzzle.graph.as_ref().is_some_and(|graph| graph.nodes.len() > nodes || graph.edges.len() > edges) {
        Err(ExportError::GraphTooLarge)
    } else {
        Ok(())
    }
}

fn sheet(export: &Export, output: Output, random: &mut Random) -> Result<[Sheet; 2], ExportError> {
    let (puzzle, questions, own) = (&export.puzzle, &export.homework.questions, &export.homework.own_questions);
    let numbered = |index: usize, text: &str| {
        if questions.len() + own.len() > 1 { format!("{}. {text}", index + 1) } else { text.to_owned() }
    };
    let (mut blocks, mut answers): (Vec<Block>, Vec<Block>) = Default::default();
    // The questions that stand above the last board.
    let mut sharing: Vec<Question> = Vec::new();
    for (index, &question) in questions.iter().enumerate() {
        // A filled-in table of the same board would answer the other questions.
        let is_apart = question == Question::Mistake && questions.len() + own.len() > 1;
        let puzzle = if is_apart { other_puzzle(puzzle, random)? } else { puzzle.clone() };
        let Asked { task, answer_line, blank, key } =
            ask(&Export { puzzle, ..export.clone() }, question, output, random)?;
        let task = if is_apart {
            format!("This {} is only for this question. {task}", if key.has_graphs() { "graph" } else { "board" })
        } else {
            task
        };
        let paragraphs = vec![numbered(index, &task), format!("    {answer_line}")];
        match blocks.last_mut() {
            Some(last) if sharing.iter().all(|&earlier| can_share_a_board(earlier, question)) => {
                if sharing.len() == 1 {
                    last.paragraphs.insert(0, "The picture under these questions is for all of them.".to_owned());
                }
                last.paragraphs.extend([String::new()].into_iter().chain(paragraphs));
            }
            _ => {
                blocks.push(Block { paragraphs, figure: Some(blank) });
                sharing.clear();
            }
        }
        sharing.push(question);
        let answer: Vec<&str> = key.paragraphs().map(String::as_str).collect();
        answers.push(Block { paragraphs: vec![numbered(index, &answer.join(" "))], figure: Some(key) });
    }
    for (index, text) in (questions.len()..).zip(own) {
        let mut paragraphs = vec![numbered(index, text)];
        paragraphs.extend(std::iter::repeat_n(format!("    {}", "_".repeat(76)), 3));
        let mut block = Block { paragraphs, figure: None };
        if index == 0 {
            let Asked { blank, key, .. } = ask(export, Question::Distances, output, random)?;
            block.figure = Some(blank);
            answers.push(Block { paragraphs: key.paragraphs().cloned().collect(), figure: Some(key) });
        }
        blocks.push(block);
        answers.push(Block {
            paragraphs: vec![numbered(index, text), "    (Your own question.)".to_owned()],
            figure: None,
        });
    }
    let (title, size, glyphs) = (one_line(&export.name), puzzle.size_in_words().join(" · "), export.glyphs());
    let key = Sheet {
        title: format!("{title}: answer key"),
        status: size.clone(),
        rules: Vec::new(),
        cards: Vec::new(),
        blocks: answers,
        glyphs,
    };
    let cards = if puzzle.graph.is_some() { Vec::new() } else { rules::cards(&puzzle.piece) };
    let status = format!("{size} · Name: ____________________");
    Ok([Sheet { title, status, rules: rules::sentences(puzzle), cards, blocks, glyphs }, key])
}

/// A board has room for one number in each cell.
fn can_share_a_board(one: Question, other: Question) -> bool {
    let writes_numbers = |question: Question| matches!(question, Question::Distances | Question::Count);
    let needs_two = [one, other].contains(&Question::Mistake) || (writes_numbers(one) && writes_numbers(other));
    !needs_two
}

fn other_puzzle(puzzle: &Puzzle, random: &mut Random) -> Result<Puzzle, ExportError> {
    let is_other =
        |other: &Puzzle| other.board != puzzle.board || other.starts != puzzle.starts || other.graph != puzzle.graph;
    let others = variants(puzzle, 2, random.below(1 << 30) as u64);
    let mut other = others
        .into_iter()
        .find(is_other)
        .ok_or(ExportError::Unaskable(Question::Mistake, "a board of its own: ask it alone"))?;
    // Its goal is as far as the first one's, so it would give that answer away.
    (other.goals, other.goal_kind) = Default::default();
    if let Some(graph) = other.graph_mut() {
        graph.ends[Role::Goal as usize].clear();
    }
    Ok(other)
}
