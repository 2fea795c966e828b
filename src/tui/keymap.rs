//! The one table of keys. Dispatch, the key bar, the help and the manual all come from it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use mazestep::Direction::{Down, Up};

use super::action::{
    Action as A,
    Heading::{Backward, Forward},
};
use Key::{Char, Code, Ctrl};

/// What has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Selector,
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Windows reports AltGr, which many layouts need for plain symbols, as Ctrl and Alt.
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        match event.code {
            KeyCode::Char(letter) if held == KeyModifiers::CONTROL => Ctrl(letter),
            KeyCode::Char(letter) => Char(letter),
            code => Code(code),
        }
    }
}

/// Keys that share one line of the help.
#[derive(Debug)]
pub struct Binding {
    pub label: &'static str,
    pub help: &'static str,
    /// Its word in the key bar, if it is there.
    pub hint: Option<&'static str>,
    pub keys: &'static [(Key, A)],
    pub scopes: &'static [Scope],
}

const fn bind(
    scopes: &'static [Scope],
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, A)],
) -> Binding {
    Binding { label, help, hint: None, keys, scopes }
}

impl Binding {
    const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

const SELECTOR: &[Scope] = &[Scope::Selector];
const RUN: &[Scope] = &[Scope::Run];
const SCREENS: &[Scope] = &[Scope::Selector, Scope::Run];

/// The bindings under their headings.
#[rustfmt::skip]
pub const GROUPS: &[(&str, &[Binding])] = &[
    ("Choose", &[
        bind(SELECTOR, "↑↓", "highlight an entry", &[(Code(KeyCode::Up), A::Move(Up)), (Code(KeyCode::Down), A::Move(Down))]).hint("choose"),
        bind(SELECTOR, "enter", "open it", &[(Code(KeyCode::Enter), A::Accept)]).hint("open"),
        bind(SELECTOR, "0", "quit", &[(Char('0'), A::Quit)]),
    ]),
    ("Move through time", &[
        bind(RUN, "←→", "step back, step forward", &[(Code(KeyCode::Left), A::Step(Backward)), (Code(KeyCode::Right), A::Step(Forward))]).hint("step"),
        bind(RUN, "space", "play or pause", &[(Char(' '), A::Play(Forward))]).hint("play"),
        bind(RUN, "+-", "faster, slower", &[(Char('+'), A::Faster), (Char('='), A::Faster), (Char('-'), A::Slower)]).hint("speed"),
        bind(RUN, "r", "reset to step 0", &[(Char('r'), A::GoToEnd(Backward))]).hint("reset"),
        bind(RUN, "home end", "first step, last step", &[(Code(KeyCode::Home), A::GoToEnd(Backward)), (Code(KeyCode::End), A::GoToEnd(Forward))]),
    ]),
    ("Change the search", &[
        bind(RUN, "m", "flip stack and recursive", &[(Char('m'), A::FlipMode)]).hint("mode"),
    ]),
    ("Go elsewhere", &[
        bind(SCREENS, "1-5", "open Maze 1 to 4, or corner", &[
            (Char('1'), A::OpenBuiltin(0)), (Char('2'), A::OpenBuiltin(1)), (Char('3'), A::OpenBuiltin(2)),
            (Char('4'), A::OpenBuiltin(3)), (Char('5'), A::OpenBuiltin(4)),
        ]),
        bind(RUN, "esc", "back to the selector", &[(Code(KeyCode::Esc), A::Close)]).hint("mazes"),
        bind(SCREENS, "?", "this help", &[(Char('?'), A::Help)]).hint("help"),
        bind(SCREENS, "q", "quit", &[(Char('q'), A::Quit)]).hint("quit"),
    ]),
];

/// The two keys that work everywhere, as in any terminal program.
const ALWAYS: [(Key, A); 2] = [(Ctrl('c'), A::Quit), (Ctrl('z'), A::Suspend)];

pub fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    let all = GROUPS.iter().flat_map(|(_, bindings)| *bindings);
    all.filter(move |binding| binding.scopes.contains(&scope))
}

pub fn action(scope: Scope, key: Key) -> Option<A> {
    let mut keys = ALWAYS.iter().chain(bindings(scope).flat_map(|binding| binding.keys));
    keys.find(|&&(bound, _)| bound == key).map(|&(_, action)| action)
}
