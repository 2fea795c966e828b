//! Turns a submission into something to run. All that is made goes into a scratch folder.

mod c;
mod java;
mod python;
mod source;

use std::path::Path;

use color_eyre::eyre::eyre;

use super::submission::{ExamError, Launch, Program};
use crate::host::toolchain::{Dialect, Language};
use source::Source;

pub fn build(program: &Program, scratch: &Path) -> Result<Launch, ExamError> {
    match program {
        Program::Source(path) => {
            let source = Source::open(path)?;
            let command = match (Language::of(path), Dialect::of(path)) {
                (Some(Language::Java), _) => java::build(&source, scratch),
                (Some(Language::Python), _) => python::build(&source),
                (None, Some(dialect)) => c::build(&source, dialect, scratch),
                (None, None) => Err(source.not_built(
                    "this is not a Java, Python, C or C++ source file; for another language, give \
                     the command that runs it: mazestep test -- COMMAND",
                )),
            };
            Ok(Launch::of(&command?))
        }
        Program::Command(words) => {
            let (name, arguments) = words.split_first().ok_or(eyre!("the command is empty"))?;
            // By itself, Windows finds only an .exe, and many tools there are a .cmd or a .bat.
            let found = cfg!(windows).then(|| which::which(name).ok()).flatten();
            Ok(Launch {
                program: found.map_or_else(|| name.clone(), Into::into),
                arguments: arguments.to_vec(),
                takes_a_file: program.takes_a_file(),
                is_confined: false,
            })
        }
    }
}
