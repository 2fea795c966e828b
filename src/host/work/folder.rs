//! Reads a student's files from the disk.

use std::{
    collections::VecDeque,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use itertools::Itertools;

use super::{MARK_OF_ENVIRONMENT, MOST_FILES, TOO_MUCH, Work, is_clutter, is_source};

/// No more than this many entries of a folder are looked at, the shallowest first.
const MOST_LISTED: usize = 4 * MOST_FILES;

impl Work {
    /// Adds a file as `name`, or all in a folder below `name`. Only real paths that `is_wanted`
    /// are taken.
    pub fn add_path(
        &mut self,
        name: &Path,
        path: &Path,
        is_wanted: &dyn Fn(&Path) -> bool,
    ) -> io::Result<()> {
        let root = path.canonicalize()?;
        let mut files = if root.is_dir() { files_in(&root)? } else { vec![PathBuf::new()] };
        // If not everything fits, the sources matter most.
        files.sort_by_key(|file| !is_source(file));
        for file in files {
            let [name, path] = [name, &root].map(|it| it.iter().chain(&file).collect::<PathBuf>());
            if !self.has_room_for(1, 0) {
                self.left_out.push(format!("{} and all after it: {TOO_MUCH}", name.display()));
                break;
            }
            match path.canonicalize().and_then(|real| Ok((open_within(&root, &real)?, real))) {
                Ok((_, real)) if !is_wanted(&real) => {}
                Ok((file, _)) => {
                    let added = self.add(&name, file.metadata()?.len(), file, 0);
                    self.note(&name, added);
                }
                // The student cannot help it if their teacher may not read the work.
                Err(error)
                    if error.kind() == io::ErrorKind::PermissionDenied && is_source(&name) =>
                {
                    return Err(error);
                }
                Err(error) => self.note(&name, Err(error)),
            }
        }
        Ok(())
    }
}

/// All below `root` that is no folder, named from there.
pub(super) fn files_in(root: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut files, mut folders, mut listed) = (Vec::new(), VecDeque::from([PathBuf::new()]), 0);
    while let Some(folder) = folders.pop_front().filter(|_| listed < MOST_LISTED) {
        let entries = match fs::read_dir(root.join(&folder)) {
            Err(_) if listed > 0 => continue,
            entries => entries?,
        };
        for entry in entries.flatten().take(MOST_LISTED).sorted_by_key(fs::DirEntry::file_name) {
            listed += 1;
            if is_clutter(&entry.file_name()) || entry.path().join(MARK_OF_ENVIRONMENT).exists() {
                continue;
            }
            let name = folder.join(entry.file_name());
            if entry.file_type()?.is_dir() { folders.push_back(name) } else { files.push(name) }
        }
    }
    Ok(files)
}

/// A link out of `root` could hand in someone else's work, or quote the teacher's files.
fn open_within(root: &Path, real: &Path) -> io::Result<File> {
    if !real.starts_with(root) {
        Err(io::Error::other("it links to something outside the submission"))
    } else if !real.is_file() {
        // Opening a named pipe would wait for ever.
        Err(io::Error::other("it is not an ordinary file"))
    } else {
        File::open(real)
    }
}
