//! The layout that `docs/architecture.md` describes, held by reading the source.

#![expect(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

use std::{fs, path::Path};

/// Each may use only those before it.
const LAYERS: [&str; 19] = [
    "engine::listed",
    "engine::maze",
    "engine::solver",
    "engine::timeline",
    "engine::text",
    "app::words",
    "app::model",
    "app::recording",
    "app::infer",
    "app::evidence",
    "app::transcript",
    "app::rules",
    "app::exam",
    "app::view",
    "app::report",
    "app::export",
    "app::ui",
    "host",
    "cli",
];

/// Each module below `folder` with its source, leaving out tests, which may use anything.
fn modules(folder: &Path, parent: &[String]) -> Vec<(Vec<String>, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = [parent, &[name.clone()][..usize::from(name != "mod")]].concat();
        if path.is_dir() && name != "tests" {
            found.extend(modules(&path, &module));
        } else if path.extension().is_some_and(|it| it == "rs") && name != "tests" {
            let text = fs::read_to_string(path).unwrap();
            found.push((module, text.split("mod tests {").next().unwrap().to_owned()));
        }
    }
    found
}

fn all_modules() -> Vec<(Vec<String>, String)> {
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

/// Every path in `text` that begins with `crate` or `super`, written from the crate's root.
fn paths_used(module: &[String], text: &str) -> Vec<String> {
    let code: Vec<&str> = text.lines().filter(|it| !it.trim_start().starts_with("//")).collect();
    let code = code.concat().replace("::", " ");
    let starts = code.match_indices("crate ").chain(code.match_indices("super "));
    let mut paths = Vec::new();
    for (start, _) in starts.filter(|&(at, _)| !code[..at].ends_with("super ")) {
        let (mut path, mut prefixes) = (module.to_vec(), Vec::new());
        for piece in code[start..].split_inclusive(|it: char| !it.is_alphanumeric() && it != '_') {
            let (word, mark) = piece.split_at(piece.char_indices().next_back().unwrap().0);
            match word {
                "" => {}
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                name => path.push(name.into()),
            }
            paths.push(path.join("::"));
            match (mark, prefixes.last()) {
                (" ", _) => {}
                ("{", _) => prefixes.push(path.len()),
                (",", Some(&length)) => path.truncate(length),
                ("}", Some(_)) => _ = prefixes.pop(),
                _ => break,
            }
        }
    }
    paths
}

fn layer_of(path: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| format!("{path}::").starts_with(&format!("{layer}::")))
}

/// What `module` uses of the layers above its own.
fn upward_uses(module: &[String], text: &str) -> Vec<String> {
    let Some(own) = layer_of(&module.join("::")) else { return Vec::new() };
    // What `app` itself exports is for hosts, and could come from any of its layers.
    let is_through_app =
        |path: &str| module[0] == "app" && path.starts_with("app::") && layer_of(path).is_none();
    let is_upward = |path: &String| layer_of(path) > Some(own) || is_through_app(path);
    paths_used(module, text).into_iter().filter(is_upward).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    for (module, text) in all_modules() {
        assert!(
            module.len() < 2 || layer_of(&module.join("::")).is_some(),
            "{module:?} is in no layer"
        );
        assert_eq!(upward_uses(&module, &text), [""; 0], "in {}", module.join("::"));
    }
}

#[test]
fn an_upward_use_is_seen_however_it_is_written() {
    let module = ["app", "rules", "output"].map(String::from);
    for (text, is_upward) in [
        ("use crate::{app::{model::Cause, view::Scene}, engine::Maze};", true),
        ("use super::super::report;", true),
        ("fn f() { crate::host::output::note(1) }", true),
        ("use crate::app::Input;", true),
        ("use crate::{app::{model::Cause, words}, engine::Maze};\nuse super::view;", false),
    ] {
        assert_eq!(!upward_uses(&module, text).is_empty(), is_upward, "{text}");
    }
}
