//! Which file starts the program that a folder holds, or that a file is a part of.

use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, WrapErr, bail};
use itertools::Itertools;

use super::{Work, folder::files_in, is_source};
use crate::{
    app::words::listed,
    host::language::{Language, SourceFile, is_header, is_notebook},
};

/// The file to run for `path`. A source that nothing starts is its own answer.
pub fn start_of(path: &Path) -> Result<PathBuf> {
    let source = SourceFile::open(path).ok();
    let is_part = source.as_ref().map_or(is_header(path), SourceFile::may_be_a_part);
    if !is_part && !path.is_dir() {
        return Ok(path.into());
    }
    let own_folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let above = source.map_or(0, |it| it.folder().iter().count() - it.root().iter().count());
    let root = (0..above).fold(own_folder.to_owned(), |folder, _| folder.join(".."));
    let mut work = Work::default();
    let is_code = |it: &Path| is_source(it) || is_header(it) || is_notebook(it);
    let added = work.add_path(Path::new(""), &Path::new(".").join(&root), &is_code);
    added.wrap_err_with(|| path.display().to_string())?;

    let starts = |name: &&Path| SourceFile::open(&root.join(name)).is_ok_and(|it| it.starts());
    let mut programs = work.programs().into_iter().filter(starts).collect_vec();
    if is_part {
        let syntax = |it: &Path| Language::of(it).map(|it| it.syntax);
        programs.retain(|it| is_header(path) || syntax(it) == syntax(path));
        programs.retain(|it| work.leads_to(it, path));
    } else if programs.is_empty() {
        programs = work.files.keys().map(PathBuf::as_path).filter(|it| !is_header(it)).collect();
    }
    match programs[..] {
        [only] => Ok(root.join(only)),
        [] if is_part => Ok(path.into()),
        [] => bail!("{}: this folder holds no Java, Python, C or C++ program", path.display()),
        _ => {
            let names =
                programs.iter().take(MOST_NAMED).map(|it| root.join(it).display().to_string());
            bail!(
                "{}: which program is meant? Name one, such as {}",
                path.display(),
                listed(names, "or")
            )
        }
    }
}

const MOST_NAMED: usize = 4;

/// Where the source with this `name` lies, in the program that `main` starts.
pub fn path_of(name: &str, main: &Path) -> PathBuf {
    let beside = main.with_file_name(name);
    let elsewhere = || {
        let root = SourceFile::open(main).ok()?.root().to_owned();
        let found = root.join(files_in(&root).ok()?.into_iter().find(|it| it.ends_with(name))?);
        let from_here = std::env::current_dir()
            .ok()
            .and_then(|here| Some(found.strip_prefix(here).ok()?.into()));
        from_here.or(Some(found))
    };
    if beside.exists() { beside } else { elsewhere().unwrap_or(beside) }
}

impl Work {
    /// Whether `main` names `part`, or names a file that does.
    fn leads_to(&self, main: &Path, part: &Path) -> bool {
        let stem =
            |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut reached = vec![main];
        for index in 0.. {
            let Some(&name) = reached.get(index) else { break };
            let text = String::from_utf8_lossy(&self.files[name].bytes);
            let words = text
                .split(|it: char| !it.is_alphanumeric() && !"_-".contains(it))
                .unique()
                .collect_vec();
            let named = self.files.keys().filter(|it| words.contains(&&*stem(it)));
            let new = named.map(PathBuf::as_path).filter(|it| !reached.contains(it)).collect_vec();
            reached.extend(new);
        }
        reached.iter().any(|it| it.file_name() == part.file_name())
    }
}
