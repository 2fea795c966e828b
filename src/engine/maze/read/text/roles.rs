//! Gives each symbol of a grid its role: from the options, from custom, or from its count.

use super::{
    Fault, Guess, ReadOptions, ReadSetting, Role,
    alphabet::Alphabet,
    find::FoundGrid,
    symbol::{DIGITS, FLOORS, GOALS, JUNK, STARTS, SymbolSet, TRAILS},
    walls::{FRAMES, UnnamedSymbols, Wall},
};

/// The likeliest roles of a grid's symbols.
pub struct SymbolRoles<'a> {
    pub counts: UnnamedSymbols<'a>,
    pub alphabet: &'a Alphabet,
    pub options: &'a ReadOptions,
    /// For each symbol that the grid has, unless it is a stray.
    known: Vec<(u8, Role)>,
    pub guesses: Vec<Guess>,
    /// The first reason not to trust them.
    pub doubt: Option<Fault>,
}

impl<'a> SymbolRoles<'a> {
    pub fn infer(found: &'a FoundGrid, alphabet: &'a Alphabet, options: &'a ReadOptions) -> Self {
        let (grid, written) = (&found.grid, found.written);
        let mut known = alphabet.roles(options);
        known.retain(|&(symbol, _)| grid.used.has(symbol));
        let places = |symbol: u8| memchr::memchr_iter(symbol, &grid.cells);
        let free = grid.used.iter().filter(|&it| known.iter().all(|known| known.0 != it));
        let (repeated, mut lone): (Vec<u8>, Vec<u8>) = free
            .filter(|&it| it.is_ascii() && it != JUNK)
            .partition(|&it| places(it).nth(1).is_some());
        lone.sort_by_cached_key(|&symbol| places(symbol).next());
        let marked = known.iter().filter(|(_, role)| matches!(role, Role::Start | Role::Goal));
        let ends = [options.start, options.goal].into_iter().filter_map(|end| grid.cell(end?));
        let ends = ends.chain(marked.filter_map(|&(symbol, _)| places(symbol).next())).collect();
        let has_named_floor = known.iter().any(|&(_, role)| role == Role::Floor);
        let counts = UnnamedSymbols { grid, repeated, lone, ends, written, has_named_floor };
        let mut roles = Self { counts, alphabet, options, known, guesses: Vec::new(), doubt: None };
        let named: Vec<(char, Role)> = options.roles().collect();
        let clash = named.iter().find(|a| named.iter().any(|b| a.0 == b.0 && a.1 != b.1));
        roles.doubt =
            clash.map(|(symbol, _)| Fault::new(format!("the options give {symbol:?} two roles")));
        if options.symbol_of(Role::Wall).is_none() {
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
            if self.counts.has(symbol) && self.of(symbol).is_none() {
                self.known.push((symbol, role));
            }
        }
    }

    fn without_role(&self, symbols: &[u8]) -> Vec<u8> {
        symbols.iter().copied().filter(|&symbol| self.of(symbol).is_none()).collect()
    }

    /// The options that give `role` to `symbols`, and keep the walls.
    pub fn options_with(&self, symbols: &[u8], role: Role) -> Option<ReadOptions> {
        let walls = self.with(Role::Wall).map(|wall| (wall, Role::Wall));
        let added = walls.chain(symbols.iter().map(|&symbol| (symbol, role)));
        let added = added.map(|(symbol, role)| (self.alphabet.shown(symbol), role));
        let added = added.filter(|added| self.options.roles().all(|named| named.0 != added.0));
        self.options.with_roles(self.options.roles().chain(added)).ok()
    }

    fn find_wall(&mut self) {
        if let Some(outer) = self.counts.outer_wall() {
            self.add_wall(outer, FRAMES);
            // What shows in the frame's gaps is floor, as if the ends had been given there.
            let counts = &mut self.counts;
            counts.repeated.retain(|&symbol| symbol != outer);
            counts
                .ends
                .extend(counts.grid.edge_cells().filter(|&it| counts.grid.cells[it] != outer));
        }
        match self.counts.wall() {
            Wall::None => {}
            Wall::Is(wall, reason) => {
                self.add_wall(wall, reason);
                self.place_other_case(wall);
            }
            Wall::Unsure(rivals) => {
                let kind = if rivals.iter().all(u8::is_ascii_digit) { "digit" } else { "symbol" };
                let other = match *rivals {
                    [_, other, ..] => self.options_with(&[other], Role::Wall),
                    _ => self.options_with(&rivals, Role::Floor),
                };
                let readings = [self.options_with(&rivals[..1], Role::Wall), other];
                let doubt = Fault::new(format!("cannot tell which {kind} is the wall"));
                self.doubt = Some(doubt.suggest(readings.into_iter().flatten()));
                self.give(&rivals[..1], Role::Wall);
            }
        }
    }

    fn add_wall(&mut self, wall: u8, reason: &str) {
        self.give(&[wall], Role::Wall);
        if wall != b'#' || !reason.is_empty() {
            let claim = format!("{} is the wall{reason}", self.alphabet.shown(wall));
            self.guesses.push(Guess::new(claim, &[ReadSetting::Wall]));
        }
    }

    /// An `x` among walls of `X` may be more wall, a door, or a solver's trail.
    fn place_other_case(&mut self, wall: u8) {
        let (twin, grid) = (wall ^ b' ', self.counts.grid);
        if !wall.eq_ignore_ascii_case(&b'x') || !self.counts.has(twin) || !self.counts.has_floor() {
            return;
        }
        let gaps = grid.edge().filter(|it| !it.eq_ignore_ascii_case(&wall)).count();
        let on_edge = grid.edge().filter(|&it| it == twin).count();
        if gaps <= 2 && on_edge + gaps > 2 {
            self.add_wall(twin, FRAMES);
        } else if on_edge < grid.count(twin)
            && !grid.is_one_piece(&SymbolSet::of(&[&[twin], STARTS, GOALS]))
        {
            self.doubt_between(twin, "a wall or floor", [Role::Wall, Role::Floor]);
        }
    }

    fn doubt_between(&mut self, symbol: u8, choice: &str, roles: [Role; 2]) {
        let (shown, grid) = (self.alphabet.shown(symbol), self.counts.grid);
        let offset = grid.offset(memchr::memchr(symbol, &grid.cells).unwrap_or(0));
        let readings = roles.into_iter().filter_map(|role| self.options_with(&[symbol], role));
        let doubt =
            Fault::at(offset, format!("cannot tell if {shown:?} is {choice}")).suggest(readings);
        self.doubt.get_or_insert(doubt);
    }

    fn find_floor(&mut self) {
        let grid = self.counts.grid;
        let walls: Vec<u8> = self.with(Role::Wall).collect();
        let is_named_digit =
            self.options.symbol_of(Role::Wall).is_some_and(|wall| "01".contains(wall));
        let is_binary = is_named_digit || walls.last().is_none_or(|wall| DIGITS.contains(wall));
        let digits = self.without_role(DIGITS);
        let commonest = self.without_role(&self.counts.repeated).into_iter();
        if is_binary && digits.iter().any(|&digit| self.counts.has(digit)) && self.is_in_digits() {
            // Digits say what every cell is, so a dot among them is a slip.
            return self.give(DIGITS, Role::Floor);
        } else if !self.counts.has_floor()
            && let Some(floor) = commonest.max_by_key(|&symbol| grid.count(symbol))
            && (!SymbolSet::of(&[STARTS, GOALS]).has(floor) || grid.count(floor) > 2)
        {
            self.give(&[floor], Role::Floor);
            if !TRAILS.contains(&floor) {
                let claim = format!("{} is floor", self.alphabet.shown(floor));
                self.guesses.push(Guess::new(claim, &[ReadSetting::Floor]));
            }
        }
        self.give(FLOORS, Role::Floor);
    }

    /// Whether no usual floor is commoner than the digit that is not the wall.
    fn is_in_digits(&self) -> bool {
        let count = |symbols: &[u8]| -> usize {
            let present = self.without_role(symbols).into_iter().filter(|&it| self.counts.has(it));
            present.map(|symbol| self.counts.grid.count(symbol)).sum()
        };
        let floors = count(FLOORS);
        floors == 0 || count(DIGITS) >= floors
    }

    fn find_ends(&mut self) {
        let named = [Role::Start, Role::Goal].map(|role| self.options.symbol_of(role));
        for (named, letters, role) in
            [(named[0], STARTS, Role::Start), (named[1], GOALS, Role::Goal)]
        {
            self.give(letters, if named.is_some() { Role::Floor } else { role });
        }
        let mut lone = self.without_role(&self.counts.lone);
        if lone.iter().all(u8::is_ascii_digit) {
            lone.sort_unstable();
        }
        let is_pac_man = self.with(Role::Start).any(|start| start.eq_ignore_ascii_case(&b'P'));
        let has_dots = self.counts.has(b'.') && self.of(b'.') == Some(Role::Floor);
        let is_missing =
            |role: Role, named: Option<char>| named.is_none() && self.with(role).next().is_none();
        let missing = [is_missing(Role::Start, named[0]), is_missing(Role::Goal, named[1])];
        // In Pac-Man, a single dot is the goal even if other symbols stand once.
        let is_one_dot = self.counts.lone.contains(&b'.');
        // With no floor and no wall, these are letters of words.
        let has_ground = self.with(Role::Wall).chain(self.with(Role::Floor)).next().is_some();
        // Where the border has a way in and a way out, an `x` or two are what a solver left.
        let (grid, is_open) = (self.counts.grid, |it: &u8| self.of(*it) != Some(Role::Wall));
        let has_two_gaps = grid.edge().filter(is_open).count() == 2;
        match (missing, &*lone) {
            _ if !has_ground => {}
            ([true, true], b"x" | b"X" | b"xX" | b"Xx") if has_two_gaps => {}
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
                if self.counts.has(b'0') && self.counts.has(b'1') =>
            {
                self.give(&[goal], Role::Goal);
            }
            // On the edge, it would be a solver's first step.
            ([true, true], &[mark])
                if TRAILS.contains(&mark)
                    && self.counts.ends.len() < 2
                    && grid.edge().all(|symbol| symbol != mark) =>
            {
                self.doubt_between(mark, "an end or floor", [Role::Start, Role::Floor]);
            }
            _ => {}
        }
        self.give(TRAILS, Role::Floor);
        for end in self.counts.ends.clone() {
            let symbol = self.counts.grid.cells[end];
            if self.counts.lone.contains(&symbol) {
                self.give(&[symbol], Role::Floor);
            }
        }
    }
}
