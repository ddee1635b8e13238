//! The clock for playing a search or a replay automatically.

use std::time::{Duration, Instant};

pub struct Player {
    /// When the last step was due, or `None` while paused.
    pub since: Option<Instant>,
    /// Steps a second.
    pub speed: f64,
    /// An extra factor on the speed, which makes a long slide take no longer than one move.
    pub speedup: f64,
}

impl Player {
    pub fn is_playing(&self) -> bool {
        self.since.is_some()
    }

    pub fn pause(&mut self) {
        self.since = None;
        self.speedup = 1.0;
    }

    pub fn toggle(&mut self) {
        self.since = self.since.xor(Some(Instant::now()));
    }

    pub fn step_time(&self) -> Duration {
        Duration::from_secs_f64(1.0 / (self.speed * self.speedup))
    }

    /// How many steps have fallen due since this was last asked.
    pub fn steps_due(&mut self, now: Instant) -> usize {
        let Some(last) = self.since else { return 0 };
        let steps = now.saturating_duration_since(last).div_duration_f64(self.step_time()).floor();
        self.since = Some(last + self.step_time().mul_f64(steps));
        steps as usize
    }
}
