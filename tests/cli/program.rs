//! Runs the program with no terminal.

use std::{fs, path::PathBuf, time::Duration};

use assert_cmd::Command;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazestep");
/// Tests share one compiled recorder, and leave the user's own cache and seed alone.
pub const CACHE: [(&str, &str); 4] = [
    ("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR")),
    ("APPDATA", env!("CARGO_TARGET_TMPDIR")),
    ("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")),
    ("LOCALAPPDATA", env!("CARGO_TARGET_TMPDIR")),
];

/// What `grade` needs where it cannot confine.
pub const GRADE: &[&str] =
    if cfg!(target_os = "linux") { &["grade"] } else { &["grade", "--unconfined"] };

#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    #[track_caller]
    pub fn assert_refused(&self, message: &str) {
        assert!(self.status == 2 && self.stderr.contains(message), "wanted {message:?}: {self:?}");
    }
}

/// Runs in `tests/data`, with `args` split at spaces.
pub fn run(args: &str, input: impl Into<Vec<u8>>) -> Output {
    run_with(&args.split_whitespace().collect::<Vec<_>>(), input)
}

pub fn run_with(args: &[&str], input: impl Into<Vec<u8>>) -> Output {
    finish(Command::new(PROGRAM).args(args).current_dir(data("")).write_stdin(input))
}

pub fn finish(command: &mut Command) -> Output {
    // The limit only ends a hang, so it leaves room for a busy machine.
    let output = command.timeout(Duration::from_secs(600)).output().unwrap();
    Output {
        status: output.status.code().expect("the program ends by itself"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn data(path: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "data", path].iter().collect()
}

pub fn fixture(path: &str) -> String {
    fs::read_to_string(data(path)).unwrap()
}

/// Runs a shell's `script` in `folder`, with `$0` as the program.
#[cfg(unix)]
pub fn run_script(folder: &tempfile::TempDir, script: &str) -> Output {
    finish(Command::new("sh").args(["-c", script, PROGRAM]).current_dir(folder).envs(CACHE))
}
