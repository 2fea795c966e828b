//! Sets a program up for `debug` as a teacher's exercise does for `test`.

use std::{
    ffi::OsString,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use color_eyre::eyre::{OptionExt, Result, eyre};

use super::note;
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
    /// There is none for a built-in exercise. Unless the user `has_own_input`, or pipes some in, the
    /// program gets the maze of `guidance`, or else one of the exercise's.
    pub fn prepare(
        program: &Path,
        assignment: &Assignment,
        guidance: &mut Guidance,
        has_own_input: bool,
    ) -> Result<Option<Self>> {
        let Some(exercise) = assignment.exercise.filter(|_| assignment.file.is_some()) else {
            return Ok(None);
        };
        let terms = Terms { assignment, trust: &Trust::Own };
        let (mut site, main) = Site::holding(&Origin::of(program, terms)?, terms)?;
        if has_own_input {
            return Ok(Some(Self { site, main, given: None }));
        }
        let may_be_piped = guidance.maze.is_none() && !io::stdin().is_terminal();
        let piped = if may_be_piped { io::read_to_string(io::stdin())? } else { String::new() };
        let input = if piped.is_empty() {
            let maze = guidance.maze.take().map_or_else(|| first_maze(exercise), Ok)?;
            let maze = guidance.maze.insert(maze);
            exercise.can_give(maze).map_err(|reason| eyre!("--maze: {reason}"))?;
            exercise.input_for(&[maze], Pause::AtTheEnd)
        } else {
            ProgramInput::typed(&piped)
        };
        Ok(Some(Self { given: Some(site.give(&input)?), site, main }))
    }
}

fn first_maze(exercise: &'static Exercise) -> Result<Maze> {
    let papers = Paper::all(Some(exercise), 0, &[]);
    let case = papers.iter().flat_map(Paper::cases).find(|case| !case.is_hidden);
    let case = case.ok_or_eyre("all the exercise's mazes are hidden; give --maze")?;
    note(format_args!("the maze is the exercise's {}; --maze gives another", case.name));
    Ok(case.maze.clone())
}
