//! `mazestep generate`

use std::{
    hash::{BuildHasher, RandomState},
    io::Write,
    path::{Path, PathBuf},
};

use clap::value_parser;
use color_eyre::eyre::{Result, bail};

use super::{Status, args::one_of, note};
use crate::{
    app::{
        model::{
            backtracks::generate_with_backtracks,
            generate_command::{ALGORITHMS, STYLES},
        },
        words::parse_size,
    },
    engine::{Algorithm, MAX_BYTES, Maze, Recipe, Style},
    host::{files::head_of, save::OutputFile},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The size, any border included, such as 21x41
    #[arg(value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: (usize, usize),
    /// The same seed and options always give the same maze [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// S and G; > and < as in the stack exercise; or edge gaps as in the recursive one
    #[arg(long, default_value = "letters", value_parser = one_of(STYLES))]
    style: Style,
    /// Long corridors, many short dead ends, or scattered walls
    #[arg(long, default_value = "backtracker", value_parser = one_of(ALGORITHMS))]
    algorithm: Algorithm,
    /// Knock through this share of the walls between corridors
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(..=100))]
    loops: Option<u8>,
    /// The share of walls, with --algorithm scatter [default: 35]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(..=100))]
    density: Option<u8>,
    /// Leave no path, with 4 moves or with 8
    #[arg(long)]
    unsolvable: bool,
    /// Make the maze's own search back out of at least this many cells
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    min_backtracks: usize,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let -o replace a file that is not a plain grid
    #[arg(long, requires = "output")]
    force: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<Status> {
    match (args.algorithm == Algorithm::Scatter, args.loops, args.density) {
        (true, Some(_), _) => {
            bail!("scattered walls have loops already; --density sets how many walls")
        }
        (false, _, Some(_)) => bail!("--density needs --algorithm scatter"),
        _ => {}
    }
    let output = args.output.as_deref().map(|path| OutputFile {
        path,
        kind: "a plain grid",
        is_of_kind: &holds_plain_grid,
        inputs: &[],
        force: args.force,
    });
    output.as_ref().map(OutputFile::check).transpose()?;
    let mut recipe = Recipe::new(args.size.0, args.size.1, args.seed.unwrap_or_else(fresh_seed));
    (recipe.algorithm, recipe.style, recipe.solvable) =
        (args.algorithm, args.style, !args.unsolvable);
    recipe.loops = args.loops.unwrap_or(recipe.loops);
    recipe.density = args.density.unwrap_or(recipe.density);
    let text = generate_with_backtracks(recipe, args.min_backtracks)?.to_text();
    // The seed is printed first, or it could land on the screen of a mazestep reading the maze.
    note(format_args!("seed {}", recipe.seed));
    match output {
        Some(file) => file.write(text.as_bytes())?,
        None => out.write_all(text.as_bytes())?,
    }
    Ok(Status::Done)
}

/// Whether a file has nothing that `generate` or the editor would not write.
fn holds_plain_grid(path: &Path) -> bool {
    let text = String::from_utf8_lossy(&head_of(path, MAX_BYTES + 1)).replace('\r', "");
    text.parse::<Maze>().is_ok_and(|maze| maze.to_text().trim_end() == text.trim_end())
}

/// A random seed that is short enough to read out to a class.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
