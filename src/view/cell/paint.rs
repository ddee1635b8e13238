//! Chooses the colours of one cell from its look.

use crate::puzzle::{Nature, Tile};
use crate::view::{CellLabel, Depth, Look, Occupant, Palette, Rgb, Shade, TokenColour};

const BLACK: Rgb = Rgb([0; 3]);

/// The colours of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub ground: Rgb,
    /// The start, the goal or the piece that lies on the ground.
    pub body: Option<Rgb>,
    /// A start or goal of several cells is only an outline, since those cells have numbers of their own.
    pub outline: Option<Rgb>,
    /// The plate behind the number of a step, or behind the letter of a key.
    pub plate: Option<Rgb>,
    /// The colour of text that has no plate.
    pub ink: Rgb,
    pub is_bold: bool,
    /// The colour of a letter in the corner, and of the plate behind it.
    pub badge_ink: Rgb,
    pub badge: Rgb,
    /// The ring around a portal.
    pub ring: Option<Rgb>,
    /// The one colour of a cell that is too small for all those.
    pub fill: Rgb,
    /// The one colour of a cell that is too small even for a number.
    pub dot: Rgb,
}

impl Paint {
    pub fn of(look: &Look, palette: &Palette) -> Self {
        let mut ground = ground(look, palette).toward(palette.maybe, if look.is_selected { 38 } else { 0 });
        let occupant = visible_occupant(look).map(|occupant| palette.occupant(occupant));
        let is_outlined = look.body.is_some_and(|body| !body.is_alone && look.end() == Some(body.occupant));
        let (body, outline) = if is_outlined { (None, occupant) } else { (occupant, None) };
        if let (Some(outline), Shade::Bare) = (outline, look.shade) {
            ground = ground.toward(outline, 22);
        }
        let open_door = if look.is_open_door() { palette.lock(look.tile) } else { None };
        let lock = if look.is_open_door() { None } else { look.lock().and(palette.lock(look.tile)) };
        let thing = if look.surface.is_thing() { palette.surface(look.surface) } else { None };
        let is_open_gate = look.surface.nature == Nature::Gate { is_open: true };
        let open_door = if is_open_gate { thing } else { open_door };
        // A gem or a switch lies on a plate, as a key does.
        let key = match look.surface.nature {
            Nature::Gem | Nature::Switch => thing,
            _ if look.tile.is_key() => lock,
            _ => None,
        };
        let ring = if look.surface.is_portal() { palette.surface(look.surface) } else { None };
        let under_text = body.unwrap_or(ground);
        let faint = |percent: u32| ground.toward(ground.ink(), percent);
        let ink = match look.shade {
            _ if body.is_some() => under_text.ink(),
            _ if look.label.is_change() => change(look.label, palette),
            Shade::Path => palette.highlight,
            Shade::Faded => faint(80),
            Shade::Bare if outline.is_some() => ground.ink(),
            _ if look.surface.nature == Nature::Ice && look.label == CellLabel::None => {
                ground.toward(palette.accent, 75)
            }
            Shade::Bare if look.entry_cost.is_some() && ring.is_none() => faint(62),
            Shade::Bare => ring.or(key).or(open_door).unwrap_or(ground.ink()),
            _ => ground.ink(),
        };
        let plate = match look.shade {
            _ if body.is_some() => None,
            // The anchor of an outline has its letter on a plate.
            _ if is_outlined && !look.is_beside_anchor() && (look.is_lettered() || look.shade == Shade::Path) => {
                outline
            }
            Shade::Path => Some(palette.path),
            Shade::Bare => key,
            _ => None,
        };
        let end = look.end().map(|end| palette.occupant(end));
        let move_key = look.move_key.map(|move_key| palette.move_key(move_key.is_chosen));
        let fill = move_key.or(occupant).or(lock).or(ring).or(key).or(plate).unwrap_or(ground);
        // Ice and an open door are in nobody's way, so their signs have no plate.
        let is_quiet = open_door.is_some() || look.surface.nature == Nature::Ice || look.token().is_some();
        let badge = if is_quiet { None } else { lock.or(palette.surface(look.surface)).or(end) };
        let badge = badge.unwrap_or(under_text);
        Self {
            ground,
            body,
            outline,
            plate,
            ink,
            is_bold: body.is_some() || !matches!(look.shade, Shade::Visited | Shade::Faded),
            badge_ink: open_door.filter(|door| door.contrast(badge) > 1.8).unwrap_or(badge.ink()),
            badge,
            ring,
            fill,
            dot: if look.label.is_change() { change(look.label, palette) } else { fill },
        }
    }
}

/// A start or goal of one cell would hide the cell's shade. If that shade matters, only their letter is shown.
fn visible_occupant(look: &Look) -> Option<Occupant> {
    let body = look.body?;
    let shade_matters = match look.shade {
        Shade::Bad | Shade::Good | Shade::Maybe | Shade::Lit | Shade::NextLayer => true,
        Shade::Frontier => body.occupant == Occupant::Goal,
        Shade::Path => false,
        _ => body.occupant == Occupant::Goal && look.surface.fire.is_some(),
    };
    let is_small_end = body.is_alone && look.end() == Some(body.occupant);
    if is_small_end && shade_matters { None } else { Some(body.occupant) }
}

/// The colour of a number in the what-if view.
const fn change(label: CellLabel, palette: &Palette) -> Rgb {
    match label {
        CellLabel::Shorter(_) => palette.good,
        CellLabel::Longer(_) => palette.highlight,
        _ => palette.bad,
    }
}

/// The colour of a cell before the search comes, and how many percent of a layer's colour it takes on.
fn own_colour(look: &Look, palette: &Palette) -> (Rgb, u32) {
    let floor = palette.floor[usize::from(look.odd)];
    if let Some(fire) = look.surface.fire
        && (look.is_open_door() || !look.tile.is_door())
    {
        return (palette.fire[fire as usize], 0);
    }
    if let Some(token) = look.goal_of {
        let colour = if token.colour == TokenColour::Main { palette.goal } else { palette.token(token) };
        return (floor.toward(colour, 30), 100);
    }
    match (palette.lock(look.tile), palette.surface(look.surface), look.entry_cost) {
        // A wall that has been broken into keeps most of its own colour.
        _ if look.tile == Tile::WALL => (palette.wall, 22),
        (Some(door), ..) if look.tile.is_door() && !look.is_used => (door, 0),
        (Some(key), ..) if !look.is_used => (floor.toward(key, 18), 100),
        (_, Some(gate), _) if look.surface.nature == (Nature::Gate { is_open: false }) => (gate, 0),
        (_, Some(thing), _) if look.surface.is_thing() && !look.surface.is_portal() => (floor.toward(thing, 18), 100),
        (_, Some(portal), _) if look.surface.is_portal() => (floor.toward(portal, 22), 60),
        (_, Some(surface), _) if look.is_passed && look.surface.nature != Nature::Ice => {
            (surface.toward(floor, 50), 45)
        }
        (_, Some(surface), _) => {
            // The chessboard shows through faintly, so that a field of ice still has cells.
            let colour = surface.toward(floor, if look.odd { 0 } else { 20 });
            (colour, if matches!(look.surface.nature, Nature::Ice | Nature::Target) { 100 } else { 35 })
        }
        (_, None, Some(cost)) => (palette.cost(cost), 55),
        (_, None, None) => (floor, 100),
    }
}

fn ground(look: &Look, palette: &Palette) -> Rgb {
    let (own, strength) = own_colour(look, palette);
    let in_layer = |fade: u32| match (look.region, look.depth) {
        (Some(region), _) => own.toward(palette.regions[region % palette.regions.len()], strength),
        (None, Some(depth)) => own.toward(palette.on_ramp(depth).toward(palette.floor[0], fade), strength),
        (None, None) => own,
    };
    let lit = |colour: Rgb| if look.tile == Tile::WALL { own.toward(colour, 55) } else { colour };
    let walls = u32::from(look.wall_percent);
    let is_start = look.depth == Some(Depth(0)) && look.occupant() == Some(Occupant::Start);
    match look.shade {
        Shade::Frontier | Shade::Visited | Shade::Faded | Shade::Path if is_start => own.toward(palette.start, 22),
        Shade::Bare => own.toward(palette.wall, walls),
        Shade::Missed => own.toward(palette.bad, 22).toward(palette.wall, walls),
        // Walls in a visited block make it darker, since grey would wash its colour out.
        Shade::Visited => in_layer(0).toward(BLACK, walls * 2 / 5),
        Shade::Faded | Shade::Path => in_layer(palette.fade).toward(BLACK, walls * 2 / 5),
        Shade::Backward => in_layer(0).toward(palette.goal, 42),
        Shade::Frontier => lit(palette.frontier),
        Shade::Again | Shade::NextLayer => lit(palette.fresh),
        Shade::OtherPath => own.toward(palette.path, 42),
        Shade::PassedOver => own.toward(palette.path, 24),
        Shade::Lit if look.tile == Tile::WALL => own.toward(palette.maybe, 30),
        Shade::Maybe | Shade::Lit => palette.maybe,
        Shade::Good => palette.good,
        Shade::Bad => palette.bad,
    }
}
