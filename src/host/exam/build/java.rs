//! Java: `javac` into the scratch folder, and a virtual machine that starts quickly.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use regex::Regex;

use super::source::{Source, seen_from};
use crate::host::{
    exam::submission::ExamError,
    toolchain::{Jdk, Language},
};

const HEAP: [&str; 2] = ["-Xms16m", "-Xmx512m"];
/// How a class file spells the name: a tag, its length and its letters.
const MAIN: &[u8] = b"\x01\x00\x04main";

static PACKAGE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^\s*package\s+([\w.]+)\s*;")
        .expect("the pattern is fixed, and the tests use it")
});

pub fn build(source: &Source, scratch: &Path) -> Result<Command, ExamError> {
    let jdk = Jdk::find()?;
    let package: Vec<&str> = PACKAGE
        .captures(&source.text)
        .and_then(|found| found.get(1))
        .map_or_else(Vec::new, |name| name.as_str().split('.').collect());
    let package_path: PathBuf = package.iter().collect();
    let folder = source.folder();
    let root = folder.ancestors().nth(package.len()).filter(|_| folder.ends_with(&package_path));
    let root = root.unwrap_or(folder);

    // Older editors on Windows write no UTF-8, and any bytes are Latin-1.
    let encoding = if source.text.contains('\u{fffd}') { "ISO-8859-1" } else { "UTF-8" };
    let compile = |others: &[PathBuf], encoding: &str| {
        let mut javac = jdk.javac();
        javac.current_dir(root);
        javac.args(["-J-Duser.language=en", "-proc:none", "-nowarn", "-encoding", encoding]);
        javac.args(["-sourcepath", ".", "-cp"]).arg(scratch).arg("-d").arg(scratch);
        javac.args([&source.path].into_iter().chain(others).map(|file| seen_from(root, file)));
        source.compile(javac)
    };
    let mut answer = compile(&[], encoding)?;
    let is_miscoded = answer.text.contains("unmappable character");
    if !answer.status.success() && (is_miscoded || answer.text.contains("cannot find symbol")) {
        // By itself javac finds a class only in a file of that name, in its package's folder.
        let others = source.siblings(|path| Language::of(path) == Some(Language::Java));
        if is_miscoded || !others.is_empty() {
            let second = compile(&others, if is_miscoded { "ISO-8859-1" } else { encoding })?;
            answer = if second.status.success() { second } else { answer };
        }
    }
    source.accept(&answer)?;

    let class = main_class(source, &scratch.join(package_path))
        .ok_or_else(|| source.not_built("it has no main method; name the file that has"))?;
    let mut java = jdk.java();
    java.args(Jdk::QUICK_START).args(HEAP).args(Jdk::UTF8_OUTPUT).arg("-Dfile.encoding=UTF-8");
    java.arg("-cp").arg(scratch).arg([&package[..], &[&class]].concat().join("."));
    Ok(java)
}

/// A class that is not public need not have its file's name.
fn main_class(source: &Source, classes: &Path) -> Option<String> {
    let files = fs::read_dir(classes).ok()?.flatten().map(|entry| entry.path());
    let has_main = |file: &PathBuf| {
        fs::read(file).is_ok_and(|code| memchr::memmem::find(&code, MAIN).is_some())
    };
    let names = files.filter(has_main).filter_map(|file| Some(file.file_stem()?.to_str()?.into()));
    let own = source.path.file_stem()?.to_string_lossy();
    names
        .filter(|name: &String| source.text.contains(name) || *name == own)
        .min_by_key(|name| (*name != own, name.clone()))
}
