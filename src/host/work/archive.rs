//! Reads a student's files from a zip. Nothing is unpacked onto the disk under a name that the zip
//! chose, until that name has been made a plain relative one.

use std::{
    io::{self, Cursor, Read, Seek},
    path::{Path, PathBuf},
};

use zip::{ZipArchive, result::ZipError};

use super::{LARGEST_FILE, MARK_OF_ENVIRONMENT, TOO_MUCH, Work, is_clutter, is_zip};

/// How many zips may lie one within another in a submission.
const DEEPEST: usize = 3;

pub struct Archive<R> {
    zip: ZipArchive<R>,
}

/// A file or an empty folder in a zip.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: PathBuf,
    pub is_folder: bool,
    index: usize,
    size: u64,
}

impl<R: Read + Seek> Archive<R> {
    /// Lists all but its clutter.
    pub fn open(source: R) -> io::Result<(Self, Vec<Entry>)> {
        let mut zip = ZipArchive::new(source).map_err(damaged)?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(damaged)?;
            // A Mac writes UTF-8 and does not say so.
            let name = str::from_utf8(file.name_raw()).map(Into::into).or_else(|_| file.name());
            let (name, is_folder) = (plain_path(&name.map_err(damaged)?), file.is_dir());
            let is_clutter = name.iter().any(is_clutter) || name.as_os_str().is_empty();
            entries.extend((!is_clutter).then(|| Entry {
                name,
                is_folder,
                index,
                size: file.size(),
            }));
        }
        let marks = entries.iter().filter(|it| it.name.ends_with(MARK_OF_ENVIRONMENT));
        let environments: Vec<PathBuf> = marks.map(|it| it.name.with_file_name("")).collect();
        let is_own = |name: &Path| {
            !environments.iter().any(|it| it.parent().is_some() && name.starts_with(it))
        };
        entries.retain(|it| is_own(&it.name));
        Ok((Self { zip }, entries))
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to map_err")]
fn damaged(error: ZipError) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("it cannot be opened as a zip ({error})"))
}

/// Drops whatever could lead out of a folder: a root, a drive and `..`.
fn plain_path(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty());
    parts.map(|part| part.replace([':', '\0'], "_")).collect()
}

impl Work {
    /// Adds `entries` under their names. If they claim more than the limits, none is read.
    pub fn add_entries(
        &mut self,
        archive: &mut Archive<impl Read + Seek>,
        entries: &[Entry],
        depth: usize,
    ) -> io::Result<()> {
        let files = || entries.iter().filter(|it| !it.is_folder);
        let sizes = files().map(|it| it.size).filter(|&size| size <= LARGEST_FILE);
        if !self.has_room_for(files().count(), sizes.sum()) {
            return Err(io::Error::other(TOO_MUCH));
        }
        for Entry { name, index, size, .. } in files() {
            let added = match archive.zip.by_index(*index) {
                Ok(file) if file.is_symlink() => Err(io::Error::other("it is a link")),
                Ok(file) => self.add(name, *size, file, depth),
                Err(error) => Err(damaged(error)),
            };
            // Zips within zips count too, or a few bytes could keep us unpacking for hours.
            self.bytes =
                self.bytes.saturating_add(if is_zip(name) && depth > 0 { *size } else { 0 });
            self.note(name, added);
        }
        Ok(())
    }

    /// Replaces `folder` with what a zip holds.
    pub(super) fn unpack(&mut self, folder: &Path, zip: Vec<u8>, depth: usize) -> io::Result<()> {
        if depth > DEEPEST {
            return Err(io::Error::other("it is past the limit of 3 zips within one another"));
        }
        let (mut archive, mut entries) = Archive::open(Cursor::new(zip))?;
        for entry in &mut entries {
            entry.name = folder.join(&entry.name);
        }
        self.files.retain(|name, file| !name.starts_with(folder) || file.upload == self.upload);
        self.add_entries(&mut archive, &entries, depth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_its_folder() {
        for (name, plain) in [
            ("../../a.py", "a.py"),
            ("/etc/a.py", "etc/a.py"),
            (r"C:\up\..\a.py", "C_/up/a.py"),
            ("./b/.. /a.py", "b/a.py"),
        ] {
            assert_eq!(plain_path(name), Path::new(plain));
        }
    }
}
