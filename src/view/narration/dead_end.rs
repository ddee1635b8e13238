//! Says why a search that ran out of states found no path, in terms of the puzzle.

use crate::analysis::{Coverage, DeadEnd, GridSearch};
use crate::puzzle::ExtraRule;
use crate::words::{count, list};

pub fn why_no_path(search: &GridSearch, coverage: &Coverage) -> String {
    let puzzle = search.rules.puzzle();
    let name = &puzzle.piece.name;
    let pose_name = |pose: usize| &puzzle.piece.poses[pose].name;
    match DeadEnd::of(search, coverage) {
        DeadEnd::NoExit => format!("the goal is the edge, and there is no room for the {name} anywhere on that"),
        DeadEnd::ExtraRules(extra_rules) => match extra_rules[..] {
            [ExtraRule::Fire] => format!("the fire cuts the {name} off: without it there would be a way"),
            [ExtraRule::Gates] => {
                format!("the {name} cannot have the gates open when it needs them: without them there would be a way")
            }
            [ExtraRule::Arrows] => "every way to the goal goes against an arrow".to_owned(),
            [ExtraRule::Ice] => {
                format!("the ice never lets the {name} stop where it must: without it there would be a way")
            }
            [ExtraRule::Slides] => {
                format!("nothing stops the {name} where it must stop: it slides past the goal, or the way there")
            }
            [ExtraRule::ForcedPortals] => format!("on every way to the goal, a forced portal carries the {name} off"),
            _ => format!(
                "the {} together keep the {name} from the goal: without them there would be a way",
                list(extra_rules, "and the")
            ),
        },
        DeadEnd::GemOutOfReach(cell) => format!("the {name} never comes to the gem at {}", puzzle.size().name(cell)),
        DeadEnd::NotAllGems if puzzle.has_goal_cells() => {
            format!("the {name} can take each gem, but no one path takes them all and then reaches the goal")
        }
        DeadEnd::NotAllGems => format!("the {name} can take each gem, but no one path takes them all"),
        DeadEnd::NeverMeet => "the two waves never meet".to_owned(),
        DeadEnd::ShutIn => format!("the {name} is shut in: none of its moves leads anywhere new"),
        DeadEnd::WrongPose { goal, pose, ever_turns } => {
            let cell = puzzle.size().name(goal.cell());
            let cause = if ever_turns { "" } else { ", as it never finds room to turn" };
            format!(
                "the {name} reaches the goal's cell {cell} {}, but never {}{cause}",
                pose_name(pose),
                pose_name(goal.pose())
            )
        }
        DeadEnd::NeverInPose(pose) => {
            format!("the {name} never finds room to turn {}, as the goal is", pose_name(pose))
        }
        DeadEnd::WrongColour => {
            format!("every move keeps the {name} on its colour of the chessboard, and the goal is on the other")
        }
        DeadEnd::LacksKeys(keys) => {
            let doors = list(keys.letters().map(|letter| letter.to_ascii_uppercase()), "or");
            format!("the {name} never gets {keys}, so cannot pass door {doors}, and finds no other way")
        }
        DeadEnd::NeverLands => format!("no run of the {name}'s moves lands on the goal on a board of this size"),
        DeadEnd::WalledOff if puzzle.budget() == 0 => {
            format!("none of the places that the {name} can reach has a move to the goal")
        }
        DeadEnd::WalledOff => {
            let budgets = [(puzzle.breaks, "break"), (puzzle.special_budget(), "jump")];
            let budgets =
                budgets.into_iter().filter(|&(budget, _)| budget > 0).map(|(budget, noun)| count(budget, noun));
            format!("the {name} cannot get through to the goal with {}", list(budgets, "and"))
        }
    }
}
