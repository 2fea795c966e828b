//! A form for a random maze, with a live preview.

use ratatui::{
    layout::{Margin, Size},
    text::Line,
};
use strum::VariantArray;

use super::cycled;
use crate::{
    app::{
        model::{
            Document,
            generate_command::{ALGORITHMS, STYLES, command, name_of},
        },
        ui::{
            action::Action,
            panes::{Canvas, list_row, preview, status, wrapped},
            regions::Regions,
        },
    },
    engine::{Algorithm, Direction, Maze, Recipe, ValueError},
};

/// The preview is made anew at every key, which must stay instant. `generate` goes further.
const LONGEST_SIDE: u64 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum FormField {
    Rows,
    Columns,
    Algorithm,
    /// Loops, or the density of scattered walls.
    Percent,
    Style,
    Seed,
}

const FIELDS: &[FormField] = FormField::VARIANTS;

#[derive(Debug)]
pub struct Generator {
    recipe: Recipe,
    maze: Result<Maze, ValueError>,
    field: usize,
    /// Digits go after those already typed, instead of starting a new number.
    is_typing: bool,
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        let recipe = Recipe::new(11, 19, seed);
        Self { recipe, maze: recipe.generate(), field: 0, is_typing: false }
    }

    pub fn document(&self) -> Option<Document> {
        let maze = self.maze.clone().ok()?;
        let command_hint = Some(format!("To make it again: {}", command(self.recipe)));
        Some(Document { command_hint, ..Document::new(format!("seed {}", self.recipe.seed), maze) })
    }

    pub fn update(&mut self, action: Action) {
        let (field, before) = (FIELDS[self.field], self.recipe);
        let number = self.number(field);
        let stride = if field == FormField::Percent { 5 } else { 1 };
        match action {
            Action::Move(way @ (Direction::Up | Direction::Down)) => {
                self.field = cycled(self.field, FIELDS.len(), way);
            }
            Action::Move(direction) if field == FormField::Algorithm => {
                self.recipe.algorithm = cycle(&ALGORITHMS, self.recipe.algorithm, direction);
            }
            Action::Move(direction) if field == FormField::Style => {
                self.recipe.style = cycle(&STYLES, self.recipe.style, direction);
            }
            Action::Move(Direction::Left) => self.set(field, number.saturating_sub(stride)),
            Action::Move(_) => self.set(field, number.saturating_add(stride)),
            Action::Digit(Some(digit)) if !self.is_typing => self.set(field, digit.into()),
            Action::Digit(Some(digit)) => {
                self.set(field, number.saturating_mul(10).saturating_add(digit.into()));
            }
            Action::Digit(None) => self.set(field, number / 10),
            Action::Reroll => self.recipe.seed = self.recipe.seed.wrapping_add(1),
            _ => {}
        }
        self.is_typing = matches!(action, Action::Digit(_));
        if self.recipe != before {
            self.maze = self.recipe.generate();
        }
    }

    fn is_scatter(&self) -> bool {
        self.recipe.algorithm == Algorithm::Scatter
    }

    fn number(&self, field: FormField) -> u64 {
        match field {
            FormField::Rows => self.recipe.rows as u64,
            FormField::Columns => self.recipe.cols as u64,
            FormField::Percent if self.is_scatter() => self.recipe.density.into(),
            FormField::Percent => self.recipe.loops.into(),
            FormField::Seed => self.recipe.seed,
            FormField::Algorithm | FormField::Style => 0,
        }
    }

    fn set(&mut self, field: FormField, number: u64) {
        match field {
            FormField::Rows => self.recipe.rows = number.min(LONGEST_SIDE) as usize,
            FormField::Columns => self.recipe.cols = number.min(LONGEST_SIDE) as usize,
            FormField::Percent if self.is_scatter() => self.recipe.density = number.min(100) as u8,
            FormField::Percent => self.recipe.loops = number.min(100) as u8,
            FormField::Seed => self.recipe.seed = number,
            FormField::Algorithm | FormField::Style => {}
        }
    }

    /// A field's name, its value and what it is for.
    fn describe(&self, field: FormField) -> (&'static str, String, &'static str) {
        let number = self.number(field);
        match field {
            FormField::Rows => ("Rows", number.to_string(), "Any border counts too."),
            FormField::Columns => ("Columns", number.to_string(), "Any border counts too."),
            FormField::Algorithm => {
                let about = match self.recipe.algorithm {
                    Algorithm::Backtracker => "Long corridors.",
                    Algorithm::Prim => "Many short dead ends.",
                    _ => "Scattered walls, like the corner maze's.",
                };
                ("Walls", name_of(&ALGORITHMS, &self.recipe.algorithm).into(), about)
            }
            FormField::Percent if self.is_scatter() => {
                ("Density", format!("{number}%"), "The share of walls.")
            }
            FormField::Percent => {
                ("Loops", format!("{number}%"), "The share of inner walls to knock through.")
            }
            FormField::Style => {
                let about = "S and G, or the ends of the stack exercise (corner) or the recursive one (gaps).";
                ("Ends", name_of(&STYLES, &self.recipe.style).into(), about)
            }
            FormField::Seed => {
                ("Seed", number.to_string(), "The same seed always gives the same maze.")
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, regions: Regions) {
        let [form, preview] = regions.form_and_preview(Size::new(28, 16));
        let seed = format!("seed {}", self.recipe.seed);
        status::draw(canvas, regions.status, "a random maze", Line::default(), &seed);
        let inner = canvas.frame(form, "Random maze").inner(Margin::new(0, 1));
        for (row, &field) in FIELDS.iter().enumerate() {
            let (name, value, _) = self.describe(field);
            let text = format!("{name:8} {value}");
            canvas.line(inner, row, list_row(&text, row == self.field, canvas.theme));
        }
        let ((.., about), below) =
            (self.describe(FIELDS[self.field]), inner.inner(Margin::new(1, 0)));
        for (row, line) in (FIELDS.len() + 1..).zip(wrapped(about, below.width)) {
            canvas.line(below, row, line.style(canvas.theme.quiet()));
        }
        match &self.maze {
            Ok(maze) => preview::draw_made(canvas, preview, "Preview", maze, &command(self.recipe)),
            Err(error) => preview::draw_words(canvas, preview, "Preview", &error.to_string()),
        }
    }
}

/// The value listed to the left or right of `value`.
fn cycle<T: Copy + PartialEq>(names: &[(&str, T)], value: T, direction: Direction) -> T {
    let at = names.iter().position(|&(_, listed)| listed == value).unwrap_or(0);
    names[cycled(at, names.len(), direction)].1
}
