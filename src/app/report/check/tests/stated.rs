//! Answers in the form that an exercise file states, among all else that programs print.

use crate::{
    app::{
        model::{
            Cause::{self, *},
            Exercise, Task,
        },
        rules::output::judge_output,
    },
    engine::Maze,
};

/// The first path goes down and round. The shortest has two moves.
const MAZE: &str = "S.G\n.#.\n...";

#[track_caller]
fn assert_judged(exercise: &str, outputs: &[(&str, Option<Cause>)]) {
    let (exercise, maze): (_, Maze) = (Exercise::of(exercise), MAZE.parse().unwrap());
    let task = Task::new(&maze, exercise.search(), &exercise).graded();
    for &(output, cause) in outputs {
        let judged = judge_output(task, output.as_bytes(), false);
        assert_eq!(judged.map_or(Some(Incomplete), |it| it.cause()), cause, "{output}");
    }
}

#[test]
fn a_length_is_found_among_other_numbers() {
    assert_judged(
        "answer = { form = 'length', want = 'shortest', no_path = '-1' }",
        &[
            ("2", None),
            ("Lab 7\nMoves: 2\nVisited 8 cells in 3 ms", None),
            ("Size (4-20): Enter 3 rows: 2\nPress Enter", None),
            ("Moves: 6", Some(NotShortest)),
            ("-1", Some(GivesUp)),
            ("Moves: 1\nVisited 2 cells", Some(StepCount)),
        ],
    );
}

#[test]
fn cells_may_have_any_punctuation() {
    assert_judged(
        "maze = { count_from = 1 }\nanswer = { form = 'cells', no_path = 'NO' }",
        &[
            ("3 3\n[1;1]->[1;2]->[1;3]\nno problem", None),
            ("1 1\n1 2\n1 3", None),
            ("1 1\n3 3\n2 3\n1 3", Some(BrokenPath)),
            ("(1,1) (1,2) (2,2) (2,3) (1,3)", Some(ThroughWall)),
            ("NO", Some(GivesUp)),
        ],
    );
}

#[test]
fn directions_follow_the_order_of_the_moves() {
    assert_judged(
        "answer = { form = 'directions', letters = 'DRUL', want = 'first' }",
        &[("Route: DDRRUU\nDONE", None), ("D D R R U U", None), ("RR", Some(DirectionOrder))],
    );
}

#[test]
fn the_answer_counts_and_not_the_workings() {
    assert_judged(
        "answer = { form = 'cells' }",
        &[
            ("debug: (0,0) (0,1) (0,2)\nPath: (0,0) (1,0) (2,0)", Some(BrokenPath)),
            ("(0,0) (0,1) (0,2)\nFinal path:\n(0,0) (1,0) (2,0)", Some(BrokenPath)),
            ("Path: (0,0) (0,1) (0,2)\nVisited: (0,0) (1,0) (2,0)", None),
        ],
    );
}

#[test]
fn an_answer_of_one_move_is_no_part_of_the_tries_before_it() {
    let exercise = Exercise::of("answer = { form = 'directions', letters = 'DRUL' }");
    let maze: Maze = "SG\n..".parse().unwrap();
    let task = Task::new(&maze, exercise.search(), &exercise).graded();
    let cause = |output: &str| judge_output(task, output.as_bytes(), false).unwrap().cause();
    assert_eq!(cause("trying D\ntrying R\npath: R"), None);
    assert!(cause("1. D\n2. R").is_some());
}

#[test]
fn a_grid_may_follow_the_untouched_maze() {
    assert_judged(
        "answer = { form = 'grid', mark = '+', want = 'shortest' }",
        &[
            ("S.G\n.#.\n...\n\nS+G\n.#.\n...", None),
            ("+++\n.#.\n...", None),
            ("S.G\n+#+\n+++", Some(NotShortest)),
        ],
    );
}

#[test]
fn no_path_wins_over_found() {
    assert_judged(
        "answer = { form = 'verdict', found = 'solvable', no_path = 'not solvable' }",
        &[
            ("It is solvable.", None),
            ("It is not solvable.", Some(GivesUp)),
            ("", Some(Incomplete)),
        ],
    );
}
