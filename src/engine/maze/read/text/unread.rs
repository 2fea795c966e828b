//! Names the forms that hold mazes but are not read, each with a way out.

use super::Fault;

const SAMPLE: usize = 50;

/// How other kinds of file begin.
const DOCUMENTS: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "an Office document or a zip file: save the maze as plain text or CSV"),
    (b"\xD0\xCF\x11\xE0", "an Office document: save the maze as plain text or CSV"),
    (b"{\\rtf", "rich text: save the maze as plain text"),
    (b"%PDF-", "a PDF: copy the maze into a text file"),
];

pub fn refuse_documents(bytes: &[u8]) -> Result<(), Fault> {
    let document = DOCUMENTS.iter().find(|(magic, _)| bytes.starts_with(magic));
    document.map_or(Ok(()), |(_, kind)| Err(Fault::new(format!("this is {kind}"))))
}

/// A truer cause for a `text` that was refused, if it is a form that is not read.
pub fn name_the_form(text: &str) -> Option<Fault> {
    if text.contains("<svg") {
        return Some(Fault::new("this is an SVG drawing, which is not read: save it as a PNG"));
    }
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
