//! Sets a program up for `debug` with the files that a teacher's exercise or `--call` adds to it.

use std::{
    ffi::OsString,
    fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use color_eyre::eyre::{OptionExt, Result, eyre};

use crate::{
    app::{
        exam::Paper,
        model::{Exercise, Pause, ProgramInput},
        rules::Guidance,
    },
    engine::Maze,
    host::{
        exam::{Origin, Site, Terms},
        exercise::Assignment,
        language::SourceFile,
        output::note,
        workplace::Trust,
    },
};

pub struct Staging {
    pub site: Site,
    /// The file to start, which may be the teacher's.
    pub main: PathBuf,
    /// The program's arguments, if its standard input is the site's.
    pub given: Option<Vec<OsString>>,
}

impl Staging {
    /// A program that needs no other files beside it runs where it lies.
    pub fn prepare(
        program: &Path,
        assignment: &Assignment,
        call: Option<&str>,
        input: Option<&ProgramInput>,
    ) -> Result<Option<Self>> {
        if assignment.file.is_none() && call.is_none() {
            return Ok(None);
        }
        let terms = Terms { assignment, trust: &Trust::Own };
        let origin = match call {
            Some(_) => Origin::copy_of(program, terms)?,
            None => Origin::of(program, terms)?,
        };
        let (mut site, mut main) = Site::holding(&origin, terms)?;
        if let Some(expression) = call {
            let source = SourceFile::open(&main)?;
            let driver = (source.language.driver)(&source, expression);
            if !driver.prefix.is_empty() {
                let text = source.text.trim_start_matches('\u{feff}');
                fs::write(&main, [driver.prefix, text].concat())?;
            }
            main.set_file_name(driver.name);
            fs::write(&main, driver.text)?;
        }
        let given = input.map(|input| site.give(input)).transpose()?;
        Ok(Some(Self { site, main, given }))
    }
}

/// What a teacher's exercise gives the program: what is piped in, or the maze of `guidance`, or
/// else one of the exercise's.
pub fn exercise_input(
    assignment: &Assignment,
    guidance: &mut Guidance,
) -> Result<Option<ProgramInput>> {
    let Some(exercise) = assignment.exercise.filter(|_| assignment.file.is_some()) else {
        return Ok(None);
    };
    let may_be_piped = guidance.maze.is_none() && !io::stdin().is_terminal();
    let piped = if may_be_piped { io::read_to_string(io::stdin())? } else { String::new() };
    if !piped.is_empty() {
        return Ok(Some(ProgramInput::typed(&piped)));
    }
    let maze = guidance.maze.take().map_or_else(|| first_maze(exercise), Ok)?;
    let maze = guidance.maze.insert(maze);
    exercise.can_give(maze).map_err(|reason| eyre!("--maze: {reason}"))?;
    Ok(Some(exercise.input_for(&[maze], Pause::AtTheEnd)))
}

fn first_maze(exercise: &'static Exercise) -> Result<Maze> {
    let papers = Paper::all(Some(exercise), 0, &[]);
    let case = papers.iter().flat_map(Paper::cases).find(|case| !case.is_hidden);
    let case = case.ok_or_eyre("all the exercise's mazes are hidden; give --maze")?;
    note(format_args!("the maze is the exercise's {}; --maze gives another", case.name));
    Ok(case.maze.clone())
}
