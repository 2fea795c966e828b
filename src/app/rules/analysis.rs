//! A recording together with the search that was found in it, and that search's faults.

use std::mem;

use itertools::Itertools;

use super::{
    program,
    program::{Examination, Finding},
};
use crate::{
    app::{
        infer::{Board, BoardShape, FoundSearch, Mismatch, Partitions, SearchKind, find_searches},
        model::{Exercise, Overrides, Task},
        recording::Recording,
        words::{counted, listed},
    },
    engine,
    engine::{Maze, Mode, Position, ReadOptions},
};

const LONGEST_GREETING: usize = 1 << 12;

/// What the user says, where mazestep would otherwise guess.
#[derive(Clone, Debug, Default)]
pub struct Guidance {
    pub maze: Option<Maze>,
    pub reading: ReadOptions,
    pub overrides: Overrides,
    pub exercise: Option<&'static Exercise>,
    /// Which search to show, counted from 1.
    pub run: Option<usize>,
}

impl Guidance {
    /// Whether the user or the program's prompts say that it is for a maze.
    fn says_maze(&self, recording: &Recording) -> bool {
        let greeting = recording.output.chars().take(LONGEST_GREETING).collect::<String>();
        self.maze.is_some()
            || self.reading != ReadOptions::default()
            || self.exercise.is_some()
            || Exercise::recognise(&greeting).is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnalysisError {
    #[error("--run {wanted}: the program makes {}", if *.found == 1 { "only 1 search".into() } else { format!("{found} searches") })]
    NoSuchRun { wanted: usize, found: usize },
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
}

#[derive(Debug)]
pub struct Analysis {
    pub(crate) recording: Recording,
    pub(crate) search: Option<FoundSearch>,
    /// If its walls stand between cells, `search` is as it is drawn, and this as the program has it.
    pub(crate) among_rooms: Option<FoundSearch>,
    /// Beside a `search`, it is only the values of a grid whose walls are not known.
    pub(crate) board: Option<Board>,
    /// The search's number, and how many there are.
    pub(crate) run: (usize, usize),
    pub(crate) examination: Examination,
    pub(crate) overrides: Overrides,
}

impl Analysis {
    pub fn new(recording: Recording, guidance: &Guidance) -> Result<Self, AnalysisError> {
        let mut analysis = Self::of_search(recording, guidance)?;
        analysis.examination.weigh(&analysis.recording);
        if let Some((exercise, maze)) = guidance.exercise.zip(guidance.maze.as_ref()) {
            let task = Task::new(maze, exercise.search(), exercise);
            analysis.examination.yield_to_answer(&analysis.recording, task);
        }
        Ok(analysis)
    }

    fn of_search(recording: Recording, guidance: &Guidance) -> Result<Self, AnalysisError> {
        let size = guidance.maze.as_ref().map(|maze| (maze.rows(), maze.cols()));
        let (mut all, overrides) = (find_searches(&recording, size), guidance.overrides);
        program::confirm(&recording, &mut all);
        let plain = |recording, examination| Self {
            recording,
            search: None,
            among_rooms: None,
            board: None,
            run: (0, 0),
            examination,
            overrides,
        };
        let may_be_board =
            !guidance.says_maze(&recording) && !all.iter().any(FoundSearch::is_plainly_of_a_maze);
        let mut board = may_be_board.then(|| Board::find(&recording, all.first())).flatten();
        if let Some(board) = board.take_if(|it| program::is_no_maze(&recording, it, &all)) {
            let examination = program::examine_board(&recording, &board);
            return Ok(Self { board: Some(board), ..plain(recording, examination) });
        }
        let correct = |search: &mut FoundSearch| {
            // An exercise's maze is what the program was given, and it may hold that in any shape.
            let is_held = |maze: &&Maze| guidance.exercise.is_none() || search.layout.shows(maze);
            search.layout.correct(guidance.maze.as_ref().filter(is_held), guidance.reading)
        };
        let corrections: Vec<_> = all.iter_mut().map(correct).collect();
        let examine = |index: usize| {
            Some((index, program::examine(&recording, &all, all.get(index)?, guidance.exercise)))
        };
        let chosen = if let Some(wanted) = guidance.run {
            let missing = AnalysisError::NoSuchRun { wanted, found: all.len() };
            Some(wanted.checked_sub(1).and_then(examine).ok_or(missing)?)
        } else {
            let fitting =
                (0..all.len()).filter(|&index| corrections[index].is_ok()).filter_map(examine);
            fitting.find_or_first(|(_, it)| !it.findings.is_empty()).or_else(|| examine(0))
        };
        let Some((index, mut examination)) = chosen else {
            let examination = program::examine_ending(&recording);
            return Ok(plain(recording, examination));
        };
        corrections[index].clone()?;
        let (run, mut search) = ((index + 1, all.len()), all.swap_remove(index));
        search.start = guidance.reading.start.unwrap_or(search.start);
        let drawn = search.layout.partitions.as_ref().map(|it| it.draw(&search));
        for finding in examination.findings.iter_mut().chain(&mut examination.hints) {
            finding.cell =
                finding.cell.map(|it| if drawn.is_some() { Partitions::cell_of(it) } else { it });
        }
        let board = board.filter(|_| !search.layout.is_confirmed);
        let among_rooms = drawn.map(|drawn| mem::replace(&mut search, drawn));
        Ok(Self { search: Some(search), among_rooms, board, run, ..plain(recording, examination) })
    }

    /// The board, if the run is shown as one.
    pub(crate) fn shown_board(&self) -> Option<&Board> {
        self.board.as_ref().filter(|_| self.search.is_none())
    }

    /// Whether it has a maze or a board.
    pub fn has_grid(&self) -> bool {
        self.search.is_some() || self.board.is_some()
    }

    pub fn has_findings(&self) -> bool {
        !self.examination.findings.is_empty()
    }

    /// The file that the program begins in.
    pub fn name(&self) -> &str {
        self.recording.file_name(self.recording.line_at(1))
    }

    /// Such as `Maze.java:27: this call returned true, ...`
    pub(crate) fn message(&self, finding: &Finding) -> String {
        let file = self.recording.file_name(finding.line);
        let joint = if file.contains(", cell ") { ", line " } else { ":" };
        format!("{file}{joint}{}: {}", finding.line.number, finding.sentence())
    }

    pub(crate) fn goal(&self) -> Option<Position> {
        let search = self.search.as_ref()?;
        let is_sound = search.layout.is_confirmed && !self.has_findings();
        search.layout.marked_goal.or_else(|| search.reached(&self.recording).filter(|_| is_sound))
    }

    /// What was guessed, with the options that override it.
    pub fn guesses(&self) -> String {
        self.guessed(|option| format!(" ({option})"))
    }

    /// What was guessed, with whatever `say` adds about each option that overrides it.
    pub fn guessed(&self, say: impl Fn(&str) -> String) -> String {
        if let Some(Board { rows, cols, shape, .. }) = self.shown_board() {
            let (rows, cols) = (counted(*rows, "row"), counted(*cols, "column"));
            let form = if *shape == BoardShape::Columns {
                ", from a list with a column for each row"
            } else {
                ""
            };
            return format!("a board of {rows} and {cols}{form}, and no maze{}", say("--goal"));
        }
        let Some(search) = &self.search else {
            return "no maze was found, and no board: nothing searches a grid".into();
        };
        let (layout, (run, runs)) = (&search.layout, self.run);
        let walls = layout
            .wall_symbols
            .iter()
            .filter(|symbol| !symbol.is_empty())
            .map(|symbol| format!("'{}'", symbol.escape_debug()));
        let (rows, cols) =
            (counted(layout.maze.rows(), "row"), counted(layout.maze.cols(), "column"));
        let walls = listed(walls, "and");
        let goal = self.goal().map_or("unknown".into(), |goal| goal.to_string());
        let puzzle = if layout.is_confirmed { "maze" } else { "grid" };
        let parts = [
            (runs > 1).then(|| format!("search {run} of {runs}{}", say("--run"))),
            Some(format!("a {puzzle} of {rows} and {cols}{}", say("--maze"))),
            layout
                .partitions
                .as_ref()
                .map(|_| "walls stand between rooms, and room n is drawn as cell 2n + 1".into()),
            search.is_transposed.then(|| "the second index is the row".into()),
            (layout.is_confirmed && !walls.is_empty())
                .then(|| format!("walls are {walls}{}", say("--wall"))),
            (!layout.is_confirmed)
                .then(|| format!("the run does not show what a wall is{}", say("--wall"))),
            Some(format!("start {}; goal {goal}{}", search.start, say("--goal"))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// The textbook's search that comes closest to the program's, and the maze to make it in.
    pub fn reference(&self) -> Option<(Maze, engine::Search)> {
        let search = self.search.as_ref()?;
        let mut maze = search.layout.maze.clone();
        let last_open =
            || search.layout.snapshot.positions().filter(|&cell| maze.is_open(cell)).last();
        let goal = self.goal().or_else(last_open)?;
        maze.set_ends(search.start, goal).ok()?;
        let mode = match search.kind {
            SearchKind::Calls => Mode::Recursive,
            SearchKind::PathStack | SearchKind::WorkStack | SearchKind::Marks => Mode::Stack,
            SearchKind::Frontier => Mode::Bfs,
        };
        let Overrides { order, corners, keep_dead_ends, .. } = self.overrides;
        // A work stack pops its neighbours in the reverse of the order in which it pushed them.
        let mut reference = engine::Search::new(
            self.overrides.mode.unwrap_or(mode),
            order.unwrap_or_else(|| search.walk.order(search.kind == SearchKind::WorkStack)),
        );
        reference.keep_dead_ends = keep_dead_ends
            || self.has_findings()
            || !search.walk.visits.iter().any(|visit| visit.is_repeat);
        reference.corners = corners.unwrap_or(reference.corners);
        Some((maze, reference))
    }
}
