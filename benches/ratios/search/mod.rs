//! Our searches against the pathfinding crate and against a bare loop, as ratios from one run.

mod bare;
pub mod child;
mod mazes;
mod peer;

use std::{
    hint::black_box,
    process::{Command, Stdio},
};

use mazestep::{EventKind, Maze, Mode, Order, ReadOptions, Search, Solver, Timeline};

use crate::{
    Result,
    measure::{self, Target, fastest, report},
};
use mazes::Sample;

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for sample in [mazes::field(folder.path())?, mazes::perfect(folder.path())?] {
        stack_mode(&sample);
        whole_process(&sample)?;
        history(&sample)?;
        memory(&sample)?;
        shortest_paths(&sample)?;
    }
    reading()
}

/// Drives the state machine that the screen uses, and uses every part of every event.
fn run_ours(maze: &Maze, search: Search) -> usize {
    Solver::new(maze, search).fold(0, |sum: usize, event| {
        let place = (event.position.row ^ event.position.col) as usize;
        let turn = event.direction.map_or(0, |way| way as usize)
            + usize::from(event.kind == EventKind::Pop);
        sum.wrapping_add(place + event.depth + turn)
    })
}

fn stack_mode(sample: &Sample) {
    let (maze, grid) = (&sample.maze, &sample.grid);
    let search = Search::new(Mode::Stack, Order::FOUR);
    let solution = mazestep::solve(maze, search);
    let mut marked = grid.clone();
    let found = (
        bare::depth_first(&mut marked).len(),
        marked.cells.iter().filter(|mark| b"xO".contains(mark)).count(),
    );
    assert_eq!(
        found,
        (solution.path().len(), solution.visited()),
        "the bare loop searches differently"
    );
    assert_eq!(peer::depth_first(grid), found.0, "pathfinding finds another path");
    let [ours, peer, bare] =
        fastest([&mut || run_ours(maze, search), &mut || peer::depth_first(grid), &mut || {
            bare::depth_first(&mut grid.clone()).len()
        }]);
    report(
        sample.name,
        "stack: speed against pathfinding's dfs",
        [peer, ours],
        "ms",
        Target::AtLeast(10.0),
    );
    report(
        sample.name,
        "stack: time against the bare loop",
        [ours, bare],
        "ms",
        Target::AtMost(2.0),
    );
}

fn solve_command(sample: &Sample) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazestep"));
    command.arg("solve").arg(&sample.file);
    command
}

fn whole_process(sample: &Sample) -> Result<()> {
    let (mut ours, mut bare) = (solve_command(sample), child::command("bare-solve", &sample.file)?);
    assert!(
        ours.output()?.stdout == bare.output()?.stdout,
        "the two programs print different things"
    );
    let run = |command: &mut Command| usize::from(command.stdout(Stdio::null()).status().is_ok());
    let times = fastest([&mut || run(&mut ours), &mut || run(&mut bare)]);
    report(
        sample.name,
        "solve process: time against a bare program",
        times,
        "ms",
        Target::AtMost(2.5),
    );
    Ok(())
}

fn history(sample: &Sample) -> Result<()> {
    let search = Search::new(Mode::Stack, Order::FOUR);
    let (mut recording, mut rewinding, mut steps) = (f64::MAX, f64::MAX, 0);
    for _ in 0..measure::ROUNDS {
        let mut timeline = Timeline::new(&sample.maze, search);
        recording = recording.min(measure::time(|| timeline.seek(usize::MAX)));
        steps = timeline.step();
        rewinding = rewinding.min(measure::time(|| timeline.seek(0)));
        black_box(timeline);
    }
    report(
        sample.name,
        "history: rewinding against recording",
        [rewinding, recording],
        "ms",
        Target::AtMost(1.0),
    );
    if let Some(bytes) = child::memory("history", &sample.file)? {
        report(
            sample.name,
            "history: bytes a step",
            [bytes / 1e6, steps as f64 / 1e6],
            "M",
            Target::AtMost(2.0),
        );
    }
    Ok(())
}

fn memory(sample: &Sample) -> Result<()> {
    let cells = (sample.maze.rows() * sample.maze.cols()) as f64 / 1e6;
    if let Some(bytes) = child::peak_of(&mut solve_command(sample))? {
        report(
            sample.name,
            "solve process: peak bytes a cell",
            [bytes / 1e6, cells],
            "M",
            Target::AtMost(8.0),
        );
    }
    if let Some(bytes) = child::memory("peer-dfs", &sample.file)? {
        report(
            sample.name,
            "pathfinding's dfs: peak bytes a cell",
            [bytes / 1e6, cells],
            "M",
            Target::None,
        );
    }
    Ok(())
}

fn shortest_paths(sample: &Sample) -> Result<()> {
    let (maze, grid) = (&sample.maze, &sample.grid);
    let [bfs, astar] = [Mode::Bfs, Mode::AStar].map(|mode| Search::new(mode, Order::FOUR));
    let [by_bfs, by_astar] = [bfs, astar].map(|search| mazestep::solve(maze, search));
    assert_eq!(
        bare::breadth_first(&mut grid.clone()),
        by_bfs.visited(),
        "the bare loop searches differently"
    );
    assert_eq!(
        [peer::breadth_first(grid), peer::a_star(grid)],
        [by_bfs.path().len(), by_astar.path().len()]
    );

    let [ours, peer, bare] =
        fastest([&mut || run_ours(maze, bfs), &mut || peer::breadth_first(grid), &mut || {
            bare::breadth_first(&mut grid.clone())
        }]);
    report(
        sample.name,
        "bfs: speed against pathfinding's",
        [peer, ours],
        "ms",
        Target::AtLeast(8.0),
    );
    report(sample.name, "bfs: time against the bare loop", [ours, bare], "ms", Target::None);
    let [ours, peer] = fastest([&mut || run_ours(maze, astar), &mut || peer::a_star(grid)]);
    report(
        sample.name,
        "astar: speed against pathfinding's",
        [peer, ours],
        "ms",
        Target::AtLeast(4.0),
    );

    for mode in ["bfs", "astar"] {
        if let Some((ours, peer)) = child::memory(mode, &sample.file)?
            .zip(child::memory(&format!("peer-{mode}"), &sample.file)?)
        {
            report(
                sample.name,
                &format!("{mode}: memory against pathfinding's"),
                [ours / 1e6, peer / 1e6],
                "MB",
                Target::AtMost(0.5),
            );
        }
    }
    Ok(())
}

/// Ten times the cells should cost about ten times the time.
fn reading() -> Result<()> {
    let [large, small] = [4001, 1265].map(|side| mazestep::Recipe::new(side, side, 1).generate());
    let (large, small) = (large?.to_text(), small?.to_text());
    let read = |text: &str| {
        mazestep::read(text.as_bytes(), ReadOptions::default())
            .map_or(0, |reading| reading.maze.rows())
    };
    let times = fastest([&mut || read(&large), &mut || read(&small)]);
    report("perfect", "reading: 16 million cells against 1.6 million", times, "ms", Target::None);
    Ok(())
}
