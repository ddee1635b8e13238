//! Decides what a text is, and reads it. Where its meaning is open, the ways to read it are named instead.

use std::borrow::Cow;

use super::detect::{self, Parsed};
use super::grid::{self, Course, Grids};
use super::judge::read::Strictness;
use super::judge::{Cases, Field, Judge, Promise, newer, released};
use super::post::{self, Posted};
use super::{Format, Legend, Overrides, Problem, Reading, Spot, literal, movingai, text, toml, wrapping};
use crate::puzzle::{Cell, Puzzle, Role};
use crate::words::list;

pub struct Found {
    pub format: Format,
    /// The first of its cases, and how many there are.
    pub kept: Vec<Puzzle>,
    pub cases: usize,
    pub notes: Vec<String>,
    pub readings: Vec<Reading>,
    pub answers: Vec<Option<String>>,
}

pub struct Doubt {
    pub problem: Problem,
    pub readings: Vec<Reading>,
}

/// With the text as it was read, to which any span refers.
type Outcome<'a> = Result<(Cow<'a, str>, Found), (Cow<'a, str>, Doubt)>;

impl Found {
    fn of(format: Format, kept: Vec<Puzzle>) -> Self {
        Self { format, cases: kept.len(), kept, notes: Vec::new(), readings: Vec::new(), answers: Vec::new() }
    }

    /// Says which reading was taken, if `others` fit too.
    fn among(mut self, others: &[&'static Judge]) -> Self {
        let others: Vec<Format> =
            others.iter().copied().map(Format::Judge).filter(|&other| other != self.format).collect();
        if !others.is_empty() {
            self.notes.push(format!(
                "read as {}; it also fits {}, which `--format` chooses",
                names(&[self.format]),
                names(&others)
            ));
            self.readings = [self.format].into_iter().chain(others).map(Reading::Format).collect();
        }
        self
    }
}

impl From<Parsed> for Found {
    fn from(Parsed { judge, kept, cases }: Parsed) -> Self {
        Self { cases, ..Self::of(Format::Judge(judge), kept) }
    }
}

impl From<Problem> for Doubt {
    fn from(problem: Problem) -> Self {
        Self { problem, readings: Vec::new() }
    }
}

impl Doubt {
    /// Offers these too.
    fn or(mut self, judges: &[&'static Judge]) -> Self {
        let formats: Vec<Format> = judges.iter().copied().map(Format::Judge).collect();
        if let Some(first) = formats.first() {
            let advice = format!("it also fits {}, as with `--format {first}`", names(&formats));
            self.problem.help = Some(self.problem.help.map_or(advice.clone(), |help| format!("{help}; {advice}")));
        }
        self.readings.extend(formats.into_iter().map(Reading::Format));
        self
    }

    /// `problem` has named them.
    fn between(judges: &[&'static Judge], problem: Problem) -> Self {
        let advice = format!(
            "{} `--format {}`",
            if judges.len() > 1 { "say which, as in" } else { "if it is, say so with" },
            judges[0].id
        );
        let help = problem.help.as_ref().map_or(advice.clone(), |help| format!("{help}; otherwise {advice}"));
        Self {
            problem: problem.help(help),
            readings: judges.iter().map(|&judge| Reading::Format(Format::Judge(judge))).collect(),
        }
    }

    fn any_of(judges: &[&'static Judge]) -> Self {
        Self::between(judges, Problem::new(format!("this could be {}", judge_names(judges))))
    }
}

fn names(formats: &[Format]) -> String {
    list(
        formats.iter().map(|format| {
            if format.judge().is_some() { format!("{format} ({})", format.about()) } else { "a bare grid".to_owned() }
        }),
        "or",
    )
}

fn judge_names(judges: &[&'static Judge]) -> String {
    names(&judges.iter().copied().map(Format::Judge).collect::<Vec<_>>())
}

/// The text is read as it stands if it can be, and otherwise as a post.
pub fn interpret<'a>(text: &'a str, is_named_toml: bool, overrides: &Overrides) -> Outcome<'a> {
    let whole = unwrap_and_read(text, is_named_toml, overrides);
    if whole.is_ok() || text.len() > post::LONGEST {
        return whole;
    }
    let plain = text::plain(text);
    let quoted = post::quoted(&plain, is_named_toml);
    let inside = quoted.as_deref().unwrap_or(&plain);
    let owned = |(data, found): (Cow<'_, str>, Found)| (Cow::Owned(data.into_owned()), found);
    let judges: Vec<(&'static Judge, Posted)> = match overrides.format {
        Some(Format::Judge(judge)) => {
            Vec::from_iter(Posted::read(judge, inside, Strictness::Loose).map(|posted| (judge, posted)))
        }
        Some(_) => Vec::new(),
        None => released()
            .chain(newer())
            .filter_map(|judge| Some((judge, Posted::read(judge, inside, Strictness::Exact)?)))
            .collect(),
    };
    let (bare, answers) = post::without_answers(inside);
    let is_posted = quoted.is_some() || !answers.is_empty();
    let alone = is_posted.then(|| unwrap_and_read(&bare, is_named_toml, overrides));
    let is_drawing = matches!(&alone, Some(Ok((_, found))) if found.format.judge().is_none());
    // What a judge reads as it stands is no post, and has been doubted for another reason.
    let is_judged = |(_, posted): &(&Judge, Posted)| {
        is_posted
            || posted.answers.iter().any(Option::is_some)
            || !matches!(&whole, Err((_, doubt)) if !doubt.readings.is_empty())
    };
    if !is_drawing && judges.iter().any(is_judged) {
        return of_post(judges, inside, overrides.format.is_some())
            .map(|found| (text.into(), found))
            .map_err(|doubt| (text.into(), doubt));
    }
    match alone {
        Some(Ok((data, found))) => Ok(owned((
            data,
            Found { answers: if answers.len() == found.cases { answers } else { Vec::new() }, ..found },
        ))),
        Some(Err((data, doubt)))
            if !wrapping::has_assignment(&plain) || quoted.is_some() || literal::is_one(&bare, 3) =>
        {
            Err((data.into_owned().into(), doubt))
        }
        _ => whole,
    }
}

fn of_post(mut fits: Vec<(&'static Judge, Posted)>, text: &str, is_named: bool) -> Result<Found, Doubt> {
    let all: Vec<&'static Judge> = fits.iter().map(|&(judge, _)| judge).collect();
    let first: Vec<&'static Judge> = released().filter(|judge| all.contains(judge)).collect();
    let is_settled = match first[..] {
        _ if is_named => true,
        [] => all.len() == 1 && is_telling(all[0], text),
        [only] => !detect::has_common_shape(only),
        _ => false,
    };
    if !is_settled {
        let is_common =
            |judge: &Judge| detect::has_common_shape(judge) && first.iter().any(|own| detect::has_common_shape(own));
        return Err(Doubt::any_of(
            &released().chain(newer()).filter(|judge| all.contains(judge) || is_common(judge)).collect::<Vec<_>>(),
        ));
    }
    let (judge, Posted { cases, answers }) = fits.swap_remove(0);
    Ok(Found { answers, ..Found::of(Format::Judge(judge), cases) }.among(&all))
}

fn unwrap_and_read<'a>(text: &'a str, is_named_toml: bool, overrides: &Overrides) -> Outcome<'a> {
    if let (Some(_), Some(format @ (Format::Toml | Format::MovingAi | Format::Judge(_)))) =
        (&overrides.legend, overrides.format)
    {
        let problem = Problem::new(format!("`--legend` is for a bare grid, and {format} has its own"));
        return Err((text.into(), problem.into()));
    }
    let own = match overrides.format {
        Some(Format::Judge(judge)) if judge.header().is_empty() => Cow::Borrowed(&judge.legend),
        Some(Format::Course(course)) => Cow::Owned(course.legend("")),
        _ => overrides
            .legend
            .as_ref()
            .and_then(|own| own.over(&grid::usual()).ok())
            .map_or_else(Cow::default, Cow::Owned),
    };
    let opening = overrides
        .format
        .and_then(Format::judge)
        .and_then(|judge| judge.input.words().next()?.split_whitespace().next());
    let data = wrapping::unwrapped(text, &own, opening);
    let format =
        overrides.format.or(overrides.legend.as_ref().map(|_| Format::Grid)).or_else(|| by_look(&data, is_named_toml));
    // Tidying would alter a title's own odd spaces, so it is the last resort.
    let is_verbatim = format == Some(Format::Toml) && (data == text || toml::is_well_formed(text));
    let data = if is_verbatim { text.into() } else { data };
    let read = match format {
        _ if data.trim().is_empty() => {
            let message = if text.trim().is_empty() { "it is empty" } else { "it holds words, but no puzzle" };
            Err(Problem::new(message)
                .help("expected a puzzle file, a judge's input or a drawing; if its cells are words, give `--legend`")
                .into())
        }
        Some(format) => read_as(format, &data, overrides),
        None if wrapping::starts_with_digit(data.trim_start().trim_start_matches('-'))
            && !literal::is_one(&data, 3) =>
        {
            by_numbers(&data, overrides)
        }
        None => by_symbols(&data, overrides),
    };
    let is_bare = read.as_ref().map_or(format.is_none_or(|format| format == Format::Grid), |found| {
        matches!(found.format, Format::Grid | Format::Course(_))
    });
    let flags = [
        ("piece", overrides.piece.is_some()),
        ("algorithm", overrides.algorithm.is_some()),
        ("start", !overrides.starts.is_empty()),
        ("goal", !overrides.goals.is_empty()),
    ];
    let given: Vec<&str> = flags.into_iter().filter(|&(_, is_given)| is_given).map(|(rule, _)| rule).collect();
    match (is_bare.then(|| wrapping::check_rules(text, &given)), read) {
        (Some(Err(problem)), _) => Err((text.into(), problem.into())),
        (_, Ok(mut found)) => {
            let ignored = (is_bare && overrides.piece.is_none()).then(|| wrapping::words_of_rules(text)).flatten();
            found.notes.extend(ignored.map(|line| format!("`{line}` was passed over: the piece is the walker, with no breaks, unless `--piece` or a puzzle file says otherwise")));
            Ok((data, found))
        }
        (_, Err(doubt)) => Err((data, doubt)),
    }
}

/// The format, where the look of the text settles it.
fn by_look(text: &str, is_named_toml: bool) -> Option<Format> {
    let start = text.trim_start();
    if start.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        || literal::is_one(text, 3)
        || start.lines().next().is_some_and(literal::is_row)
    {
        None
    } else if wrapping::has_assignment(text) || start.starts_with('[') {
        Some(Format::Toml)
    } else if start.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("type")) {
        Some(Format::MovingAi)
    } else {
        (is_named_toml && start.starts_with("# ") && toml::is_well_formed(text)).then_some(Format::Toml)
    }
}

fn read_as(format: Format, text: &str, overrides: &Overrides) -> Result<Found, Doubt> {
    let cells = |spots: &[Spot]| spots.iter().map(|spot| spot.cell).collect::<Vec<Cell>>();
    let usual = match format {
        Format::Toml => return Ok(Found::of(format, vec![toml::read(text)?.puzzle])),
        Format::MovingAi => {
            return Ok(Found::of(
                format,
                vec![movingai::Map::read(text)?.between(&cells(&overrides.starts), &cells(&overrides.goals))?],
            ));
        }
        Format::Judge(judge) => {
            return Ok(detect::read_all(judge, text, Strictness::Loose).map_err(|fault| fault.problem)?.into());
        }
        Format::Grid => grid::usual(),
        Format::Course(course) => course.legend(text),
    };
    match grid::read(text, overrides.legend.as_deref().unwrap_or(&Legend::default()), &usual, overrides.piece.as_ref())
    {
        Ok(Grids { cases, notes }) => Ok(Found { notes, ..Found::of(format, cases) }),
        Err(refusal) => Err(Doubt {
            problem: refusal.problem,
            readings: refusal.guesses.into_iter().map(|guess| Reading::Legend(guess.0)).collect(),
        }),
    }
}

/// Those of `judges` that read the text, whose statement does not plainly rule it out.
fn fitting(judges: impl Iterator<Item = &'static Judge>, text: &str, strictness: Strictness) -> Vec<Parsed> {
    let is_likely = |parsed: &Parsed| {
        [Promise::Walled, Promise::Square].into_iter().all(|promise| parsed.judge.keeps(promise, &parsed.kept[0]))
    };
    judges.filter_map(|judge| detect::read_all(judge, text, strictness).ok()).filter(is_likely).collect()
}

fn judges_of(fits: &[Parsed]) -> Vec<&'static Judge> {
    fits.iter().map(|parsed| parsed.judge).collect()
}

/// Whether an input says which problem it is for, by its own symbol for an end or by its words. Mere numbers, and the
/// usual symbols, might be any problem's.
fn is_telling(judge: &Judge, text: &str) -> bool {
    let is_own = |symbol: &str| symbol.parse::<i64>().is_err() && grid::usual().entry(symbol).is_none();
    let has_own_end = judge
        .legend
        .entries
        .iter()
        .any(|entry| entry.is_end() && is_own(&entry.symbol) && text.contains(&entry.symbol));
    has_own_end || judge.has(Field::Square(Role::Start)) || (judge.is_literal() && is_more_than_a_grid(judge))
}

fn is_more_than_a_grid(judge: &Judge) -> bool {
    let is_plain = |field: Field| matches!(field, Field::Side | Field::Rows | Field::Cols | Field::Board);
    !judge.input.fields().all(is_plain) || judge.cases != Cases::One
}

/// The one newer problem that is plainly meant, if there is one. Otherwise they are all given back.
fn only_newer(mut fits: Vec<Parsed>, text: &str) -> Result<Found, Vec<&'static Judge>> {
    match fits.pop_if(|only| is_telling(only.judge, text)) {
        Some(only) if fits.is_empty() => {
            let found = Found::from(only);
            Ok(Found { notes: vec![format!("read as {}", names(&[found.format]))], ..found })
        }
        last => Err(judges_of(&fits).into_iter().chain(last.map(|last| last.judge)).collect()),
    }
}

/// What does not begin with a number is a grid or, failing that, a course's drawing or a newer problem's input.
fn by_symbols(text: &str, overrides: &Overrides) -> Result<Found, Doubt> {
    let fits = || fitting(newer(), text, Strictness::Exact);
    let doubt = match read_as(Format::Grid, text, overrides) {
        Ok(found) => return Ok(found.among(&judges_of(&fits()))),
        Err(doubt) => doubt,
    };
    if let Some(course) = Course::of(text) {
        return read_as(Format::Course(course), text, overrides);
    }
    only_newer(fits(), text).map_err(|judges| doubt.or(&judges))
}

/// What begins with a number is one of the first ten judges' inputs if it can be. Failing that, it is a grid under a
/// line with its size, or a newer problem's input.
fn by_numbers(text: &str, overrides: &Overrides) -> Result<Found, Doubt> {
    let fits = fitting(newer(), text, Strictness::Exact);
    let others = judges_of(&fits);
    let (closest, mut problem) = match detect::detect(text) {
        Ok(parsed) => {
            let loose = fitting(released().filter(|&judge| judge != parsed.judge), text, Strictness::Loose);
            // So many problems have that shape that it counts whatever its corners are.
            let is_shaped =
                |judge: &&'static Judge| detect::fits(&(judge, detect::read_all(judge, text, Strictness::Loose)));
            let common = released()
                .filter(|judge| detect::has_common_shape(judge) && !judges_of(&loose).contains(judge))
                .filter(is_shaped);
            return Ok(Found::from(parsed).among(&[judges_of(&loose), common.collect(), others].concat()));
        }
        Err(detect::Doubt::Between(judges)) => return Err(Doubt::any_of(&[judges, others].concat())),
        Err(detect::Doubt::Suspect(fitting, judge, problem)) => {
            let message = format!(
                "this could be {}, loosely written, or a faulty {}: {problem}",
                judge_names(&fitting),
                judge_names(&[judge])
            );
            return Err(Doubt::between(&[fitting, vec![judge]].concat(), Problem { message, ..problem }).or(&others));
        }
        Err(detect::Doubt::Invalid(judge, problem)) => (judge, problem),
    };
    let as_grid = match read_as(Format::Grid, text, overrides) {
        Ok(found) => return Ok(found.among(&others)),
        Err(doubt) => doubt,
    };
    let loose = if fits.is_empty() {
        fitting(newer().filter(|judge| is_telling(judge, text)), text, Strictness::Loose)
    } else {
        fits
    };
    let others = match only_newer(loose, text) {
        Ok(found) => return Ok(found),
        Err(judges) if judges.iter().any(|judge| is_telling(judge, text) || is_more_than_a_grid(judge)) => {
            return Err(Doubt::any_of(&judges));
        }
        Err(judges) => judges,
    };
    if is_rather_a_grid(closest, text) {
        return Err(as_grid.or(&others));
    }
    problem.message += &format!(" (read as {}, the closest format)", closest.id);
    Err(Doubt::from(problem).or(&others))
}

/// Whether it would be unfair to blame `judge`: the text is a rectangle with no header, or has the symbols of some
/// other drawing.
fn is_rather_a_grid(judge: &Judge, text: &str) -> bool {
    let is_numbers = |line: &&str| line.split_whitespace().all(|word| word.len() < 5 && word.parse::<usize>().is_ok());
    let header = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(judge.header_lines().count().min(2))
        .take_while(is_numbers)
        .count();
    let body = || {
        text.lines()
            .filter(|line| !line.trim().is_empty())
            .skip(header)
            .take(100)
            .flat_map(|line| line.bytes().take(200))
            .filter(|byte| !b" \t,".contains(byte))
    };
    let unknown = |legend: &Legend| body().filter(|&symbol| !legend.has_code(symbol)).count();
    let (strange, usual) = (unknown(&judge.legend), grid::usual());
    let has_its_marks =
        body().any(|symbol| judge.legend.has_code(symbol) && !symbol.is_ascii_digit() && !usual.has_code(symbol));
    match grid::has_shape(text) {
        Some(false) => true,
        Some(true) => strange > 0 && (!has_its_marks || 4 * strange > body().count()),
        None => unknown(&usual) < strange && judge.has_board() && !judge.has(Field::Floors),
    }
}
