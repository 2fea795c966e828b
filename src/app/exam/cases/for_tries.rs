//! Mazes for an exercise in which every try is judged.

use std::ops::Range;

use super::{
    Demands, Recipe,
    Size::Largest,
    demands::EDGES,
    draw::{Drawer, redrawn},
};
use crate::engine::{Maze, Position};

pub fn recipes<'a>(it: Demands) -> Vec<Recipe<'a>> {
    let corridors = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.corridors(frame);
    let rooms = |drawer: &mut Drawer<'_>, frame: &Maze| drawer.rooms(frame);
    let is_by_goal = |maze: &Maze, cell: Position| cell.direction_to(maze.goal()).is_some();
    let fixed = |name: &str, is_open: fn(&Maze, Position) -> bool| {
        Recipe::new(
            name,
            Largest,
            move |_, frame| redrawn(frame, |cell| is_open(frame, cell)),
            |_| true,
        )
    };
    let shows_swaps = move |ranks: Range<usize>| {
        move |maze: &Maze| {
            ranks
                .clone()
                .filter_map(|rank| it.with_swap(rank))
                .all(|other| other.tries(maze) != it.tries(maze))
        }
    };
    let passes_goal_by = move |maze: &Maze| {
        it.tries(maze).into_iter().filter(|&cell| is_by_goal(maze, cell)).count() > 1
    };

    let mut recipes = vec![
        Recipe::new("deep-dead-end", Largest, corridors, move |maze| it.longest_retreat(maze) >= 8),
        Recipe::new("no-path-loops", Largest, rooms, move |maze| it.is_roomy(maze)),
        Recipe::new("first-choices", Largest, rooms, shows_swaps(0..4)),
        Recipe::new("last-choices", Largest, rooms, shows_swaps(4..7)),
        Recipe::new("goal-in-its-turn", Largest, rooms, passes_goal_by),
        fixed("straight", |maze, cell| {
            cell.row - maze.start().row == (cell.col - maze.start().col).abs()
        }),
        fixed("no-walls", |_, _| true),
        fixed("no-path-every-cell", |maze, cell| cell.direction_to(maze.goal()).is_none()),
        fixed("no-path-walled-in", |_, _| false),
    ];
    recipes.extend(it.search.order.directions().iter().map(|&way| {
        Recipe::new(format!("move-{way}"), Largest, corridors, move |maze| it.needs_move(maze, way))
    }));
    recipes.extend(EDGES.map(|(name, side)| {
        Recipe::new(format!("{name}-edge"), Largest, corridors, move |maze| {
            it.needs_edge(maze, side)
        })
    }));
    recipes
}
