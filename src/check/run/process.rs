//! A program and everything that it starts: weighing them, and leaving none behind.
//!
//! On Linux all descendants are followed, even those that leave the process group. On other Unix
//! systems only the group is ended, and elsewhere only the program. Memory and the processor's time are measured on
//! Linux alone.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

/// Dropping it ends the program and its descendants.
pub struct Family {
    pub child: Child,
    /// Children that this process already had, which are no business of the check's.
    #[cfg(target_os = "linux")]
    strangers: Vec<i32>,
    /// The time that earlier children had used.
    earlier: Option<Duration>,
}

/// What a family has used so far.
#[derive(Default)]
pub struct Usage {
    pub time: Option<Duration>,
    /// Whether any of it is running, or waits only for its turn to.
    pub is_running: bool,
    pub is_too_large: bool,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self {
            #[cfg(target_os = "linux")]
            strangers: linux::adopt_orphans(),
            earlier: time_of_the_ended(),
            child: command.spawn()?,
        })
    }

    #[cfg(target_os = "linux")]
    pub fn usage(&self, most_bytes: u64) -> Usage {
        let family = linux::descendants(&self.strangers);
        let resident = |process: &procfs::process::Stat| process.rss * procfs::page_size();
        // Telling shared pages apart is slow, so it is done only where it could matter.
        let is_too_large = family.iter().map(resident).sum::<u64>() > most_bytes
            && family.iter().filter_map(linux::own_bytes).sum::<u64>() > most_bytes;
        let ticks = family.iter().map(|own| own.utime + own.stime + (own.cutime + own.cstime) as u64).sum();
        Usage {
            time: Some(linux::ticks(ticks)),
            is_running: family.iter().any(|process| process.state == 'R'),
            is_too_large,
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn usage(&self, _: u64) -> Usage {
        Usage::default()
    }

    /// Ends it all, and gives the processor's time that it used.
    pub fn end(self) -> Option<Duration> {
        let earlier = self.earlier;
        drop(self);
        Some(time_of_the_ended()?.saturating_sub(earlier?))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
        #[cfg(target_os = "linux")]
        linux::end_descendants(&self.strangers);
    }
}

/// The processor's time that all children which have been waited for have used.
fn time_of_the_ended() -> Option<Duration> {
    #[cfg(target_os = "linux")]
    return procfs::process::Process::myself()
        .and_then(|own| own.stat())
        .ok()
        .map(|own| linux::ticks((own.cutime + own.cstime) as u64));
    #[cfg(not(target_os = "linux"))]
    None
}

/// Has Ctrl+C and its kin store their number in `signal`, rather than end this process at once, unless
/// it is `idle`.
#[cfg_attr(not(unix), allow(unused_variables, reason = "only Unix has signals"))]
pub fn catch_signals(signal: &Arc<AtomicUsize>, idle: &Arc<AtomicBool>) -> io::Result<()> {
    #[cfg(unix)]
    for number in signal_hook::consts::TERM_SIGNALS.iter().copied().chain([signal_hook::consts::SIGHUP]) {
        // One that is ignored, as `nohup` has SIGHUP, stays so. Only Linux tells which those are.
        #[cfg(target_os = "linux")]
        if procfs::process::Process::myself()
            .and_then(|own| own.status())
            .is_ok_and(|own| own.sigign >> (number - 1) & 1 == 1)
        {
            continue;
        }
        signal_hook::flag::register_conditional_default(number, Arc::clone(idle))?;
        signal_hook::flag::register_usize(number, Arc::clone(signal), number as usize)?;
    }
    Ok(())
}

/// Ends this process as the signal would have.
pub fn die_of(signal: usize) -> ! {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    std::process::exit(128 + signal as i32)
}

#[cfg(target_os = "linux")]
mod linux {
    use std::time::Duration;

    use procfs::process::{Process, Stat, all_processes};
    use rustix::process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, set_child_subreaper, waitid, waitpid,
    };

    pub fn ticks(ticks: u64) -> Duration {
        Duration::from_secs_f64(ticks as f64 / procfs::ticks_per_second() as f64)
    }

    /// Its resident bytes, with a page that several share divided among them.
    pub fn own_bytes(process: &Stat) -> Option<u64> {
        let maps = Process::new(process.pid).ok()?.smaps_rollup().ok()?.memory_map_rollup;
        maps.iter().map(|map| map.extension.map.get("Pss")).sum()
    }

    /// Makes orphans this process's children, so that none can slip away, and lists those that it has now.
    pub fn adopt_orphans() -> Vec<i32> {
        let _ = set_child_subreaper(Some(getpid()));
        descendants(&[]).iter().map(|process| process.pid).collect()
    }

    pub fn descendants(strangers: &[i32]) -> Vec<Stat> {
        // With no children at all, there is no need to read every process's state.
        if waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_err() {
            return Vec::new();
        }
        let all = all_processes().into_iter().flatten().filter_map(|process| process.ok()?.stat().ok());
        let mut others: Vec<Stat> = all.filter(|process| !strangers.contains(&process.pid)).collect();
        let mut family = Vec::new();
        let mut parents = vec![getpid().as_raw_nonzero().get()];
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |process| process.ppid == parent) {
                parents.push(child.pid);
                family.push(child);
            }
        }
        family
    }

    /// One that is killed may have just started another, so this goes on until there are none.
    pub fn end_descendants(strangers: &[i32]) {
        for _ in 0..1000 {
            let family = descendants(strangers).into_iter().filter_map(|process| Pid::from_raw(process.pid));
            let killed: Vec<Pid> = family.filter(|&process| kill_process(process, Signal::KILL).is_ok()).collect();
            if killed.is_empty() {
                return;
            }
            for process in killed {
                let _ = waitpid(Some(process), WaitOptions::empty());
            }
        }
    }
}
