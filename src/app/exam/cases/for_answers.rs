//! Mazes for an exercise in which only the answer is judged. Each makes one kind of faulty solver
//! give a wrong answer.

use super::{
    Demands, Recipe,
    Size::{Largest, Small, Smallest, Tall, Wide},
    demands::{EDGES, defeats_wall_follower},
    draw::{Drawer, redrawn},
};
use crate::{
    app::model::{Ends, Exercise, Want},
    engine::{Direction, Maze},
};

pub fn recipes<'a>(exercise: &Exercise) -> Vec<Recipe<'a>> {
    let (rules, it) = (&exercise.maze, Demands::of(exercise));
    let corridors = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.corridors(frame);
    let loops = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.loops(frame);
    let rooms = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.rooms(frame);
    let comb = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.comb(frame);
    let snake = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.snake(frame);
    let retreats = move |maze: &Maze| it.in_each_order().all(|it| it.longest_retreat(maze) >= 2);
    let is_far = move |maze: &Maze| it.path(maze).len() + 3 >= maze.rows() + maze.cols();
    // With its ends fixed in the corners, a maze can be left only over two of its edges.
    let over = |(name, side): (&str, Direction), can_be_left: bool| {
        let demand = move |maze: &Maze| it.tempts_to_wrap(maze, side);
        (can_be_left && !rules.walled)
            .then(|| Recipe::new(format!("no-path-over-{name}"), Small, rooms, demand))
    };
    let ([top, bottom, left, right], is_free) = (EDGES, rules.fixed_ends(rules.sizes[0]).is_none());
    let rim = |name: &str, barrier: Direction| {
        Some(Recipe::new(name, Small, move |drawer, frame| drawer.rim(frame, barrier), |_| true))
    };
    let moves = rules.moves.directions().iter().map(|&way| {
        Some(Recipe::new(format!("move-{way}"), Small, corridors, move |maze| {
            it.needs_move(maze, way)
        }))
    });

    let [choice, second_choice, third_choice] = choices(exercise.answer.want, it);
    let most_telling = [
        Some(Recipe::new("dead-ends", Small, corridors, retreats)),
        Some(Recipe::new("no-path-loops", Small, rooms, move |maze| {
            it.is_roomy(maze) && it.has_loop(maze)
        })),
        choice,
        Some(Recipe::new("longest", Largest, snake, |_| true)),
        Some(Recipe::new("wide", Wide, loops, is_far)),
        over(top, true),
        second_choice,
        Some(Recipe::new("tall", Tall, loops, is_far)),
        (rules.ends == Ends::Anywhere)
            .then(|| Recipe::new("island", Small, loops, defeats_wall_follower)),
        it.forbids_a_move()
            .then(|| Recipe::new("no-path-diagonal", Small, rooms, Demands::tempts_to_cut_corners)),
        is_free.then(|| {
            Recipe::new("next-to-goal", Smallest, corridors, move |maze| it.path(maze).len() == 2)
        }),
        third_choice,
        (exercise.answer.want == Want::First)
            .then(|| Recipe::new("doubles-back", Small, rooms, move |maze| it.passes_itself(maze))),
        over(left, rules.ends != Ends::OtherCorners),
        Some(Recipe::new("largest", Largest, loops, is_far)),
        Some(Recipe::new("loops", Small, rooms, move |maze| {
            it.has_loop(maze) && it.longest_retreat(maze) >= 4
        })),
        Some(Recipe::new("most-floor", Largest, comb, |_| true)),
        rim("corners-clockwise", Direction::Down),
        rim("corners-anticlockwise", Direction::Right),
        Some(Recipe::new(
            "no-path-walled-in",
            Small,
            |_, frame| redrawn(frame, |_| false),
            |_| true,
        )),
    ];
    let others = [over(bottom, is_free), over(right, is_free)];
    most_telling.into_iter().chain(moves).chain(others).flatten().collect()
}

/// Mazes with several paths, of which a faulty solver takes another than the wanted one.
fn choices<'a>(want: Want, it: Demands) -> [Option<Recipe<'a>>; 3] {
    let rooms = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.rooms(frame);
    let loops = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.loops(frame);
    let shows_swap = move |rank: usize| {
        move |maze: &Maze| it.with_swap(rank).is_none_or(|other| other.path(maze) != it.path(maze))
    };
    let is_longer_in_most_orders = move |maze: &Maze| {
        let longer = it.in_each_order().filter(|it| it.hides_shortest(maze)).count();
        2 * longer >= it.in_each_order().count()
    };
    match want {
        Want::Any => [None, None, None],
        Want::Shortest => [
            Recipe::new("two-ways", Small, rooms, move |maze| {
                it.in_each_order().all(|it| it.hides_shortest(maze))
            }),
            Recipe::new("long-way-round", Wide, loops, is_longer_in_most_orders),
            Recipe::new("short-cut", Small, loops, is_longer_in_most_orders),
        ]
        .map(Some),
        Want::First => [("first-choice", 0), ("second-choice", 1), ("third-choice", 2)]
            .map(|(name, rank)| Some(Recipe::new(name, Small, rooms, shows_swap(rank)))),
    }
}
