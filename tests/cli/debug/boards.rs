//! What tells a board from a maze, and programs that are held in other ways than one file with a main.

use std::fs;

use super::{debug, folder_with, has_python, report_on};

const TILES: &str = "
grid = [list('----'), list('#---'), list('----'), list('---#')]
def cover(name):
    free = [(r, c) for r in range(4) for c in range(4) if grid[r][c] == '-']
    if not free:
        return True
    r, c = free[0]
    for other in (r, c + 1), (r + 1, c):
        if other in free:
            grid[r][c] = grid[other[0]][other[1]] = name
            if cover(name + 1):
                return True
            grid[r][c] = grid[other[0]][other[1]] = '-'
    return False
print(cover(0))";
const IN_READING_ORDER: &str = "
bits = [[None, None, 0], [None, 0, None], [1, None, None]]
def fill(at):
    if at == 9:
        return all(sum(row) == 1 for row in bits)
    r, c = divmod(at, 3)
    if bits[r][c] is not None:
        return fill(at + 1)
    for bit in 1, 0:
        bits[r][c] = bit
        if fill(at + 1):
            return True
    bits[r][c] = None
    return False
print('solved' if fill(0) else 'no way')";
const QUEENS_WITH_FLAGS: &str = "
columns, rising, falling, place = [False] * 6, [False] * 12, [False] * 12, [-1] * 6
def put(row):
    if row == 6:
        return True
    for col in range(6):
        if not (columns[col] or rising[row + col] or falling[row - col + 5]):
            place[row] = col
            columns[col] = rising[row + col] = falling[row - col + 5] = True
            if put(row + 1):
                return True
            columns[col] = rising[row + col] = falling[row - col + 5] = False
    return False
print(put(0), place)";
const MARKS_TOO_LATE: &str = "land = [list('~~^'), list('^~^'), list('^^~')]
def drain(r, c):
    if not (0 <= r < 3 and 0 <= c < 3):
        return
    if land[r][c] != '~':
        return
    for way in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        drain(*way)
    land[r][c] = '^'
drain(0, 0)";

#[test]
fn a_right_program_that_fills_a_board_is_no_maze_and_is_not_accused() {
    for program in [TILES, IN_READING_ORDER, QUEENS_WITH_FLAGS].iter().filter(|_| has_python()) {
        let report = report_on("a.py", program);
        assert_eq!(report["puzzle"], "board", "{program}");
        assert_eq!([&report["findings"][0], &report["hints"][0]], [&serde_json::Value::Null; 2]);
    }
}

#[test]
fn a_flood_that_never_ends_is_blamed_on_the_test_that_lets_it_through() {
    if has_python() {
        let finding = &report_on("a.py", MARKS_TOO_LATE)["findings"][0];
        assert_eq!((&finding["cause"], &finding["line"]), (&"revisits".into(), &5.into()));
    }
}

#[test]
fn a_rule_that_is_kept_in_a_tally_leaves_the_answer_open() {
    const ALL_CELLS: &str =
        "grid, empty, count = [[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 2, -1]], 10, 0
def walk(r, c):
    global empty, count
    if not (0 <= r < 3 and 0 <= c < 4) or grid[r][c] < 0:
        return
    if grid[r][c] == 2:
        count += empty == 0
        return
    grid[r][c] = -2
    empty -= 1
    for way in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        walk(*way)
    grid[r][c] = 0
    empty += 1
walk(0, 0)
print('Number of paths:', count)";
    if has_python() {
        assert_eq!(report_on("a.py", ALL_CELLS)["findings"], serde_json::json!([]));
    }
}

#[test]
fn a_search_that_turns_its_start_away_is_not_called_right() {
    for test in ["c <= 0", "maze[r][c] == 0"].iter().filter(|_| has_python()) {
        let program = format!(
            "maze = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]
def go(r, c):
    if not (0 <= r < 3 and 0 <= c < 3) or {test}:
        return False
    maze[r][c] = 2
    return (r, c) == (2, 2) or go(r + 1, c) or go(r, c + 1)
print('Found' if go(0, 0) else 'No path')"
        );
        assert_ne!(report_on("a.py", &program)["answer"], "right", "{test}");
    }
}

#[test]
fn a_module_or_the_folder_stands_for_its_program() {
    if has_python() {
        let folder = folder_with("main.py", "from tiles import cover\nprint(cover(0))");
        fs::write(folder.path().join("tiles.py"), TILES.replace("print(cover(0))", "")).unwrap();
        for program in [".", "tiles.py"] {
            let output = debug(&folder, program);
            assert!(
                output.status == 0 && output.stderr.contains("a board of 4 rows"),
                "{output:?}"
            );
        }
        fs::remove_file(folder.path().join("main.py")).unwrap();
        fs::write(folder.path().join("tiles.py"), "def cover(grid):\n    pass").unwrap();
        debug(&folder, "tiles.py").assert_refused("mazestep debug tiles.py --call 'cover(");
    }
}

#[test]
fn a_finding_in_a_notebook_names_its_cell() {
    if has_python() {
        let cell = |source: &str| serde_json::json!({"cell_type": "code", "source": source});
        let cells = [cell("%matplotlib inline"), cell(MARKS_TOO_LATE)];
        let report = report_on("a.ipynb", &serde_json::json!({ "cells": cells }).to_string());
        let message = report["findings"][0]["message"].as_str().unwrap();
        assert!(message.starts_with("a.ipynb, cell 2, line 5: "), "{message}");
    }
}
