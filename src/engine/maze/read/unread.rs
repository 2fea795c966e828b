//! Names the forms that are mazes but are not read, once a file has been refused.

use super::error::Fault;

const SAMPLE: usize = 50;

/// The refusal of a table that lists each room's walls, if `text` is one.
pub fn table_of_walls(text: &str) -> Option<Fault> {
    let rows: Vec<&str> = text
        .trim_start()
        .lines()
        .map(str::trim)
        .take(SAMPLE)
        .take_while(|row| !row.is_empty())
        .collect();
    let is_table =
        rows.len() > 1 && (has_compass_heading(rows[0]) || lists_rooms(&rows) || is_hex(&rows));
    is_table.then(|| {
        Fault::new(
            "this is a table of each room's walls, which is not read: draw the maze as a grid",
        )
    })
}

fn has_compass_heading(line: &str) -> bool {
    ["N", "E", "S", "W"].iter().all(|side| line.split(',').take(8).any(|cell| cell.trim() == *side))
}

/// Each line has a room's two coordinates, which no other has, and then four flags.
fn lists_rooms(rows: &[&str]) -> bool {
    let room = |row: &&str| {
        let numbers = row.split_whitespace().take(7).map(|word| word.parse().ok());
        match *numbers.collect::<Option<Vec<u32>>>()? {
            [x, y, 0..=1, 0..=1, 0..=1, 0..=1] => Some((x, y)),
            _ => None,
        }
    };
    let rooms: Option<Vec<_>> = rows.iter().map(room).collect();
    rooms.is_some_and(|rooms| {
        rooms.len() > 4 && (1..rooms.len()).all(|at| !rooms[..at].contains(&rooms[at]))
    })
}

/// Each digit's bits are a room's walls, and neighbours agree on the wall between them.
fn is_hex(rows: &[&str]) -> bool {
    const EAST: u32 = 2;
    const WEST: u32 = 8;
    rows.iter().all(|row| {
        let rooms: Option<Vec<u32>> = row.chars().map(|digit| digit.to_digit(16)).collect();
        rooms.is_some_and(|rooms| {
            rooms[0] & WEST != 0
                && rooms.windows(2).all(|two| (two[0] & EAST == 0) == (two[1] & WEST == 0))
        })
    })
}
