//! Writes a file whole or not at all, and changes nothing about it but its content.

mod output_file;
mod target;

use std::{
    fs::{self, File, Metadata},
    io::{self, Read, Seek, Write},
    path::Path,
};

pub use output_file::OutputFile;
pub use target::Target;
use target::{folder_of, is_own_descriptor};
use tempfile::NamedTempFile;

use super::signals::SignalGuard;

/// How a temporary file's name begins.
const PREFIX: &str = ".mazestep-";

/// Fails with [`io::ErrorKind::AlreadyExists`] if a missing target has appeared since.
pub fn write(target: &Target, bytes: &[u8]) -> io::Result<()> {
    match target {
        Target::Folder => Err(io::ErrorKind::IsADirectory.into()),
        Target::Stream(path) => append(path, bytes),
        Target::Missing(path) => create(path, bytes),
        Target::File(path, old) => replace(path, old, bytes),
    }
}

fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening one of these anew would not move the shell's place in the file.
    let mut stream: Box<dyn Write> = if is_own_descriptor(path, "1") {
        Box::new(io::stdout())
    } else if is_own_descriptor(path, "2") {
        Box::new(io::stderr())
    } else {
        Box::new(File::options().append(true).open(path)?)
    };
    stream.write_all(bytes)?;
    stream.flush()
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let _signal_guard = SignalGuard::begin()?;
    // Unlike `tempfile_in`, this leaves the file's mode to the user's umask.
    let new = tempfile::Builder::new()
        .prefix(PREFIX)
        .make_in(folder_of(path), |path| File::create_new(path))
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
            _ => error,
        })?;
    fill(new.as_file(), bytes)?;
    new.persist_noclobber(path)?;
    Ok(())
}

/// Renames a new file over the old one, which survives a crash. If that would lose the old file's
/// owner, links or attributes, it is overwritten in place instead.
fn replace(path: &Path, old: &Metadata, bytes: &[u8]) -> io::Result<()> {
    let _signal_guard = SignalGuard::begin()?;
    if old.permissions().readonly() {
        return Err(io::Error::other("the file is read-only"));
    }
    if let Some(new) = replacement_for(path, old) {
        fill(new.as_file(), bytes)?;
        if new.persist(path).is_ok() {
            return Ok(());
        }
    }
    overwrite(path, |file| fill(file, bytes))
}

/// An empty file with the old one's owner, permissions and attributes, if one can be made.
fn replacement_for(path: &Path, old: &Metadata) -> Option<NamedTempFile> {
    // A file's access list and its other names cannot be seen from here, and would be lost.
    if cfg!(windows) {
        return None;
    }
    let new = tempfile::Builder::new().prefix(PREFIX).tempfile_in(folder_of(path)).ok()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if old.nlink() > 1 {
            return None;
        }
        fchown(&new, Some(old.uid()), Some(old.gid())).ok()?;
    }
    fs::set_permissions(&new, old.permissions()).ok()?;
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    if attributes(path)? != attributes(new.path())? {
        return None;
    }
    Some(new)
}

/// The names and values of a file's extended attributes, among which is its access list.
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn attributes(path: &Path) -> Option<Vec<(Vec<u8>, Vec<u8>)>> {
    let mut buffer = vec![0_u8; 1 << 16];
    // A file system that cannot list them has none.
    let length = rustix::fs::listxattr(path, &mut buffer[..]).unwrap_or(0);
    let names = buffer[..length].to_vec();
    let with_value = |name: &[u8]| {
        let length = rustix::fs::getxattr(path, name, &mut buffer[..]).ok()?;
        Some((name.to_vec(), buffer[..length].to_vec()))
    };
    names.split(|&byte| byte == 0).filter(|name| !name.is_empty()).map(with_value).collect()
}

/// Lets `change` write into the file itself, and puts the old content back if that fails.
fn overwrite(path: &Path, change: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let mut copy = NamedTempFile::with_prefix_in(PREFIX, folder_of(path))
        .or_else(|_| NamedTempFile::with_prefix(PREFIX))?;
    fill(copy.as_file(), &file)?;
    file.rewind()?;
    let Err(cause) = change(&file) else { return Ok(()) };
    if copy.rewind().and_then(|()| fill(&file, &mut copy)).is_ok() {
        return Err(cause);
    }
    let kept = copy.keep()?.1;
    Err(io::Error::other(format!("{}; the old content is in {}", cause.kind(), kept.display())))
}

/// Gives `file` a new content, and waits until that is on the disk.
fn fill(mut file: &File, mut content: impl Read) -> io::Result<()> {
    file.rewind()?;
    let length = io::copy(&mut content, &mut file)?;
    file.set_len(length)?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_in_place_that_fails_halfway_is_undone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let failed = overwrite(&path, |mut file| {
            file.write_all(b"half of the new")?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
