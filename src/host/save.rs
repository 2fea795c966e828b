//! Writes a file whole, or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

/// What to do if the file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Replace,
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
}

/// Has `compose` write a temporary file beside `path`, which then takes its place.
pub fn write(
    path: &Path,
    existing: Existing,
    compose: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A link must stay a link, so it is its target that gets replaced.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut builder = tempfile::Builder::new();
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(_) if existing == Existing::Keep => return Err(io::ErrorKind::AlreadyExists.into()),
        // Renaming over a device or a pipe would destroy it.
        Ok(old) if !old.is_file() => return compose(&mut File::create(path)?),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::other("the file is read-only"));
        }
        Ok(old) => drop(builder.permissions(old.permissions())),
        // A temporary file is private by default; this leaves it to the user's umask.
        #[cfg(unix)]
        Err(_) => drop(builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666))),
        #[cfg(not(unix))]
        Err(_) => {}
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let file = builder.prefix(".mazestep-").tempfile_in(folder.unwrap_or(Path::new("."))).map_err(
        |error| {
            match error.kind() {
                io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
                // The error's own text names the temporary file, which would only confuse.
                kind => kind.into(),
            }
        },
    )?;
    let mut out = BufWriter::new(file.as_file());
    compose(&mut out)?;
    out.into_inner()?.sync_all()?;
    match existing {
        Existing::Replace => file.persist(path)?,
        Existing::Keep => file.persist_noclobber(path)?,
    };
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_halfway_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        fs::write(&path, "old").unwrap();
        let failed = write(&path, Existing::Replace, |out| {
            out.write_all(&vec![b'#'; 20_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| folder.path().join(name));
        fs::write(&target, "old").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        write(&link, Existing::Replace, |out| out.write_all(b"new")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), "new");
    }
}
