//! A program and everything that it starts: weighing them, and leaving none behind.
//!
//! On Linux all descendants are followed, even those that leave the process group. On other Unix
//! systems only the group is ended, and elsewhere only the program. Memory is weighed on Linux alone.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};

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
        return linux::descendants(&self.strangers).iter().map(|process| process.resident).sum();
        #[cfg(not(target_os = "linux"))]
        0
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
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
    use std::fs;

    use rustix::process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, set_child_subreaper, waitid, waitpid,
    };

    #[derive(Clone, Copy)]
    pub struct Process {
        id: i32,
        parent: i32,
        pub resident: u64,
    }

    /// Makes orphans this process's children, so that none can slip away, and lists those that it has now.
    pub fn adopt_orphans() -> Vec<i32> {
        let _ = set_child_subreaper(Some(getpid()));
        descendants(&[]).iter().map(|process| process.id).collect()
    }

    pub fn descendants(strangers: &[i32]) -> Vec<Process> {
        // With no children at all, there is no need to read every process's state.
        if waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_err() {
            return Vec::new();
        }
        let ids = fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let all: Vec<Process> = ids.filter(|id| !strangers.contains(id)).filter_map(read).collect();
        let children = |parent: i32| all.iter().filter(move |process| process.parent == parent).copied();
        let (mut family, mut done): (Vec<Process>, usize) = (children(getpid().as_raw_nonzero().get()).collect(), 0);
        while done < family.len() && family.len() <= all.len() {
            family.extend(children(family[done].id));
            done += 1;
        }
        family
    }

    /// One that is killed may have just started another, so this goes on until there are none.
    pub fn end_descendants(strangers: &[i32]) {
        for _ in 0..1000 {
            let family: Vec<Pid> =
                descendants(strangers).iter().filter_map(|process| Pid::from_raw(process.id)).collect();
            let killed: Vec<Pid> =
                family.into_iter().filter(|&process| kill_process(process, Signal::KILL).is_ok()).collect();
            if killed.is_empty() {
                return;
            }
            for process in killed {
                let _ = waitpid(Some(process), WaitOptions::empty());
            }
        }
    }

    fn read(id: i32) -> Option<Process> {
        // The second field is the name, which may hold anything. The parent is the fourth, and the
        // resident pages the 24th.
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
        let (parent, pages) = (fields.nth(1)?.parse().ok()?, fields.nth(19)?.parse::<u64>().ok()?);
        Some(Process { id, parent, resident: pages * rustix::param::page_size() as u64 })
    }
}
