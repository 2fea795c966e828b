//! What it costs to record someone's program and to move about in the recording.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use mazestep::app::{
    Activity, App, Input, Key, Overrides,
    recording::{MAX_LINES, Recording, RecordingReader},
    rules::{Analysis, Guidance},
};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use ratatui::layout::Size;

use crate::{
    Result,
    measure::{self, Target},
    search::child,
};

const MAZESTEP: &str = env!("CARGO_BIN_EXE_mazestep");
/// Each with the tool that runs or compiles it, and how many times as long its first frame may take.
const CLASSROOM: [(&str, &str, f64); 4] = [
    ("programs/java-string-grid-eight-moves/Swamp.java", "java", 1.5),
    ("native/c-global-array-recursive/maze.c", "cc", 3.0),
    ("native/cpp-array-lambda/modern.cpp", "c++", 3.0),
    ("native/cpp-queue-struct-map/bfs.cpp", "c++", 3.0),
];
/// The first frame of these may take a second more than three plain runs.
const BOARDS: [(&str, &str); 2] = [
    ("boards/python-queens-list/queens.py", "python3"),
    ("boards/java-sudoku/Sudoku.java", "java"),
];
/// Each with the thousands of lines a second at which it is to be recorded.
const ENDLESS: [(&str, f64); 4] =
    [("Paths.java", 400.0), ("Unmarked.java", 400.0), ("paths.py", 200.0), ("paths.c", 1000.0)];
const MEGABYTES: f64 = 500.0;

pub fn run() -> Result<()> {
    for (path, tool, most) in CLASSROOM {
        let what = "first frame against a plain run";
        measure::report(
            name_of(path),
            what,
            time_to_the_screen(path, tool)?,
            "ms",
            Target::AtMost(most),
        );
    }
    for (path, tool) in BOARDS {
        let [shown, plain] = time_to_the_screen(path, tool)?;
        let what = "first frame against three plain runs and a second";
        measure::report(
            name_of(path),
            what,
            [shown, 3.0 * plain + 1000.0],
            "ms",
            Target::AtMost(1.0),
        );
    }
    for (name, pace) in ENDLESS {
        let program = in_repository("benches/programs").join(name);
        let (whole, peak) = open_screen(&program, &[])?;
        let (speed, unit) = ([MAX_LINES as f64 / whole, pace], "thousand lines a second");
        measure::report(name, "5 million lines to the screen", speed, unit, Target::AtLeast(1.0));
        if let Some(bytes) = peak {
            let (what, memory) = ("peak memory at 5 million lines", [bytes / 1e6, MEGABYTES]);
            measure::report(name, what, memory, "MB", Target::AtMost(1.0));
        }
        let (_, tenth) = analyse(&program, MAX_LINES / 10)?;
        let (analysis, whole) = analyse(&program, MAX_LINES)?;
        let what = "analysing 5 million lines against a tenth of them";
        measure::report(name, what, [whole, tenth], "ms", Target::AtMost(15.0));
        seeks(name, analysis);
    }
    Ok(())
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The best times to the first frame, and to the end of a plain run.
fn time_to_the_screen(path: &str, tool: &str) -> Result<[f64; 2]> {
    let program = in_repository("tests/data").join(path);
    let input = Some(program.with_file_name("input.txt")).filter(|it| it.exists());
    let options = input.iter().flat_map(|it| ["--input", it.to_str().unwrap_or_default()]);
    let options: Vec<&str> = options.collect();
    let mut best = [f64::MAX; 2];
    for _ in 0..measure::ROUNDS {
        let plain = plain_run(&program, tool, input.as_deref())?;
        best = [best[0].min(open_screen(&program, &options)?.0), best[1].min(plain)];
    }
    Ok(best)
}

fn plain_run(program: &Path, tool: &str, input: Option<&Path>) -> Result<f64> {
    let (began, mut command) = (Instant::now(), Command::new(tool));
    command.arg(program);
    if ["cc", "c++"].contains(&tool) {
        let executable = Path::new(env!("CARGO_TARGET_TMPDIR")).join("plain");
        command.arg("-o").arg(&executable).output()?;
        command = Command::new(executable);
    }
    command.stdin(input.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from));
    if !command.output()?.status.success() {
        return Err("the plain run failed".into());
    }
    Ok(milliseconds(began))
}

/// The milliseconds until the screen shows the run, and mazestep's peak memory until then.
fn open_screen(program: &Path, options: &[&str]) -> Result<(f64, Option<f64>)> {
    let terminal = native_pty_system().openpty(PtySize::default())?;
    let mut output = terminal.master.try_clone_reader()?;
    let mut command = CommandBuilder::new(MAZESTEP);
    command.args(["debug".as_ref(), program.as_os_str()]);
    command.args(options);
    let began = Instant::now();
    let mut process = terminal.slave.spawn_command(command)?;
    drop(terminal.slave);
    let (mut emulator, mut bytes) = (vt100::Parser::new(24, 80, 0), [0; 4096]);
    while !(emulator.screen().alternate_screen() && emulator.screen().contents().contains("step "))
    {
        let Ok(count @ 1..) = output.read(&mut bytes) else {
            return Err(format!("no screen opened: {}", emulator.screen().contents()).into());
        };
        emulator.process(&bytes[..count]);
    }
    let time = milliseconds(began);
    let peak = process.process_id().and_then(|id| child::status(&id.to_string(), "VmHWM:"));
    let mut keyboard = terminal.master.take_writer()?;
    keyboard.write_all(b"\x03")?;
    process.wait()?;
    Ok((time, peak))
}

/// The analysis of a program's first lines, and the milliseconds that it takes once they are read.
fn analyse(program: &Path, lines: usize) -> Result<(Analysis, f64)> {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("analysed.jsonl");
    let mut record = Command::new(MAZESTEP);
    record.arg("debug").arg(program).args(["--max-steps", &lines.to_string(), "-o"]).arg(&file);
    record.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    let recording = read(&file)?;
    fs::remove_file(&file)?;
    let began = Instant::now();
    Ok((Analysis::new(recording, &Guidance::default())?, milliseconds(began)))
}

/// A seek runs in slices, and the keys are dead for as long as one of them takes.
fn seeks(name: &str, analysis: Analysis) {
    let mut app = App::new(Overrides::default(), false, 0);
    app.open_recording(analysis);
    app.handle(Input::Resize(Size::new(120, 40)));

    let go_to = |step: usize| {
        format!(":{step}").chars().map(Key::Char).chain([Key::Enter]).collect::<Vec<_>>()
    };
    let (mut slowest, mut longest_slice) = (0.0_f64, 0.0_f64);
    let (end, home) = (vec![Key::End], vec![Key::Home]);
    for keys in [end.clone(), home.clone(), go_to(MAX_LINES / 2), end, go_to(MAX_LINES / 10), home]
    {
        let mut slices: Vec<f64> =
            keys.into_iter().map(|key| measure::time(|| app.handle(Input::Key(key)))).collect();
        while app.activity() == Activity::Computing {
            slices.push(measure::time(|| app.tick(Duration::ZERO)));
        }
        slowest = slowest.max(slices.iter().sum());
        longest_slice = slices.into_iter().fold(longest_slice, f64::max);
    }
    let what = "slowest seek against a second";
    measure::report(name, what, [slowest, 1000.0], "ms", Target::None);
    let what = "longest wait of a key during a seek, against a tenth of a second";
    measure::report(name, what, [longest_slice, 100.0], "ms", Target::AtMost(1.0));
}

fn read(recording: &Path) -> Result<Recording> {
    let (mut file, mut chunk) = (File::open(recording)?, vec![0; 1 << 18]);
    let mut reader = RecordingReader::saved();
    while let count @ 1.. = file.read(&mut chunk)? {
        reader.feed(&chunk[..count])?;
    }
    Ok(reader.finish()?)
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}
