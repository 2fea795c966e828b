//! Any bytes are judged or refused, in the same words however they are cut into chunks, and with
//! nothing in those words that a terminal would act on.

#![no_main]

use std::{num::NonZeroUsize, sync::LazyLock};

use libfuzzer_sys::fuzz_target;
use mazestep::{
    Builtin, Maze, Mode, Search,
    app::{
        model::{Exercise, Task},
        report::check::CheckReport,
        rules::output::{Demand, TranscriptReader},
    },
};

/// The mazes of the transcripts in `tests/data`.
static SAMPLES: LazyLock<[Maze; 2]> = LazyLock::new(|| {
    ["corner", "2"].map(|name| Builtin::named(name).expect("it is built in").maze())
});

/// Mazes that a few short lines can get right: a room, a corridor, no path, and a single step.
static SMALL: LazyLock<[Maze; 4]> = LazyLock::new(|| {
    ["S...\n....\n...G", ">..#\n##.#\n##.<", "S.#.\n..#G", "SG"]
        .map(|text| text.parse().expect("it is a maze"))
});

fuzz_target!(|bytes: &[u8]| {
    // A whole input is a transcript, so that any transcript is a seed. Its end doubles as options.
    for maze in &*SAMPLES {
        let search = Search::for_maze(maze);
        let task = Task::new(maze, search, Exercise::for_mode(Some(search.mode)));
        judge(task, None, [bytes], false);
    }

    let Some((transcript, &[maze, flags])) = bytes.split_last_chunk() else { return };
    let [is_free, strict] = [16, 32].map(|bit| maze & bit != 0);
    let maze = &SMALL[usize::from(maze) % SMALL.len()];
    let [is_stack, keep_dead_ends, any_order, hangs] = [1, 2, 4, 8].map(|bit| flags & bit != 0);
    let mut search = Search::for_maze(maze);
    search.mode = if is_stack { Mode::Stack } else { Mode::Recursive };
    search.keep_dead_ends = keep_dead_ends;
    let exercise = Exercise::for_mode((!is_free).then_some(search.mode));
    let task = Task::new(maze, search, exercise);
    let task = Task { any_order: task.any_order && any_order, strict, ..task };
    let run = NonZeroUsize::new(usize::from(flags >> 4 & 3));
    let chunks = transcript.chunks(1 + usize::from(flags >> 6));
    assert_eq!(judge(task, run, chunks, hangs), judge(task, run, [transcript], hangs));
});

fn judge<'a>(
    task: Task<'_>,
    run: Option<NonZeroUsize>,
    chunks: impl IntoIterator<Item = &'a [u8]>,
    hangs: bool,
) -> String {
    let mut reader = TranscriptReader::new(task, run);
    let wants_more = chunks.into_iter().all(|chunk| reader.feed(chunk) != Demand::Enough);
    if wants_more && hangs {
        while reader.time_out() != Demand::Enough {}
    }
    let words = reader.finish().map_or_else(
        |error| error.to_string(),
        |judged| CheckReport::new(task, &judged).to_string(),
    );
    assert!(!words.contains(|letter: char| letter.is_control() && letter != '\n'), "{words:?}");
    words
}
