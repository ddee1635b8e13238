//! Choosing what to look at: the cursor, the zoom, the view, the floor and the plane.

use crate::puzzle::{Cell, Offset};
use crate::scene::View;
use crate::tui::app::{App, Planes};
use crate::tui::camera::{Aim, Camera, Zoom};

impl App {
    /// A leap is half of what shows, or half of the board.
    pub(super) fn move_cursor(&mut self, by: Offset, leap: bool) {
        let window = self.layout.boards.first().map(|board| board.grid.window);
        let far = window.map_or(1, |window| {
            if leap { (if by.rows == 0 { window.cols } else { window.rows } / 2).max(2) * window.scale } else { 1 }
        }) as i32;
        self.session_mut().move_cursor(Offset::new(by.rows * far, by.cols * far));
        (self.camera.aim, self.show.scroll) = (Aim::Cursor, 0);
    }

    pub(super) fn fetch_cursor(&mut self) {
        let Some(board) = self.layout.boards.first() else { return };
        let floor = self.session().search().space.planes().get(board.planes.start).floor;
        self.session_mut().cursor = self.puzzle().size().step_within(board.grid.centre().on(floor), Offset::ZERO);
        self.camera.aim = Aim::Cursor;
    }

    pub(super) fn change_floor(&mut self, by: isize) -> Result<(), String> {
        let (floors, cursor) = (self.puzzle().size().floors, self.session().cursor);
        if floors == 1 {
            return Err("this board has one floor; R adds more".to_owned());
        }
        let shown = if self.camera.aim == Aim::Search && self.layout.boards.len() < floors {
            self.camera.centre.floor
        } else {
            cursor.floor
        };
        self.session_mut().cursor = cursor.on((shown + floors).wrapping_add_signed(by) % floors);
        self.camera.aim = Aim::Cursor;
        Ok(())
    }

    pub(super) fn next_view(&mut self) {
        let view = self.show.view.next();
        self.show.view = view;
        self.session_mut().wants.ways = view == View::Ways;
        self.session_mut().work_a_little();
        self.say(&format!("showing {}", view.name()));
    }

    /// Side by side, this moves the cursor to the next board. Otherwise it goes through the planes
    /// that the search has entered, one at a time, and then back to the merged board.
    pub(super) fn next_plane(&mut self, forward: bool) -> Result<(), String> {
        let (session, seen) = (self.session(), self.wave().queue.end);
        let planes = session.search().space.planes();
        self.need_planes(planes.count())?;
        if planes.per_floor() == 1 {
            return self.change_floor(if forward { 1 } else { -1 });
        }
        let is_side_by_side = !self.layout.is_merged() && self.show.planes != Planes::One;
        let here = planes.number(session.plane());
        let mut offered: Vec<usize> = if is_side_by_side {
            (0..planes.count()).collect()
        } else {
            session.study().census.planes_entered(seen).collect()
        };
        if !forward {
            offered.reverse();
        }
        let after = offered.iter().find(|&&plane| if forward { plane > here } else { plane < here });
        let next = if self.layout.is_merged() && self.show.planes != Planes::One {
            offered.first()
        } else {
            after.or(offered.first().filter(|_| is_side_by_side))
        };
        let next = next.map(|&plane| planes.get(plane));
        if !is_side_by_side {
            self.show.planes = if next.is_some() { Planes::One } else { Planes::AsFits };
        }
        next.into_iter().for_each(|plane| self.session_mut().set_plane(plane));
        Ok(())
    }

    pub(super) fn toggle_merge(&mut self) -> Result<(), String> {
        self.need_planes(self.session().search().space.planes().per_floor())?;
        self.show.planes = if self.show.planes == Planes::Merged { Planes::AsFits } else { Planes::Merged };
        Ok(())
    }

    pub(super) fn zoom(&mut self, nearer: bool) {
        let Some(now) = self.camera.zoom.or(self.layout.boards.first().map(|board| board.grid.zoom)) else { return };
        let furthest = if let Some(Zoom::Far(scale)) = self.layout.whole_zoom { scale } else { 1 };
        let zoom = match if nearer { now.nearer() } else { now.further() } {
            Zoom::Far(scale) => Zoom::Far(scale.min(furthest)),
            zoom => zoom,
        };
        self.camera = Camera { zoom: Some(zoom), whole: false, ..self.camera };
    }

    /// Between the whole board, however small, and cells large enough for their numbers.
    pub(super) fn toggle_fit(&mut self) {
        self.camera = Camera { zoom: None, whole: !self.camera.whole, ..self.camera };
    }

    pub(super) fn toggle_follow(&mut self) {
        self.camera.still ^= true;
        self.follow();
        self.say(if self.camera.still {
            "the view now stays where it is"
        } else {
            "the view now follows the frontier and the path"
        });
    }

    /// Moves the view and leaves the cursor.
    pub(super) fn look_at(&mut self, centre: Cell) {
        self.camera = Camera { centre, aim: Aim::Nothing, ..self.camera };
    }

    fn need_planes(&self, planes: usize) -> Result<(), String> {
        if planes > 1 { Ok(()) } else { Err("here a state is only a cell, so there is one plane".to_owned()) }
    }
}
