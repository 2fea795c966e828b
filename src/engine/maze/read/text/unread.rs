//! Names the forms that hold mazes but are not read, each with a way out.

use std::collections::BTreeSet;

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
    let lines = text.trim_start().lines().take(SAMPLE).take_while(|line| !line.trim().is_empty());
    let rows: Vec<Vec<&str>> = lines.map(words).collect();
    let has_heading =
        ["N", "E", "S", "W"].iter().all(|side| rows.first().is_some_and(|it| it.contains(side)));
    let is_table = rows.len() > 1 && (has_heading || lists_rooms(&rows) || has_wall_bits(&rows));
    let cause = "this is a table of each room's walls, which is not read: draw the maze as a grid";
    is_table.then(|| Fault::new(cause))
}

fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';', '[', ']'])
        .filter(|word| !word.is_empty())
        .take(SAMPLE)
        .collect()
}

/// Each line has a room's two coordinates, which no other has, and then four flags.
fn lists_rooms(rows: &[Vec<&str>]) -> bool {
    let is_room =
        |row: &Vec<&str>| row.len() == 6 && row[2..].iter().all(|it| ["0", "1"].contains(it));
    let is_new = |at: usize| rows[..at].iter().all(|earlier| earlier[..2] != rows[at][..2]);
    rows.len() > 4 && rows.iter().all(is_room) && (1..rows.len()).all(is_new)
}

/// Each number's bits are a room's walls, and neighbours agree on the wall between them.
fn has_wall_bits(rows: &[Vec<&str>]) -> bool {
    let rooms = |row: &Vec<&str>| -> Option<Vec<u32>> {
        match **row {
            [digits] => digits.chars().map(|digit| digit.to_digit(16)).collect(),
            _ => row.iter().map(|number| number.parse().ok()).collect(),
        }
    };
    let Some(rows) = rows.iter().map(rooms).collect::<Option<Vec<_>>>() else { return false };
    let agree = |[east, west]: [u32; 2]| {
        let mut sides = rows.iter().flat_map(|row| row.windows(2));
        let walls = |two: &[u32]| [two[0] >> east & 1, two[1] >> west & 1];
        sides.clone().any(|two| walls(two) == [1, 1])
            && sides.all(|two| walls(two)[0] == walls(two)[1])
    };
    let kinds: BTreeSet<&u32> = rows.iter().flatten().collect();
    let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len());
    is_rectangle && kinds.len() > 4 && (0..16).map(|bits| [bits / 4, bits % 4]).any(agree)
}
