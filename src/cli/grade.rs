//! `mazestep grade`

use std::{
    env, fs,
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::PathBuf,
};

use clap::{ValueEnum, ValueHint};
use color_eyre::eyre::{Result, WrapErr, bail, eyre};
use indexmap::IndexMap;
use same_file::is_same_file;

use super::{
    Status,
    exam::{ExerciseArg, StatusLine},
    ignore_closed_pipe, note, write_json,
};
use crate::{
    app::{
        exam::{Paper, Settings},
        report::{
            assessment::{Assessment, suspicion},
            feedback::{is_untouched, sealed},
            feedback_names::feedback_files,
            grade_sheet::{GradeRow, GradeStatus, records, table},
        },
        words::{counted, listed},
    },
    host::{
        class::{self, Roster, Submission},
        exam::Terms,
        exercise::Assignment,
        files::{self, head_of, plain},
        output::escaped,
        save::OutputFile,
        work::is_source,
        workplace::Trust,
    },
};

const LONGEST_FEEDBACK: usize = 1 << 20;
/// A drawn seed has nine digits: few enough to type, and too many to guess.
const SEEDS: std::ops::Range<u64> = 100_000_000..1_000_000_000;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Exit status: 0 all passed; 1 not; 2 bad usage, or one could not be tested."
)]
pub struct Args {
    /// A course site's download, or a folder or zip with a folder, zip or source file for each student
    #[arg(value_hint = ValueHint::AnyPath)]
    submissions: PathBuf,
    #[command(flatten)]
    exercise: ExerciseArg,
    /// Which set of mazes to use [default: one that is drawn once, and kept for you]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run the submissions with your own rights, so that they can read and change your files
    #[arg(long)]
    unconfined: bool,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: GradeFormat,
    /// Write a feedback file for each submission into this folder
    #[arg(short, long, value_name = "FEEDBACK_FOLDER", value_hint = ValueHint::DirPath)]
    output: Option<PathBuf>,
    /// Let -o replace a file that is not feedback, or that you have written in
    #[arg(long, requires = "output")]
    force: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum GradeFormat {
    Text,
    Csv,
    Json,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    let (assignment, roster) = (args.exercise.load()?, args.roster()?);
    let feedback_paths = args.feedback_paths(&roster)?;
    let feedback = feedback_paths.iter().map(|path| OutputFile {
        path,
        kind: "feedback as mazestep wrote it",
        is_of_kind: &|file| is_untouched(&head_of(file, LONGEST_FEEDBACK)),
        inputs: &[],
        force: args.force,
    });
    feedback.clone().try_for_each(|file| file.check())?;
    let (seed, seed_file) = args.seed()?;
    let trust = args.trust(&assignment, &roster, seed_file)?;
    let papers = Paper::all(assignment.exercise, seed, &[]);
    let terms = Terms { assignment: &assignment, trust: &trust };
    let settings = Settings { papers: &papers, explains: args.output.is_some() };
    let mut line = StatusLine::new();
    let report = move |done, total| line.show(format_args!("graded {done} of {total}"));
    let (class, vote) = class::grade(&roster, terms, settings, report).wrap_err("cannot grade")?;

    let rows: Vec<&GradeRow> = class.iter().map(|it| &it.row).collect();
    ignore_closed_pipe(
        match args.format {
            GradeFormat::Text => out.write_all(table(&rows).as_bytes()),
            GradeFormat::Csv => write_csv(out, &rows),
            GradeFormat::Json => write_json(out, &rows),
        }
        .and_then(|()| out.flush()),
    )?;
    vote.into_iter().for_each(note);
    report_untested(&class);
    suspicion(&class).into_iter().for_each(note);
    for (file, assessment) in feedback.zip(&class) {
        // It quotes the program's output, and may well be shown on a terminal.
        file.write(&sealed(&escaped(assessment.feedback.as_bytes())))?;
    }
    if rows.iter().any(|row| row.status == GradeStatus::NotTested) {
        return Ok(Status::Failed);
    }
    Ok(Status::done_if(rows.iter().all(|row| row.status == GradeStatus::Passed)))
}

impl Args {
    /// The seed, and the file that keeps it.
    fn seed(&self) -> Result<(u64, Option<PathBuf>)> {
        if let Some(seed) = self.seed {
            return Ok((seed, None));
        }
        let draw = || SEEDS.start + RandomState::new().hash_one(()) % (SEEDS.end - SEEDS.start);
        let (seed, file) = files::kept_seed(draw).wrap_err("cannot keep a seed, so give --seed")?;
        note(format_args!(
            "the mazes are those of --seed {seed}, which is kept in {}",
            file.display()
        ));
        Ok((seed, Some(file)))
    }

    fn trust(
        &self,
        assignment: &Assignment,
        roster: &Roster,
        seed_file: Option<PathBuf>,
    ) -> Result<Trust> {
        if self.unconfined {
            return Ok(Trust::Unconfined);
        }
        // A submission may be a link to somewhere else.
        let work =
            roster.submissions.iter().flat_map(Submission::paths).filter(|it| it.is_symlink());
        let others =
            [seed_file, self.output.clone(), env::current_dir().ok()].into_iter().flatten();
        let secrets = work.chain([&*self.submissions]).map(PathBuf::from).chain(others);
        match Trust::confined(secrets.chain(assignment.secrets.clone())) {
            Err(error) if error.kind() == io::ErrorKind::Unsupported => bail!(
                "nothing was run, since this system cannot confine the submissions: {error}\n\
                 --unconfined goes ahead anyway, and lets them read and change your files"
            ),
            trust => trust.wrap_err("cannot write in the temporary folder"),
        }
    }

    /// Makes the folder for feedback, and names each submission's file in it.
    fn feedback_paths(&self, roster: &Roster) -> Result<Vec<PathBuf>> {
        let Some(folder) = &self.output else { return Ok(Vec::new()) };
        let refusal = |obstacle: &str| eyre!("cannot write into {}: {obstacle}", folder.display());
        let within = |submission: &&Submission| {
            submission
                .paths()
                .any(|path| folder.ancestors().any(|it| is_same_file(it, path).unwrap_or(false)))
        };
        if let Some(Submission { name, .. }) = roster.submissions.iter().find(within) {
            return Err(refusal(&format!("it is part of the submission {name}")));
        }
        fs::create_dir_all(folder).map_err(|error| refusal(&plain(&error)))?;
        let names: Vec<&str> = roster.submissions.iter().map(|it| it.name.as_str()).collect();
        Ok(feedback_files(&names).iter().map(|file| folder.join(file)).collect())
    }

    fn roster(&self) -> Result<Roster> {
        let name = self.submissions.display();
        if self.submissions.is_file() && is_source(&self.submissions) {
            bail!("{name} is no folder or zip; test one program with: mazestep test");
        }
        let roster = Roster::read(&self.submissions, self.output.as_deref())
            .wrap_err_with(|| format!("cannot read {name}"))?;
        if let Some(site) = roster.site {
            let students = counted(roster.submissions.len(), "student");
            note(format_args!("{name} is read as a {site} download, with {students}"));
        }
        if !roster.passed_over.is_empty() {
            let names = listed(&roster.passed_over, "and");
            note(format_args!("not graded, being no folder, zip or source file: {names}"));
        }
        if roster.submissions.is_empty() {
            bail!("{name} holds no folder, zip or source file");
        }
        Ok(roster)
    }
}

fn report_untested(class: &[Assessment]) {
    let mut names_by_reason = IndexMap::<&str, Vec<&str>>::new();
    for Assessment { row, evidence, .. } in class {
        if let (GradeStatus::NotTested, Some(reason)) = (row.status, evidence) {
            names_by_reason.entry(reason).or_default().push(&row.name);
        }
    }
    for (reason, names) in &names_by_reason {
        note(format_args!("{} could not be tested: {reason}", listed(names, "and")));
    }
}

fn write_csv(out: &mut impl Write, rows: &[&GradeRow]) -> io::Result<()> {
    // The CSV goes through memory, since `out` must be given whole characters.
    let mut writer = csv::Writer::from_writer(Vec::new());
    records(rows).try_for_each(|record| writer.write_record(record))?;
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    // Without this mark, Excel shows Zoë as ZoÃ«.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    out.write_all(&[mark.as_bytes(), &bytes].concat())
}
