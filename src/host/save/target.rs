//! What a path leads to.

use std::{
    fs::{self, Metadata},
    io,
    path::{Component, Path, PathBuf, Prefix},
};

/// Linux follows this many links.
const MOST_LINKS: usize = 40;

/// Links in these paths are already followed, so that saving leaves a link as a link.
pub enum Target {
    Missing(PathBuf),
    File(PathBuf, Metadata),
    Folder,
    /// A pipe, a device or an open descriptor such as `/dev/fd/3`: none can be replaced.
    Stream(PathBuf),
}

impl Target {
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..=MOST_LINKS {
            if is_descriptor(&path) || is_windows_device(&path) {
                return Ok(Self::Stream(path));
            }
            match fs::symlink_metadata(&path) {
                Ok(found) if found.is_symlink() => {
                    path = folder_of(&path).join(fs::read_link(&path)?);
                }
                Ok(found) if found.is_file() => return Ok(Self::File(path, found)),
                Ok(found) if found.is_dir() => return Ok(Self::Folder),
                Ok(_) => return Ok(Self::Stream(path)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return Ok(Self::Missing(path));
                }
                Err(error) => return Err(error),
            }
        }
        Err(io::Error::other("its links lead in a circle"))
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Whether an absolute path names a device, such as `NUL`.
fn is_windows_device(path: &Path) -> bool {
    matches!(path.components().next(), Some(Component::Prefix(prefix))
        if matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":")))
}

fn is_descriptor(path: &Path) -> bool {
    fs::canonicalize(folder_of(path)).is_ok_and(|folder| {
        folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    })
}

/// Whether `path` names this process's descriptor `number`.
pub fn is_own_descriptor(path: &Path, number: &str) -> bool {
    let own = fs::canonicalize("/dev/fd");
    path.ends_with(number)
        && fs::canonicalize(folder_of(path)).is_ok_and(|folder| own.is_ok_and(|own| own == folder))
}
