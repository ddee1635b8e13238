//! Each kind of file, from small boards and from huge ones.

use std::path::Path;

use resvg::usvg::{Group, Node};

use super::*;
use crate::format::library;
use crate::progress::Progress;
use crate::search::Moment;
use crate::testing::puzzle;
use crate::view::Theme;

fn exported(export: &Export, kind: Output, name: &str) -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    write(export, kind, &path).unwrap();
    kind.files(&path).unwrap().iter().map(|file| std::fs::read(file).unwrap()).collect()
}

fn text(export: &Export, kind: Output, name: &str) -> String {
    String::from_utf8(exported(export, kind, name).join(&b'\n')).unwrap()
}

fn of(text: &str) -> Export {
    Export::of(puzzle(text), "Test".to_owned())
}

#[test]
fn text_shows_the_moment_asked_for() {
    let early = Export { moment: Moment::at(3), ..of("round-the-corner") };
    let flood = Export { ascii: true, ..of("ripening") };
    insta::assert_snapshot!(
        [
            text(&early, Output::Text, "a.txt"),
            text(&flood, Output::Text, "a.txt"),
            text(&of("2-walls"), Output::Worksheet, "a.txt")
        ]
        .join("\n")
    );
}

#[test]
fn words_stay_text_in_svg() {
    let export = Export {
        name: "<통나무> & \x1b[1m".to_owned(),
        ..of("size = [3, 4]\nstart = [0, 0]\ngoal = [2, 0]\npiece = 'knight'\ncaptions.end = 'a < b'")
    };
    let svg = text(&export, Output::Svg, "a.svg");
    assert!(svg.contains(">&lt;통나무&gt; &amp; \u{fffd}[1m</text>") && svg.contains(">a &lt; b</text>"));
    insta::assert_snapshot!(svg);
}

#[test]
fn an_animation_has_each_layer_and_then_each_step() {
    let bytes = exported(&of("corner-trap"), Output::Gif, "a.gif").remove(0);
    let mut decoder = ::gif::Decoder::new(bytes.as_slice()).unwrap();
    let changed: Vec<bool> =
        std::iter::from_fn(|| Some(decoder.read_next_frame().unwrap()?.buffer.iter().any(|&index| index != 0)))
            .collect();
    assert_eq!(changed, [true; 5 + 5]);
}

#[test]
fn every_built_in_puzzle_can_be_drawn_and_a_huge_one_stays_small() {
    for (entry, theme) in library::ALL.iter().zip([Theme::Dark, Theme::Light, Theme::Mono].into_iter().cycle()) {
        let export = Export { theme, moment: Moment::at(1), ..of(entry.name) };
        assert!(text(&export, Output::Svg, "a.svg").contains("layer"));
    }
    let huge = of("size = [700, 1500]\nstart = [0, 0]");
    assert!(text(&huge, Output::Svg, "a.svg").len() < 500_000 && text(&huge, Output::Text, "a.txt").len() < 20_000);
    assert!(write(&huge, Output::Worksheet, Path::new("never.svg")).unwrap_err().to_string().contains("too large"));
}

#[test]
fn a_failed_export_leaves_nothing() {
    let (folder, cancelled) = (tempfile::tempdir().unwrap(), Progress::default());
    let export = || {
        cancelled.cancel();
        write(&of("S.G"), Output::Gif, &folder.path().join("a.gif"))
    };
    assert!(cancelled.watch(export).is_none());
    assert!(
        write(&of("S.G"), Output::Svg, &folder.path().join("a.jpg"))
            .unwrap_err()
            .to_string()
            .contains(".svg, .png, .pdf, .html, .gif or .txt")
    );
    assert!(write(&of("S.G"), Output::Svg, &folder.path().join("no/a.svg")).is_err());
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn floors_that_are_left_out_are_owned_up_to() {
    let tower = of("size = [1, 2]\nfloors = 40\nstart = [0, 0]\ngoal = { at = [0, 1], floor = 39 }");
    let picture = text(&tower, Output::Text, "a.txt");
    assert!(picture.contains("21 of the floors") && picture.contains("floor 39"), "{picture}");
    let refusal = write(&tower, Output::Worksheet, Path::new("never.txt")).unwrap_err().to_string();
    assert!(refusal.contains("too large"));
}

#[test]
fn a_crowd_of_starts_shows_where_it_is_when_scaled_down() {
    let half = format!("{}\n", "S".repeat(200)).repeat(100) + &format!("{}\n", ".".repeat(200)).repeat(100);
    let picture = text(&Export { moment: Moment::at(9), ..of(&half) }, Output::Text, "a.txt");
    assert_eq!(picture.lines().filter(|line| line.ends_with(&"S".repeat(100))).count(), 50);
}

#[test]
fn a_long_name_has_room_above_a_narrow_board() {
    let page_width = |text: &str| {
        let svg = self::text(&of(text), Output::Svg, "a.svg");
        svg.split('"').nth(3).unwrap().parse::<usize>().unwrap()
    };
    let piece = |name: &str| {
        format!(
            "size = [9, 1]\nstart = [{{ at = [0, 0], pose = 'a{name}' }}, {{ at = [0, 0], pose = 'b{name}' }}]\n\
             [piece]\nmoves = [[1, 0]]\nposes = {{ a{name} = [[0, 0]], b{name} = [[0, 0]] }}"
        )
    };
    assert!(page_width(&piece(&"x".repeat(39))) > page_width(&piece("")).max(2 * 9 * 40));
}

fn pages(pdf: &[u8]) -> usize {
    String::from_utf8_lossy(pdf).matches("/MediaBox").count()
}

#[test]
fn a_pdf_has_a_page_for_each_layer_or_a_sample_and_its_words_are_text() {
    let pdf = exported(&of("S..G"), Output::Pdf, "a.pdf").remove(0);
    assert_eq!(pages(&pdf), 4);
    assert!(
        String::from_utf8_lossy(&pdf).contains("/ToUnicode")
            && !String::from_utf8_lossy(&pdf).contains("/Subtype /Image")
    );
    let end = Moment::at(999);
    let layers = slides::sample(end.layer, 40);
    assert_eq!((layers.len(), layers.last(), slides::moments_before(end).count()), (41, Some(&end.layer), 40));
}

#[test]
fn every_letter_is_drawn_or_owned_up_to() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = |name: &str| {
        let path = folder.path().join("a.png");
        let warning = write(&Export { name: name.to_owned(), ..of("SG") }, Output::Png, &path);
        (std::fs::read(path).unwrap(), warning.unwrap())
    };
    let pictures = ["Ł ≤ “→”", "Ł ≥ “→”"].map(drawn);
    assert!(pictures[0].0.starts_with(b"\x89PNG") && pictures[0].0 != pictures[1].0);
    assert_eq!(pictures.map(|(_, warning)| warning), [None, None]);
    assert!(drawn("\u{5fffd}").1.unwrap().contains("no font on this machine has `\u{5fffd}`"));
}

#[test]
fn a_font_is_found_for_each_letter_even_beside_an_accent_or_a_ligature() {
    let drawn = |name: &str| {
        let (export, mut renderer) = (Export { name: name.to_owned(), ..of("SG") }, fonts::Renderer::default());
        let figure = Figure::of(&export, export.stage(&export.analysis(), Moment::END, None), Output::Png);
        let tree = renderer.tree(&page::layout::PageLayout::new(&figure).draw(&figure, export.theme.palette()));
        (boxes(tree.unwrap().root()), renderer.warning())
    };
    fn boxes(group: &Group) -> usize {
        let of_node = |node: &Node| match node {
            Node::Group(group) => boxes(group),
            Node::Text(text) => {
                text.layouted().iter().flat_map(|span| &span.positioned_glyphs).filter(|glyph| glyph.id.0 == 0).count()
            }
            _ => 0,
        };
        group.children().iter().map(of_node).sum()
    }
    if drawn("통").1.is_some() && std::env::var_os("GRIDWAVE_ALL_TESTS").is_none() {
        return eprintln!("skipped: no Korean font is installed");
    }
    assert_eq!(["Łódź 통나무", "미로 ↻ fire"].map(drawn), [(0, None), (0, None)]);
}

#[test]
fn a_caption_is_the_headline_and_a_prediction_is_followed_by_its_answer() {
    let export = of(include_str!("../../tests/browser/lecture.toml"));
    let headlines = |output: Output| {
        let slides = lecture(&export, &Default::default(), output).unwrap();
        slides.into_iter().map(|slide| slide.headline).collect::<Vec<_>>()
    };
    let (deck, page) = (headlines(Output::Pdf), headlines(Output::Html));
    assert_eq!(deck[1..3], ["Start here.\nWhere can we go?", "Which cells are next?"]);
    assert!(deck.len() == 6 && deck[3].starts_with("Layer 4"), "{deck:?}");
    assert!(page[2].starts_with("Layer 1") && deck.iter().all(|headline| page.contains(headline)), "{page:?}");
}

#[test]
fn a_slide_has_no_caption_of_another_layer_and_loses_only_the_sentences_about_keys() {
    let scenes = "[[scenes]]\ncaption = 'Press the switch. Press Space. Press the arrows to move. Press a gate.'\nlayer = 1\n[[scenes]]\nlayer = 1\nshow = 'predict'";
    let slides = lecture(&of(&format!("board = 'S...G'\n{scenes}")), &Default::default(), Output::Pdf).unwrap();
    assert_eq!(slides[0].headline, "Press the switch. Press a gate.");
    assert!(slides[2].headline.starts_with("Layer 2"), "{}", slides[2].headline);
}

#[test]
fn the_table_with_a_mistake_does_not_give_the_distance_away() {
    let sheet =
        text(&homework("2-walls", &[Question::Distances, Question::Mistake], None, 1), Output::Worksheet, "a.txt");
    let table = sheet.split("This board is only for this question").nth(1).unwrap().split("answer key").next().unwrap();
    assert!(!table.contains('G'), "{table}");
}

#[test]
fn five_questions_and_one_of_the_teachers_fit_on_two_pages() {
    for puzzle in ["2-walls", "knight-corners", "6-poses", "what-is-a-graph"] {
        let mut export = homework(puzzle, &Question::ALL, None, 1);
        export.homework.own_questions = vec!["Why is <this> so?".to_owned()];
        assert!(pages(&exported(&export, Output::Worksheet, "a.pdf")[0]) <= 2, "{puzzle}");
        assert!(text(&export, Output::Worksheet, "a.svg").contains("6. Why is &lt;this&gt; so?"));
    }
}

#[test]
fn a_path_that_fills_a_scaled_down_board_is_a_line_with_milestones() {
    let row = |row: usize| match row % 4 {
        1 => "#".repeat(399) + ".",
        3 => ".".to_owned() + &"#".repeat(399),
        _ => ".".repeat(400),
    };
    let board = (0..401).map(row).collect::<Vec<_>>().join("\n");
    let svg = text(&of(&format!("S{}G", &board[1..board.len() - 1])), Output::Svg, "a.svg");
    assert!(svg.contains("<polyline") && svg.contains(">40000</text>"), "{}", svg.len());
}

fn homework(puzzle: &str, questions: &[Question], sheets: Option<usize>, seed: u64) -> Export {
    Export { homework: Homework { questions: questions.to_vec(), sheets, seed, ..Homework::default() }, ..of(puzzle) }
}

#[test]
fn each_question_has_its_answer_in_the_key_alone() {
    let answers = [
        "reached in 3 moves",
        "After 2 steps, the queue holds: (0,1), (1,1).",
        "Any of the 3 shortest paths",
        "The number of shortest paths is 3.",
        "but should have",
    ];
    for (question, answer) in Question::ALL.into_iter().zip(answers) {
        let mut export = homework("S..\n..G", &[question], None, 1);
        export.homework.steps = Some(2);
        let [sheet, key] =
            [0, 1].map(|file| String::from_utf8(exported(&export, Output::Worksheet, "a.txt").remove(file)).unwrap());
        assert!(
            key.replace('\n', " ").contains(answer) && !sheet.contains(answer) && sheet.contains("(a) 1 up"),
            "{sheet}\n{key}"
        );
    }
    let log = text(&of("6-poses"), Output::Worksheet, "a.txt");
    assert!(log.contains("turn to horizontal") && !log.contains("anchor"), "{log}");
}

#[test]
fn a_worksheet_names_a_graphs_ends_and_says_where_its_key_stops() {
    let sheet = |weight: u8, question: Question| {
        let graph = format!("[graph]\ngoal = 'J'\nedges = [['A', 'G', {weight}], ['G', 'J'], ['J', 'S']]");
        text(&homework(&graph, &[question], None, 1), Output::Worksheet, "a.txt").replace('\n', " ")
    };
    assert!(sheet(1, Question::Path).contains("path from A to J"));
    assert!(sheet(1, Question::Count).contains("until a layer holds J"));
    assert!(sheet(2, Question::Distances).contains("Stop when J is the next to leave"));
}

#[test]
fn a_worksheet_names_the_gems_and_refuses_regions() {
    let sheet = text(&homework("nearest-first", &[Question::Path], None, 1), Output::Worksheet, "a.txt");
    assert!(sheet.replace('\n', " ").contains("to a state with every gem taken"), "{sheet}");
    let refused = super::homework::sheets(&of("8-islands"), Output::Text).err().unwrap();
    assert!(refused.to_string().contains("counting regions"));
}

#[test]
fn sheets_differ_are_as_hard_as_their_model_and_follow_their_seed() {
    let keys = |seed: u64| {
        let [_, keys] = homework::sheets(&homework("2-walls", &[Question::Path], Some(12), seed), Output::Pdf).unwrap();
        keys.into_iter().map(|key| text::sheet(&homework::Sheet { title: String::new(), ..key })).collect::<Vec<_>>()
    };
    let first = keys(1);
    assert_eq!(first.iter().filter(|key| key.contains("10 moves")).collect::<std::collections::HashSet<_>>().len(), 12);
    assert!(first == keys(1) && first != keys(2));
    let files =
        exported(&homework("2-walls", &[Question::Queue, Question::Mistake], Some(2), 1), Output::Worksheet, "a.pdf");
    assert_eq!([pages(&files[0]), pages(&files[1])], [2, 2]);
    let too_few = write(&homework("SG", &[Question::Distances], Some(9), 1), Output::Worksheet, Path::new("never.pdf"));
    assert!(too_few.unwrap_err().to_string().contains("could not be found"));
}
