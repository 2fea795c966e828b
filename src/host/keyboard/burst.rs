//! Tells a paste that arrives as keys from typing, by holding keys back until they pause.

use std::{mem, time::Duration};

use crate::app::{Input, Key};

/// How long one key waits for a second.
const KEY_WAIT: Duration = Duration::from_millis(1);
/// How long a few keys wait for more. It runs from the first, so a held key cannot prolong it.
const TYPING_WAIT: Duration = Duration::from_millis(20);
/// The longest pause between two chunks of one paste.
const CHUNK_WAIT: Duration = Duration::from_millis(150);
/// The most that is typed in one instant, a held key apart.
const MOST_BYTES: usize = 32;
const MOST_COMMANDS: usize = 4;
/// Mazes and paths have these, and commands do not.
const TEXT_SIGNS: [char; 5] = ['#', '>', '<', '/', '\\'];

#[derive(Debug, Default)]
pub struct Burst {
    text: String,
    /// It is more than one key repeated.
    is_varied: bool,
    first_at: Duration,
    last_at: Duration,
}

impl Burst {
    /// Takes what arrived at `now`, and returns what need wait no longer.
    pub fn push(&mut self, input: Input, now: Duration) -> Vec<Input> {
        let letter = match input {
            Input::Key(Key::Char(letter)) => letter,
            Input::Key(Key::Enter) => '\n',
            Input::Key(Key::Tab) => '\t',
            Input::Resize(_) => return vec![input],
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

    /// When silence would release the keys that are held.
    pub fn due(&self) -> Option<Duration> {
        Some(match self.text.chars().take(MOST_BYTES).count() {
            0 => return None,
            1 => self.first_at + KEY_WAIT,
            _ if self.is_paste() => self.last_at + CHUNK_WAIT,
            // This may be a wide maze's first row.
            MOST_BYTES => self.first_at + CHUNK_WAIT,
            _ => self.first_at + TYPING_WAIT,
        })
    }

    /// Learns that nothing more had come by `now`, and returns what need wait no longer.
    pub fn silence(&mut self, now: Duration) -> Vec<Input> {
        if self.due().is_some_and(|due| due <= now) { self.release() } else { Vec::new() }
    }

    fn release(&mut self) -> Vec<Input> {
        let is_paste = self.is_paste();
        let Self { text, .. } = mem::take(self);
        if is_paste { vec![Input::Paste(text)] } else { text.chars().map(press).collect() }
    }

    fn is_paste(&self) -> bool {
        let text = &self.text;
        self.is_varied
            && (text.len() > MOST_BYTES
                || text.starts_with('0')
                || text.contains(TEXT_SIGNS)
                || has_rows(text)
                || commands(text) > MOST_COMMANDS)
    }
}

fn press(letter: char) -> Input {
    Input::Key(match letter {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        _ => Key::Char(letter),
    })
}

/// Whether the first two lines are as long as each other, and not two steps to go to.
fn has_rows(text: &str) -> bool {
    let mut widths = text.lines().map(|line| line.chars().count()).filter(|&width| width > 0);
    !text.contains(':') && widths.next().is_some_and(|first| widths.next() == Some(first))
}

/// A repeated key counts once, and so does a number with its `:`, its `x` and its Enter.
fn commands(text: &str) -> usize {
    let continues = |(before, letter): (char, char)| {
        before == letter
            || matches!(
                (before, letter),
                (':' | 'x' | '0'..='9', '0'..='9') | ('0'..='9', 'x' | '\n')
            )
    };
    1 + text.chars().zip(text.chars().skip(1)).filter(|&pair| !continues(pair)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Direction;

    fn presses(text: &str) -> Vec<Input> {
        text.chars().map(press).collect()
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
    fn text_in_one_burst_is_a_paste() {
        let lines = ["Week two", "Maze 1\n", "~/a", "maze.txt", "[[0,1],[0,0]]", "0110", ">..<"];
        for text in lines.into_iter().chain(["0 1\n0 0\n", "10\n10", "SG\n..", "111\n101\n1"]) {
            assert_eq!(released(&[presses(text)], 150), [Input::Paste(text.into())]);
        }
    }

    #[test]
    fn commands_in_one_burst_stay_keys() {
        for text in [":200\n", "5v", "nnnn", "5:1000000\nv", ":20\n:30\n", "er20x30\n", "\nq"] {
            assert_eq!(released(&[presses(text)], 20), presses(text));
        }
        let keys = [presses("1v"), vec![Input::Key(Key::Arrow(Direction::Right)); 2]].concat();
        assert_eq!(released(std::slice::from_ref(&keys), 0), keys);
    }

    #[test]
    fn single_keys_wait_one_millisecond_whatever_they_spell() {
        let text = "0 my maze.txt\n";
        let keys: Vec<_> = text.chars().map(|letter| vec![press(letter)]).collect();
        assert_eq!(released(&keys, 1), presses(text));
    }

    #[test]
    fn a_held_key_gets_through_even_after_piling_up() {
        let chunks = [vec![presses(&"n".repeat(100))], vec![presses("n"); 20]].concat();
        assert_eq!(released(&chunks, 10), presses(&"n".repeat(120)));
    }

    #[test]
    fn a_paste_in_chunks_is_one_paste() {
        let text = format!("{}\n", "0".repeat(1500)).repeat(20);
        let mut chunks: Vec<_> = presses(&text).chunks(1000).map(<[_]>::to_vec).collect();
        chunks.push(Vec::new());
        assert_eq!(released(&chunks, 100), [Input::Paste(text)]);
    }
}
