//! An input as people post it: in a comment or a fence, among words, with its answer, or in a list of such.

use super::judge::read::{Reader, Strictness};
use super::judge::{Field, Judge};
use super::node::KEYS;
use super::problem::span_in;
use super::wrapping::{assigned, is_fence, starts_with_digit};
use crate::puzzle::Puzzle;

/// A longer text is no post.
pub const LONGEST: usize = 1 << 20;

/// What marks the right answer, and what marks some program's output, which counts only if nothing else is given.
const ANSWER: &str = "expected output|expected answer|correct output|correct answer|right answer|expected|correct|answer|ans|정답|답|기댓값|기대값|>>>|>>|=>|->|→";
const OUTPUT: &str = "sample output|output|result|out|예제 출력|출력|결과";

/// The cases of a post, and the answer that it gives to each.
#[derive(Default)]
pub struct Posted {
    pub cases: Vec<Puzzle>,
    pub answers: Vec<Option<String>>,
}

/// What is inside the text's comments or fences, and any answers outside them, with all else left blank.
pub fn quoted(text: &str, is_named_toml: bool) -> Option<String> {
    let is_toml = is_named_toml
        || text.lines().filter_map(assigned).any(|key| KEYS.contains(&key) && !["start", "goal"].contains(&key));
    let mut lines = Vec::new();
    let mut closing: Option<(&str, bool)> = None;
    let (mut is_quoted, mut awaits_answer) = (false, false);
    for line in text.lines() {
        let trimmed = line.trim();
        let opening = match closing {
            None if is_fence(trimmed) => Some((
                &trimmed[..3],
                "",
                ["", "text", "txt", "plaintext", "toml", "json"].contains(&trimmed.trim_matches(['`', '~', ' '])),
            )),
            // A puzzle file's own strings are no comments.
            None if trimmed.ends_with("\"\"\"") || trimmed.ends_with("'''") => {
                Some((&trimmed[trimmed.len() - 3..], "", true)).filter(|_| !is_toml)
            }
            None => trimmed.strip_prefix("/*").map(|rest| ("*/", rest.trim_start_matches('*'), true)),
            Some(_) => None,
        };
        let inside = opening.map_or(line, |(_, rest, _)| rest);
        closing = closing.or(opening.map(|(end, _, is_data)| (end, is_data)));
        let Some((end, is_data)) = closing else {
            let uncommented = ["//", "#", ">"].into_iter().find_map(|sign| trimmed.strip_prefix(sign));
            let answer = label(trimmed).or(uncommented.and_then(label));
            lines.push(if label(trimmed).is_some() || awaits_answer {
                line
            } else {
                uncommented.filter(|_| answer.is_some()).unwrap_or("")
            });
            awaits_answer = answer.is_some_and(|(_, value)| value.is_empty());
            continue;
        };
        let (inside, is_closed) = inside.split_once(end).map_or((inside, false), |(inside, _)| (inside, true));
        let starred = inside.trim_start().strip_prefix("* ").filter(|_| end == "*/" && inside.starts_with(' '));
        lines.push(if is_data { starred.unwrap_or(inside) } else { "" });
        (is_quoted, awaits_answer, closing) =
            (is_quoted || (is_closed && is_data), false, closing.filter(|_| !is_closed));
    }
    is_quoted.then(|| lines.join("\n")).or_else(|| line_comments(text))
}

/// A run of lines that each begin as a comment does, the first with a number.
fn line_comments(text: &str) -> Option<String> {
    let opens = |sign: &&str| {
        text.lines()
            .any(|line| line.trim().strip_prefix(*sign).is_some_and(|rest| starts_with_digit(rest.trim_start())))
    };
    let sign = ["//", "# ", "> "].into_iter().find(opens)?;
    Some(text.lines().map(|line| line.trim().strip_prefix(sign).unwrap_or("")).collect::<Vec<_>>().join("\n"))
}

/// If `line` announces an answer: whether it is surely the right one, and whatever follows on the line.
fn label(line: &str) -> Option<(bool, &str)> {
    let line = line.trim().trim_start_matches(['*', '(', '[', ' ']);
    let after = |word: &str| {
        let rest = line.get(word.len()..).filter(|_| line[..word.len()].eq_ignore_ascii_case(word))?;
        let rest = rest.trim_start_matches(['은', '는', '이', '*']);
        // A heading may be numbered, as `Sample Output 1` is.
        let is_heading = word.starts_with(['s', '예']) && rest.replace("복사", "").trim_matches([' ', ':']).len() < 3;
        let value = rest
            .trim_start()
            .strip_prefix("is ")
            .unwrap_or(rest)
            .trim_start_matches([':', '=', '>', '-', ' ', '*', '`']);
        let value =
            if rest[..rest.len() - value.len()].ends_with('-') { &rest[rest.len() - value.len() - 1..] } else { value };
        let is_apart = is_heading
            || rest.trim().is_empty()
            || rest.trim_start().starts_with([':', '=', ']'])
            || !word.ends_with(char::is_alphabetic)
            || value.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
        is_apart.then(|| if is_heading { "" } else { value.trim_end_matches(['*', '`', ']', ' ']) })
    };
    [(true, ANSWER), (false, OUTPUT)]
        .into_iter()
        .find_map(|(is_sure, words)| Some((is_sure, words.split('|').find_map(after)?)))
}

/// Of an answer that begins with a number and goes on in words, the number.
fn trimmed(answer: &str) -> &str {
    // "Not 7 but 5."
    let answer = answer.rsplit("아니라").next().unwrap_or(answer).trim();
    let length = answer.find(|letter: char| !letter.is_ascii_digit() && letter != '-').unwrap_or(answer.len());
    let goes_on_in_numbers = answer[length..]
        .trim_start_matches([' ', '\n', '.', ','])
        .starts_with(|first: char| first.is_ascii_digit() || first == '-');
    if length == 0 || goes_on_in_numbers { answer } else { &answer[..length] }
}

/// The answer that the label on the first of `lines` announces, whether it is sure, and how many lines it all takes.
fn labelled(lines: &[&str]) -> Option<(String, bool, usize)> {
    let (is_sure, value) = label(lines.first()?)?;
    if !value.is_empty() {
        return Some((trimmed(value).to_owned(), is_sure, 1));
    }
    let blank = lines[1..].iter().take_while(|line| line.trim().is_empty()).count();
    let below: Vec<&str> = lines[1 + blank..]
        .iter()
        .map(|line| line.trim())
        .take_while(|line| !line.is_empty() && label(line).is_none())
        .collect();
    Some((trimmed(&below.join("\n")).to_owned(), is_sure, 1 + blank + below.len()))
}

impl Posted {
    /// Gives the cases from `first` on their answers: one to each line or word, or all to an only case.
    fn answer(&mut self, first: usize, given: &str, is_sure: bool) {
        let slots = &mut self.answers[first..];
        let ways: [Vec<&str>; 3] = [
            vec![given],
            given.lines().collect(),
            given.split([' ', ',', '\n']).filter(|word| !word.is_empty()).collect(),
        ];
        let parts = ways.into_iter().find(|parts| parts.len() == slots.len()).unwrap_or_default();
        for (slot, part) in
            slots.iter_mut().zip(parts).filter(|(slot, part)| (is_sure || slot.is_none()) && !part.is_empty())
        {
            *slot = Some(part.to_owned());
        }
    }

    /// Every input of `judge` in the text, unless something is left over that is neither words nor an answer.
    pub fn read(judge: &'static Judge, text: &str, strictness: Strictness) -> Option<Self> {
        let lines: Vec<&str> = text.lines().collect();
        let is_aside = |line: &str| label(line).is_some() || is_prose(judge, line);
        let stops: Vec<usize> = lines
            .iter()
            .filter(|line| is_aside(line))
            .map(|line| span_in(text, line).start)
            .chain([text.len()])
            .collect();
        // The input that begins on this line, and how many lines it takes.
        let input = |index: usize| {
            let from = span_in(text, lines[index]).start;
            let part = &text[from..stops[stops.partition_point(|&stop| stop < from)]];
            let mut reader = Reader::new(judge, part, strictness);
            reader.is_open_ended = true;
            let cases: Vec<Puzzle> = reader.by_ref().collect::<Result<_, _>>().ok()?;
            let (read, rest) = part.split_at(reader.position());
            rest.split('\n').next()?.trim().is_empty().then(|| (cases, read.trim_end().lines().count()))
        };
        let next_line = |index: usize| (index..lines.len()).find(|&index| !lines[index].trim().is_empty());
        let (mut posted, mut are_above, mut above) = (Self::default(), false, None::<String>);
        let (mut index, mut first, mut is_parted) = (0, 0, true);
        while let Some(next) = next_line(index) {
            (is_parted, index) = (is_parted || next > index, next);
            let unanswered =
                if posted.answers[first..].iter().all(Option::is_none) { &posted.cases[first..] } else { &[] };
            let is_followed_well = |&length: &usize| {
                next_line(index + length).is_none_or(|next| is_aside(lines[next]) || input(next).is_some())
            };
            let length = if let Some((given, is_sure, length)) = labelled(&lines[index..]) {
                // If the first answer stands above its input, they all do.
                are_above |= posted.cases.is_empty() && is_sure;
                if are_above {
                    above = Some(given)
                } else {
                    posted.answer(first, &given, is_sure)
                }
                length
            } else if let Some(length) = bare_answers(judge, unanswered, &lines[index..]).filter(is_followed_well) {
                posted.answer(first, &lines[index..index + length].join("\n"), true);
                length
            } else if is_prose(judge, lines[index]) {
                1
            } else {
                let (cases, length) = input(index).filter(|_| is_parted)?;
                (first, index, is_parted) = (posted.cases.len(), index + length, false);
                posted.cases.extend(cases);
                posted.answers.resize(posted.cases.len(), None);
                above.take().inspect(|given| posted.answer(first, given, true));
                continue;
            };
            (index, is_parted) = (index + length, true);
        }
        Some(posted).filter(|posted| !posted.cases.is_empty())
    }
}

/// How many of `lines` are answers to `cases`, if they look so. What could be one more row is none.
fn bare_answers(judge: &Judge, cases: &[Puzzle], lines: &[&str]) -> Option<usize> {
    let (last, first) = (cases.last()?, lines[0].trim());
    let cells = first.replace("-1", "-").replace([' ', '\t', ','], "").chars().count();
    let is_row = judge.has_board() && !judge.is_literal() && judge.legend.describes(first) && cells == last.size().cols;
    let outline = |line: &str| {
        let is_number = |word: &str| word.parse::<i64>().is_ok_and(|number| number.to_string() == word);
        let words = line.split_whitespace().map(|word| {
            if is_number(word) { "0".to_owned() } else { word.replace(|letter: char| letter.is_ascii_digit(), "") }
        });
        words.map(|word| word.to_lowercase()).collect::<Vec<_>>()
    };
    let mut length = 0;
    for case in cases {
        let forms = [
            judge.prints.fill(|field| {
                if matches!(field, Field::Square(_)) {
                    judge.value(field, case, 0, case.size())
                } else {
                    "0".to_owned()
                }
            }),
            judge.refusal(case, 0),
        ];
        let line = lines.get(length)?;
        let form = forms.iter().find(|form| outline(form.lines().next().unwrap_or("")) == outline(line))?;
        length += form.lines().count().max(1);
    }
    (!is_row && !judge.prints.has(Field::Distances)).then_some(length.min(lines.len()))
}

/// Whether `line` is words, a rule or a number in a list, and so cannot be a faulty part of an input.
fn is_prose(judge: &Judge, line: &str) -> bool {
    let line = line.trim();
    let is_unknown = |letter: char| judge.legend.entry(letter.encode_utf8(&mut [0; 4])).is_none();
    let is_own = |word: &str| {
        judge.input.words().any(|own| own.contains(word)) || judge.pose_codes.iter().any(|code| code == word)
    };
    let mut words = line.split(|letter: char| !letter.is_alphabetic());
    let has_words =
        words.any(|word| (!word.is_ascii() || word.len() > 2) && word.contains(is_unknown) && !is_own(word));
    let has_spaces = line.split_whitespace().filter(|word| word.len() > 1).count() > 1
        && line.contains(char::is_alphabetic)
        && judge.has_board()
        && !judge.is_literal();
    let is_rule = line.len() > 2 && line.chars().all(|letter| "-=_".contains(letter) && is_unknown(letter));
    let is_numbering = line.parse::<u8>().is_err()
        && line.trim_start_matches(['(', '[', '#']).trim_end_matches([')', '.', ':', ']']).parse::<u8>().is_ok();
    ((has_words || has_spaces) && !line.contains("[[") && !line.contains("[\""))
        || is_rule
        || (is_numbering && !judge.legend.describes(line))
}

/// The text of a drawing with its answers left blank, and those answers.
pub fn without_answers(text: &str) -> (String, Vec<Option<String>>) {
    let mut lines: Vec<&str> = text.lines().collect();
    let mut answers: Vec<Option<String>> = Vec::new();
    // Whether a row has come since the last answer, and whether the last row had no digit that an answer could be taken for.
    let (mut is_new, mut is_drawn) = (true, false);
    for index in 0..lines.len() {
        let line = lines[index].trim();
        let is_last = lines.get(index + 1).is_none_or(|next| next.trim().is_empty());
        let bare = (is_new && is_drawn && is_last && line.parse::<i32>().is_ok()).then(|| (line.to_owned(), true, 1));
        if let Some((given, is_sure, length)) = labelled(&lines[index..]).or(bare) {
            lines[index..index + length].fill("");
            if std::mem::take(&mut is_new) || (is_sure && answers.pop().is_some()) {
                answers.push(Some(given));
            }
        } else if !line.is_empty() {
            (is_new, is_drawn) = (true, !line.contains(|letter: char| letter.is_ascii_digit()));
        }
    }
    (lines.join("\n"), answers)
}
