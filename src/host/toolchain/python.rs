//! The student's Python.

use std::{path::PathBuf, process::Command};

use color_eyre::eyre::{Result, bail};

use super::version::{Search, search};

const REMEDY: &str = "install Python 3.9 or later from https://www.python.org/downloads/, or \
                      with your system's package manager, and open a new terminal";

pub struct Python(PathBuf);

impl Python {
    pub fn find() -> Result<Self> {
        // A virtual environment on Windows has no `python3`.
        let names =
            if cfg!(windows) { ["python", "py", "python3"] } else { ["python3", "python", "py"] };
        let installed = names.into_iter().flat_map(which::which_all).flatten();
        match search(installed, "--version", [3, 9])? {
            Search::Found(python, _) => Ok(Self(python)),
            Search::TooOld(python, [major, minor]) => {
                bail!("{} is Python {major}.{minor}, which is too old; {REMEDY}", python.display())
            }
            Search::Nothing => bail!("there is no working Python on the PATH; {REMEDY}"),
        }
    }

    pub fn command(&self) -> Command {
        Command::new(&self.0)
    }
}
