//! The app, as the page's script sees it.

use std::{mem, time::Duration};

use mazestep::{
    Direction, MAX_BYTES,
    app::{
        self, Activity, App, Background, Document, Effect, FileName, Gesture, Host, Input, Key,
        Overrides, Source,
    },
};
use ratatui::{buffer::Buffer, layout::Size};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Frame, keys, workbench::Workbench};

/// How soon the app wants its next tick.
#[wasm_bindgen]
pub enum Pace {
    /// Not until something happens.
    Idle,
    /// With the next frame.
    Playing,
    /// At once.
    Computing,
}

/// A key to click or touch.
#[wasm_bindgen(getter_with_clone)]
pub struct Button {
    /// What `push` takes, and what the help calls the key.
    pub key: String,
    /// What it does, in a word or two.
    pub label: String,
    /// What a screen reader calls it.
    pub name: String,
}

/// A file for the browser to save.
#[wasm_bindgen(getter_with_clone)]
pub struct Download {
    /// The file's name.
    pub name: String,
    /// Its content.
    pub text: String,
}

/// The app in one tab. After any input, the script asks what it wants done.
#[wasm_bindgen]
pub struct Session {
    pub(crate) app: App,
    seed: u32,
    /// The place where every app begins.
    selector_place: String,
    size: Size,
    download: Option<Download>,
    wants_file: bool,
    pub(crate) workbench: Workbench,
}

#[wasm_bindgen]
impl Session {
    /// `seed` is the first that the generator offers.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        let mut app = App::new(Overrides::default(), false, seed.into());
        app.host = Host::Browser;
        let selector_place = app.place();
        Self {
            app,
            seed,
            selector_place,
            size: Size::ZERO,
            download: None,
            wants_file: false,
            workbench: Workbench::default(),
        }
    }

    /// More of a file than this need not be read to refuse it.
    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes() -> usize {
        MAX_BYTES + 1
    }

    /// Sets the screen's size, in characters.
    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.size = Size::new(cols, rows);
        self.send(Input::Resize(self.size));
    }

    /// Follows the system's theme.
    #[wasm_bindgen(js_name = setDark)]
    pub fn set_dark(&mut self, is_dark: bool) {
        self.send(Input::Background(if is_dark { Background::Dark } else { Background::Light }));
    }

    /// Presses the key that a `KeyboardEvent` names, and tells whether it was the app's to take.
    pub fn press(&mut self, name: &str, with_shift: bool, with_control: bool) -> bool {
        let is_ours = |&key: &Key| self.app.takes(key) || !matches!(key, Key::Tab | Key::Ctrl(_));
        let key = keys::named(name, with_shift, with_control).filter(is_ours);
        key.map(|key| self.send(Input::Key(key))).is_some()
    }

    /// Presses the key of a button.
    pub fn push(&mut self, key: &str) {
        let buttons = self.app.main_buttons().into_iter().chain(self.app.all_buttons());
        if let Some(key) = buttons.map(|button| button.key).find(|it| it.to_string() == key) {
            self.send(Input::Key(key));
        }
    }

    /// Clicks or touches a character.
    pub fn touch(&mut self, col: u16, row: u16) {
        self.send(Input::Pointer(Gesture::Press, (col, row).into()));
    }

    /// Drags to a character.
    pub fn drag(&mut self, col: u16, row: u16) {
        self.send(Input::Pointer(Gesture::Drag, (col, row).into()));
    }

    /// Turns the wheel by one notch over a character.
    pub fn scroll(&mut self, col: u16, row: u16, is_down: bool) {
        let direction = if is_down { Direction::Down } else { Direction::Up };
        self.send(Input::Pointer(Gesture::Scroll(direction), (col, row).into()));
    }

    /// Pastes a maze, or text into a prompt.
    pub fn paste(&mut self, text: String) {
        self.send(Input::Paste(text));
    }

    /// Opens a maze or a recording.
    pub fn open(&mut self, name: &str, bytes: Vec<u8>) {
        let mut source = Source::new(name, bytes);
        source.file = Some(FileName(name.into()));
        self.send(Input::Opened(Ok(source)));
    }

    /// Says why a file could not be read.
    #[wasm_bindgen(js_name = failToOpen)]
    pub fn fail_to_open(&mut self, cause: String) {
        self.send(Input::Opened(Err(cause)));
    }

    /// Puts the selector's cursor on the tour.
    #[wasm_bindgen(js_name = welcomeNewcomer)]
    pub fn welcome_newcomer(&mut self) {
        self.app.welcome_newcomer();
    }

    /// Drops whatever is open without asking, and opens a draft.
    #[wasm_bindgen(js_name = startOver)]
    pub fn start_over(&mut self, draft: String) {
        let theme = self.app.theme;
        self.app = Self::new(self.seed).app;
        self.app.theme = theme;
        self.send(Input::Resize(self.size));
        self.follow(draft);
    }

    /// Goes from the selector to the maze that waits behind it, if one does.
    pub fn resume(&mut self) {
        if self.is_in_selector() && self.app.document().is_some() {
            self.send(Input::Key(Key::Char('b')));
        }
    }

    /// Whether the list of mazes is showing.
    #[wasm_bindgen(js_name = isInSelector)]
    pub fn is_in_selector(&self) -> bool {
        self.app.place() == self.selector_place
    }

    /// Changes exactly when the screen or the open maze does.
    pub fn place(&self) -> String {
        self.app.place()
    }

    /// Goes where an address or a draft leads.
    pub fn follow(&mut self, address: String) {
        self.send(Input::Address(address));
    }

    /// What follows the `#` of a link to this moment, if there can be one.
    pub fn address(&self) -> Option<String> {
        self.app.address()
    }

    /// The unsaved edits, if there are any.
    pub fn draft(&self) -> Option<String> {
        self.app.draft()
    }

    /// Whether there is a draft. This is quick even for a huge maze.
    #[wasm_bindgen(js_name = hasUnsavedEdits)]
    pub fn has_unsaved_edits(&self) -> bool {
        self.app.document().is_some_and(Document::has_unsaved_edits)
    }

    /// What the open maze is called.
    #[wasm_bindgen(js_name = mazeName)]
    pub fn maze_name(&self) -> Option<String> {
        Some(self.app.document()?.name.clone())
    }

    /// Does a slice of the work that is due at `milliseconds`.
    pub fn tick(&mut self, milliseconds: f64) -> Pace {
        self.app.tick(Duration::from_micros((milliseconds * 1000.0) as u64));
        match self.app.activity() {
            Activity::Idle => Pace::Idle,
            Activity::Playing => Pace::Playing,
            Activity::Computing => Pace::Computing,
        }
    }

    /// The screen, if it has changed since it was last taken.
    #[wasm_bindgen(js_name = takeFrame)]
    pub fn take_frame(&mut self) -> Option<Frame> {
        self.app.take_changed().then(|| {
            let mut buffer = Buffer::empty(self.size.into());
            self.app.draw(&mut buffer);
            Frame::of(&buffer, self.app.theme.background)
        })
    }

    /// A file that the user has saved since this was last asked.
    #[wasm_bindgen(js_name = takeDownload)]
    pub fn take_download(&mut self) -> Option<Download> {
        self.download.take()
    }

    /// Whether the user has asked to open a file since this was last asked.
    #[wasm_bindgen(js_name = takeWishForFile)]
    pub fn take_wish_for_file(&mut self) -> bool {
        mem::take(&mut self.wants_file)
    }

    /// Whether a prompt is waiting for text.
    #[wasm_bindgen(js_name = isPrompting)]
    pub fn is_prompting(&self) -> bool {
        self.app.is_prompting()
    }

    /// Whether a drag draws.
    #[wasm_bindgen(js_name = isEditing)]
    pub fn is_editing(&self) -> bool {
        self.app.is_editing()
    }

    /// The few keys that matter most just now.
    #[wasm_bindgen(js_name = mainButtons)]
    pub fn main_buttons(&self) -> Vec<Button> {
        self.app.main_buttons().into_iter().map(Button::from).collect()
    }

    /// Every key that works just now.
    #[wasm_bindgen(js_name = allButtons)]
    pub fn all_buttons(&self) -> Vec<Button> {
        self.app.all_buttons().into_iter().map(Button::from).collect()
    }

    fn send(&mut self, input: Input) {
        match self.app.handle(input) {
            Some(Effect::Pick) => self.wants_file = true,
            Some(Effect::Save(save)) => {
                self.download = Some(Download { name: save.file.0.clone(), text: save.text });
                self.send(Input::Saved(save.file, Ok(())));
            }
            Some(Effect::Mend(place)) => self.workbench.wish = Some(place.into()),
            // The app asks only a terminal for these.
            Some(Effect::Quit | Effect::Suspend | Effect::Open(_)) | None => {}
        }
    }
}

impl From<app::Button> for Button {
    fn from(app::Button { key, label, name }: app::Button) -> Self {
        Self { key: key.to_string(), label, name }
    }
}
