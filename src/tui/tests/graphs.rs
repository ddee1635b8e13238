//! Graphs: stepping, teaching and editing them, and a board as its graph.

use ratatui::layout::Position;

use super::User;

impl User {
    fn node(&self, name: &str) -> Position {
        let (room, graph) = &self.layout.graphs[0];
        let (_, own) = graph.nodes.iter().find(|(node, _)| node.name == name).unwrap();
        Position::new(room.x + own.x as u16, room.y + own.y as u16)
    }

    #[track_caller]
    fn has_edges(&mut self, edges: &str) -> &mut Self {
        let text = crate::format::convert::write("edges".parse().unwrap(), std::slice::from_ref(self.app.cx.puzzle()));
        assert_eq!(text.lines().collect::<Vec<_>>().join(", "), edges);
        self
    }
}

#[test]
fn a_graph_steps_with_the_same_keys_and_panels_and_keeps_still() {
    let mut user = User::on("what-is-a-graph");
    let place = user.sees("7 nodes · 9 edges · layer 0").node("F");
    user.press("Space > >").sees("From B, the edge to C finds nothing new").sees_no("4 moves");
    assert_eq!(user.press("End").sees("4 moves").node("F"), place);
    user.press("p Space").sees("Step 1 of 4: from A to B").press("Esc Home Space c i").sees("adj[here]").sees("to B");
    user.press("Esc y").sees("at 1").sees("not seen").press("w").sees("does not go with a graph");
    user.press("A").sees_no("A*").press("d End").sees("DFS");
}

#[test]
fn a_graph_has_predictions_mistakes_and_components() {
    let mut user = User::on("what-is-a-graph");
    let [b, d] = ["B", "D"].map(|name| user.press("Esc e").node(name));
    user.click(b).click(d).press("Space").sees("1 right, 1 missed, 1 wrong").sees("no edge leads here yet");
    user.press("Esc x 2 X").sees("C was queued at distance 1, and is queued again at 2");
    User::on("graph { a -- b; c; d -- e -- f }").press("C i End").sees("3 regions, of 2, 1 and 3 nodes");
    User::on("digraph { a -> b }").press("C i").sees("egions do not go with edges that go one way");
}

#[test]
fn a_graph_is_drawn_by_keyboard_and_mouse() {
    let mut user = User::with(None);
    user.press("Ctrl+N ↓ Enter")
        .sees("to add a node")
        .press("i Space End n Enter n Enter n")
        .types("서울")
        .press("Enter");
    user.press("f").types("A").press("Enter e f").types("B").press("Enter e").has_edges("A B");
    user.press("w").types("-1").press("Enter").sees("cannot be negative").press("Bksp Bksp 3 Enter").has_edges("A B 3");
    user.press("r").sees("go both ways").press("D r").has_edges("# directed, B A 3");
    let (a, seoul) = (user.node("A"), user.node("서울"));
    user.drag(a, seoul).has_edges("# directed, B A 3, A 서울 1").click(seoul).press("g End").sees("cost 1 in 1 move");
    assert_ne!(user.drag(seoul, Position::new(38, 17)).node("서울"), seoul);
    user.press("N").types("A").press("Enter").sees("already a node").press("Esc Del").has_edges("# directed, B A 3");
    user.press("u").has_edges("# directed, B A 3, A 서울 1");
    assert!(user.app.cx.document().text().unwrap().contains("goal = \"서울\""));
}

#[test]
fn a_scene_of_a_graph_keeps_its_nodes_and_its_what_if() {
    let mut user = User::on("what-is-a-graph");
    user.press("' Enter f").types("D").press("Enter * E Tab Del Esc y End ' Enter");
    let text = user.app.cx.document().text().unwrap();
    assert!(
        ["highlight = [\"D\"]", "cut = [[\"B\", \"D\"]]", "\"sorted\""].iter().all(|part| text.contains(part)),
        "{text}"
    );
    User::on(&text).sees("9 edges").press("PgDn").sees("8 edges").sees("at 4");
}

#[test]
fn a_small_board_shows_as_its_graph_and_a_large_graph_as_its_layers() {
    let mut user = User::on("piece = 'knight'\nboard = ['S..', '...', '..G']");
    assert_eq!(user.press("N").layout.graphs[0].1.edges.len(), 8);
    assert_eq!(user.click(user.node("1,2")).press("w").layout.graphs[0].1.edges.len(), 6);
    assert!(user.press("N N").layout.graphs.is_empty());
    User::on("big-knight").press("N").sees("up to");
    let star: String = (1..100).map(|leaf| format!("hub -- n{leaf}; ")).collect();
    User::on(&format!("graph {{ {star} }}")).press("Space").sees("Too large to draw").sees("1: 99 nodes");
}

#[test]
fn no_node_lies_on_another_and_every_window_can_be_drawn() {
    let mut user = User::on("word-ladder");
    for (width, height) in [(80, 24), (160, 48), (50, 16), (30, 10)] {
        let nodes = &user.resize(width, height).press("End").layout.graphs[0].1.nodes;
        assert!(width < 80 || nodes.len() == 14);
        for (index, (_, own)) in nodes.iter().enumerate() {
            let is_apart = |other: &crate::view::NodeBox| {
                (own.x + own.width).min(other.x + other.width) <= own.x.max(other.x)
                    || (own.y - other.y).abs() >= own.height
            };
            assert!(nodes[..index].iter().all(|(_, other)| is_apart(other)));
        }
    }
}
