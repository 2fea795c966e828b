//! Jobs that need a process of their own, for which the benchmark runs itself. Memory is the
//! kernel's count of resident pages, so it is measured on Linux only.

use std::{
    env, fs,
    hint::black_box,
    io::{self, BufWriter, Read},
    path::Path,
    process::{Command, Stdio},
};

use mazestep::{Maze, Mode, Order, Search, Timeline};

use super::{bare, peer};
use crate::Result;

pub const JOB: &str = "MAZESTEP_BENCH_JOB";

pub fn command(job: &str, file: &Path) -> Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.env(JOB, job).arg(file);
    Ok(command)
}

pub fn run(job: &str) -> Result<()> {
    let text = fs::read(env::args_os().nth(1).ok_or("no file")?)?;
    if job == "bare-solve" {
        return Ok(bare::solve(text, &mut BufWriter::with_capacity(1 << 16, io::stdout().lock()))?);
    }
    let (maze, grid): (Maze, bare::Grid) =
        (str::from_utf8(&text)?.parse()?, bare::Grid::parse(text));
    match job {
        "history" => {
            let mut timeline = Timeline::new(&maze, Search::new(Mode::Stack, Order::FOUR));
            print_growth(|| timeline.record(usize::MAX));
        }
        "peer-dfs" => print_growth(|| peer::depth_first(&grid)),
        "peer-bfs" => print_growth(|| peer::breadth_first(&grid)),
        "peer-astar" => print_growth(|| peer::a_star(&grid)),
        mode => {
            let search = Search::new(mode.parse()?, Order::FOUR);
            print_growth(|| mazestep::solve(&maze, search));
        }
    }
    Ok(())
}

/// Prints how far `work` raises the peak above what was resident before it.
fn print_growth<T>(work: impl FnOnce() -> T) {
    // This resets the peak, which reading the maze has raised.
    fs::write("/proc/self/clear_refs", "5").ok();
    let before = status("self", "VmRSS:");
    black_box(work());
    if let Some((before, peak)) = before.zip(status("self", "VmHWM:")) {
        println!("{}", peak - before);
    }
}

/// The bytes that a job needs.
pub fn memory(job: &str, file: &Path) -> Result<Option<f64>> {
    Ok(String::from_utf8(command(job, file)?.output()?.stdout)?.trim().parse().ok())
}

/// The peak of a whole process, read for as long as it waits for its output to be taken.
pub fn peak_of(command: &mut Command) -> Result<Option<f64>> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let (mut output, mut peak) = (child.stdout.take().ok_or("no output")?, None);
    while output.read(&mut [0; 4096])? > 0 {
        peak = status(&child.id().to_string(), "VmHWM:").or(peak);
    }
    child.wait()?;
    Ok(peak)
}

pub fn status(process: &str, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(kibibytes.trim().trim_end_matches(" kB").parse::<f64>().ok()? * 1024.0)
}
