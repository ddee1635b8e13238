//! Finds an answer that is written beside an input, as in `answer: 4`.

/// The labels that come before the right answer.
const EXPECTED: &str = "expected output|expected answer|correct output|correct answer|right answer|expected|correct|\
                        answer|ans|정답|답|기댓값|기대값|>>>|>>|=>|->|→";
/// The labels that come before a program's output. It is used only if no right answer is given.
const OUTPUT: &str = "sample output|output|result|out|예제 출력|출력|결과";

/// A line that announces an answer.
#[derive(Clone, Copy)]
pub struct AnswerLabel<'a> {
    /// Whether it is called the right answer, and not just an output.
    pub is_expected: bool,
    /// The answer. It is empty if the answer is on the lines below.
    pub value: &'a str,
}

impl<'a> AnswerLabel<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let line = line.trim().trim_start_matches(['*', '(', '[', ' ']);
        for (is_expected, labels) in [(true, EXPECTED), (false, OUTPUT)] {
            if let Some(value) = labels.split('|').find_map(|label| value_after(label, line)) {
                return Some(Self { is_expected, value });
            }
        }
        None
    }
}

/// What follows `label`, if `line` begins with it.
fn value_after<'a>(label: &str, line: &'a str) -> Option<&'a str> {
    let (first, rest) = line.split_at_checked(label.len())?;
    if !first.eq_ignore_ascii_case(label) {
        return None;
    }
    // In Korean, a short grammatical ending may follow the label.
    let rest = rest.trim_start_matches(['은', '는', '이', '*']).trim();
    // The number in the heading `Sample Output 1` is not an answer. `복사` is the "copy" button beside it.
    if label.starts_with(['s', '예']) && rest.replace("복사", "").trim_matches([' ', ':']).len() < 3 {
        return Some("");
    }
    let value = rest.strip_prefix("is ").or(rest.strip_prefix("->")).unwrap_or(rest);
    let value = value.trim_start_matches([':', '=', '>', ']', ' ', '*', '`']).trim_end_matches(['*', '`', ']', ' ']);
    let digits = value.strip_prefix('-').unwrap_or(value);
    let after_number = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if after_number.len() == digits.len() {
        let is_whole_word =
            rest.is_empty() || rest.starts_with([':', '=', ']']) || !label.ends_with(char::is_alphabetic);
        return is_whole_word.then_some(value);
    }
    if !after_number.contains(|letter: char| letter.is_ascii_digit()) {
        return Some(&value[..value.len() - after_number.len()]);
    }
    // A sentence with several numbers, such as "not 7 but 5", is not an answer. A list of numbers is one.
    if after_number.contains(char::is_alphabetic) { None } else { Some(value) }
}
