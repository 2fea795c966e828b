//! The screen's view of a program that is being mended: its files, and its last good run.

use std::path::PathBuf;

use color_eyre::eyre::{Result, WrapErr};

use super::launch::Launch;
use crate::{
    app::{
        report::debug::Located,
        rules::{Analysis, Guidance},
    },
    host::{
        files::explained, language::is_notebook, output::note, screen::Rerunnable,
        watcher::Watcher, work::path_of,
    },
};

pub struct Session<'a> {
    launch: Launch<'a>,
    guidance: &'a Guidance,
    watcher: Option<Watcher>,
    pub findings: Vec<Located>,
    pub has_grid: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        launch: Launch<'a>,
        guidance: &'a Guidance,
        first: &Analysis,
        should_watch: bool,
    ) -> Result<Self> {
        let watcher =
            should_watch.then(Watcher::new).transpose().wrap_err("cannot watch the sources")?;
        let mut session = Self { launch, guidance, watcher, findings: Vec::new(), has_grid: false };
        session.take(first)?;
        Ok(session)
    }

    fn take(&mut self, analysis: &Analysis) -> Result<()> {
        (self.findings, self.has_grid) = (analysis.located_findings(), analysis.has_grid());
        let paths: Vec<PathBuf> = analysis.source_names().map(|it| self.path_of(it)).collect();
        let Some(watcher) = &mut self.watcher else { return Ok(()) };
        paths.iter().try_for_each(|it| watcher.add(it)).wrap_err("cannot watch the sources")
    }
}

impl Rerunnable for Session<'_> {
    fn path_of(&self, source: &str) -> PathBuf {
        let main = &self.launch.main;
        // Each cell of a notebook is a source of its own.
        let is_cell = is_notebook(main) && source.contains(", cell ");
        if is_cell { main.clone() } else { path_of(source, main) }
    }

    fn is_due(&mut self) -> bool {
        self.watcher.as_mut().is_some_and(Watcher::has_seen_a_save)
    }

    fn run_again(&mut self) -> Result<Analysis, String> {
        self.watcher.iter_mut().for_each(Watcher::forget_saves);
        note(format_args!("running {} again", self.launch.main.display()));
        let mut run = || -> Result<Analysis> {
            let analysis = Analysis::new(self.launch.record_again()?, self.guidance)?;
            self.take(&analysis).map(|()| analysis)
        };
        run().map_err(|error| format!("The last good run stays, as {}", explained(&error)))
    }
}
