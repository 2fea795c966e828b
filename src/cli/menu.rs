//! `mazestep menu`: the two exercises' dialogues, word for word.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    ops::ControlFlow,
};

use color_eyre::eyre::{Result, bail};

use super::{Status, args::Options, note, searching::write_tries};
use crate::{
    app::document::Source,
    engine::{BUILTINS, Mode, solve, write_result},
    host::unmarked::Unmarked,
};

const SELECT_A_MAZE: &str = "\t*** Select a Maze ***\n\nChoose from the following options: \n\
    \t1\tMaze 1\n\t2\tMaze 2\n\t3\tMaze 3\n\t4\tMaze 4\n\t0\tQuit\n\tOption: ";
const ACTIONS: &str = "Choice\t\tAction\n------\t\t------\n\
    E\t\tEnter Maze Information\nQ\t\tQuit\n?\t\tDisplay Help\n\n";
const MAZE_ROWS: usize = 10;
const LONGEST_LINE: usize = 1 << 16;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    args.options.overrides()?;
    let input = BufReader::new(Unmarked::new(io::stdin()));
    let mut dialogue = Dialogue { input, out, options: &args.options };
    if args.options.mode == Some(Mode::Stack) {
        dialogue.enter_mazes()?;
    } else {
        dialogue.select_mazes()?;
    }
    Ok(Status::Done)
}

struct Dialogue<'a, R, W> {
    input: R,
    out: W,
    options: &'a Options,
}

impl<R: BufRead, W: Write> Dialogue<'_, R, W> {
    /// The recursive exercise.
    fn select_mazes(&mut self) -> Result<()> {
        while let Some(choice) = self.ask(SELECT_A_MAZE)? {
            match BUILTINS[..4].iter().find(|builtin| builtin.name() == choice) {
                _ if choice == "0" => break,
                Some(builtin) => {
                    writeln!(self.out)?;
                    self.solve(Source::builtin(*builtin))?;
                }
                None => writeln!(self.out, "\nUnknown option: choose 1, 2, 3, 4 or 0.\n")?,
            }
        }
        Ok(())
    }

    /// The stack exercise.
    fn enter_mazes(&mut self) -> Result<()> {
        self.out.write_all(ACTIONS.as_bytes())?;
        while let Some(action) = self.ask("What action would you like to perform?\n")? {
            match action.as_str() {
                "E" | "e" => {
                    writeln!(self.out, "Please enter the maze information")?;
                    if self.enter_maze()?.is_break() {
                        break;
                    }
                }
                "Q" | "q" => break,
                "?" => self.out.write_all(ACTIONS.as_bytes())?,
                _ => writeln!(self.out, "Unknown action")?,
            }
        }
        Ok(())
    }

    fn enter_maze(&mut self) -> Result<ControlFlow<()>> {
        let mut text = String::new();
        for rows in 0..MAZE_ROWS {
            let Some(row) = self.ask("")?.filter(|row| !row.eq_ignore_ascii_case("q")) else {
                note(format_args!("the maze ended after {rows} of its {MAZE_ROWS} rows"));
                return Ok(ControlFlow::Break(()));
            };
            text.extend([&row, "\n"]);
        }
        self.solve(Source::new("the ten rows entered", text)).map(ControlFlow::Continue)
    }

    fn solve(&mut self, source: Source) -> Result<()> {
        // Whatever goes to standard error belongs after the prompts so far.
        self.out.flush()?;
        let (maze, search) = match self.options.read(source) {
            Ok((document, search)) => (document.maze, search),
            Err(error) => {
                note(error);
                return Ok(());
            }
        };
        if search.mode == Mode::Stack {
            write_tries(&mut self.out, &maze, search)?;
        }
        write_result(&mut self.out, &solve(&maze, search))?;
        Ok(writeln!(self.out)?)
    }

    /// Prints `prompt`, then reads the next line that is not blank, unless the input ends.
    fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        self.out.write_all(prompt.as_bytes())?;
        self.out.flush()?;
        loop {
            let mut line = Vec::new();
            match self.input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line)? {
                0 => return Ok(None),
                LONGEST_LINE => bail!("a line of input is longer than the limit of 64 KiB"),
                _ => {}
            }
            let line = String::from_utf8_lossy(&line);
            let answer = line.trim_start_matches('\u{feff}').trim();
            if !answer.is_empty() {
                return Ok(Some(answer.into()));
            }
        }
    }
}
