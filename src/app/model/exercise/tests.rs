use super::{built_in::NoFolder, *};

fn parse(text: &str) -> Result<Exercise, ExerciseError> {
    Exercise::parse(text, &mut NoFolder)
}

#[test]
fn a_menu_is_known_by_its_words_in_any_layout() {
    for (greeting, name) in [
        ("E\t\tEnter Maze Information\nQ\t\tQuit", Some("stack")),
        ("Choice   Action\nWhat action?", Some("stack")),
        ("*** SELECT A MAZE ***", Some("recursive")),
        ("1) Maze #1\n2) Maze #2", Some("recursive")),
        ("Maze 1 has no start", None),
        ("", None),
    ] {
        assert_eq!(Exercise::recognise(greeting).map(|(found, _)| &*found.name), name);
    }
}

#[test]
fn a_maze_is_written_in_the_exercises_symbols() {
    let exercise = parse(
        r#"
        maze = { wall = "1", floor = "0", start = "", separator = " ", count_from = 1 }
        run = { args = ["{file}", "{cols}"], stdin = "{start_row},{start_col}", file = "{rows}\n{maze}" }
        "#,
    );
    let input = exercise.unwrap().input_for(&[&"#S.\n..G".parse().unwrap()], Pause::Never);
    assert_eq!((&*input.stdin("m"), &*input.file), ("1,2", "2\n1 0 0\n0 0 G\n"));
    assert_eq!(input.args("m"), ["m", "3"]);
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    for (table, mistake, cause) in [
        ("maze", "wal = '*'", "unknown field `wal`"),
        ("maze", "moves = 6", "4 or 8"),
        ("maze", "moves = ['up', 'sideways']", "not a direction"),
        ("maze", "sizes = ['9x9', '5x5']", "more rows"),
        ("maze", "floor = '#'", "same symbol"),
        ("maze", "start = ''", "where the ends are"),
        ("maze", "generated = 0", "no maze"),
        ("run", "stdin = '{grid}'", "{grid} is not filled in"),
        ("run", "stdin = ''", "never gets the maze"),
        ("run", "seconds = 0", "seconds"),
        ("run", "files = ['Driver.java']", "Driver.java: no such file"),
        ("run", "file_name = '../maze.txt'", "no folder"),
        ("answer", "want = 'longest'", "unknown variant"),
        ("answer", "want = 'shortest'", "needs a form"),
        ("answer", "form = 'grid'", "needs the path's mark"),
        ("answer", "letters = 'UD'\nform = 'directions'", "4 different letters"),
        ("[case]", "maze = 'lost.txt'", "lost.txt"),
        ("[case]", "points = -1\nmaze = '1'", "points are from 0"),
    ] {
        let error = parse(&format!("name = 'lab'\n[{table}]\n{mistake}")).unwrap_err().to_string();
        assert!(error.starts_with("line 3: ") && error.contains(cause), "{mistake}: {error}");
    }
}

#[test]
fn points_add_up_exactly() {
    let tenth = Points::try_from(0.1).unwrap();
    let json =
        |count: usize| serde_json::to_string(&vec![tenth; count].into_iter().sum::<Points>());
    assert_eq!([json(3).unwrap(), json(20).unwrap()], ["0.3", "2"]);
}
