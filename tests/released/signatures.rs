//! Every function and field, with its type. A change to one stops this file from compiling.

use std::io;

use mazestep::*;

/// Compiles only if each function has this signature.
macro_rules! signatures {
    ($($($function:expr),+ => $type:ty;)+) => { $($(const _: $type = $function;)+)+ };
}

/// Compiles only if each field has this type.
macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),+ })+) => {
        $($(const _: fn($owner) -> $type = |owner| owner.$field;)+)+
    };
}

type Checked<T> = Result<T, ValueError>;

signatures! {
    read => fn(&[u8], ReadOptions) -> Result<Reading, ReadError>;
    solve => fn(&Maze, Search) -> Solution;
    write_result => fn(&mut Vec<u8>, &Solution) -> io::Result<()>;

    Builtin::named => fn(&str) -> Option<Builtin>;
    Builtin::name, Builtin::title, Builtin::text => fn(Builtin) -> &'static str;
    Builtin::maze => fn(Builtin) -> Maze;

    CellSet::of => fn(&Maze, Vec<Position>) -> CellSet;
    CellSet::contains => fn(&CellSet, Position) -> bool;
    CellSet::touches => fn(&CellSet, Position, usize) -> bool;

    Maze::empty => fn(usize, usize) -> Checked<Maze>;
    Maze::resized => fn(&Maze, usize, usize) -> Checked<Maze>;
    Maze::rows, Maze::cols => fn(&Maze) -> usize;
    Maze::start, Maze::goal => fn(&Maze) -> Position;
    Maze::style => fn(&Maze) -> Style;
    Maze::contains, Maze::is_wall, Maze::is_open => fn(&Maze, Position) -> bool;
    Maze::set_wall => fn(&mut Maze, Position, bool) -> Checked<()>;
    Maze::set_ends => fn(&mut Maze, Position, Position) -> Checked<()>;
    Maze::to_text => fn(&Maze) -> String;

    Order::new => fn(&[Direction]) -> Checked<Order>;
    Order::directions => fn(&Order) -> &[Direction];
    Order::rank => fn(&Order, Direction) -> Option<usize>;
    Order::has_diagonals => fn(&Order) -> bool;

    Position::direction_to => fn(Position, Position) -> Option<Direction>;
    ReadError::line_and_column => fn(&ReadError) -> Option<(usize, usize)>;
    Recipe::generate => fn(&Recipe) -> Checked<Maze>;
    Search::for_maze => fn(&Maze) -> Search;
    Search::forgets_dead_ends => fn(Search) -> bool;

    Solution::is_solved => fn(&Solution) -> bool;
    Solution::distance => fn(&Solution) -> Option<f64>;
    Solution::visited => fn(&Solution) -> usize;
    Solver::new => fn(&Maze, Search) -> Solver;
    Solver::finish => fn(Solver) -> Solution;

    Timeline::new => fn(&Maze, Search) -> Timeline;
    Timeline::with_limit => fn(&Maze, Search, usize) -> Timeline;
    Timeline::maze => fn(&Timeline) -> &Maze;
    Timeline::search => fn(&Timeline) -> Search;
    Timeline::step, Timeline::depth, Timeline::path_len => fn(&Timeline) -> usize;
    Timeline::total => fn(&Timeline) -> Option<usize>;
    Timeline::record, Timeline::seek => fn(&mut Timeline, usize);
    Timeline::forward, Timeline::backward => fn(&mut Timeline) -> Option<Event>;
    Timeline::event => fn(&Timeline) -> Option<Event>;
    Timeline::counters => fn(&Timeline) -> Counters;
    Timeline::outcome => fn(&Timeline) -> Option<Outcome>;
    Timeline::path_cells => fn(&Timeline) -> &CellSet;
    Timeline::mark => fn(&Timeline, Position) -> Option<Mark>;
    Timeline::times_entered => fn(&Timeline, Position) -> usize;
    Timeline::obstacle => fn(&Timeline, Position, Direction) -> Option<Obstacle>;
}

fields! {
    Costs { so_far: f64, to_go: f64 }
    Counters { visited: usize, backtracks: usize, repeats: usize, deepest: usize }
    Entry { position: Position, face: Option<Direction>, costs: Option<Costs> }
    Event { kind: EventKind, position: Position, direction: Option<Direction>, depth: usize }
    Position { row: i32, col: i32 }
    ReadOptions { wall: Option<char>, start: Option<Position>, goal: Option<Position> }
    Reading { maze: Maze, guesses: Option<String> }
    Recipe { rows: usize, cols: usize, seed: u64, algorithm: Algorithm, style: Style }
    Recipe { loops: u8, density: u8, solvable: bool }
    Search { mode: Mode, order: Order, keep_dead_ends: bool, corners: Corners }
}

/// Compiles only if each function has this signature, and is `const`.
macro_rules! const_fns {
    ($($function:path [$($argument:ident: $type:ty),+] -> $result:ty;)+) => {
        $(const _: fn($($type),+) -> $result = {
            const fn call($($argument: $type),+) -> $result {
                $function($($argument),+)
            }
            call
        };)+
    };
}

const_fns! {
    Direction::offset [direction: Direction] -> (i32, i32);
    Direction::opposite [direction: Direction] -> Direction;
    Direction::is_diagonal [direction: Direction] -> bool;
    EventKind::name [kind: EventKind] -> &'static str;
    EventKind::is_last [kind: EventKind] -> bool;
    Mode::name [mode: Mode] -> &'static str;
    Mode::is_depth_first [mode: Mode] -> bool;
    Position::new [row: i32, col: i32] -> Position;
    Position::step [position: Position, direction: Direction] -> Position;
    Recipe::new [rows: usize, cols: usize, seed: u64] -> Recipe;
    Search::new [mode: Mode, order: Order] -> Search;
}

/// Auto traits show through an `impl Trait`, so callers may rely on them.
fn shareable<T: Send + Sync>(value: T) -> T {
    value
}

#[test]
fn functions_with_opaque_results_keep_their_bounds() {
    let maze: Maze = ">.<".parse().unwrap();
    let search = Search::for_maze(&maze);
    let solution = solve(&maze, search);
    assert_eq!(shareable(solution.path()).len(), 3);
    assert_eq!(solution.path().last(), Some(Position { row: 0, col: 2 }));
    assert_eq!(shareable(result_rows(&solution)).collect::<Vec<String>>(), [">x<"]);

    let mut timeline = Timeline::new(&maze, search);
    timeline.seek(2);
    let (events, entries): (Vec<Event>, Vec<Entry>) =
        (shareable(timeline.past()).collect(), shareable(timeline.entries(0_usize)).collect());
    assert_eq!((events.len(), entries.len()), (2, 1));

    let sentence = shareable(narrate(events[0], &maze, search));
    drop(maze);
    assert_eq!(sentence.to_string(), "Trying the position of row 0 and column 0");
}
