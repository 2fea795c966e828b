//! `mazestep menu`: the two exercises' dialogues, word for word.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Write},
    ops::ControlFlow,
};

use color_eyre::eyre::{Result, bail};

use super::{Status, args::Options, note, searching::write_tries};
use crate::{
    app::{model::Source, transcript::LineSplitter},
    engine::{BUILTINS, Mode, solve, write_result},
};

const SELECT_A_MAZE: &str = "\t*** Select a Maze ***\n\nChoose from the following options: \n\
    \t1\tMaze 1\n\t2\tMaze 2\n\t3\tMaze 3\n\t4\tMaze 4\n\t0\tQuit\n\tOption: ";
const ACTIONS: &str = "Choice\t\tAction\n------\t\t------\n\
    E\t\tEnter Maze Information\nQ\t\tQuit\n?\t\tDisplay Help\n\n";
const MAZE_ROWS: usize = 10;
const LONGEST_LINE: usize = 1 << 16;

pub fn run(options: &Options, out: &mut impl Write) -> Result<Status> {
    options.overrides()?;
    let (input, (splitter, lines)) = (io::stdin().lock(), Default::default());
    let mut dialogue = Dialogue { input, splitter, lines, out, options };
    if options.mode == Some(Mode::Stack) {
        dialogue.enter_mazes()?;
    } else {
        dialogue.select_mazes()?;
    }
    Ok(Status::Done)
}

struct Dialogue<'a, R, W> {
    input: R,
    splitter: LineSplitter,
    /// The lines that have been read but not yet asked for.
    lines: VecDeque<String>,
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
            match self.lines.pop_front() {
                Some(line) if line.len() >= LONGEST_LINE => {
                    bail!("a line of input is longer than the limit of 64 KiB")
                }
                Some(line) if line.trim().is_empty() => continue,
                Some(line) => return Ok(Some(line.trim().into())),
                None => {}
            }
            let chunk = self.input.fill_buf()?;
            let length = chunk.len();
            self.lines.extend(self.splitter.feed(chunk));
            self.input.consume(length);
            if length == 0 {
                let Some(last) = self.splitter.take_unfinished() else { return Ok(None) };
                self.lines.push_back(last);
            }
        }
    }
}
