//! Gathers text that arrives at once, by holding keys back until they pause. The app decides what it is.

use std::{mem, time::Duration};

use crate::app::{Key, ui::input::Input};

/// How long one key waits for a second.
const KEY_WAIT: Duration = Duration::from_millis(1);
/// How long a few keys wait for more. It runs from the first, so a held key cannot prolong it.
const TYPING_WAIT: Duration = Duration::from_millis(20);
/// The longest pause between two chunks of one paste.
const CHUNK_WAIT: Duration = Duration::from_millis(150);
/// Text of this many characters may be the first chunk of a paste.
const LONG: usize = 32;

#[derive(Debug, Default)]
pub struct Burst {
    text: String,
    /// Whether the text has different keys in it, and so is not one key held down.
    is_varied: bool,
    first_at: Duration,
    last_at: Duration,
}

impl Burst {
    /// Takes an input that arrived at `now`, and returns the inputs that are ready for the app.
    pub fn push(&mut self, input: Input, now: Duration) -> Vec<Input> {
        let letter = match input {
            Input::Key(Key::Char(letter)) => letter,
            Input::Key(Key::Enter) => '\n',
            Input::Key(Key::Tab) => '\t',
            _ => return self.release().into_iter().chain([input]).collect(),
        };
        if self.text.is_empty() {
            self.first_at = now;
        }
        self.text.push(letter);
        self.is_varied |= !self.text.starts_with(letter);
        self.last_at = now;
        Vec::new()
    }

    /// The time at which the held keys are released, if nothing more arrives.
    pub fn due(&self) -> Option<Duration> {
        Some(match (self.text.chars().take(LONG).count(), self.is_varied) {
            (0, _) => return None,
            (1, _) => self.first_at + KEY_WAIT,
            (LONG, true) => self.last_at + CHUNK_WAIT,
            // This is a held key, or a wide maze's first row.
            (LONG, false) => self.first_at + CHUNK_WAIT,
            _ => self.first_at + TYPING_WAIT,
        })
    }

    /// Releases the held keys if they are due at `now`. It is called when nothing has arrived.
    pub fn silence(&mut self, now: Duration) -> Option<Input> {
        self.due().filter(|&due| due <= now).and_then(|_| self.release())
    }

    fn release(&mut self) -> Option<Input> {
        let Self { text, .. } = mem::take(self);
        let mut letters = text.chars();
        Some(match (letters.next()?, letters.next()) {
            (letter, None) => Input::Key(Key::typing(letter)),
            _ => Input::Burst(text),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(text: &str) -> Vec<Input> {
        text.chars().map(Key::typing).map(Input::Key).collect()
    }

    /// What has come out `gap` milliseconds after the last of `chunks`, which are that far apart.
    fn released(chunks: &[Vec<Input>], gap: u64) -> Vec<Input> {
        let (mut burst, mut now, mut inputs) = (Burst::default(), Duration::ZERO, Vec::new());
        for chunk in chunks {
            inputs.extend(chunk.iter().flat_map(|input| burst.push(input.clone(), now)));
            now += Duration::from_millis(gap);
            inputs.extend(burst.silence(now));
        }
        inputs
    }

    #[test]
    fn text_is_gathered_up_to_a_pause_or_another_key() {
        assert_eq!(released(&[presses(":2\t\n")], 20), [Input::Burst(":2\t\n".into())]);
        let end = Input::Key(Key::End);
        let keys = [presses("1v"), vec![end.clone()]].concat();
        assert_eq!(released(&[keys], 0), [Input::Burst("1v".into()), end]);
    }

    #[test]
    fn single_keys_wait_one_millisecond_whatever_they_spell() {
        let keys = presses("0 my maze.txt\n");
        assert_eq!(released(&keys.chunks(1).map(<[_]>::to_vec).collect::<Vec<_>>(), 1), keys);
    }

    #[test]
    fn a_held_key_gets_through_even_after_piling_up() {
        let chunks = [vec![presses(&"n".repeat(100))], vec![presses("n"); 20]].concat();
        let expected = [vec![Input::Burst("n".repeat(114))], presses("nnnnnn")].concat();
        assert_eq!(released(&chunks, 10), expected);
    }

    #[test]
    fn a_paste_in_chunks_comes_out_whole() {
        let text = format!("{}\n", "0".repeat(1500)).repeat(20);
        let mut chunks: Vec<_> = presses(&text).chunks(1000).map(<[_]>::to_vec).collect();
        chunks.push(Vec::new());
        assert_eq!(released(&chunks, 100), [Input::Burst(text)]);
    }
}
