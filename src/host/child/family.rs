//! What the system's table of processes says of a child and its descendants.

use std::{collections::HashMap, iter, time::Duration};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

fn processes() -> System {
    // By default it would raise our limit on open files, and keep one open for each process.
    sysinfo::set_open_files_limit(0);
    let (mut system, facts) = (System::new(), ProcessRefreshKind::nothing().without_tasks());
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, facts.with_cpu());
    system
}

/// Adds up the processor time of a process and its descendants.
pub struct ProcessorClock {
    root: Pid,
    /// Milliseconds. One that has ended keeps its last reading.
    spent: HashMap<Pid, u64>,
}

impl ProcessorClock {
    pub fn of(root: u32) -> Self {
        Self { root: Pid::from_u32(root), spent: HashMap::new() }
    }

    pub fn read(&mut self) -> Duration {
        let system = processes();
        let all = system.processes();
        // Windows reuses numbers, so a line of parents may go round.
        let line = |id: Pid| iter::successors(Some(id), |id| all.get(id)?.parent()).take(all.len());
        let family = all.values().filter(|it| line(it.pid()).any(|id| id == self.root));
        self.spent.extend(family.map(|it: &Process| (it.pid(), it.accumulated_cpu_time())));
        Duration::from_millis(self.spent.values().sum())
    }
}

/// Ends every orphan that we have adopted, unless its session is one of the `living`.
#[cfg(target_os = "linux")]
pub fn end_strays(living: &[rustix::process::Pid]) {
    use nix::unistd::{self, getsid};
    use rustix::process::{self, Signal, WaitOptions, kill_process, waitpid};

    let us = Pid::from_u32(std::process::id());
    let converted = |id: &process::Pid| unistd::Pid::from_raw(id.as_raw_pid());
    let spared: Vec<_> = living.iter().map(converted).chain(getsid(None)).collect();
    let is_stray =
        |id: &process::Pid| getsid(Some(converted(id))).is_ok_and(|it| !spared.contains(&it));
    // The children of each stray become ours in their turn.
    loop {
        let system = processes();
        let ours = system.processes().values().filter(|it| it.parent() == Some(us));
        let ids = ours.filter_map(|it| process::Pid::from_raw(it.pid().as_u32().cast_signed()));
        let killed = ids.filter(is_stray).filter(|&id| kill_process(id, Signal::KILL).is_ok());
        if killed.filter(|&id| waitpid(Some(id), WaitOptions::empty()).is_ok()).count() == 0 {
            return;
        }
    }
}
