//! A program that has been built, and can be run on one maze after another.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use super::{Origin, Site, Terms, replay::replay, running::Running};
use crate::{
    app::{
        exam::{ExamError, Examinee, Failure, Limits, ProgramRun, SourceFault},
        model::{Exercise, ProgramInput, Syntax},
        rules::Analysis,
    },
    host::{
        files::{explained, plain},
        language::{Built, SourceFile},
        workplace::installation_of,
    },
};

/// What stands for the maze's file in a command.
pub const PLACEHOLDER: &str = "{}";
const STARTING: Duration = Duration::from_secs(60);

pub struct Program<'a> {
    /// Its process, if that has stayed after the last run. It ends before its folder is removed.
    waiting: Option<Running>,
    terms: Terms<'a>,
    site: Site,
    built: Built,
    /// A command has none.
    source: Option<(Origin, SourceFile)>,
    /// What [`Examinee::locate`] recorded, or why it could not.
    pub replay: Option<Result<Analysis, String>>,
}

impl<'a> Program<'a> {
    pub fn build(origin: Origin, terms: Terms<'a>) -> Result<Self, ExamError> {
        let (site, main) = Site::holding(&origin, terms).map_err(cannot_write)?;
        let source = SourceFile::open(&main)?;
        let built = (source.language.build)(&source, &site.workplace)?;
        Ok(Self { waiting: None, terms, site, built, source: Some((origin, source)), replay: None })
    }

    pub fn of_command(words: &[OsString], terms: Terms<'a>) -> Result<Self, ExamError> {
        let refusal = |reason: &str| ExamError::Prevented(reason.into());
        let (name, arguments) = words.split_first().ok_or(refusal("the command is empty"))?;
        if terms.assignment.adds_files() {
            return Err(refusal(
                "this exercise puts files beside the program, so name its source file",
            ));
        }
        let (site, found) =
            (Site::here(terms.trust).map_err(cannot_write)?, which::which(name).ok());
        // By itself, Windows finds only an .exe, and many tools there are a .cmd or a .bat.
        let mut command =
            Command::new(found.as_deref().filter(|_| cfg!(windows)).unwrap_or(name.as_ref()));
        command.args(arguments);
        let named = arguments.iter().map(PathBuf::from).filter(|path| path.exists());
        let folders = named.map(|path| if path.is_dir() { path } else { path.with_file_name(".") });
        let tools =
            found.iter().flat_map(|it| installation_of(it)).chain(folders).chain([".".into()]);
        let built = Built::new(command, tools.collect());
        Ok(Self { waiting: None, terms, site, built, source: None, replay: None })
    }

    /// The file that is started, named from the top of the student's work.
    pub fn main(&self) -> Option<&Path> {
        match &self.source.as_ref()?.0 {
            Origin::InPlace(path) => Some(path),
            Origin::Copy(candidate, _) => Some(&candidate.main),
        }
    }

    fn spawn(&self, mut arguments: &[OsString]) -> io::Result<Running> {
        let Built { command: built, tools, .. } = &self.built;
        let mut command = Command::new(built.get_program());
        command.envs(built.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command.current_dir(&self.site.folder).stdin(self.site.stdin()?);
        if self.source.is_some() {
            command.args(built.get_args());
        } else {
            command.args(built.get_args().map(|word| filled_in(word, self.site.maze_file())));
            // A command says itself how it takes a maze that the exercise offers in two ways.
            let takes_a_file =
                built.get_args().any(|it| it.to_string_lossy().contains(PLACEHOLDER));
            let is_optional =
                self.terms.assignment.exercise.is_none_or(|it| it.run.repeats_stdin());
            if takes_a_file && is_optional {
                command.stdin(Stdio::null());
            }
            if takes_a_file || is_optional {
                arguments = &[];
            }
        }
        command.args(arguments);
        let mut start = self.site.workplace.start(command, tools);
        // A command's runtime is unknown, and may reserve far more memory than it uses.
        start.is_rationed = self.source.is_some();
        Running::spawn(start)
    }

    /// Starts a process that stays between runs, and waits until it is ready for the first.
    fn spawn_to_stay(&self, limits: Limits) -> io::Result<Running> {
        let limits =
            Limits { processor_time: STARTING, rest: STARTING, wall_time: STARTING, ..limits };
        let (start, running) = self.spawn(&[])?.finish(limits, true)?;
        running.ok_or_else(|| io::Error::other(String::from_utf8_lossy(&start.transcript())))
    }

    fn run_once(&mut self, arguments: &[OsString], limits: Limits) -> io::Result<ProgramRun> {
        let Some(next_run) = &self.built.next_run else {
            return Ok(self.spawn(arguments)?.finish(limits, false)?.0);
        };
        let running = self.waiting.take().map_or_else(|| self.spawn_to_stay(limits), Ok)?;
        // The file appears whole or not at all.
        let draft = next_run.with_extension("draft");
        let text: String = arguments.iter().map(|it| it.to_string_lossy() + "\0").collect();
        fs::write(&draft, text)?;
        fs::rename(draft, next_run)?;
        let run;
        (run, self.waiting) = running.finish(limits, true)?;
        Ok(run)
    }
}

impl Examinee for Program<'_> {
    fn syntax(&self) -> Option<Syntax> {
        self.source.as_ref().map(|(_, source)| source.language.syntax)
    }

    fn run(&mut self, input: &ProgramInput, limits: Limits) -> Result<ProgramRun, ExamError> {
        let arguments = self.site.give(input).map_err(cannot_write)?;
        self.run_once(&arguments, limits).map_err(|error| {
            let name = self.built.command.get_program().display();
            ExamError::Prevented(format!("cannot run {name}: {}", plain(&error)))
        })
    }

    fn edited(&self, edit: &dyn Fn(&str) -> String) -> Result<Self, ExamError> {
        let no_source = || ExamError::NotBuilt("a command has no source".into());
        let (candidate, work) = self.source.as_ref().ok_or_else(no_source)?.0.copied(self.terms)?;
        Self::build(Origin::Copy(candidate, work.edited(edit).into()), self.terms)
    }

    fn locate(&mut self, exercise: &'static Exercise, failure: &Failure) -> Option<SourceFault> {
        let (_, source) = self.source.as_ref()?;
        self.waiting = None;
        let replayed =
            replay(source.language.recorder, &source.path, &mut self.site, exercise, failure);
        let replayed = self.replay.insert(replayed.map_err(|error| explained(&error)));
        let fault = SourceFault::first_in(replayed.as_ref().ok()?)?;
        // A student can do nothing about a line of the teacher's, and may not be meant to see it.
        let teachers = &self.terms.assignment.teachers_files;
        teachers.iter().all(|(name, _)| *name != Path::new(&fault.file)).then_some(fault)
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to map_err")]
fn cannot_write(error: io::Error) -> ExamError {
    ExamError::Prevented(format!("cannot write in the temporary folder: {}", plain(&error)))
}

fn filled_in(word: &OsStr, file: &Path) -> OsString {
    let Some(text) = word.to_str() else { return word.into() };
    let parts: Vec<_> = text.split(PLACEHOLDER).map(OsStr::new).collect();
    parts.join(file.as_os_str())
}
