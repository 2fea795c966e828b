//! Every binding, under its heading.

use super::binding::{
    Binding,
    Need::{Always, Handy, IfRoom, Usual},
    Scope::{
        self, AgainstReference, Cell, Clicked, Editor, Generator, Import, List, Predict, Program,
        Prompt, Replace, Run, SaveFirst, Selector, SideBySide, Tour,
    },
    TourTask as Task, bind,
};
use crate::{
    app::ui::{
        action::{
            Action as A,
            Heading::{Backward, Forward},
            Setting,
        },
        dialog::Question,
        input::Key::{self, Arrow, Char, Ctrl, ShiftArrow},
    },
    engine::Direction::{Down, Left, Right, Up},
};

/// The run screen, whatever is picked in it.
const RUN: &[Scope] = &[Run, Program, Cell, Clicked, List];
/// The run of a search that can be changed.
const TEXTBOOK: &[Scope] = &[Run, Cell, Clicked, List];
/// Wherever a search is on show and free to move.
const SEARCH: &[Scope] = &[Run, Program, Cell, Clicked, List, SideBySide, AgainstReference];
const CHANGEABLE: &[Scope] = &[Run, Cell, Clicked, List, SideBySide];
const OWN_RUN: &[Scope] = &[Program, Cell, Clicked, List];
const PICKED: &[Scope] = &[Cell, Clicked];
#[rustfmt::skip]
const SCREENS: &[Scope] = &[
    Tour(Task::Nothing), Tour(Task::Backtrack), Tour(Task::Mode), Tour(Task::Compare), Tour(Task::Predict), Tour(Task::Answer),
    Selector, Generator, Import, Editor, Run, Cell, Clicked, List, Predict, SideBySide, Program, AgainstReference,
];
const TOUR: &[Scope] = SCREENS.split_at(6).0;

type Keys = &'static [(Key, A)];

const ARROWS: Keys = &[
    (Arrow(Up), A::Move(Up)),
    (Arrow(Down), A::Move(Down)),
    (Arrow(Left), A::Move(Left)),
    (Arrow(Right), A::Move(Right)),
];
const UP_DOWN: Keys = ARROWS.split_at(2).0;
const LEFT_RIGHT: Keys = ARROWS.split_at(2).1;
const ENTER: Keys = &[(Key::Enter, A::Accept)];
const ESC: Keys = &[(Key::Esc, A::Close)];

#[rustfmt::skip]
const DIGITS: Keys = &[
    (Char('0'), A::Digit(Some(0))), (Char('1'), A::Digit(Some(1))), (Char('2'), A::Digit(Some(2))),
    (Char('3'), A::Digit(Some(3))), (Char('4'), A::Digit(Some(4))), (Char('5'), A::Digit(Some(5))),
    (Char('6'), A::Digit(Some(6))), (Char('7'), A::Digit(Some(7))), (Char('8'), A::Digit(Some(8))),
    (Char('9'), A::Digit(Some(9))), (Key::Backspace, A::Digit(None)),
];

#[rustfmt::skip]
pub const GROUPS: &[(&str, &[Binding])] = &[
    ("Choose a maze", &[
        bind(&[Selector], "↑↓", "highlight an entry", UP_DOWN).hint("choose"),
        bind(&[Selector], "enter", "open it", ENTER).hint_as("enter", "open", Always),
        bind(&[Selector], "t", "take the tour", &[(Char('t'), A::Tour)]),
        bind(&[Selector], "n", "draw a new maze", &[(Char('n'), A::NewMaze)]),
        bind(&[Selector], "r", "make a random maze", &[(Char('r'), A::RandomMaze)]),
        bind(&[Selector], "o", "open a file", &[(Char('o'), A::Ask(Question::FileToOpen))]),
        bind(&[Selector], "b", "back to the open maze", &[(Char('b'), A::Resume)]),
        bind(&[Selector], "0", "quit", &[(Char('0'), A::Quit)]),
    ]),
    ("Make a random maze", &[
        bind(&[Generator], "↑↓", "choose a setting", UP_DOWN).hint("choose"),
        bind(&[Generator], "←→", "change it", LEFT_RIGHT).hint("change"),
        bind(&[Generator], "0-9", "type a number", DIGITS).hint_as("0-9", "type", IfRoom),
        bind(&[Generator], "space", "take another seed", &[(Char(' '), A::Reroll)]).hint("another"),
        bind(&[Generator], "enter", "open the maze", ENTER).hint_as("enter", "open", Always),
    ]),
    ("Read a file's symbols", &[
        bind(&[Import], "↑↓", "choose a symbol", UP_DOWN).hint("symbol"),
        bind(&[Import], "←→", "change its role", LEFT_RIGHT).hint_as("←→", "role", Always),
        bind(&[Import], "enter", "open the maze", ENTER).hint_as("enter", "open", Always),
        bind(&[Import], "esc", "cancel", ESC).way_out("cancel"),
    ]),
    ("Move through time", &[
        bind(&[Run, Program, Clicked, List, SideBySide, AgainstReference], "←→", "step back, step forward", &[(Arrow(Left), A::Step(Backward)), (Arrow(Right), A::Step(Forward))]).hint_as("←→", "step", Always).essential(),
        bind(&[Cell], ",.", "step, while arrows pick", &[(Char(','), A::Step(Backward)), (Char('.'), A::Step(Forward))]).hint_as(",.", "step", Always).essential(),
        bind(&[Run, Program, Cell, Clicked, SideBySide, AgainstReference], "pgdn pgup", "next move, previous", &[(Key::PageDown, A::NextMove(Forward)), (Key::PageUp, A::NextMove(Backward))]).hint_as("pgdn", "next move", IfRoom).essential(),
        bind(SEARCH, "n N", "next backtrack, previous", &[(Char('n'), A::Backtrack(Forward)), (Char('N'), A::Backtrack(Backward))]).hint_as("n", "next backtrack", Usual).essential(),
        bind(SEARCH, "j", "next fork: another way tried", &[(Char('j'), A::NextFork)]).hint_as("j", "next fork", Handy).essential(),
        bind(SEARCH, "space", "play or pause", &[(Char(' '), A::Play(Forward))]).hint("play").essential(),
        bind(RUN, "R", "play backwards", &[(Char('R'), A::Play(Backward))]),
        bind(SEARCH, "+-", "faster, slower", &[(Char('+'), A::Faster), (Char('='), A::Faster), (Char('-'), A::Slower)]).hint_as("-+", "speed", IfRoom),
        bind(RUN, "r", "reset to step 0", &[(Char('r'), A::GoToEnd(Backward))]).hint("reset").essential(),
        bind(SEARCH, "home end", "first step, last; r, G too", &[(Key::Home, A::GoToEnd(Backward)), (Key::End, A::GoToEnd(Forward)), (Char('G'), A::GoToEnd(Forward))]),
        bind(SEARCH, ":", "go to a step by its number", &[(Char(':'), A::Ask(Question::Step))]),
        bind(RUN, "f", "run until this entry leaves", &[(Char('f'), A::FinishFrame)]),
        bind(&[Run, Program, List], "b", "breakpoint on or off", &[(Char('b'), A::ToggleBreakpoint)]),
        bind(RUN, "c C", "run to a breakpoint, or back", &[(Char('c'), A::Continue(Forward)), (Char('C'), A::Continue(Backward))]),
        bind(RUN, "B", "clear all breakpoints", &[(Char('B'), A::ClearBreakpoints)]),
    ]),
    ("With a cell picked", &[
        bind(&[Cell], "arrows", "after i: pick another cell", ARROWS).hint_as("↑↓←→", "pick", Always),
        bind(PICKED, "enter", "go to its first step", ENTER).hint("its first step").essential(),
        bind(PICKED, "[]", "its previous step, its next", &[(Char('['), A::Visit(Backward)), (Char(']'), A::Visit(Forward))]).hint_as("[]", "its steps", Handy),
        bind(PICKED, "b", "breakpoint on or off", &[(Char('b'), A::ToggleBreakpoint)]).hint_as("b", "breakpoint", Handy),
        bind(PICKED, "esc", "let go of it", ESC).way_out("done").essential(),
    ]),
    ("In the stack, log, source or output", &[
        bind(&[List], "↑↓", "pick a row; page keys too", &[
            (Arrow(Up), A::Move(Up)), (Arrow(Down), A::Move(Down)), (Key::PageUp, A::Page(Up)), (Key::PageDown, A::Page(Down)),
        ]).hint("pick"),
        bind(&[List], "enter", "go to its cell, or its step", ENTER).hint("go there").essential(),
        bind(&[List], "esc", "let go of it", ESC).way_out("done").essential(),
    ]),
    ("In your own program", &[
        bind(&[Program], "enter", "go to the next finding", &[(Key::Enter, A::GoToFinding)]).hint_as("enter", "finding", Always).essential(),
        bind(&[Program], "y", "why this cell", &[(Char('y'), A::Why)]).hint_as("y", "why", Always).essential(),
        bind(OWN_RUN, "e", "edit this line, then run", &[(Char('e'), A::EditSource)]).hint_as("e", "edit", Always).essential(),
        bind(OWN_RUN, "F5", "run again", &[(Key::F5, A::RunAgain)]).hint_as("F5", "run again", IfRoom).essential(),
        bind(OWN_RUN, "W", "watch a variable; or click it", &[(Char('W'), A::Ask(Question::Variable))]),
        bind(OWN_RUN, "<>", "its last change, its next", &[(Char('<'), A::NextChange(Backward)), (Char('>'), A::NextChange(Forward))]),
        bind(&[AgainstReference], "enter", "go to the first difference", &[(Key::Enter, A::GoToFinding)]).hint_as("enter", "first difference", Always).essential(),
    ]),
    ("Side by side", &[
        bind(&[SideBySide], "tab", "the side to change", &[(Key::Tab, A::NextPane)]).hint("side").essential(),
        bind(&[SideBySide], "a", "next mode for that side", &[(Char('a'), A::Set(Setting::NextMode)), (Char('m'), A::Set(Setting::FlipMode))]).hint("mode").essential(),
        bind(&[SideBySide, AgainstReference], "r", "reset both to step 0", &[(Char('r'), A::GoToEnd(Backward))]).hint("reset"),
        bind(&[SideBySide], "t", "align by move or by step", &[(Char('t'), A::FlipAlignment)]),
    ]),
    ("Change the search", &[
        bind(TEXTBOOK, "m", "same moment, other mode", &[(Char('m'), A::Set(Setting::FlipMode))]).hint_as("m", "other mode", Handy).essential(),
        bind(TEXTBOOK, "a", "next of all four modes", &[(Char('a'), A::Set(Setting::NextMode))]),
        bind(CHANGEABLE, "d", "4 or 8 directions", &[(Char('d'), A::Set(Setting::FlipMoves))]),
        bind(CHANGEABLE, "o", "type another order", &[(Char('o'), A::Ask(Question::Order))]),
        bind(CHANGEABLE, "k", "keep dead ends marked or not", &[(Char('k'), A::Set(Setting::FlipDeadEnds))]),
        bind(CHANGEABLE, "x", "cut or avoid corners", &[(Char('x'), A::Set(Setting::FlipCorners))]),
    ]),
    ("Look closer", &[
        bind(RUN, "t", "a tree of all that it tried", &[(Char('t'), A::ShowTree)]).essential(),
        bind(&[Cell, Clicked, List], "y", "why this cell, or this output", &[(Char('y'), A::Why)]).hint_as("y", "why", Handy).essential(),
        bind(RUN, "i", "pick a cell; or click one", &[(Char('i'), A::PickCell)]),
        bind(RUN, "tab", "pick in each pane in turn", &[(Key::Tab, A::NextPane)]),
        bind(&[Run, Program], "↑↓", "scroll the stack", UP_DOWN),
        bind(CHANGEABLE, "s", "overlay the shortest path", &[(Char('s'), A::ShowShortest)]),
        bind(SEARCH, "z Z", "zoom in, zoom out", &[(Char('z'), A::ZoomIn), (Char('Z'), A::ZoomOut)]),
        bind(SEARCH, "w", "the whole maze, or back", &[(Char('w'), A::WholeMaze)]),
        bind(RUN, "HJKL", "pan; shift and arrows too", &[
            (Char('H'), A::Pan(Left)), (Char('J'), A::Pan(Down)), (Char('K'), A::Pan(Up)), (Char('L'), A::Pan(Right)),
            (ShiftArrow(Left), A::Pan(Left)), (ShiftArrow(Down), A::Pan(Down)), (ShiftArrow(Up), A::Pan(Up)), (ShiftArrow(Right), A::Pan(Right)),
        ]),
        bind(RUN, "F", "follow the search again", &[(Char('F'), A::Follow)]),
    ]),
    ("The tour", &[
        bind(TOUR, "←", "go back; pgup too", &[(Arrow(Left), A::TourStop(Backward)), (Key::PageUp, A::TourStop(Backward))]).hint_as("←", "back", Always),
        bind(TOUR, "→", "go on; space, enter, pgdn", &[
            (Arrow(Right), A::TourStop(Forward)), (Char(' '), A::TourStop(Forward)), (Key::Enter, A::TourStop(Forward)), (Key::PageDown, A::TourStop(Forward)),
        ]).hint_as("→", "next", Always),
        bind(&[Tour(Task::Backtrack)], "n", "try the next backtrack", &[(Char('n'), A::TourStop(Forward))]).hint_as("n", "next backtrack", Always),
        bind(&[Tour(Task::Mode)], "m", "try the other mode", &[(Char('m'), A::TourStop(Forward))]).hint_as("m", "other mode", Always),
        bind(&[Tour(Task::Compare)], "v", "try side by side", &[(Char('v'), A::TourStop(Forward))]).hint_as("v", "side by side", Always),
        bind(&[Tour(Task::Predict)], "p", "try predicting", &[(Char('p'), A::TourStop(Forward))]).hint_as("p", "predict", Always),
        bind(TOUR, "esc", "leave the tour", ESC).way_out("mazes"),
    ]),
    ("Predict", &[
        bind(&[Predict, Tour(Task::Answer)], "1-8", "answer with that neighbour", DIGITS.split_at(9).0.split_at(1).1).hint_as("1,2…", "answer", Usual),
        bind(&[Predict], "arrows", "pick a neighbour", ARROWS).hint_as("↑↓←→", "pick", IfRoom),
        bind(&[Predict], "enter", "answer; or click a cell", ENTER).hint_as("enter", "answer", IfRoom),
        bind(&[Predict, Tour(Task::Answer)], "b", "answer: backtrack", &[(Char('b'), A::GuessBacktrack), (Key::Backspace, A::GuessBacktrack)]).hint_as("b", "backtrack", Always),
        bind(&[Predict], "space", "show the answer", &[(Char(' '), A::Reveal)]).hint("show"),
        bind(&[Predict], "esc", "end the round", &[(Key::Esc, A::Close), (Char('p'), A::Close)]).way_out("end"),
    ]),
    ("Edit", &[
        bind(&[Editor], "arrows", "move the cursor", ARROWS),
        bind(&[Editor], "space", "wall or floor", &[(Char(' '), A::ToggleWall)]).hint("wall"),
        bind(&[Editor], "s", "put the start here", &[(Char('s'), A::PlaceStart)]).hint("start"),
        bind(&[Editor], "g", "put the goal here", &[(Char('g'), A::PlaceGoal)]).hint("goal"),
        bind(&[Editor], "r", "resize to ROWSxCOLS", &[(Char('r'), A::Ask(Question::Size))]).hint("resize"),
        bind(&[Editor], "shift ←→", "resize by one; ↑↓ too", &[
            (ShiftArrow(Up), A::Stretch(Up)), (ShiftArrow(Down), A::Stretch(Down)),
            (ShiftArrow(Left), A::Stretch(Left)), (ShiftArrow(Right), A::Stretch(Right)),
        ]),
        bind(&[Editor], "c", "clear every wall", &[(Char('c'), A::ClearWalls)]),
        bind(&[Editor], "u", "undo", &[(Char('u'), A::Undo)]).hint("undo"),
        bind(&[Editor], "U", "redo", &[(Char('U'), A::Redo), (Ctrl('r'), A::Redo), (Ctrl('y'), A::Redo)]),
        bind(&[Editor], "w", "save", &[(Char('w'), A::Save), (Ctrl('s'), A::Save)]).hint_as("w", "save", Always),
        bind(&[Editor], "W", "save under another name", &[(Char('W'), A::Ask(Question::FileToSave))]),
        bind(&[Editor], "drag", "draw, erase, move an end", &[]),
        bind(&[Editor, Selector], "paste", "take a maze you have copied", &[(Ctrl('v'), A::HowToPaste)]),
        bind(&[Editor], "esc", "search this maze; enter too", &[(Key::Esc, A::Close), (Key::Enter, A::Close), (Char('e'), A::Close)]).way_out("run"),
    ]),
    ("Answer a question", &[
        bind(&[Prompt], "enter", "accept what you typed", ENTER).hint("accept"),
        bind(&[SaveFirst], "s", "save the edits first", &[(Char('s'), A::SaveFirst)]).hint("save"),
        bind(&[SaveFirst], "y", "lose unsaved edits", &[(Char('y'), A::Yes)]).hint("lose the edits"),
        bind(&[Replace], "y", "replace an existing file", &[(Char('y'), A::Yes)]).hint("replace"),
        bind(&[SaveFirst, Replace], "n", "no", &[(Char('n'), A::No)]).hint("no"),
        bind(&[Prompt, SaveFirst, Replace], "esc", "cancel", ESC).way_out("cancel"),
    ]),
    ("Go elsewhere", &[
        bind(&[Selector, Run, Cell, Clicked, List, Tour(Task::Nothing), SideBySide], "1-5", "open Maze 1 to 4, or corner", &[
            (Char('1'), A::OpenBuiltin(0)), (Char('2'), A::OpenBuiltin(1)), (Char('3'), A::OpenBuiltin(2)),
            (Char('4'), A::OpenBuiltin(3)), (Char('5'), A::OpenBuiltin(4)),
        ]),
        bind(&[Run, Program, Generator], "esc", "back to the list of mazes", ESC).way_out("mazes").essential(),
        bind(&[SideBySide, AgainstReference], "esc", "back to one search; v too", &[(Key::Esc, A::Close), (Char('v'), A::Close)]).way_out("back").essential(),
        bind(TEXTBOOK, "p", "predict each move", &[(Char('p'), A::Predict)]).hint_as("p", "predict", IfRoom),
        bind(RUN, "v", "two searches side by side", &[(Char('v'), A::SideBySide)]).hint_as("v", "side by side", Handy).essential(),
        bind(TEXTBOOK, "e", "edit this maze", &[(Char('e'), A::Edit)]).hint_as("e", "edit", IfRoom),
        bind(&[Run], "I", "read its symbols another way", &[(Char('I'), A::AskRoles)]),
        bind(SCREENS, "?", "this help", &[(Char('?'), A::Help)]).hint_as("?", "help", Always),
        bind(SCREENS, "q", "quit", &[(Char('q'), A::Quit)]).hint_as("q", "quit", Usual).essential(),
    ]),
];
