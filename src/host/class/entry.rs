//! Which file of a submission is the program.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;

use crate::{app::words::pattern, host::language::Language};

static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmain\s*\("));
static IMPORT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^\s*(import|from)\s.*"));

pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// The `sources` in `root` that can be started, with the likeliest main program first.
pub fn candidates(root: &Path, sources: &[PathBuf]) -> Vec<PathBuf> {
    let text =
        |path| String::from_utf8_lossy(&fs::read(root.join(path)).unwrap_or_default()).into();
    let files: Vec<(&PathBuf, String)> = sources.iter().map(|path| (path, text(path))).collect();
    let imports = files.iter().flat_map(|(_, text)| IMPORT.find_iter(text));
    let imported: Vec<&str> =
        imports.flat_map(|line| line.as_str().split([' ', '\t', '\r', ',', '.'])).collect();
    let mut found = Vec::new();
    for (path, text) in &files {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_script = Language::of(path).is_some_and(|language| language.is_script);
        let has_main = MAIN.is_match(text) || text.contains("__main__");
        let is_imported = is_script && imported.contains(&&*stem);
        if has_main || is_script && !is_imported && !text.trim().is_empty() {
            let stem = stem.to_lowercase();
            let doubts = [stem.contains("test"), is_imported, stem != "main", !has_main];
            found.push((doubts, path.components().count(), *path));
        }
    }
    found.sort();
    found.into_iter().map(|(.., path)| path.clone()).collect()
}
