use super::{
    Maze, Style,
    read::{ONE_CELL_PATH, unmarked_ends, unmarked_style},
};

impl Maze {
    /// The maze in unspaced `#` and `.`, which reads back with the same walls and ends.
    ///
    /// It keeps its [`Style`] if that can show its ends, and otherwise has `S` and `G`.
    ///
    /// ```
    /// use mazestep::Maze;
    ///
    /// let maze: Maze = "A @\n  B".parse()?;
    /// assert_eq!(maze.to_text(), "S.#\n..G\n");
    /// # Ok::<(), mazestep::ReadError>(())
    /// ```
    pub fn to_text(&self) -> String {
        let ends = [self.start(), self.goal()];
        let marks = match self.written_style() {
            Style::Corner => ['>', '<'],
            Style::Letters => ['S', 'G'],
            _ => ['.', '.'],
        };
        let mut text = String::with_capacity(self.area() + self.rows());
        if ends[0] == ends[1] && marks[0] != '.' {
            text.extend([ONE_CELL_PATH, "\n"]);
        }
        let [start, goal] = ends.map(|end| self.index(end));
        for (row, walls) in self.wall_rows().enumerate() {
            text.extend((row * self.cols()..).zip(walls).map(|(index, &is_wall)| match index {
                _ if is_wall => '#',
                _ if index == start => marks[0],
                _ if index == goal => marks[1],
                _ => '.',
            }));
            text.push('\n');
        }
        text
    }

    /// The style that its text has.
    pub(crate) fn written_style(&self) -> Style {
        let needs_no_marks = self.style() == unmarked_style(self)
            && unmarked_ends(self).is_some_and(|(found, _)| found == [self.start(), self.goal()]);
        if needs_no_marks || self.style() == Style::Corner { self.style() } else { Style::Letters }
    }
}
