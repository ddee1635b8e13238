//! A program and everything that it starts: weighing them, and leaving none behind.
//!
//! On Linux all descendants are followed, even those that leave the process group. On other Unix
//! systems only the group is ended, and elsewhere only the program. Memory is weighed on Linux alone.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

/// Dropping it ends the program and its descendants.
pub struct Family {
    pub child: Child,
    /// Children that this process already had, which are no business of the check's.
    #[cfg(target_os = "linux")]
    strangers: Vec<i32>,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self {
            #[cfg(target_os = "linux")]
            strangers: linux::adopt_orphans(),
            child: command.spawn()?,
        })
    }

    pub fn resident_bytes(&self) -> u64 {
        #[cfg(target_os = "linux")]
        return linux::descendants(&self.strangers).iter().map(|process| process.rss * procfs::page_size()).sum();
        #[cfg(not(target_os = "linux"))]
        0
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

/// Has Ctrl+C and its kin store their number in `signal`, rather than end this process at once, unless
/// it is `idle`.
#[cfg_attr(not(unix), allow(unused_variables, reason = "only Unix has signals"))]
pub fn catch_signals(signal: &Arc<AtomicUsize>, idle: &Arc<AtomicBool>) -> io::Result<()> {
    #[cfg(unix)]
    for number in signal_hook::consts::TERM_SIGNALS.iter().copied().chain([signal_hook::consts::SIGHUP]) {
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
    use procfs::process::{Stat, all_processes};
    use rustix::process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, set_child_subreaper, waitid, waitpid,
    };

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
