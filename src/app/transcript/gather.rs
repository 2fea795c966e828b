//! Gathers what the lines of one run say into a transcript.

use super::{
    At, PathForm, PrintedGrid, Transcript, line::Said, prose::Prose, series::SeriesSorter,
    settle::settle,
};
use crate::{
    app::model::{GridMarks, Part, Task},
    engine::{Direction, Position},
};

#[derive(Debug)]
pub struct Gatherer<'a> {
    task: Task<'a>,
    pub transcript: Transcript,
    pub prose: Prose,
    sorter: SeriesSorter,
    /// Directions on lines of their own, which may be the path or the whole search.
    lone_moves: Vec<At<Direction>>,
}

impl<'a> Gatherer<'a> {
    pub fn new(task: Task<'a>) -> Self {
        let (transcript, prose, sorter) = Default::default();
        Self { task, transcript, prose, sorter, lone_moves: Vec::new() }
    }

    pub fn add(&mut self, At { line, value: said }: At<Said>) {
        let transcript = &mut self.transcript;
        match said {
            Said::Try(value) => {
                if !transcript.says_trying {
                    (transcript.tries, transcript.says_trying) = (Vec::new(), true);
                    self.sorter.forget();
                }
                transcript.add_tries([At { line, value }]);
            }
            Said::Place(place) => self.sorter.sort(self.task.maze, line, place, transcript),
            Said::Cells(cells) => self.add_cells(line, &cells),
            Said::Leg(cell, word) => {
                transcript.path_form = PathForm::Legs;
                transcript.path.push(At { line, value: cell });
                transcript.directions.extend(word.map(|word| (line, word.parse().ok())));
            }
            Said::Moves(lists) => {
                for moves in lists {
                    match *moves {
                        [value] => self.lone_moves.push(At { line, value }),
                        _ => self.walk(moves.into_iter().map(|value| At { line, value }).collect()),
                    }
                }
            }
            Said::PathHeading => {
                transcript.path_heading = Some(line);
                self.sorter.end(transcript);
            }
            // If two verdicts disagree, the later one counts.
            Said::Verdict { solved, .. } if transcript.said_solved() != Some(solved) => {
                transcript.verdict = Some(At { line, value: solved });
                self.sorter.end(transcript);
            }
            // Where no exercise fixes the count, it is a length like any other.
            Said::Count(Some(_)) if self.task.exercise.answer.parts.is_empty() => {}
            Said::Count(value) => transcript.count = Some(At { line, value }),
            Said::Grid(grid) => self.add_grid(grid),
            Said::GridHeading => transcript.grid_heading = Some(line),
            Said::Unread(part) => transcript.note_unread(line, part),
            Said::Verdict { .. } | Said::Row | Said::Opening | Said::Menu | Said::Nothing => {}
        }
    }

    pub fn finish(mut self) -> Transcript {
        self.sorter.end(&mut self.transcript);
        if let Some(line) = self.sorter.remarks.filter(|_| self.transcript.tries.is_empty()) {
            self.transcript.note_unread(line, Part::Tries);
        }
        self.drop_lone_afterword();
        let moves = std::mem::take(&mut self.lone_moves);
        let (start, goal) = (self.task.maze.start(), self.task.maze.goal());
        let has_path = self.transcript.shows_path();
        match *moves {
            // The stack exercise's menu has an `E`, which must not be read as a move east.
            _ if self.task.exercise.is_exact() => {}
            [only] if start.step(only.value) != goal => {}
            [first, _, ..] if has_path || self.transcript.said_solved() == Some(false) => {
                self.transcript.note_unread(first.line, Part::Path);
            }
            [_, ..] if !has_path => self.walk(moves),
            _ => {}
        }
        self.take_bare_grid_as_answer();
        settle(self.task, &mut self.transcript);
        self.prose.finish(self.task.maze, &mut self.transcript);
        // What follows the heading of a path is that path, in whatever form, or else its length.
        if let Some(line) = self.transcript.path_heading
            && !self.transcript.shows_path()
            && self.transcript.length.is_none_or(|length| length.line != line + 1)
        {
            self.transcript.note_unread(line, Part::Path);
        }
        self.transcript
    }

    /// One cell that is printed after the path, such as the next move, is no account of the search.
    fn drop_lone_afterword(&mut self) {
        let Transcript { tries, path, says_trying, .. } = &mut self.transcript;
        if let ([only], Some(last)) = (&tries[..], path.last())
            && only.line > last.line
            && !*says_trying
        {
            tries.clear();
        }
    }

    /// Where the goal is next to the start, a grid with its path marked has no marks.
    fn take_bare_grid_as_answer(&mut self) {
        let (task, transcript) = (self.task, &mut self.transcript);
        if task.exercise.marks() == GridMarks::Free
            && !transcript.shows_path()
            && task.neighbours(task.maze.start()).contains(&task.maze.goal())
        {
            transcript.grid = transcript.before.take();
        }
    }

    /// Adds a list of cells to the path. If it begins where the path does, it replaces the path,
    /// unless it ends there too and so is one of several.
    fn add_cells(&mut self, line: usize, cells: &[Position]) {
        let path = &mut self.transcript.path;
        let is_first = |at: Option<&At<Position>>| at.map(|at| &at.value) == cells.first();
        if cells.len() > 1 && is_first(path.first()) {
            if path.last().map(|at| &at.value) != cells.last() {
                path.clear();
            }
        } else if path.len() > 1 && path.last().map(|at| &at.value) == cells.last() {
            // A way to the same end from elsewhere is the answer to another question.
            return;
        } else if cells.len() > 1 && is_first(path.last()) {
            path.pop();
        }
        path.extend(cells.iter().map(|&cell| At { line, value: cell }));
        self.transcript.path_form = PathForm::Cells;
    }

    /// Adds directions to the path, or after a whole path as another. If they can be neither, they
    /// are left unread.
    fn walk(&mut self, moves: Vec<At<Direction>>) {
        let (maze, transcript) = (self.task.maze, &mut self.transcript);
        let Some(line) = moves.first().map(|first| first.line) else { return };
        let last = transcript.path.last().map(|last| last.value);
        let is_whole = moves.iter().fold(maze.start(), |at, way| at.step(way.value)) == maze.goal();
        let is_another = last == Some(maze.goal());
        if last.is_some() && (transcript.path_form != PathForm::Moves || is_another && !is_whole) {
            return transcript.note_unread(line, Part::Path);
        }
        transcript.path_form = PathForm::Moves;
        let last = last.filter(|_| !is_another);
        let mut cell = last.unwrap_or(maze.start());
        transcript.path.extend(last.is_none().then_some(At { line, value: cell }));
        for At { line, value: way } in moves {
            cell = cell.step(way);
            transcript.path.push(At { line, value: cell });
        }
    }

    fn add_grid(&mut self, grid: PrintedGrid) {
        let transcript = &mut self.transcript;
        let has_heading = transcript.grid_heading.is_some();
        let is_due = match self.task.exercise.marks() {
            GridMarks::PathAndDeadEnds => has_heading || transcript.has(Part::Verdict),
            GridMarks::Path => has_heading || transcript.said_solved() == Some(true),
            GridMarks::Free => false,
        };
        if grid.has_marks() || (is_due && transcript.grid.is_none()) {
            transcript.grid = Some(grid);
        } else if !transcript.has(Part::Maze)
            && !transcript.has(Part::Verdict)
            && grid.misshapen_line(self.task.maze).is_none()
        {
            transcript.before = Some(grid);
        }
    }
}
