//! Stepping and playing: through the search, along the path, and on to the next puzzle.

use std::time::{Duration, Instant};

use crate::search::{Moment, Stride};
use crate::session::recovery::Keeper;
use crate::tui::app::{Activity, App};
use crate::tui::camera::Aim;

const FRAME: Duration = Duration::from_millis(33);
/// How often a file is looked at for changes.
const GLANCE: Duration = Duration::from_millis(400);

impl App {
    pub(super) fn step(&mut self, stride: Stride, forward: bool) -> Result<(), String> {
        self.playing = None;
        self.follow();
        let (at_start, playlist) = (self.session().moment() == Moment::default(), &self.playlist);
        let has_neighbour = if forward { playlist.position() + 1 < playlist.length() } else { playlist.position() > 0 };
        let leaves = playlist.flows()
            && has_neighbour
            && stride == Stride::Layer
            && if forward { self.session().is_at_end() } else { at_start };
        let last_step = self.last_step();
        match &mut self.activity {
            Activity::Comparing(comparison) => comparison.step(stride, forward),
            Activity::Replaying(step) if forward && *step < last_step => *step += 1,
            Activity::Replaying(step) if !forward && *step > 0 => *step -= 1,
            Activity::Replaying(_) | Activity::Watching if leaves => return self.turn_page(forward),
            Activity::Replaying(_) => self.activity = Activity::Watching,
            _ => self.playlist.current.step(stride, forward),
        }
        Ok(())
    }

    /// Goes to a layer, or as near to it as the search comes.
    pub(super) fn jump(&mut self, layer: usize) {
        self.playing = None;
        self.follow();
        match &mut self.activity {
            Activity::Comparing(comparison) => return comparison.go_to(Moment::at(layer)),
            Activity::Predicting(quiz) => quiz.forget_round(),
            _ => self.activity = Activity::Watching,
        }
        self.session_mut().go_to(Moment::at(layer));
    }

    /// At the end of the search, playing replays the path or, if there is none, begins again.
    pub(super) fn play_or_pause(&mut self) -> Result<(), String> {
        if self.playing.take().is_some() {
            return Ok(());
        }
        if self.is_played_out() {
            if self.last_step() > 0 && !matches!(self.activity, Activity::Comparing(_)) {
                return self.replay();
            }
            self.jump(0);
        }
        self.playing = Some(Instant::now());
        Ok(())
    }

    pub(super) fn change_speed(&mut self, by: i32) {
        self.speed = (self.speed + by).clamp(-1, 22);
        self.say(&format!("playing speed: {} a second", 2_f64.powi(self.speed)));
    }

    pub(super) fn toggle_past_goal(&mut self) {
        let session = self.session_mut();
        session.go_to(session.moment());
        session.wants.past_goal ^= true;
        session.work_a_little();
        let goes_on = session.wants.past_goal;
        self.say(if goes_on {
            "the search will now run on past the goal"
        } else {
            "the search will now stop at the goal"
        });
    }

    pub(super) fn replay(&mut self) -> Result<(), String> {
        self.need_path()?;
        self.follow();
        (self.activity, self.playing) = (Activity::Replaying(0), Some(Instant::now()));
        Ok(())
    }

    /// Shows the next or the previous shortest path or, with no direction, switches them all on or off.
    pub(super) fn show_alternative(&mut self, forward: Option<bool>) -> Result<(), String> {
        self.need_path()?;
        (self.activity, self.playing) = (Activity::Watching, None);
        let session = self.session_mut();
        let paths = session.study().alternatives().unwrap_or(1);
        session.wants.alternative = match (session.wants.alternative, forward) {
            (None, _) => Some(0),
            (Some(_), None) => None,
            (Some(number), Some(true)) => Some((number + 1) % paths),
            (Some(number), Some(false)) => Some(number.checked_sub(1).unwrap_or(paths - 1)),
        };
        session.work_a_little();
        Ok(())
    }

    /// How long the app can be left alone, if not for ever.
    pub fn patience(&self, now: Instant) -> Option<Duration> {
        let step = self.playing.map(|last| (last + self.step_time().max(FRAME)).saturating_duration_since(now));
        let is_watching = self.session().store.file().is_some() && self.gallery.is_none();
        let is_keeping = self.keeper.as_ref().is_some_and(Keeper::is_writing);
        [step, self.job.as_ref().map(|_| FRAME), (is_watching || is_keeping).then_some(GLANCE)]
            .into_iter()
            .flatten()
            .min()
    }

    /// Does whatever has fallen due, and says whether the screen may have changed.
    pub fn tick(&mut self, now: Instant) -> bool {
        let had_job = self.job.is_some();
        if let Some(job) = self.job.take_if(|job| job.is_finished()) {
            match job.result() {
                Ok(command) => self.run(command),
                Err(reason) => self.refuse(&reason),
            }
        }
        self.play_on(now) | self.look_at_file() | had_job
    }

    /// Lets the view go with the search again, unless the user has asked it not to.
    pub(super) fn follow(&mut self) {
        self.camera.aim = if self.camera.still { Aim::Nothing } else { Aim::Search };
    }

    fn play_on(&mut self, now: Instant) -> bool {
        let Some(last) = self.playing else { return false };
        let steps = now.saturating_duration_since(last).div_duration_f64(self.step_time()) as usize;
        if steps == 0 {
            return false;
        }
        let (layer, last_step) = (self.moment().layer.saturating_add(steps), self.last_step());
        match &mut self.activity {
            Activity::Comparing(comparison) => comparison.go_to(Moment::at(layer)),
            Activity::Replaying(step) => *step = last_step.min(*step + steps),
            _ => self.session_mut().go_to(Moment::at(layer)),
        }
        if self.camera.aim != Aim::Cursor || matches!(self.activity, Activity::Replaying(_)) {
            self.follow();
        }
        self.playing = (!self.is_played_out()).then(|| last + self.step_time().mul_f64(steps as f64));
        true
    }

    fn step_time(&self) -> Duration {
        Duration::from_secs_f64(2_f64.powi(-self.speed))
    }

    fn is_played_out(&self) -> bool {
        match &self.activity {
            Activity::Comparing(comparison) => comparison.moment().layer == comparison.last_layer(),
            Activity::Replaying(step) => *step >= self.last_step(),
            _ => self.session().is_at_end(),
        }
    }

    fn last_step(&self) -> usize {
        self.session().path().map_or(0, |path| path.len() - 1)
    }

    fn need_path(&mut self) -> Result<(), String> {
        // A comparison keeps its own moment, and may have come to the end without the session.
        if self.outcome().is_some() && self.session().outcome().is_none() {
            self.session_mut().go_to(Moment::END);
        }
        match self.session().outcome().map(|outcome| outcome.moves()) {
            Some(Some(_)) => Ok(()),
            Some(None) => Err("the search found nothing to follow".to_owned()),
            None => Err("that is for when the search is over; End goes there".to_owned()),
        }
    }
}
