//! Reads a judge's inputs as people post them: among words, with their answers, or several in a list.

use super::read::{Reader, Strictness};
use super::{Field, Judge};
use crate::format::beside::answers::AnswerLabel;
use crate::format::beside::prose;
use crate::format::found::FoundCase;
use crate::format::input_error::span_in;
use crate::format::judge::{output, writer};
use crate::puzzle::Puzzle;

/// A longer text is not read as a post.
const MAX_POST_BYTES: usize = 1 << 20;

/// Every input of `judge` in the text, or `None` if anything is left that is neither words nor an answer.
pub fn read(judge: &'static Judge, text: &str, strictness: Strictness) -> Option<Vec<FoundCase>> {
    if text.len() > MAX_POST_BYTES {
        return None;
    }
    let lines: Vec<&str> = text.lines().collect();
    let mut post = Post { judge, text, strictness, lines, cases: Vec::new(), latest: 0 };
    post.read()?;
    Some(post.cases)
}

struct Post<'a> {
    judge: &'static Judge,
    text: &'a str,
    strictness: Strictness,
    lines: Vec<&'a str>,
    cases: Vec<FoundCase>,
    /// The index of the first case of the input that was read last.
    latest: usize,
}

impl Post<'_> {
    fn read(&mut self) -> Option<()> {
        let mut words: Vec<String> = Vec::new();
        // If the first answer stands above its input, they all do.
        let (mut answers_are_above, mut answer_above) = (false, None::<String>);
        // Two inputs must have something between them, or the second could be more rows of the first.
        let mut end_of_input = None;
        let mut index = 0;
        while let Some(line) = self.next_line(index) {
            if let Some(label) = AnswerLabel::of(self.lines[line]) {
                let answer;
                (answer, index) = self.labelled_answer(line, label);
                answers_are_above |= self.cases.is_empty() && label.is_expected;
                if answers_are_above {
                    answer_above = Some(answer);
                } else {
                    self.record_answer(&answer, label.is_expected);
                }
            } else if let Some(end) = self.bare_answers(line) {
                self.record_answer(&self.lines[line..end].join("\n"), true);
                index = end;
            } else if is_prose(self.judge, self.lines[line]) {
                words.push(self.lines[line].to_owned());
                index = line + 1;
            } else if end_of_input == Some(line) {
                return None;
            } else {
                let puzzles;
                (puzzles, index) = self.input(line)?;
                end_of_input = Some(index);
                self.latest = self.cases.len();
                self.cases.extend(puzzles.into_iter().map(FoundCase::from));
                self.cases.get_mut(self.latest)?.words = std::mem::take(&mut words);
                if let Some(answer) = answer_above.take() {
                    self.record_answer(&answer, true);
                }
            }
        }
        self.cases.last_mut()?.words.extend(words);
        Some(())
    }

    /// The first line from `index` on that is not blank.
    fn next_line(&self, index: usize) -> Option<usize> {
        (index..self.lines.len()).find(|&index| !self.lines[index].trim().is_empty())
    }

    fn is_data(&self, line: &str) -> bool {
        AnswerLabel::of(line).is_none() && !is_prose(self.judge, line)
    }

    /// The cases of the input that begins on line `first`, and the line after its end.
    fn input(&self, first: usize) -> Option<(Vec<Puzzle>, usize)> {
        // If the input does not say how long it is, it ends at the next line of words or the next answer.
        let rest = &self.lines[first..];
        let stop = if says_its_length(self.judge) { None } else { rest.iter().find(|line| !self.is_data(line)) };
        let start_of = |line: &str| span_in(self.text, line).start;
        let part = &self.text[start_of(rest[0])..stop.map_or(self.text.len(), |line| start_of(line))];
        let mut reader = Reader::new(self.judge, part, 0, self.strictness);
        reader.is_open_ended = true;
        let puzzles: Vec<Puzzle> = reader.by_ref().collect::<Result<_, _>>().ok()?;
        let (read, unread) = part.split_at(reader.position());
        let ends_its_line = unread.split('\n').next()?.trim().is_empty();
        if ends_its_line { Some((puzzles, first + read.trim_end().lines().count())) } else { None }
    }

    /// The answer that `label` announces on line `line`, and the line after it.
    fn labelled_answer(&self, line: usize, label: AnswerLabel<'_>) -> (String, usize) {
        if !label.value.is_empty() {
            return (label.value.to_owned(), line + 1);
        }
        let first = self.next_line(line + 1).unwrap_or(self.lines.len());
        let below = self.lines[first..].iter().map(|line| line.trim());
        let below: Vec<&str> = below.take_while(|line| !line.is_empty() && AnswerLabel::of(line).is_none()).collect();
        (below.join("\n"), first + below.len())
    }

    /// If the lines from `first` on are unlabelled answers to the latest input, returns the line after them.
    fn bare_answers(&self, first: usize) -> Option<usize> {
        let (judge, cases) = (self.judge, &self.cases[self.latest..]);
        let line = self.lines[first].trim();
        let is_row = judge.has_board()
            && !judge.is_literal()
            && judge.legend.describes(line)
            && judge.legend.split(line).count() == cases.last()?.puzzle.size().cols;
        if cases.is_empty() || is_row || judge.prints.has(Field::Distances) {
            return None;
        }
        let mut end = first;
        for FoundCase { puzzle, answer, .. } in cases {
            let with_path = judge.prints.fill(|field| match field {
                Field::Square(_) => writer::value(judge, field, puzzle, 0, puzzle.size()),
                _ => "0".to_owned(),
            });
            if answer.is_some() {
                return None;
            }
            let given = outline(self.lines.get(end)?);
            let forms = [with_path, output::for_no_path(judge, puzzle, 0)];
            let form = forms.iter().find(|form| outline(form.lines().next().unwrap_or("")) == given)?;
            end = self.lines.len().min(end + form.lines().count().max(1));
        }
        match self.next_line(end) {
            Some(next) if self.is_data(self.lines[next]) && self.input(next).is_none() => None,
            _ => Some(end),
        }
    }

    /// Shares `given` among the latest input's cases: all of it if there is one case, or else a line or a word each.
    fn record_answer(&mut self, given: &str, is_expected: bool) {
        let cases = &mut self.cases[self.latest..];
        let words = given.split([' ', ',', '\n']).filter(|word| !word.is_empty());
        let splits: [Vec<&str>; 3] = [vec![given], given.lines().collect(), words.collect()];
        let answers = splits.into_iter().find(|answers| answers.len() == cases.len()).unwrap_or_default();
        for (case, answer) in cases.iter_mut().zip(answers) {
            case.record_answer(answer, is_expected);
        }
    }
}

/// Returns the words of a line of output with each number replaced by 0, so that only their form is compared.
fn outline(line: &str) -> Vec<String> {
    let word = |word: &str| match word.parse::<i64>() {
        Ok(number) if number.to_string() == word => "0".to_owned(),
        _ => word.replace(|letter: char| letter.is_ascii_digit(), "").to_lowercase(),
    };
    line.split_whitespace().map(word).collect()
}

/// Whether `line` is words that are no part of this problem's input.
pub fn is_prose(judge: &Judge, line: &str) -> bool {
    let is_input_word = |word: &str| {
        let mut own = judge.input.words().flat_map(|words| words.split(|letter: char| !letter.is_alphabetic()));
        !word.is_empty() && (own.any(|own| own == word) || judge.pose_codes.iter().any(|code| code == word))
    };
    let has_input_word = || line.split(|letter: char| !letter.is_alphabetic()).any(is_input_word);
    let has_list = judge.is_literal() && line.contains(['[', '{']);
    prose::is_prose(line, &judge.legend) && !has_list && !(line.contains(char::is_numeric) && has_input_word())
}

/// Whether an input says how many cases and rows it has.
fn says_its_length(judge: &Judge) -> bool {
    !matches!(judge.cases, super::Cases::Until(_)) && !judge.header().is_empty()
}
