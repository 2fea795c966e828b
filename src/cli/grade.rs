//! `mazestep grade`

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::{ValueEnum, ValueHint};
use color_eyre::eyre::{Result, WrapErr, bail, eyre};
use indexmap::IndexMap;
use same_file::is_same_file;

use super::{
    Status,
    exam::{ExamArgs, StatusLine},
    ignore_closed_pipe, note, write_json,
};
use crate::{
    app::{
        exam::{Assessment, ExamError, Settings},
        report::{
            feedback::is_feedback,
            feedback_names::feedback_files,
            grade_sheet::{GradeRow, GradeStatus, records, rows, table},
        },
        words::listed,
    },
    host::{
        class::{self, Roster, Submission},
        files::{head_of, plain},
        output::escaped,
        save::OutputFile,
    },
};

#[derive(Debug, clap::Args)]
#[command(after_help = "The submissions run with your rights: this is no sandbox.\n\n\
                        Exit status: 0 all passed; 1 not; 2 bad usage.")]
pub struct Args {
    /// Each folder or source file in it is one submission
    #[arg(value_hint = ValueHint::DirPath)]
    folder: PathBuf,
    #[command(flatten)]
    exam: ExamArgs,
    /// The form of the output
    #[arg(long, default_value = "text")]
    format: GradeFormat,
    /// Write a feedback file for each submission into this folder
    #[arg(short, long, value_name = "FEEDBACK_FOLDER", value_hint = ValueHint::DirPath)]
    output: Option<PathBuf>,
    /// Let -o replace a file that is not feedback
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
    let roster = args.roster()?;
    let feedback_paths = args.feedback_paths(&roster)?;
    let feedback = feedback_paths.iter().map(|path| OutputFile {
        path,
        kind: "feedback",
        is_of_kind: &|file| is_feedback(&String::from_utf8_lossy(&head_of(file, 1 << 16))),
        inputs: &[],
        force: args.force,
    });
    feedback.clone().try_for_each(|file| file.check())?;
    let settings = Settings { shrink: args.output.is_some(), ..args.exam.settings() };
    let mut line = StatusLine::new();
    let report = move |done, total| line.show(format_args!("graded {done} of {total}"));
    let (class, vote) =
        class::grade(&roster.submissions, &settings, report).wrap_err("cannot grade")?;
    vote.into_iter().for_each(note);
    report_untested(&class)?;

    let rows = rows(&class);
    ignore_closed_pipe(match args.format {
        GradeFormat::Text => out.write_all(table(&rows).as_bytes()),
        GradeFormat::Csv => write_csv(out, &rows),
        GradeFormat::Json => write_json(out, &rows),
    })?;
    for (file, assessment) in feedback.zip(&class) {
        // It quotes the program's output, and may well be shown on a terminal.
        file.write(&escaped(assessment.to_string().as_bytes()))?;
    }
    Ok(Status::done_if(rows.iter().all(|row| row.status == GradeStatus::Passed)))
}

impl Args {
    /// Makes the folder for feedback, and names each submission's file in it.
    fn feedback_paths(&self, roster: &Roster) -> Result<Vec<PathBuf>> {
        let Some(folder) = &self.output else { return Ok(Vec::new()) };
        let refusal = |obstacle: &str| eyre!("cannot write into {}: {obstacle}", folder.display());
        let within = |submission: &&Submission| {
            folder.ancestors().any(|it| is_same_file(it, &submission.path).unwrap_or(false))
        };
        if let Some(Submission { name, .. }) = roster.submissions.iter().find(within) {
            return Err(refusal(&format!("it is part of the submission {name}")));
        }
        fs::create_dir_all(folder).map_err(|error| refusal(&plain(&error)))?;
        let names: Vec<&str> = roster.submissions.iter().map(|it| it.name.as_str()).collect();
        Ok(feedback_files(&names).iter().map(|file| folder.join(file)).collect())
    }

    fn roster(&self) -> Result<Roster> {
        let folder = self.folder.display();
        if self.folder.is_file() {
            bail!(
                "{folder} is no folder; unpack an archive first, or test one program with: mazestep test"
            );
        }
        let roster = Roster::read(&self.folder, self.output.as_deref())
            .wrap_err_with(|| format!("cannot read {folder}"))?;
        if !roster.passed_over.is_empty() {
            let names = listed(&roster.passed_over, "and");
            note(format_args!("not graded, being neither folder nor source file: {names}"));
        }
        if roster.submissions.is_empty() {
            bail!("{folder} holds no folder or source file");
        }
        Ok(roster)
    }
}

/// Says which submissions could not be tested, since their `not-built` rows would blame students.
fn report_untested(class: &[Assessment]) -> Result<()> {
    let mut names_by_reason = IndexMap::<&str, Vec<&str>>::new();
    for Assessment { name, examination, .. } in class {
        if let Err(ExamError::Prevented(reason)) = examination {
            names_by_reason.entry(reason).or_default().push(name);
        }
    }
    for (reason, names) in &names_by_reason {
        note(format_args!("{} could not be tested: {reason}", listed(names, "and")));
    }
    if names_by_reason.values().flatten().count() == class.len() {
        bail!("nothing was graded");
    }
    Ok(())
}

fn write_csv(out: &mut impl Write, rows: &[GradeRow]) -> io::Result<()> {
    // The CSV goes through memory, since `out` must be given whole characters.
    let mut writer = csv::Writer::from_writer(Vec::new());
    records(rows).try_for_each(|record| writer.write_record(record))?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
