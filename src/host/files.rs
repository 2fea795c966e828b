//! Mazes from files, and back into them.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use color_eyre::eyre::{Report, Result, eyre};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use etcetera::BaseStrategy;
use itertools::Itertools;

use super::{
    output::note,
    save::{self, Target},
};
use crate::{
    app::{
        App,
        model::{FileName, Source},
        ui::effect::{Replace, Save, SaveError},
    },
    engine::{Builtin, MAX_BYTES},
};

/// What the command line calls `MAZE`: a built-in, a file, or `-` for standard input.
pub fn load(argument: &Path) -> Result<Source> {
    match argument.to_str().and_then(Builtin::named) {
        Some(builtin) => Ok(Source::builtin(builtin)),
        None if argument == Path::new("-") => {
            Ok(Source::new("standard input", read_limited(io::stdin())?))
        }
        None => load_file(argument),
    }
}

fn load_file(path: &Path) -> Result<Source> {
    let name = path.display().to_string();
    let bytes = File::open(path).and_then(read_limited).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => {
            eyre!("{name}: no such file (the built-in mazes are 1, 2, 3, 4 and corner)")
        }
        // Windows says only that access is denied.
        _ if path.is_dir() => eyre!("{name}: is a directory"),
        _ => eyre!("{name}: {}", plain(&error)),
    })?;
    let mut source = Source::new(&name, bytes);
    if let Ok(Target::File(..)) = Target::of(path) {
        source.file = path.to_str().map(|name| FileName(name.into()));
    }
    Ok(source)
}

/// Stops one byte past the limit, which is enough for the reader to refuse endless input.
fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    read_up_to(input, MAX_BYTES + 1)
}

pub fn read_up_to(input: impl Read, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(length as u64).read_to_end(&mut bytes).map(|_| bytes)
}

/// Text that begins with a byte-order mark, as Windows PowerShell writes it, becomes plain UTF-8.
/// Any other passes as it is.
pub fn as_utf8(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Whether a file begins with a byte-order mark.
pub fn is_marked(path: &Path) -> bool {
    Encoding::for_bom(&head_of(path, 3)).is_some()
}

/// Up to `length` of a file's first bytes. A pipe gives none, since looking would use them up.
pub fn head_of(path: &Path, length: usize) -> Vec<u8> {
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    file.and_then(|file| read_up_to(file, length).ok()).unwrap_or_default()
}

/// An I/O error without its `(os error 13)`.
pub fn plain(error: &io::Error) -> String {
    let text = error.to_string();
    // Only the system's own words are lowered: ours may hold a path.
    text.split_once(" (os error")
        .map(|(words, _)| words.trim_end_matches('.').to_lowercase())
        .unwrap_or(text)
}

/// An error and its causes on one line, with I/O errors made [`plain`].
pub fn explained(error: &Report) -> String {
    error.chain().map(|it| it.downcast_ref().map_or_else(|| it.to_string(), plain)).join(": ")
}

/// Opens a file that was named on the screen.
pub fn open(file: &FileName) -> Result<Source, String> {
    let path = at_home(Path::new(&file.0));
    // Reading a pipe or a device could wait forever, with the keys dead.
    if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
        return Err(format!("{file}: this is not a file"));
    }
    load_file(&path).map_err(|error| error.to_string())
}

pub fn save(Save { file, text, replace }: &Save) -> Result<(), SaveError> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::AlreadyExists => SaveError::Exists,
        _ => SaveError::Failed(plain(&error)),
    };
    match Target::of(&at_home(Path::new(&file.0))).map_err(failed)? {
        // It could wait forever, with the keys dead, and it would not keep the maze.
        Target::Stream(_) => Err(SaveError::Failed("it is a pipe or a device, not a file".into())),
        Target::File(path, _) if !may_replace(&path, replace) => Err(SaveError::Exists),
        target => save::write(&target, text.as_bytes()).map_err(failed),
    }
}

fn may_replace(path: &Path, replace: &Replace) -> bool {
    match replace {
        Replace::Always => true,
        Replace::IfItHolds(own) => head_of(path, own.len() + 1) == own.as_bytes(),
        Replace::Never => false,
    }
}

/// Keeps edits that a signal, a closed terminal or a second Ctrl-C left unsaved.
pub fn rescue(app: &App) {
    let Some(document) = app.document().filter(|document| document.has_unsaved_edits()) else {
        return;
    };
    let text = document.maze.to_text();
    let keep = || -> io::Result<PathBuf> {
        let mut file =
            tempfile::Builder::new().prefix("mazestep-unsaved-").suffix(".txt").tempfile()?;
        file.write_all(text.as_bytes())?;
        Ok(file.keep()?.1)
    };
    match keep() {
        Ok(path) => note(format_args!("the unsaved maze is kept in {}", path.display())),
        Err(error) => note(format_args!(
            "no file could take the unsaved maze ({}), so here it is:\n{}",
            plain(&error),
            text.trim_end()
        )),
    }
}

/// Whether the selector has never been shown to this user. It leaves an empty file to say that it has.
pub fn is_first_run() -> bool {
    let Ok(user) = etcetera::choose_base_strategy() else { return true };
    let folder = user.state_dir().unwrap_or_else(|| user.data_dir()).join("mazestep");
    let made = fs::create_dir_all(&folder).and_then(|()| File::create_new(folder.join("welcomed")));
    !made.is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists)
}

/// The seed that `grade` drew for this user, and the file that keeps it.
pub fn kept_seed(draw: impl FnOnce() -> u64) -> Result<(u64, PathBuf)> {
    let folder = etcetera::choose_base_strategy()?.config_dir().join("mazestep");
    let file = folder.join("seed");
    if !file.exists() {
        fs::create_dir_all(&folder)?;
        let mut new = tempfile::NamedTempFile::new_in(&folder)?;
        writeln!(new, "{}", draw())?;
        // If another run has been quicker, its seed stands.
        let _ = new.persist_noclobber(&file);
    }
    let seed = fs::read_to_string(&file)?.trim().parse();
    Ok((seed.map_err(|_| eyre!("{} does not hold a whole number", file.display()))?, file))
}

/// Expands a leading `~`, as a shell would have.
fn at_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
