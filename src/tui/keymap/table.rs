//! Every binding, under its heading.

use crossterm::event::KeyCode as K;
use mazestep::Direction::{Down, Left, Right, Up};

use super::{
    Binding,
    Key::{self, Char, Code, Ctrl, Shift},
    Scope::{self, Editor, Generator, Prompt, Replace, Run, SaveFirst, Selector},
    bind,
};
use crate::tui::action::{
    Action as A,
    Heading::{Backward, Forward},
};

const TIME: &[Scope] = &[Run];
const SEARCH: &[Scope] = &[Run];
const SCREENS: &[Scope] = &[Selector, Generator, Editor, Run];

type Keys = &'static [(Key, A)];

const ARROWS: Keys = &[
    (Code(K::Up), A::Move(Up)),
    (Code(K::Down), A::Move(Down)),
    (Code(K::Left), A::Move(Left)),
    (Code(K::Right), A::Move(Right)),
];
const UP_DOWN: Keys = ARROWS.split_at(2).0;
const LEFT_RIGHT: Keys = ARROWS.split_at(2).1;
const ENTER: Keys = &[(Code(K::Enter), A::Accept)];
const ESC: Keys = &[(Code(K::Esc), A::Close)];

#[rustfmt::skip]
const DIGITS: Keys = &[
    (Char('0'), A::Digit(Some(0))), (Char('1'), A::Digit(Some(1))), (Char('2'), A::Digit(Some(2))),
    (Char('3'), A::Digit(Some(3))), (Char('4'), A::Digit(Some(4))), (Char('5'), A::Digit(Some(5))),
    (Char('6'), A::Digit(Some(6))), (Char('7'), A::Digit(Some(7))), (Char('8'), A::Digit(Some(8))),
    (Char('9'), A::Digit(Some(9))), (Code(K::Backspace), A::Digit(None)),
];

#[rustfmt::skip]
pub const GROUPS: &[(&str, &[Binding])] = &[
    ("Choose a maze", &[
        bind(&[Selector], "↑↓", "highlight an entry", UP_DOWN).hint("choose"),
        bind(&[Selector], "enter", "open it", ENTER).hint("open"),
        bind(&[Selector], "n", "draw a new maze", &[(Char('n'), A::NewMaze)]),
        bind(&[Selector], "r", "make a random maze", &[(Char('r'), A::RandomMaze)]),
        bind(&[Selector], "o", "open a file", &[(Char('o'), A::OpenFile)]),
        bind(&[Selector], "b", "back to the open maze", &[(Char('b'), A::Resume)]),
        bind(&[Selector], "0", "quit", &[(Char('0'), A::Quit)]),
    ]),
    ("Make a random maze", &[
        bind(&[Generator], "↑↓", "choose a setting", UP_DOWN).hint("choose"),
        bind(&[Generator], "←→", "change it", LEFT_RIGHT).hint("change"),
        bind(&[Generator], "0-9", "type a number", DIGITS).hint("type"),
        bind(&[Generator], "space", "take another seed", &[(Char(' '), A::Reroll)]).hint("another"),
        bind(&[Generator], "enter", "open the maze", ENTER).hint("open"),
    ]),
    ("Move through time", &[
        bind(TIME, "←→", "step back, step forward", &[(Code(K::Left), A::Step(Backward)), (Code(K::Right), A::Step(Forward))]).hint("step"),
        bind(TIME, "space", "play or pause", &[(Char(' '), A::Play(Forward))]).hint("play"),
        bind(TIME, "+-", "faster, slower", &[(Char('+'), A::Faster), (Char('='), A::Faster), (Char('-'), A::Slower)]).hint("speed"),
        bind(TIME, "r", "reset to step 0", &[(Char('r'), A::GoToEnd(Backward))]).hint("reset"),
        bind(TIME, "home end", "first step, last step", &[(Code(K::Home), A::GoToEnd(Backward)), (Code(K::End), A::GoToEnd(Forward))]),
    ]),
    ("Change the search", &[
        bind(SEARCH, "m", "flip stack and recursive", &[(Char('m'), A::FlipMode)]).hint("mode"),
    ]),
    ("Edit", &[
        bind(&[Editor], "arrows", "move the cursor", ARROWS),
        bind(&[Editor], "space", "wall or floor", &[(Char(' '), A::ToggleWall)]).hint("wall"),
        bind(&[Editor], "s", "put the start here", &[(Char('s'), A::PlaceStart)]).hint("start"),
        bind(&[Editor], "g", "put the goal here", &[(Char('g'), A::PlaceGoal)]).hint("goal"),
        bind(&[Editor], "r", "resize to ROWSxCOLS", &[(Char('r'), A::Resize)]).hint("resize"),
        bind(&[Editor], "shift ←→", "resize by one; ↑↓ too", &[
            (Shift(K::Up), A::Stretch(Up)), (Shift(K::Down), A::Stretch(Down)),
            (Shift(K::Left), A::Stretch(Left)), (Shift(K::Right), A::Stretch(Right)),
        ]),
        bind(&[Editor], "c", "clear every wall", &[(Char('c'), A::ClearWalls)]),
        bind(&[Editor], "u", "undo", &[(Char('u'), A::Undo)]).hint("undo"),
        bind(&[Editor], "U", "redo", &[(Char('U'), A::Redo), (Ctrl('r'), A::Redo), (Ctrl('y'), A::Redo)]),
        bind(&[Editor], "w", "save", &[(Char('w'), A::Save), (Ctrl('s'), A::Save)]).hint("save"),
        bind(&[Editor], "W", "save under another name", &[(Char('W'), A::SaveAs)]),
        bind(&[Editor], "drag", "draw, erase, move an end", &[]),
        bind(&[Editor, Selector], "paste", "take a maze you have copied", &[(Ctrl('v'), A::HowToPaste)]),
        bind(&[Editor], "esc", "search this maze; enter too", &[(Code(K::Esc), A::Close), (Code(K::Enter), A::Close), (Char('e'), A::Close)]).hint("run"),
    ]),
    ("Answer a question", &[
        bind(&[Prompt], "enter", "accept what you typed", ENTER).hint("accept"),
        bind(&[SaveFirst], "s", "save the edits first", &[(Char('s'), A::Save)]).hint("save"),
        bind(&[SaveFirst], "y", "lose the edits", &[(Char('y'), A::Yes)]).hint("lose the edits"),
        bind(&[Replace], "y", "replace the file", &[(Char('y'), A::Yes)]).hint("replace"),
        bind(&[SaveFirst, Replace], "n", "no", &[(Char('n'), A::No)]).hint("no"),
        bind(&[Prompt, SaveFirst, Replace], "esc", "cancel", ESC).hint("cancel"),
    ]),
    ("Go elsewhere", &[
        bind(&[Selector, Run], "1-5", "open Maze 1 to 4, or corner", &[
            (Char('1'), A::OpenBuiltin(0)), (Char('2'), A::OpenBuiltin(1)), (Char('3'), A::OpenBuiltin(2)),
            (Char('4'), A::OpenBuiltin(3)), (Char('5'), A::OpenBuiltin(4)),
        ]),
        bind(&[Run], "e", "edit this maze", &[(Char('e'), A::Edit)]),
        bind(&[Run, Generator], "esc", "back to the selector", ESC).hint("mazes"),
        bind(SCREENS, "?", "this help", &[(Char('?'), A::Help)]).hint("help"),
        bind(SCREENS, "q", "quit", &[(Char('q'), A::Quit)]).hint("quit"),
    ]),
];
