//! Mazes that are written as text.
//!
//! ```text
//! bytes -> decode -> choose one of several -> find the grid -> roles -> ends -> Maze
//!                                             (rows, headings, array or drawing)
//! ```

mod alphabet;
mod apply;
mod array;
mod decode;
mod drawing;
mod find;
mod grid;
mod headings;
mod inventory;
mod lexer;
mod line;
mod map;
mod roles;
mod rows;
mod several;
mod sizes;
mod spaces;
mod stated;
mod surroundings;
mod symbol;
mod table;
mod unread;
mod walls;

use super::{
    Fault, Guess, ReadOptions, ReadSetting, Reading, Role,
    ends::{self, EndClues, ONE_CELL_PATH, WrittenEnds},
    fault::{picked, refuse_symbols},
    pieces,
};
use alphabet::Alphabet;
use roles::SymbolRoles;

pub use inventory::{Inventory, SymbolTally, inventory};

pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Reading, Fault> {
    let (text, alphabet) = decode::decode(bytes, &options)?;
    let reading = if map::is_map(&text) {
        read_map(&text, options)
    } else {
        let reads_alone = |part: &str| read_grid(part, part, &alphabet, options).is_ok();
        several::choose(&text, &alphabet, options, reads_alone)
            .and_then(|chosen| read_grid(&chosen, &text, &alphabet, options))
    };
    reading.map_err(|fault| {
        unread::name_the_form(&text).unwrap_or(fault).quote(&text, |it| alphabet.shown(it))
    })
}

fn read_map(text: &str, options: ReadOptions) -> Result<Reading, Fault> {
    refuse_symbols(options, "a Moving AI map, whose letters are fixed")?;
    picked(options.pick, 1)?;
    if options.cell.is_some_and(|width| width.get() > 1) {
        return Err(Fault::new("a cell of a Moving AI map is always one character wide"));
    }
    ends::place(map::read(text)?, &EndClues::default(), options, Vec::new())
}

/// Reads the one maze in `text`, which is a part of the file `whole`.
fn read_grid(
    text: &str,
    whole: &str,
    alphabet: &Alphabet,
    options: ReadOptions,
) -> Result<Reading, Fault> {
    let found = find::grid(text, &alphabet.roles(&options), &options)?;
    let is_drawing = found.form == table::Form::Drawing;
    if is_drawing && options.symbol_of(Role::Wall).is_some() {
        refuse_symbols(options, "a drawing, whose lines are the walls")?;
    }
    let roles = SymbolRoles::infer(&found, alphabet, &options);
    let (maze, marks) = roles.apply(text)?;
    // Marks are surer than a program's variables, which may be about something else.
    let stated = || {
        let mut parts = [text, whole].into_iter();
        let stated = parts.find_map(|part| stated::ends(part, &found))?;
        let pairs = [0, 1].map(|end| stated.pairs[end].filter(|_| marks[end].is_empty()));
        Some(WrittenEnds { pairs, ..stated }).filter(|_| pairs != [None, None])
    };
    let clues = EndClues {
        written: found.written.or_else(stated),
        start_is_goal: text[..found.span.start].contains(ONE_CELL_PATH),
        allows_wide_gaps: true,
        marks,
    };
    let reading =
        ends::place(maze, &clues, options, [found.guesses.clone(), roles.guesses].concat())?;
    Ok(Reading { has_symbols: !is_drawing, ..reading })
}
