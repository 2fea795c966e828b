//! The real screen, in a pseudo-terminal.

use std::{
    io::{Read, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::program::PROGRAM;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
const END: &str = "\x1b[F";
const LEFT: &str = "\x1b[D";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    pub child: Box<dyn Child + Send + Sync>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// A shell that runs `script`, in which `$0` is the program.
fn shell(script: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", script, PROGRAM]);
    command.env_remove("NO_COLOR");
    command
}

impl Terminal {
    pub fn start(script: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let child = pair.slave.spawn_command(shell(script)).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            output,
            emulator: vt100::Parser::new(24, 80, 0),
            child,
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.emulator.screen()) {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(why) => panic!("{why}: no {what:?} in:\n{}", self.emulator.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
    }

    /// Ends the program with a key, or else with SIGTERM.
    fn assert_ends_cleanly(&mut self, key: Option<&str>) {
        match key {
            Some(key) => drop(self.press(key)),
            None => self.signal(Signal::TERM),
        }
        assert!(self.child.wait().unwrap().success());
        self.assert_restored();
    }

    #[track_caller]
    pub fn assert_restored(&mut self) {
        self.wait_until("the normal screen", |screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        });
        // Raw mode is left after the last byte is written, so nothing announces it.
        let deadline = Instant::now() + PATIENCE;
        loop {
            let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
            if modes.contains("ICANON") && modes.contains("ECHO ") {
                break;
            }
            assert!(Instant::now() < deadline, "still raw: {modes}");
            thread::sleep(Duration::from_millis(5));
        }
    }
}

#[test]
fn every_built_in_runs_to_its_end_in_both_modes() {
    let mut terminal = Terminal::start("exec $0");
    terminal.shows("*** Select a Maze ***");
    let endings = ["Path: 38", "Path: 17", "*** NOT SOLVED ***", "Path: 36", "Path: 19"];
    for (key, ending) in ["1", "2", "3", "4", "5"].into_iter().zip(endings) {
        let modes = if key == "5" { ["stack", "recursive"] } else { ["recursive", "stack"] };
        terminal
            .press(key)
            .shows("step 0 of")
            .press(END)
            .shows(ending)
            .shows(&format!("· {} ·", modes[0]));
        terminal.press("m").shows(&format!("· {} ·", modes[1])).shows(ending);
    }
    terminal
        .press("m")
        .shows("step 65 of")
        .shows("depth 18")
        .press(LEFT)
        .shows("step 64 of")
        .press("q");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn the_terminal_is_restored_after_q_ctrl_c_and_sigterm() {
    for key in [Some("q"), Some("\x03"), None] {
        let mut terminal = Terminal::start("exec $0 corner --play");
        terminal.shows("Trying the position");
        terminal.assert_ends_cleanly(key);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_job_resumes() {
    let mut terminal = Terminal::start("set -m; $0 corner; echo suspended; read line; fg");
    terminal.shows("step 0").press(END).shows("step 65").press("\x1a").shows("suspended");
    terminal.assert_restored();
    terminal.press("\n").shows("step 65").press(LEFT).shows("step 64").press("q");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn a_suspended_job_can_be_killed() {
    let script = "set -m; $0 corner; kill %1; bg; wait; jobs; echo those were the jobs";
    let mut terminal = Terminal::start(script);
    terminal.shows("step 0").press("\x1a").shows("those were the jobs");
    assert!(!terminal.emulator.screen().contents().contains("Stopped"));
}

#[test]
fn edits_survive_a_signal_and_a_second_ctrl_c() {
    for is_signal in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal =
            Terminal::start(&format!("TMPDIR='{}' exec $0", folder.path().display()));
        terminal.shows("Select").press("n").shows("Editor");
        terminal.press("\x1b[200~>#\r.<\x1b[201~").shows("2 x 2");
        if is_signal {
            terminal.signal(Signal::TERM);
        } else {
            terminal.press("\x03").shows("Unsaved edits").press("\x03");
        }
        terminal.shows("is kept in").assert_restored();
        let kept = std::fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
        assert_eq!(std::fs::read_to_string(kept).unwrap(), ">#\n.<\n");
    }
}

#[test]
fn the_program_ends_when_its_terminal_closes() {
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = pair.slave.spawn_command(shell("exec $0 1")).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
    drop(pair);
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait().unwrap()));
    assert!(ended.recv_timeout(PATIENCE).unwrap().success());
}

#[test]
fn a_paused_screen_writes_nothing() {
    let mut terminal = Terminal::start("exec $0 corner");
    terminal.shows("quit").wait_until("the frame's end", vt100::Screen::hide_cursor);
    // The program wakes twenty times in a second.
    let heard = terminal.output.recv_timeout(Duration::from_secs(1));
    assert_eq!(heard, Err(mpsc::RecvTimeoutError::Timeout));
    // A program that has died or hung is silent too.
    terminal.press(END).shows("step 65").assert_ends_cleanly(Some("q"));
}

#[test]
fn a_resize_loses_nothing() {
    let mut terminal = Terminal::start("exec $0 corner");
    terminal.shows("step 0").press(END).shows("step 65");
    for (cols, rows, text) in [(30, 8, "too small"), (150, 45, "step 65")] {
        terminal.emulator.screen_mut().set_size(rows, cols);
        terminal.master.resize(size(cols, rows)).unwrap();
        terminal.shows(text);
    }
    terminal.press("q");
}

#[test]
fn check_opens_the_screen_where_the_program_goes_wrong() {
    let mut terminal =
        Terminal::start("printf '(0, 9)\\n(1, 8)\\n(0, 8)\\n' | $0 check corner --view");
    terminal
        .shows("step 4 of")
        .shows("your code")
        .shows("stack · ↓↙←↖↑↗→↘")
        .shows("Wrong at line 3")
        .press("q");
    terminal.shows("Hint:");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 1);
}

#[test]
fn keys_work_while_the_maze_comes_from_a_pipe() {
    let mut terminal = Terminal::start("echo '>..<' | $0 -");
    terminal.shows("step 0").press(END).shows("Steps in Path: 4").press("q");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn no_color_sets_no_colour_and_still_marks_the_current_cell() {
    let mut terminal = Terminal::start("NO_COLOR=1 exec $0 corner");
    terminal.shows("step 0").press(END).shows("SOLVED").shows("[G]");
    let screen = terminal.emulator.screen();
    let cells: Vec<_> =
        (0..24).flat_map(|row| (0..80).filter_map(move |col| screen.cell(row, col))).collect();
    assert!(
        cells.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2])
    );
    assert!(cells.iter().any(|cell| cell.contents() == "[" && cell.underline()));
    terminal.press("q");
}

#[test]
fn half_an_escape_sequence_stops_nothing() {
    for key in [Some("\x1b[\x03"), None] {
        let mut terminal = Terminal::start("exec $0 corner");
        terminal.shows("step 0").press(" \x1b[").shows("step 3 ");
        terminal.assert_ends_cleanly(key);
    }
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back() {
    let folder = tempfile::tempdir().unwrap();
    let pid = folder.path().join("pid");
    let job = format!("sh -c 'echo $$ > {}; exec $0 corner' $0", pid.display());
    let mut terminal = Terminal::start(&format!("set -m; {job}; echo suspended; read line; fg"));
    terminal.shows("step 0");
    let pid = std::fs::read_to_string(pid).unwrap().trim().parse().unwrap();
    kill_process(Pid::from_raw(pid).unwrap(), Signal::TSTP).unwrap();
    terminal.shows("suspended").assert_restored();
    terminal.press("\n").shows("step 0").press("q");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn ctrl_z_with_no_shell_goes_on() {
    Terminal::start("exec $0 corner")
        .shows("step 0")
        .press("\x1a:20\n")
        .shows("step 20")
        .press("q");
}

#[test]
fn a_paste_that_arrives_as_keys_is_a_paste_and_fast_typing_is_not() {
    let mut terminal = Terminal::start("exec $0");
    terminal.shows("Select").press("5:20\n").shows("step 20").press("\x1b").shows("Select");
    terminal.press("0 1 0\r\n0 1 0\r\n0 0 0\r\n").shows("the pasted maze").press("\x03");
}

#[test]
fn keys_typed_after_the_screen_closes_reach_the_shell() {
    let mut terminal = Terminal::start("$0 corner; echo closed; read line; echo got $line");
    terminal.shows("step 0").press("q").shows("closed").press("this\n").shows("got this");
}

#[test]
fn the_editor_says_why_it_cannot_save() {
    for (script, cause) in [
        ("mkfifo a.txt; echo '>..<' > a.txt & exec $0 a.txt", "pipe"),
        ("echo '>..<' > a.txt; ulimit -f 0; exec $0 a.txt", "large"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::start(&format!(
            "cd '{}'; export TMPDIR=.; {script}",
            folder.path().display()
        ));
        terminal
            .shows("step 0")
            .press("e")
            .shows("Editor")
            .press("\x1b[C ")
            .shows("(edited)")
            .press("w");
        if cause == "pipe" {
            // A maze from a pipe has no file of its own, so a name is asked for.
            terminal.shows("accept").press(&"\x7f".repeat(40)).press("\x1b[200~a.txt\x1b[201~\r");
        }
        terminal.shows(cause).signal(Signal::TERM);
        terminal.shows(if cause == "pipe" { "is kept in" } else { "here it is:\n>#.<" });
        assert!(terminal.child.wait().unwrap().success());
        terminal.assert_restored();
    }
}

#[test]
fn the_screen_opens_at_a_step_and_in_ascii() {
    let mut terminal = Terminal::start("exec $0 1 --step 200 --ascii");
    terminal.shows("step 200 of 408").shows("quit");
    assert!(terminal.emulator.screen().contents().is_ascii());
    terminal.press("q");
}

#[test]
fn ctrl_c_ends_a_paste_that_never_does() {
    let mut terminal = Terminal::start("exec $0 corner");
    terminal.shows("step 0").press("\x1b[200~>.\x03").assert_restored();
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_stops_where_its_history_gets_no_more_memory() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let room = format!("<.>######{}", "\n##.......".repeat(7));
    let mut terminal =
        Terminal::start(&format!("exec $0 - --mode recursive --moves 4 <<END\n{room}\nEND"));
    let pid = terminal.shows("step 0").child.process_id().unwrap();
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmSize:").nth(1);
    let cap = Some((kilobytes.unwrap().parse::<u64>().unwrap() + 2048) * 1024);
    prlimit(Pid::from_raw(pid as i32), Resource::As, Rlimit { current: cap, maximum: cap })
        .unwrap();
    terminal.press(END).shows("STOPPED").shows("Limit: ").press("q");
    assert!(!terminal.emulator.screen().contents().contains("Limit: 100,000,000"));
    assert!(terminal.child.wait().unwrap().success());
}
