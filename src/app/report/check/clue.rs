//! What points to a cause, in words.

use crate::{
    app::{
        model::Task,
        rules::output::{Clue, Diagnosis},
        transcript::Notation,
        words::listed,
    },
    engine::Direction,
};

pub fn evidence(task: Task<'_>, diagnosis: &Diagnosis) -> Option<String> {
    let clue = sentence(task, diagnosis.clue.as_ref()?);
    Some(match &diagnosis.rival {
        Some(rival) => format!("{clue} Less likely, but it fits too: {}", sentence(task, rival)),
        None => clue,
    })
}

pub fn written(notation: Notation) -> &'static str {
    match (notation.column_first, notation.from_one) {
        (false, false) => "with the row first, and counted from 0",
        (true, false) => "with the column before the row",
        (false, true) => "counted from 1",
        (true, true) => "with the column first, and counted from 1",
    }
}

fn sentence(task: Task<'_>, clue: &Clue) -> String {
    match clue {
        Clue::TriesWritten(notation) => {
            format!("The search is right, but its positions are printed {}.", written(*notation))
        }
        Clue::PathWritten(notation) => {
            format!("The path is right, but it is printed {}.", written(*notation))
        }
        Clue::GridTransposed => "The grid has its rows and columns swapped.".into(),
        Clue::BeginsElsewhere => {
            format!("It begins somewhere other than the start, {}.", task.maze.start())
        }
        Clue::FitsOrder(order) => {
            let asked = task.search.order;
            format!("Its moves fit the order {order}; the order asked for is {asked}.")
        }
        Clue::NeverGoes(ways) => {
            format!("It never goes {}, even where that is open.", listed(ways, "or"))
        }
        Clue::NeverEnters(edges) => {
            format!("It never enters the {}.", listed(edges.iter().copied().map(edge), "or"))
        }
        Clue::NeverMoves => "It never leaves the start. Its test for an open cell, its bounds or \
                             its directions could each do that."
            .into(),
        Clue::KeepsDeadEnds => {
            "It never enters a dead end again. If that is meant, check with --keep-dead-ends."
                .into()
        }
        Clue::NoTryOnWalls => "It prints no try on a wall, so this may not be its first wrong \
                               move. A try at the start of every call would show that."
            .into(),
        Clue::TurnsBackAtExit => "It turns back at the exit: either it takes that edge to be off \
                                  the grid, or a true result is not passed on."
            .into(),
        Clue::SearchesPastGoal => "It comes to the goal, and searches on.".into(),
        Clue::EntersAgain(cell) => format!("It enters {cell} a second time."),
        Clue::EntersWall(cell) => format!("It enters {cell}, which is a wall."),
        Clue::GoesOnFrom(cell) => format!("It goes on from {cell}."),
        Clue::TakesForOffGrid(cell) => format!("It takes {cell} to be off the grid."),
        Clue::StepsOverEdge { from, to } => format!("From {from} it steps over the edge, to {to}."),
        Clue::Jumps(cell) => format!("No move leads to {cell} from a cell that it has tried."),
        Clue::StaysAt(cell) => format!("It never comes back from {cell}."),
        Clue::StopsAtDeadEnd => "It stops at a dead end, instead of going back.".into(),
        Clue::IndexOutside => "The crash is from an index outside an array.".into(),
        Clue::EndlessCalls => "The calls go deeper than this maze has cells.".into(),
        Clue::DepthLimit => "The calls reached the language's limit, as a right search can on a \
                             long path. Raise it with sys.setrecursionlimit or java -Xss."
            .into(),
        Clue::VerdictAlone => {
            "The verdict alone cannot tell why; \"Trying\" lines would show where.".into()
        }
        Clue::MisnamedDirections => "The cells are right, but not the directions named.".into(),
        Clue::Backwards => "The path is printed backwards, as the stack pops it.".into(),
        Clue::HoldsDeadEnds => "The printed path still holds every dead end.".into(),
    }
}

fn edge(side: Direction) -> &'static str {
    match side {
        Direction::Up => "first row",
        Direction::Down => "last row",
        Direction::Left => "first column",
        _ => "last column",
    }
}
