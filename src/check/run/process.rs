//! Measures a program together with every process that it starts, and ends them all.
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
pub struct ProcessTree {
    pub child: Child,
    /// Processes that gridwave started earlier. They must not be killed.
    #[cfg(target_os = "linux")]
    earlier_descendants: Vec<i32>,
    /// The processor time that children which ended earlier had used.
    time_before: Option<Duration>,
}

/// What the processes have used so far.
#[derive(Default)]
pub struct Usage {
    pub time: Option<Duration>,
    /// Whether any of them is running, or is ready to run.
    pub is_running: bool,
    pub is_over_memory_limit: bool,
}

impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self {
            #[cfg(target_os = "linux")]
            earlier_descendants: linux::adopt_orphans(),
            time_before: time_of_ended_children(),
            child: command.spawn()?,
        })
    }

    #[cfg(target_os = "linux")]
    pub fn usage(&self, max_bytes: u64) -> Usage {
        let tree = linux::descendants(&self.earlier_descendants);
        let resident = |process: &procfs::process::Stat| process.rss * procfs::page_size();
        // The first sum counts shared pages several times. The exact sum is slow, so it is made only when needed.
        let is_over_memory_limit = tree.iter().map(resident).sum::<u64>() > max_bytes
            && tree.iter().filter_map(linux::proportional_bytes).sum::<u64>() > max_bytes;
        let ticks = tree.iter().map(|stat| stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64).sum();
        Usage {
            time: Some(linux::duration(ticks)),
            is_running: tree.iter().any(|process| process.state == 'R'),
            is_over_memory_limit,
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn usage(&self, _: u64) -> Usage {
        Usage::default()
    }

    /// Ends all the processes, and gives the processor time that they used.
    pub fn end(self) -> Option<Duration> {
        let time_before = self.time_before;
        drop(self);
        Some(time_of_ended_children()?.saturating_sub(time_before?))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
        #[cfg(target_os = "linux")]
        linux::end_descendants(&self.earlier_descendants);
    }
}

/// The processor time of all the children that have ended.
fn time_of_ended_children() -> Option<Duration> {
    #[cfg(target_os = "linux")]
    return procfs::process::Process::myself()
        .and_then(|process| process.stat())
        .ok()
        .map(|stat| linux::duration((stat.cutime + stat.cstime) as u64));
    #[cfg(not(target_os = "linux"))]
    None
}

/// Makes Ctrl+C and similar signals store their number in `signal`. While no program is being tested,
/// `idle` is true, and they end gridwave as usual.
#[cfg_attr(not(unix), allow(unused_variables, reason = "only Unix has signals"))]
pub fn catch_signals(signal: &Arc<AtomicUsize>, idle: &Arc<AtomicBool>) -> io::Result<()> {
    #[cfg(unix)]
    for number in signal_hook::consts::TERM_SIGNALS.iter().copied().chain([signal_hook::consts::SIGHUP]) {
        // An ignored signal, such as SIGHUP under `nohup`, must stay ignored. Only Linux tells which are ignored.
        #[cfg(target_os = "linux")]
        if procfs::process::Process::myself()
            .and_then(|process| process.status())
            .is_ok_and(|status| status.sigign >> (number - 1) & 1 == 1)
        {
            continue;
        }
        signal_hook::flag::register_conditional_default(number, Arc::clone(idle))?;
        signal_hook::flag::register_usize(number, Arc::clone(signal), number as usize)?;
    }
    Ok(())
}

/// Ends this process as the signal would have.
pub fn exit_by_signal(signal: usize) -> ! {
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

    use crate::search::textbook;

    pub fn duration(ticks: u64) -> Duration {
        Duration::from_secs_f64(ticks as f64 / procfs::ticks_per_second() as f64)
    }

    /// The memory that a process uses. A page that N processes share counts as 1/N.
    pub fn proportional_bytes(process: &Stat) -> Option<u64> {
        let maps = Process::new(process.pid).ok()?.smaps_rollup().ok()?.memory_map_rollup;
        maps.iter().map(|map| map.extension.map.get("Pss")).sum()
    }

    /// Makes this process the parent of any orphan, so that none can escape. Lists the descendants that it has now.
    pub fn adopt_orphans() -> Vec<i32> {
        let _ = set_child_subreaper(Some(getpid()));
        descendants(&[]).iter().map(|process| process.pid).collect()
    }

    pub fn descendants(earlier_descendants: &[i32]) -> Vec<Stat> {
        // With no children at all, there is no need to read every process's state.
        if waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_err() {
            return Vec::new();
        }
        let Ok(processes) = all_processes() else { return Vec::new() };
        let all = processes.filter_map(|process| process.ok()?.stat().ok());
        let mut all: Vec<Stat> = all.filter(|process| !earlier_descendants.contains(&process.pid)).collect();
        let own = getpid().as_raw_nonzero().get();
        let children = |&parent: &i32| all.iter().filter(|other| other.ppid == parent).map(|child| child.pid).collect();
        let tree = textbook::bfs(vec![own], children, |_| false).distance;
        all.retain(|process| process.pid != own && tree.contains_key(&process.pid));
        all
    }

    /// A process may start another just before it is killed, so this repeats until none is left, up to a limit.
    pub fn end_descendants(earlier_descendants: &[i32]) {
        for _ in 0..1000 {
            let tree = descendants(earlier_descendants).into_iter().filter_map(|process| Pid::from_raw(process.pid));
            let killed: Vec<Pid> = tree.filter(|&process| kill_process(process, Signal::KILL).is_ok()).collect();
            if killed.is_empty() {
                return;
            }
            for process in killed {
                let _ = waitpid(Some(process), WaitOptions::empty());
            }
        }
    }
}
