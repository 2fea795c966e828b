//! Names for feedback files, from names that students chose.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;

use crate::app::words::pattern;

/// At four bytes each, this many characters fit in the 255 bytes of a file's name.
const LONGEST: usize = 60;
/// Windows takes these for devices, whatever follows a dot.
static DEVICE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(con|prn|aux|nul|com[0-9]|lpt[0-9])\s*(\.|$)"));

/// A file name for each of `names`. None leaves its folder, and no two are the same, even where
/// letter case is ignored. A name that needs no change keeps it, whatever the others are.
pub fn feedback_files(names: &[&str]) -> Vec<String> {
    let stems: Vec<String> = names.iter().map(|name| stem(name)).collect();
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by_key(|&index| stems[index] != names[index]);
    let (mut files, mut taken) = (vec![String::new(); names.len()], HashSet::new());
    for index in order {
        let (stem, mut copy) = (&stems[index], 1);
        files[index] = format!("{stem}.txt");
        // No stem has a tilde, so a numbered name is nobody's own.
        while !taken.insert(files[index].to_lowercase()) {
            copy += 1;
            files[index] = format!("{stem}~{copy}.txt");
        }
    }
    files
}

fn stem(name: &str) -> String {
    let is_unsafe = |letter: char| letter.is_control() || r#"/\:*?"<>|~"#.contains(letter);
    let stem = name.chars().take(LONGEST).collect::<String>().replace(is_unsafe, "_");
    if DEVICE.is_match(&stem) { format!("_{stem}") } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_clashes_or_leaves_the_folder() {
        let files = feedback_files(&["a:b", "a_b", "A_B", "a_b~2", r"..\up", "con.py", "José, 2"]);
        let stems = ["a_b~3", "a_b", "A_B~2", "a_b_2", ".._up", "_con.py", "José, 2"];
        assert_eq!(files, stems.map(|stem| format!("{stem}.txt")));
        assert!(feedback_files(&[&"𝔁".repeat(63)])[0].len() < 255);
    }
}
