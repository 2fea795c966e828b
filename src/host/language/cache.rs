//! A folder of files that is made once and kept for later runs.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{self, Path, PathBuf},
};

use color_eyre::eyre::{Result, WrapErr};
use etcetera::BaseStrategy;
use include_dir::Dir;
use tempfile::TempDir;

/// Lists a folder's files, since a cleaner may remove some and leave the rest.
const MANIFEST: &str = "manifest.txt";

pub enum CachedFolder {
    Kept(PathBuf),
    /// No cache folder can be written, so this copy lasts only for this run.
    Temporary(TempDir),
}

impl CachedFolder {
    /// The user's cached copy of `files`. If there is none yet, they are unpacked and given to
    /// `prepare`.
    pub fn holding(
        name: &str,
        files: &Dir<'_>,
        prepare: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Self> {
        // Builds with the same version number may still differ in their files.
        let mut hasher = DefaultHasher::new();
        hash_files(files, &mut hasher);
        let name = format!("{name}-{}-{:016x}", env!("CARGO_PKG_VERSION"), hasher.finish());
        let user = etcetera::choose_base_strategy().ok();
        let cache = user.and_then(|user| path::absolute(user.cache_dir().join("mazestep")).ok());
        Self::within(cache.as_deref(), &name, |folder| {
            files.extract(folder)?;
            prepare(folder)
        })
        .wrap_err("cannot set up the recorder")
    }

    fn within(
        cache: Option<&Path>,
        name: &str,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Self> {
        let kept = cache.map(|cache| cache.join(name));
        if let Some(kept) = kept.as_ref().filter(|kept| is_whole(kept)) {
            return Ok(Self::Kept(kept.clone()));
        }
        let draft = draft_in(cache).wrap_err("cannot make a temporary folder")?;
        fill(draft.path())?;
        fs::write(draft.path().join(MANIFEST), files_in(draft.path())?.join("\n"))?;
        Ok(kept
            .filter(|kept| publish(draft.path(), kept))
            .map_or(Self::Temporary(draft), Self::Kept))
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Kept(path) => path,
            Self::Temporary(folder) => folder.path(),
        }
    }
}

fn hash_files(files: &Dir<'_>, hasher: &mut DefaultHasher) {
    files.files().for_each(|file| (file.path(), file.contents()).hash(hasher));
    files.dirs().for_each(|folder| hash_files(folder, hasher));
}

fn draft_in(cache: Option<&Path>) -> io::Result<TempDir> {
    let in_cache = cache.and_then(|cache| {
        fs::create_dir_all(cache).and_then(|()| TempDir::with_prefix_in("mazestep-", cache)).ok()
    });
    in_cache.map_or_else(|| TempDir::with_prefix("mazestep-"), Ok)
}

/// A rename is atomic, so other runs see all of a folder or none. One of them may win the race.
fn publish(draft: &Path, kept: &Path) -> bool {
    let rename = || fs::rename(draft, kept).is_ok() || is_whole(kept);
    rename() || (fs::remove_dir_all(kept).is_ok() && rename())
}

fn is_whole(folder: &Path) -> bool {
    fs::read_to_string(folder.join(MANIFEST)).is_ok_and(|names| {
        !names.is_empty() && names.lines().all(|name| folder.join(name).is_file())
    })
}

/// Every file below `folder`, named from there with `/`.
fn files_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            files.extend(files_in(&entry.path())?.iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name);
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(cache: &Path, text: &str) -> CachedFolder {
        CachedFolder::within(Some(cache), "tool", |folder| Ok(fs::write(folder.join("a"), text)?))
            .unwrap()
    }

    fn text(folder: &CachedFolder) -> String {
        fs::read_to_string(folder.path().join("a")).unwrap()
    }

    #[test]
    fn a_folder_is_filled_once_and_again_after_a_file_is_lost() {
        let cache = tempfile::tempdir().unwrap();
        let first = holding(cache.path(), "first");
        assert_eq!(text(&holding(cache.path(), "second")), "first");
        fs::remove_file(first.path().join("a")).unwrap();
        assert_eq!(text(&holding(cache.path(), "third")), "third");
        assert_eq!(text(&holding(cache.path(), "fourth")), "third");
    }

    #[test]
    fn the_loser_of_a_race_takes_the_winners_folder_and_leaves_no_draft() {
        let cache = tempfile::tempdir().unwrap();
        let loser = CachedFolder::within(Some(cache.path()), "tool", |folder| {
            holding(cache.path(), "winner");
            Ok(fs::write(folder.join("a"), "loser")?)
        });
        assert_eq!(text(&loser.unwrap()), "winner");
        assert_eq!(fs::read_dir(&cache).unwrap().count(), 1);
    }

    #[test]
    fn without_a_cache_the_folder_is_temporary() {
        let in_the_way = tempfile::NamedTempFile::new().unwrap();
        let folder = holding(in_the_way.path(), "passing");
        let path = folder.path().to_owned();
        assert_eq!(text(&folder), "passing");
        drop(folder);
        assert!(!path.exists());
    }
}
