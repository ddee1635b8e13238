//! Checks that a puzzle can be searched. Every reader and every edit calls [`validate`].

use super::{
    Algorithm, Cost, CostScale, ExtraRule, Flaw, Move, Nature, Portal, Puzzle, Role, Tile, effort, ends, limits,
};

pub fn validate(puzzle: &Puzzle) -> Result<(), Flaw> {
    if let Some(graph) = &puzzle.graph {
        super::graph::check(puzzle, graph)?;
    } else if puzzle.has_several_pieces() {
        super::pieces::check(puzzle)?;
    }
    check_budgets(puzzle)?;
    check_gems_and_switches(puzzle)?;
    if let Some(wall) = puzzle.thin_walls.iter().find(|wall| !wall.is_on(puzzle.size())) {
        return Err(Flaw::WallOffBoard(wall));
    }
    if puzzle.counts_regions()
        && let Some(rule) = rule_against_regions(puzzle)
    {
        return Err(Flaw::RegionsWith(rule));
    }
    limits::check_states(puzzle.size(), puzzle.states_per_cell())?;
    check_legend(puzzle)?;
    check_extra_rules(puzzle)?;
    check_algorithm(puzzle)?;
    for role in Role::BOTH {
        for end in puzzle.ends(role) {
            ends::place(puzzle, role, end.cell(), end.pose())?;
        }
    }
    Ok(())
}

fn check_budgets(puzzle: &Puzzle) -> Result<(), Flaw> {
    if puzzle.breaks > 0 && !puzzle.piece.covers_one_cell() {
        return Err(Flaw::BreaksWithLargePiece(puzzle.piece.name.clone()));
    }
    if puzzle.breaks > 0
        && let Some(rule) = things_to_fetch(puzzle)
    {
        return Err(Flaw::BreaksWithReturns(rule));
    }
    if puzzle.breaks > 0 && !puzzle.thin_walls.is_empty() {
        return Err(Flaw::BreaksWithThinWalls);
    }
    match &puzzle.special {
        Some(special) if !special.piece.is_simple() => Err(Flaw::SpecialNotSimple(special.piece.name.clone())),
        _ => Ok(()),
    }
}

/// The name of a rule that can make a path go somewhere and come back, if the puzzle has one.
fn things_to_fetch(puzzle: &Puzzle) -> Option<&'static str> {
    if puzzle.board.kinds().has_locks() {
        Some("keys and doors")
    } else if puzzle.has_nature(Nature::Gem) {
        Some("gems")
    } else if puzzle.has_nature(Nature::Switch) || puzzle.has(ExtraRule::Gates) {
        Some("switches and gates")
    } else {
        None
    }
}

pub fn check_gems_and_switches(puzzle: &Puzzle) -> Result<(), Flaw> {
    if let Some(&cell) = puzzle.gems().get(limits::GEMS) {
        return Err(Flaw::TooMany(cell, limits::GEMS, "gems"));
    }
    if let Some(name) = puzzle.switch_names().get(limits::SWITCHES)
        && let Some(tile) = puzzle.board.grounds().find(|&tile| puzzle.grounds.of(tile).name.as_ref() == Some(name))
        && let Some(cell) = puzzle.board.find(tile)
    {
        return Err(Flaw::TooMany(cell, limits::SWITCHES, "names of switches"));
    }
    Ok(())
}

/// Regions need states that are plain cells, and moves that can all be taken back.
fn rule_against_regions(puzzle: &Puzzle) -> Option<String> {
    let (piece, rules) = (&puzzle.piece, puzzle.extra_rules());
    let can_be_undone = |step: &Move| {
        step.clear.is_empty() && piece.moves.iter().any(|back| back.by == -step.by && back.repeat == step.repeat)
    };
    if let Some(rule) = rules.iter().find(|rule| !matches!(rule, ExtraRule::Portals | ExtraRule::Rides)) {
        Some(rule.to_string())
    } else if !piece.is_simple() {
        Some(format!("the {}, which is more than one cell in one pose", piece.name))
    } else if !piece.moves.iter().all(can_be_undone) {
        Some(format!("the {}, which cannot take each move back", piece.name))
    } else if puzzle.has_goal_cells() {
        Some("a goal".to_owned())
    } else if puzzle.algorithm() == Algorithm::Bidirectional {
        Some("the bidirectional search".to_owned())
    } else {
        rule_with_memory(puzzle).map(str::to_owned)
    }
}

/// The name of a rule that makes a state remember more than its cell and its pose, if the puzzle has one.
fn rule_with_memory(puzzle: &Puzzle) -> Option<&'static str> {
    match (puzzle.breaks, puzzle.special_budget()) {
        (0, 0) => things_to_fetch(puzzle),
        (0, _) => Some("special moves"),
        _ => Some("wall breaks"),
    }
}

/// Every tile on the board needs a character that means it.
fn check_legend(puzzle: &Puzzle) -> Result<(), Flaw> {
    let kinds = puzzle.board.kinds();
    for tile in Tile::locks() {
        if kinds.contains(tile) && puzzle.grounds.symbol_for(tile.symbol() as u8).is_none() {
            return Err(Flaw::Redefined(tile));
        }
    }
    for tile in puzzle.board.grounds() {
        if puzzle.grounds.drawn_as(tile.symbol() as u8).is_none() {
            return Err(Flaw::Redefined(tile));
        }
    }
    Ok(())
}

fn check_extra_rules(puzzle: &Puzzle) -> Result<(), Flaw> {
    let rules = puzzle.extra_rules();
    let Some(&first) = rules.first() else { return Ok(()) };
    if let Some(flaw) = unpaired_portal(puzzle) {
        return Err(flaw);
    }
    if puzzle.breaks > 0
        && let Some(&rule) = rules.iter().find(|rule| rule.repeats())
    {
        return Err(Flaw::BreaksWithRepeats(rule));
    }
    if rules.contains(&ExtraRule::Fire) && rules.contains(&ExtraRule::Gates) {
        return Err(Flaw::FireWithGates);
    }
    if rules.contains(&ExtraRule::Fire) && puzzle.has_costs() {
        let has_free_portal = puzzle.portals().any(|(_, kind)| kind == Portal::Free);
        return Err(Flaw::FireWithCosts(if has_free_portal { "free portals, whose costs are 0" } else { "costs" }));
    }
    let max_states = limits::TRIES_WITH_EXTRA_RULES / effort::max_moves(puzzle).max(8);
    if puzzle.state_count() > max_states {
        Err(Flaw::TooLargeWith(first, max_states, puzzle.state_count()))
    } else {
        Ok(())
    }
}

/// The first forced portal that does not have exactly two cells.
pub fn unpaired_portal(puzzle: &Puzzle) -> Option<Flaw> {
    for (tile, kind) in puzzle.portals() {
        if kind != Portal::Forced {
            continue;
        }
        let count = puzzle.board.cells_of(tile).count();
        if count != 2 {
            let only_or_third = puzzle.board.cells_of(tile).take(3).last()?;
            return Some(Flaw::Unpaired(tile, count, only_or_third));
        }
    }
    None
}

fn check_algorithm(puzzle: &Puzzle) -> Result<(), Flaw> {
    let (scale, states, algorithm) = (CostScale::of(puzzle), puzzle.state_count(), puzzle.algorithm());
    if !scale.can_sum(states) {
        return Err(Flaw::Overflow);
    }
    if algorithm == Algorithm::Bfs {
        return Ok(());
    }
    if matches!(algorithm, Algorithm::Dfs | Algorithm::Greedy) && puzzle.has(ExtraRule::Fire) {
        return Err(Flaw::FireWithSearch(algorithm));
    }
    // DFS pushes every successor onto its stack. The other searches skip those that they have already seen.
    let pushes = if algorithm == Algorithm::Dfs { effort::max_successors(puzzle) } else { 0 };
    let max_states = limits::TRIES / pushes.max(effort::max_moves(puzzle)).max(4);
    if states > max_states {
        return Err(Flaw::TooLargeFor(algorithm, max_states, states));
    }
    if algorithm == Algorithm::ZeroOne {
        for cost in scale.steps().map(|step| scale.cost(step)) {
            if cost != Cost::whole(0) && cost != Cost::ONE {
                return Err(Flaw::NotZeroOne(cost));
            }
        }
    }
    if algorithm == Algorithm::Bidirectional
        && let Some(rule) = one_way_rule(puzzle)
    {
        return Err(Flaw::OneWay(rule));
    }
    Ok(())
}

/// The name of the first rule of the puzzle that a search cannot follow backwards.
fn one_way_rule(puzzle: &Puzzle) -> Option<String> {
    match rule_with_memory(puzzle) {
        Some(rule) => Some(rule.to_owned()),
        None => puzzle.extra_rules().iter().find(|&&rule| rule != ExtraRule::Arrows).map(ExtraRule::to_string),
    }
}
