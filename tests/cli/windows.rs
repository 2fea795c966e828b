//! Tools and names that only Windows has.

use std::fs;

use crate::{
    debug::{command, folder_with},
    program::{PROGRAM, finish, run},
};

#[test]
fn the_stores_stand_in_for_python_is_passed_over() {
    let folder = folder_with("main.py", "");
    let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
    let refusal = || finish(command(&folder, &["main.py"]).env("PATH", folder.path()));
    write("python.bat", "@echo Python was not found\r\n@exit /b 9009\r\n");
    refusal().assert_refused("no working Python");
    write("py.bat", "@echo Python 3.8.1\r\n");
    refusal().assert_refused("is Python 3.8");
}

#[test]
fn a_command_may_be_a_batch_file() {
    let folder = folder_with("solver.bat", format!("@\"{PROGRAM}\" solve %1\r\n"));
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(["test", "--maze", "2", "--", "solver", "{}"]).env("PATH", folder.path());
    let output = finish(&mut command);
    assert_eq!(output.status, 0, "{output:?}");
}

#[test]
fn a_verbatim_path_and_the_null_device_can_be_written() {
    let folder = folder_with("my maze.txt", "old");
    let file = folder.path().join("my maze.txt").canonicalize().unwrap();
    assert!(file.to_str().unwrap().starts_with(r"\\?\"));
    for target in [file.as_os_str(), "NUL".as_ref()] {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(["generate", "5x5", "--seed", "1", "-o"]).arg(target);
        let output = finish(command.current_dir(&folder));
        assert_eq!(output.status, 0, "{output:?}");
    }
    assert_eq!(fs::read_to_string(file).unwrap(), run("generate 5x5 --seed 1", "").stdout);
}
