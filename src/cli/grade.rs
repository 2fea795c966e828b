//! `mazestep grade`

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use clap::{ValueEnum, ValueHint};
use color_eyre::eyre::{Result, bail, eyre};
use indexmap::IndexMap;

use super::{
    Status, even_if_unread,
    exam::{ExamArgs, StatusLine},
    note, save_output, write_json,
};
use crate::{
    app::{
        class::{Assessment, Attempt, Row, Standing, feedback_files, records, rows, table},
        exam::Settings,
        words::listed,
    },
    host::{
        class::{self, Roll},
        files::plain,
        output::escaped,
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
    format: Format,
    /// Write a feedback file for each submission into this folder
    #[arg(short, long, value_name = "FEEDBACK_FOLDER", value_hint = ValueHint::DirPath)]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    let roll = args.roll()?;
    if let Some(folder) = &args.output {
        // Before the long work, which would otherwise be lost.
        fs::create_dir_all(folder)
            .map_err(|error| eyre!("cannot write into {}: {}", folder.display(), plain(&error)))?;
    }
    let settings = Settings { shrink: args.output.is_some(), ..args.exam.settings() };
    let line = Mutex::new(StatusLine::new());
    let graded = class::grade(&roll.submissions, &settings, |done, total| {
        if let Ok(mut line) = line.lock() {
            line.show(format_args!("graded {done} of {total}"));
        }
    });
    drop(line);
    let (class, poll) = graded.map_err(|error| eyre!("cannot grade: {}", plain(&error)))?;
    poll.into_iter().for_each(note);
    tell_of_untested(&class)?;

    let rows = rows(&class);
    even_if_unread(match args.format {
        Format::Text => out.write_all(table(&rows).as_bytes()),
        Format::Csv => write_csv(out, &rows),
        Format::Json => write_json(out, &rows),
    })?;
    if let Some(folder) = &args.output {
        write_feedback(folder, &class)?;
    }
    Ok(Status::done_if(rows.iter().all(|row| row.status == Standing::Passed)))
}

impl Args {
    fn roll(&self) -> Result<Roll> {
        let folder = self.folder.display();
        if self.folder.is_file() {
            bail!(
                "{folder} is no folder; unpack an archive first, or test one program with: mazestep test"
            );
        }
        let roll = Roll::read(&self.folder, self.output.as_deref())
            .map_err(|error| eyre!("cannot read {folder}: {}", plain(&error)))?;
        if !roll.passed_over.is_empty() {
            let names = listed(&roll.passed_over, "and");
            note(format_args!("not graded, being neither folder nor source file: {names}"));
        }
        if roll.submissions.is_empty() {
            bail!("{folder} holds no folder or source file");
        }
        Ok(roll)
    }
}

/// Their rows say `not-built`, which may be no fault of the students'.
fn tell_of_untested(class: &[Assessment]) -> Result<()> {
    let mut names_by_reason = IndexMap::<&str, Vec<&str>>::new();
    for Assessment { name, attempt, .. } in class {
        if let Attempt::Prevented(reason) = attempt {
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

fn write_csv(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    // Through memory, since `out` must be given whole characters.
    let mut writer = csv::Writer::from_writer(Vec::new());
    records(rows).try_for_each(|record| writer.write_record(record))?;
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn write_feedback(folder: &Path, class: &[Assessment]) -> Result<()> {
    let names: Vec<&str> = class.iter().map(|assessment| assessment.name.as_str()).collect();
    for (file, assessment) in feedback_files(&names).iter().zip(class) {
        // It quotes the program's output, and may well be shown on a terminal.
        save_output(&folder.join(file), &escaped(assessment.to_string().as_bytes()))?;
    }
    Ok(())
}
