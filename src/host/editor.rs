//! The user's own text editor.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, IsTerminal},
    path::Path,
    process::Command,
};

use itertools::Itertools;

/// Tried if none is set. A beginner could not get out of vi, so that is not among them.
const EASY_EDITORS: [&str; 4] = ["nano", "micro", "code", "notepad"];
/// Editors that take something else than `+LINE FILE`, or return at once unless told to wait.
const MANNERS: [(&str, &str); 7] = [
    ("code code-insiders codium cursor", "--wait --goto {file}:{line}"),
    ("subl zed", "--wait {file}:{line}"),
    ("hx helix", "{file}:{line}"),
    ("idea pycharm clion", "--wait --line {line} {file}"),
    ("kate", "--block --line {line} {file}"),
    ("gedit gvim mvim", "{stay} +{line} {file}"),
    ("notepad open", "{file}"),
];

/// The command that opens `file` at `line`, and ends when the user has done.
pub fn command(file: &Path, line: u32) -> Option<Command> {
    let chosen =
        ["VISUAL", "EDITOR"].into_iter().flat_map(env::var).find(|it| !it.trim().is_empty());
    let easy = || EASY_EDITORS.into_iter().find(|it| which::which(it).is_ok()).map(String::from);
    let words = words_of(chosen.or_else(easy)?);
    let (name, options) = words.split_first()?;
    let mut command = Command::new(which::which(name).unwrap_or(name.into()));
    command.args(options).args(arguments(name, options, &Path::new(".").join(file), line));
    // Our own input may be the pipe that fed the program.
    if let Some(terminal) =
        (!io::stdin().is_terminal()).then(|| File::open("/dev/tty").ok()).flatten()
    {
        command.stdin(terminal);
    }
    Some(command)
}

/// A path with spaces or backslashes may stand there without quotes.
fn words_of(setting: String) -> Vec<String> {
    let words = shlex::split(&setting).filter(|_| !Path::new(&setting).is_file());
    words.unwrap_or_else(|| vec![setting])
}

fn arguments(editor: &str, options: &[String], file: &Path, line: u32) -> Vec<OsString> {
    let name = Path::new(editor).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let manner = MANNERS.iter().find(|(names, _)| names.split(' ').contains(&&*name));
    let stay = if name == "gedit" { "--wait" } else { "--nofork" };
    let words = manner.map_or("+{line} {file}", |it| it.1).split(' ');
    let words = words.map(|it| it.replace("{line}", &line.to_string()).replace("{stay}", stay));
    let filled =
        |word: String| word.split("{file}").map(OsStr::new).collect_vec().join(file.as_os_str());
    words.filter(|it| !options.contains(it)).map(filled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_gets_the_line_in_its_own_way() {
        for (setting, expected) in [
            ("vim", "+7 a b.py"),
            ("code --wait", "--goto a b.py:7"),
            ("'/opt/My Tools/code'", "--wait --goto a b.py:7"),
            ("Notepad.exe", "a b.py"),
        ] {
            let words = words_of(setting.into());
            let given = arguments(&words[0], &words[1..], Path::new("a b.py"), 7);
            assert_eq!(given.join(" ".as_ref()), expected);
        }
    }
}
