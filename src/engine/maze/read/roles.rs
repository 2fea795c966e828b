//! Gives each symbol of a grid its role: from the options, from custom, or from its count.

use super::{
    alphabet::Alphabet,
    error::Fault,
    find::Found,
    guess::{Evidence, Guess},
    options::{ReadOptions, Role},
    symbol::{DIGITS, FLOORS, GOALS, JUNK, STARTS, Set, TRAILS},
    walls::{Census, Wall},
};

/// The likeliest roles of a grid's symbols.
pub struct Roles<'a> {
    pub census: Census<'a>,
    pub alphabet: &'a Alphabet,
    pub options: &'a ReadOptions,
    /// For each symbol that the grid has, unless it is a stray.
    known: Vec<(u8, Role)>,
    pub guesses: Vec<Guess>,
    /// The first reason not to trust them.
    pub doubt: Option<Fault>,
}

impl<'a> Roles<'a> {
    pub fn infer(found: &'a Found, alphabet: &'a Alphabet, options: &'a ReadOptions) -> Self {
        let (grid, numbers) = (&found.grid, found.numbers);
        let mut known = alphabet.roles(options);
        known.retain(|&(symbol, _)| grid.used.has(symbol));
        let places = |symbol: u8| memchr::memchr_iter(symbol, &grid.cells);
        let free = (0..=u8::MAX).filter(|&it| grid.used.has(it) && known.iter().all(|k| k.0 != it));
        let (repeated, mut lone): (Vec<u8>, Vec<u8>) = free
            .filter(|&it| it.is_ascii() && it != JUNK)
            .partition(|&it| places(it).nth(1).is_some());
        lone.sort_by_cached_key(|&symbol| places(symbol).next());
        let marked = known.iter().filter(|(_, role)| matches!(role, Role::Start | Role::Goal));
        let ends = [options.start, options.goal].into_iter().filter_map(|end| grid.cell(end?));
        let ends = ends.chain(marked.filter_map(|&(symbol, _)| places(symbol).next())).collect();
        let has_named_floor = known.iter().any(|&(_, role)| role == Role::Floor);
        let census = Census { grid, repeated, lone, ends, numbers, has_named_floor };
        let mut roles = Self { census, alphabet, options, known, guesses: Vec::new(), doubt: None };
        let named: Vec<(char, Role)> = options.roles().collect();
        let clash = named.iter().find(|a| named.iter().any(|b| a.0 == b.0 && a.1 != b.1));
        roles.doubt =
            clash.map(|(symbol, _)| Fault::new(format!("the options give {symbol:?} two roles")));
        if options.wall.is_none() {
            roles.find_wall();
        }
        roles.find_floor();
        roles.find_ends();
        roles
    }

    pub fn of(&self, symbol: u8) -> Option<Role> {
        self.known.iter().find(|known| known.0 == symbol).map(|known| known.1)
    }

    pub fn with(&self, role: Role) -> impl Iterator<Item = u8> {
        self.known.iter().filter(move |known| known.1 == role).map(|known| known.0)
    }

    /// Gives `role` to those of `symbols` that the grid has and that have none yet.
    fn give(&mut self, symbols: &[u8], role: Role) {
        for &symbol in symbols {
            if self.census.has(symbol) && self.of(symbol).is_none() {
                self.known.push((symbol, role));
            }
        }
    }

    fn without_role(&self, symbols: &[u8]) -> Vec<u8> {
        symbols.iter().copied().filter(|&symbol| self.of(symbol).is_none()).collect()
    }

    /// The options that give `role` to `symbols`, and keep the walls.
    pub fn flags(&self, symbols: &[u8], role: Role) -> String {
        let walls = self.with(Role::Wall).map(|wall| (wall, Role::Wall));
        let added = walls.chain(symbols.iter().map(|&symbol| (symbol, role)));
        let added = added.map(|(symbol, role)| (self.alphabet.shown(symbol), role));
        let added = added.filter(|added| self.options.roles().all(|named| named.0 != added.0));
        let options = self.options.with_roles(self.options.roles().chain(added));
        options.map_or_else(|_| "--wall and --floor".into(), |options| options.flags())
    }

    fn find_wall(&mut self) {
        let wall = match self.census.wall() {
            Wall::None => return,
            Wall::Is(wall, evidence) => {
                if (wall, evidence) != (b'#', Evidence::Custom) {
                    self.guesses.push(Guess::Wall(self.alphabet.shown(wall), evidence));
                }
                wall
            }
            Wall::Unsure(mut rivals) => {
                let likeliest = rivals[0];
                rivals.truncate(2);
                rivals.sort_unstable();
                let kind = if rivals == DIGITS { "digit" } else { "symbol" };
                let first = self.flags(&rivals[..1], Role::Wall);
                let second = match *rivals {
                    [_, other] => self.flags(&[other], Role::Wall),
                    _ => self.flags(&rivals, Role::Floor),
                };
                let cause = format!(
                    "cannot tell which {kind} is the wall: say so with {first} or {second}"
                );
                self.doubt = Some(Fault::new(cause));
                likeliest
            }
        };
        self.give(&[wall], Role::Wall);
        self.place_other_case(wall);
    }

    /// An `x` among walls of `X` may be more wall, or a solver's trail.
    fn place_other_case(&mut self, wall: u8) {
        let (twin, grid) = (wall ^ b' ', self.census.grid);
        if !wall.eq_ignore_ascii_case(&b'x') || !self.census.has(twin) || !self.census.has_floor() {
            return;
        }
        let gaps = grid.edge().filter(|it| !it.eq_ignore_ascii_case(&wall)).count();
        if gaps <= 2 && grid.edge().filter(|&it| it == twin).count() + gaps > 2 {
            self.give(&[twin], Role::Wall);
            self.guesses.push(Guess::Wall(twin.into(), Evidence::Frame));
        } else if grid.pieces(&Set::of(&[&[twin], STARTS, GOALS]), 2) > 1 {
            self.doubt.get_or_insert(self.unplaced(
                twin,
                "a wall or floor",
                [Role::Wall, Role::Floor],
            ));
        }
    }

    fn unplaced(&self, symbol: u8, choice: &str, roles: [Role; 2]) -> Fault {
        let [first, second] = roles.map(|role| self.flags(&[symbol], role));
        let (shown, grid) = (self.alphabet.shown(symbol), self.census.grid);
        let offset = grid.offset(memchr::memchr(symbol, &grid.cells).unwrap_or(0));
        Fault::at(
            offset,
            format!("cannot tell if {shown:?} is {choice}: say so with {first} or {second}"),
        )
    }

    fn find_floor(&mut self) {
        let grid = self.census.grid;
        let walls: Vec<u8> = self.with(Role::Wall).collect();
        let is_named_digit = self.options.wall.is_some_and(|wall| "01".contains(wall));
        let is_binary = is_named_digit || walls.iter().all(|wall| DIGITS.contains(wall));
        let digits = self.without_role(DIGITS);
        let commonest = self.without_role(&self.census.repeated).into_iter();
        if is_binary && digits.iter().any(|&digit| self.census.has(digit)) && self.is_in_digits() {
            // Digits say what every cell is, so a dot among them is a slip.
            return self.give(DIGITS, Role::Floor);
        } else if !self.census.has_floor()
            && let Some(floor) = commonest.max_by_key(|&symbol| grid.count(symbol))
            && (!Set::of(&[STARTS, GOALS]).has(floor) || grid.count(floor) > 2)
        {
            self.give(&[floor], Role::Floor);
            if !TRAILS.contains(&floor) {
                self.guesses.push(Guess::Floor(self.alphabet.shown(floor)));
            }
        }
        self.give(FLOORS, Role::Floor);
    }

    /// Whether no usual floor is commoner than the digit that is not the wall.
    fn is_in_digits(&self) -> bool {
        let count = |symbols: &[u8]| -> usize {
            let present = self.without_role(symbols).into_iter().filter(|&it| self.census.has(it));
            present.map(|symbol| self.census.grid.count(symbol)).sum()
        };
        let floors = count(FLOORS);
        floors == 0 || count(DIGITS) >= floors
    }

    fn find_ends(&mut self) {
        let named = [self.options.start_symbol, self.options.goal_symbol];
        for (named, letters, role) in
            [(named[0], STARTS, Role::Start), (named[1], GOALS, Role::Goal)]
        {
            self.give(letters, if named.is_some() { Role::Floor } else { role });
        }
        let mut lone = self.without_role(&self.census.lone);
        if lone.iter().all(u8::is_ascii_digit) {
            lone.sort_unstable();
        }
        let is_pac_man = self.with(Role::Start).any(|start| start.eq_ignore_ascii_case(&b'P'));
        let has_dots = self.census.has(b'.') && self.of(b'.') == Some(Role::Floor);
        let is_missing =
            |role: Role, named: Option<char>| named.is_none() && self.with(role).next().is_none();
        let missing = [is_missing(Role::Start, named[0]), is_missing(Role::Goal, named[1])];
        // Its fruit is no reason to give up a single dot.
        let is_one_dot = self.census.lone.contains(&b'.');
        // With no floor and no wall, these are letters of words.
        let has_ground = self.with(Role::Wall).chain(self.with(Role::Floor)).next().is_some();
        match (missing, &*lone) {
            _ if !has_ground => {}
            ([false, true], _) if is_pac_man && has_dots && (is_one_dot || lone.is_empty()) => {
                self.known.retain(|known| known.0 != b'.');
                self.give(b".", Role::Goal);
            }
            ([true, true], &[start, goal]) => {
                self.known.extend([(start, Role::Start), (goal, Role::Goal)]);
            }
            ([true, false], &[start]) => self.give(&[start], Role::Start),
            ([false, true], &[goal]) => self.give(&[goal], Role::Goal),
            ([true, true], &[goal @ b'2'..=b'9'])
                if self.census.has(b'0') && self.census.has(b'1') =>
            {
                self.give(&[goal], Role::Goal);
            }
            ([true, true], &[mark]) if TRAILS.contains(&mark) && self.census.ends.len() < 2 => {
                let grid = self.census.grid;
                // On the edge, it is a solver's first step.
                if grid.edge().all(|symbol| symbol != mark) {
                    self.doubt.get_or_insert(self.unplaced(
                        mark,
                        "an end or floor",
                        [Role::Start, Role::Floor],
                    ));
                }
            }
            _ => {}
        }
        self.give(TRAILS, Role::Floor);
        for end in self.census.ends.clone() {
            let symbol = self.census.grid.cells[end];
            if self.census.lone.contains(&symbol) {
                self.give(&[symbol], Role::Floor);
            }
        }
    }
}
