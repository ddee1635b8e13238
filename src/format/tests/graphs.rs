//! Graphs in each format, and every search on them.

use proptest::prelude::*;

use crate::analysis::AnySearch;
use crate::format::{Format, Input, Overrides, Source, convert, toml};
use crate::puzzle::{Algorithm, Cost, Graph, GraphEdge, Node, Puzzle, validate};

fn read(format: &str, text: &str) -> Result<Puzzle, String> {
    let overrides = Overrides { format: format.parse().ok(), ..Overrides::default() };
    let input = Input::parse(Source::Named("t"), text.to_owned().into(), &overrides);
    input.and_then(|input| input.case(0)).map_err(|error| error.to_string())
}

/// Each node's neighbours, in order: `a>b,c:2 b> c>`.
fn lists(puzzle: &Puzzle) -> String {
    let graph = puzzle.graph.as_ref().unwrap();
    let step = |step: GraphEdge| {
        graph.name(step.to).to_owned() + &if step.cost == Cost::ONE { String::new() } else { format!(":{}", step.cost) }
    };
    let list = |node| graph.steps().filter(|step| step.from == node).map(step).collect::<Vec<_>>().join(",");
    (0..graph.nodes.len() as u32)
        .map(|node| format!("{}>{}", graph.name(node), list(node)))
        .collect::<Vec<_>>()
        .join(" ")
}

const SAMPLES: [(&str, &str, &str); 23] = [
    ("edges", "a b\nb c 2.5\n", "a>b b>a,c:2.5 c>b:2.5"),
    ("edges", "3 2\n1 2\n2 3", "1>2 2>1,3 3>2"),
    ("edges", "3\n2\n1 2\n2 3", "1>2 2>1,3 3>2"),
    ("edges", "4 1\n1 2", "1>2 2>1 3> 4>"),
    ("edges", "1 2\n2 3\n3 4", "1>2 2>1,3 3>2,4 4>3"),
    ("edges", "# directed\n01 1\n1 1", "01>1 1>1"),
    ("edges", "# Mine\n#Directed graph\na b", "a>b b>"),
    ("edges", "source,target,weight\nNew York,Los Angeles,4", "New York>Los Angeles:4 Los Angeles>New York:4"),
    ("edges", "New York\tBoston", "New York>Boston Boston>New York"),
    ("edges", "0,0 4,0\n4,0 4,3", "0,0>4,0 4,0>0,0,4,3 4,3>4,0"),
    ("edges", "(0, 0) (4, 0)", "(0, 0)>(4, 0) (4, 0)>(0, 0)"),
    ("edges", "\"a b\" O'Neil\n", "a b>O'Neil O'Neil>a b"),
    ("adjacency", "a: b, c\nb:\nc: a", "a>b,c b> c>a"),
    ("adjacency", "1: 2 3\n2: 3", "1>2,3 2>3 3>"),
    ("adjacency", "graph = {\n 'a': ['b'],  # it's b\n 'b': [],\n}", "a>b b>"),
    ("adjacency", r#"{"\uc11c\uc6b8": {"b": 3}, "b": [["서울", 2]]}"#, "서울>b:3 b>서울:2"),
    ("adjacency", "{(0, 0): [(0, 1)], (0, 1): []}", "(0, 0)>(0, 1) (0, 1)>"),
    ("", "digraph g { a -> b -> c [weight=2]; }", "a>b:2 b>c:2 c>"),
    ("", "// x\nstrict Graph { 서울 -- Łódź; Łódź -- 서울 }", "서울>Łódź Łódź>서울"),
    ("", "digraph { a -> {b c}; {rank=same; b c} edge [weight=3]; b -> c }", "a>b,c b>c:3 c>"),
    ("", "graph { \"say \\\"hi\\\"\" -- 1 }", "say \"hi\">1 1>say \"hi\""),
    ("", "[graph]\nedges = [[1, 2], ['2', 'x', 3]]", "1>2 2>1,x:3 x>2:3"),
    ("", "[graph]\ndirected = true\nnodes = ['b', { name = 'a', at = [0, 9] }]\nedges = [['a', 'b']]", "b> a>b"),
];

#[test]
fn each_way_to_write_a_graph_is_read() {
    for (format, text, expected) in SAMPLES {
        assert_eq!(read(format, text).as_ref().map(lists), Ok(expected.to_owned()), "{text}");
        assert_eq!(read(format, &text.replace('\n', " \r\n")).as_ref().map(lists), Ok(expected.to_owned()), "{text}");
    }
}

#[test]
fn a_faulty_graph_gets_an_error_at_its_line() {
    let cases = [
        ("edges", "a b\nb c -1", "t:2: a cost cannot be negative"),
        ("edges", "a b\nb", "t:2: an edge is two names, with a space"),
        ("edges", "a -> b", "t:1: an edge is two names"),
        ("edges", "3\n5\n1 2\n2 3", "t:2: this counts 5 edges, but 2 follow"),
        ("edges", "2 2\na b\nb c", "t:1: this counts 2 nodes, but the edges name 3"),
        ("edges", "3 3\n1 2 5\n2 3 5", "t:1: this counts 3 edges, but 2 follow"),
        ("edges", "a b\u{1b}", "t:1: a node's name is one line"),
        ("adjacency", "a: b\nb c", "t:2: expected a node, a colon"),
        ("adjacency", "a: b x\nb: a", "t:1: `b x` could be one neighbour or several"),
        ("adjacency", "{'a': ['b']\n'b': []}", "t:1: expected a list of neighbours, and then a comma"),
        ("", "graph {\n a -- b [weight=-2]\n}", "t:2: a cost cannot be negative"),
        ("adjacency", "a: b(3), c(9)\nb: c(1)", "t:1: `b(3)` could be a name, or a neighbour with a weight"),
        ("adjacency", "a: b 3, c 9\nb: c, a", "t:1: `b 3` could be a name"),
        ("", "digraph {\n a -> b\n c -> b [dir=both]\n}", "t:3: `dir` draws an edge in another way"),
        ("", "graph {\n edge [dir=forward]\n a -- b\n}", "t:2: `dir` draws an edge in another way"),
        ("", "graph {\n a -> b\n}", "t:2: a `graph` has `--`"),
        ("", "graph {\n a -- ;\n}", "t:2: this is not valid DOT"),
        (
            "",
            "[graph]\nstart = 'Medicci'\nedges = [['Medici', 'b']]",
            "t:2: there is no node `Medicci`; did you mean `Medici`?",
        ),
        (
            "",
            "algorithm = 'astar'\n[graph]\nedges = [['a', 'b']]",
            "t:1: astar needs an estimate for each node, and `a` has none",
        ),
        ("", "Ada Bo\nBo Cy\n", "give `--format edges`"),
        ("", "0 1\n0 2\n1 3\n2 3\n3 4\n", "`--format edges`"),
        ("", "a: b, c\nb: c\n", "give `--format adjacency`"),
    ];
    for (format, text, expected) in cases {
        let error = read(format, text).expect_err(text);
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn an_estimate_that_could_mislead_a_star_is_refused() {
    let puzzle = read("", "digraph { a [estimate=9]; b [estimate=0, is_goal=true]; a -> b [weight=2] }").unwrap();
    assert!(validate(&puzzle.for_search(Algorithm::AStar)).unwrap_err().to_string().contains("`a` is too high"));
    assert_eq!(validate(&puzzle.for_search(Algorithm::Greedy)), Ok(()));
}

fn any_graph() -> impl Strategy<Value = Graph> {
    const NAMES: [&str; 9] = ["2", "1", "a b", "#c", "d:e", "\"f\\", "통나무", "(0, 1)", "source"];
    (prop::collection::vec((0..9_u32, 0..9_u32, 0..4_u8), 1..16), any::<[bool; 2]>(), 0..9_u32).prop_map(
        |(edges, [is_directed, has_costs], goal)| {
            let edge =
                |(from, to, cost)| GraphEdge { from, to, cost: if has_costs { Cost::whole(cost) } else { Cost::ONE } };
            let nodes = NAMES.map(|name| Node { estimate: Some(Cost::whole(0)), ..Node::named(name).unwrap() }).into();
            Graph { nodes, edges: edges.into_iter().map(edge).collect(), is_directed, ends: [vec![0], vec![goal]] }
        },
    )
}

/// Relaxes every edge again and again, as Bellman and Ford do.
fn least(graph: &Graph, weight: impl Fn(GraphEdge) -> u64) -> Option<u64> {
    let mut best = vec![None; graph.nodes.len()];
    best[0] = Some(0);
    for edge in graph.edges.repeat(9) {
        for edge in [edge, edge.reversed()].into_iter().take(if graph.is_directed { 1 } else { 2 }) {
            best[edge.to as usize] = [best[edge.to as usize], best[edge.from as usize].map(|cost| cost + weight(edge))]
                .into_iter()
                .flatten()
                .min();
        }
    }
    best[graph.ends[1][0] as usize]
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn every_search_agrees_with_relaxing_the_edges(graph in any_graph()) {
        let (moves, cost) = (least(&graph, |_| 1), least(&graph, |edge| edge.cost.whole_part()));
        for algorithm in Algorithm::ALL {
            let puzzle = Puzzle::of_graph(graph.clone()).for_search(algorithm);
            if validate(&puzzle).is_err() {
                prop_assert_eq!(algorithm, Algorithm::ZeroOne);
                continue;
            }
            let search = AnySearch::finished(&puzzle);
            prop_assert_eq!(search.distance().is_some(), moves.is_some());
            prop_assert!(search.path().windows(2).all(|pair| graph.edges.iter().any(|&edge| graph.leads(edge, pair[0].0, pair[1].0))));
            if algorithm.finds_cheapest() {
                prop_assert_eq!(search.cost().map(Cost::whole_part), cost);
            } else if algorithm.is_sure(false) {
                prop_assert_eq!(search.distance().map(|moves| moves as u64), moves);
            }
        }
    }

    #[test]
    fn what_is_written_is_read_back(graph in any_graph()) {
        let puzzle = Puzzle::of_graph(graph);
        prop_assert_eq!(&toml::read(&toml::write(&puzzle)).unwrap().puzzle, &puzzle);
        let sorted = |puzzle: &Puzzle| {
            let graph = puzzle.graph.as_ref().unwrap();
            let mut steps: Vec<_> = graph.steps().map(|step| (graph.name(step.from).to_owned(), graph.name(step.to).to_owned(), step.cost)).collect();
            steps.sort_by(|a, b| a.0.cmp(&b.0));
            steps
        };
        for format in ["dot", "adjacency", "edges"] {
            let format: Format = format.parse().unwrap();
            prop_assert_eq!(sorted(&convert::round_trip(format, &puzzle).unwrap()), sorted(&puzzle), "{}", format);
        }
        prop_assert_eq!(convert::losses("dot".parse().unwrap(), &puzzle), Vec::<String>::new());
    }

    #[test]
    fn a_damaged_graph_is_read_or_refused(edits in prop::collection::vec((0..80_usize, "[-\\[\\]{}()\"':,;#=> \n0-9a\\\\é]{0,2}"), 1..4)) {
        for (format, text, _) in SAMPLES {
            let mut letters: Vec<String> = text.chars().map(String::from).collect();
            for (at, new) in &edits {
                letters[at % text.chars().count()] = new.clone();
            }
            if let Ok(puzzle) = read(format, &letters.concat()) {
                prop_assert_eq!(validate(&puzzle), Ok(()));
            }
        }
    }
}
