//! Which of a student's files may be the program.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use itertools::Itertools;
use regex::Regex;

use super::{Work, is_script, is_source};
use crate::{
    app::words::pattern,
    host::{
        exercise::Assignment,
        language::{Language, has_main},
    },
};

static IMPORT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*(import|from)\s.*"));
static READS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"input\s*\(|stdin|argv|args\b|System\.in|scanf|cin\b"));

/// A file to start, named from the top of the work. It may be one of the teacher's.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub main: PathBuf,
    /// The program's current folder.
    pub folder: PathBuf,
}

impl Assignment {
    /// The name of the file that starts every program, if the exercise has one.
    pub fn main(&self) -> Option<&Path> {
        let named = self.exercise?.run.main.as_deref().map(Path::new);
        let starts = |(name, bytes): &&(PathBuf, Vec<u8>)| {
            is_source(name) && declares_main(name, &String::from_utf8_lossy(bytes))
        };
        let driver = || self.teachers_files.iter().find(starts).map(|(name, _)| name.as_path());
        named.and_then(Path::file_name).map(Path::new).or_else(driver)
    }

    /// Whether a file of the teacher's starts every program.
    pub fn driver(&self) -> Option<&Path> {
        self.main().filter(|main| self.teachers_files.iter().any(|(name, _)| name == main))
    }
}

impl Work {
    /// The likeliest comes first. Where a later upload has one, the earlier ones do not count.
    pub fn candidates(&self, assignment: &Assignment) -> Vec<Candidate> {
        let sources = self.files.iter().filter(|(name, _)| is_source(name));
        let found: Vec<(PathBuf, usize)> = if let Some(driver) = assignment.driver() {
            let language = |name: &Path| Language::of(name).map(|it| it.name);
            let alike = sources.filter(|(name, _)| language(name) == language(driver));
            let beside = alike.map(|(name, file)| (name.with_file_name(driver), file.upload));
            beside
                .sorted_by_key(|(name, _)| (!self.files.contains_key(name), name.iter().count()))
                .collect()
        } else {
            let mut programs = self.programs();
            let is_named = |name: &Path| assignment.main().is_some_and(|main| name.ends_with(main));
            programs.sort_by_key(|name| !is_named(name));
            programs.into_iter().map(|name| (name.into(), self.files[name].upload)).collect()
        };
        let newest = found.iter().filter(|it| !is_test(&it.0)).map(|it| it.1).max();
        let mains = found.into_iter().filter(|it| Some(it.1) >= newest).map(|(main, _)| main);
        mains.unique().map(|main| self.candidate(main)).collect()
    }

    /// An editor runs a project from the folder above `src`, so its data files lie there.
    pub fn candidate(&self, main: PathBuf) -> Candidate {
        let own = main.parent().unwrap_or(Path::new(""));
        let is_data =
            |name: &&PathBuf| !is_source(name) && name.extension().is_none_or(|it| it != "class");
        let has_data = self.files.keys().filter(is_data).any(|name| name.parent() == Some(own));
        let project = own.ancestors().find(|it| it.ends_with("src")).and_then(Path::parent);
        Candidate { folder: project.filter(|_| !has_data).unwrap_or(own).into(), main }
    }

    pub(super) fn programs(&self) -> Vec<&Path> {
        let sources = self.files.iter().filter(|(name, _)| is_source(name));
        let sources =
            sources.map(|(name, file)| (name, String::from_utf8_lossy(&file.bytes))).collect_vec();
        let imports = sources.iter().flat_map(|(_, text)| IMPORT.find_iter(text));
        let imported =
            imports.flat_map(|line| line.as_str().split([' ', '\t', '\r', ',', '.'])).collect_vec();
        let mut found = Vec::new();
        for (name, text) in &sources {
            let stem = name.file_stem().unwrap_or_default().to_string_lossy();
            let (has_main, is_script) = (declares_main(name, text), is_script(name));
            let is_imported = is_script && imported.contains(&&*stem);
            let reads = READS.is_match(text);
            if has_main || is_script && !text.trim().is_empty() && (reads || !is_imported) {
                let is_main = stem.eq_ignore_ascii_case("main");
                // Each of these speaks against the file, and more than all after it.
                let doubts = [is_test(name), is_imported, !is_main, !reads, !has_main];
                found.push((doubts, name.iter().count(), name.as_path()));
            }
        }
        found.into_iter().sorted().map(|(.., name)| name).collect()
    }
}

fn is_test(name: &Path) -> bool {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.contains("test") && !stem.contains("shortest")
}

fn declares_main(name: &Path, text: &str) -> bool {
    if is_script(name) { text.contains("__main__") } else { has_main(text) }
}
