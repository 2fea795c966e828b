//! Tells when one of a program's sources has been saved.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// One save may take several writes, so it counts once nothing has happened for this long.
const QUIET: Duration = Duration::from_millis(150);

pub struct Watcher {
    source: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    files: Vec<PathBuf>,
    changed_at: Option<Instant>,
}

impl Watcher {
    pub fn new() -> notify::Result<Self> {
        let (sender, events) = mpsc::channel();
        let watcher = notify::recommended_watcher(sender)?;
        Ok(Self { source: watcher, events, files: Vec::new(), changed_at: None })
    }

    /// Its folder is what is watched, since many editors save a new file and then rename that.
    pub fn add(&mut self, file: &Path) -> notify::Result<()> {
        let Some(file) = fs::canonicalize(file).ok().filter(|it| !self.files.contains(it)) else {
            return Ok(());
        };
        self.source.watch(file.parent().unwrap_or(&file), RecursiveMode::NonRecursive)?;
        self.files.push(file);
        Ok(())
    }

    pub fn has_seen_a_save(&mut self) -> bool {
        for event in self.events.try_iter().flatten() {
            if !event.kind.is_access() && event.paths.iter().any(|it| self.files.contains(it)) {
                self.changed_at = Some(Instant::now());
            }
        }
        self.changed_at.is_some_and(|it| it.elapsed() > QUIET)
    }

    pub fn forget_saves(&mut self) {
        self.events.try_iter().for_each(drop);
        self.changed_at = None;
    }
}
