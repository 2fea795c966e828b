//! A test that needs a compiler or Python says so and passes where there is none, unless
//! `MAZESTEP_REQUIRE_TOOLS` is set.

use std::{
    env,
    io::{self, Write},
    process::Command,
    thread,
};

pub fn has_java() -> bool {
    has("a JDK", &["javac"])
}

pub fn has_python() -> bool {
    has("Python", &["python3", "python", "py"])
}

pub fn has_c() -> bool {
    has("a C compiler", &["cc", "gcc", "clang"])
}

pub fn has_cpp() -> bool {
    has("a C++ compiler", &["c++", "g++", "clang++"])
}

fn has(what: &str, tools: &[&str]) -> bool {
    let works =
        |tool| Command::new(tool).arg("--version").output().is_ok_and(|it| it.status.success());
    is_met(what, tools.iter().any(works))
}

/// Passes on whether a test has what it needs.
pub fn is_met(need: &str, is_there: bool) -> bool {
    if !is_there {
        assert!(env::var_os("MAZESTEP_REQUIRE_TOOLS").is_none(), "this test needs {need}");
        say_skipped(need);
    }
    is_there
}

pub fn say_skipped(need: &str) {
    // The harness would hide what `eprintln!` says in a test that passes.
    let line = format!("skipped {}: it needs {need}\n", thread::current().name().unwrap());
    io::stderr().write_all(line.as_bytes()).unwrap();
}
