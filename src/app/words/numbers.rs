//! Numbers as people read them.

/// `1234567` as `1,234,567`.
pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A number in about four characters: `1234567` as `1.2M`.
pub fn compact(number: usize) -> String {
    match number {
        0..10_000 => number.to_string(),
        10_000..1_000_000 => format!("{}k", number / 1000),
        1_000_000..10_000_000 if number % 1_000_000 >= 100_000 => {
            format!("{}.{}M", number / 1_000_000, number / 100_000 % 10)
        }
        _ => format!("{}M", number / 1_000_000),
    }
}

/// `1 cell`, `2 cells`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// How many characters a number takes.
pub fn digits(number: usize) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// The rows and columns of a size such as `21x41`.
pub fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let number = |part: &str| part.trim().parse::<usize>().ok();
    text.split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| number(rows).zip(number(cols)))
        .ok_or("a size is rows, an x and columns, such as 21x41")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well_at_every_size() {
        assert_eq!([0, 999, 1000, 1_002_003].map(grouped), ["0", "999", "1,000", "1,002,003"]);
        assert_eq!(
            [9999, 10_000, 999_999, 1_000_000, 1_250_000, 99_999_999].map(compact),
            ["9999", "10k", "999k", "1M", "1.2M", "99M"]
        );
        assert_eq!([counted(1, "cell"), counted(0, "cell")], ["1 cell", "0 cells"]);
        assert_eq!([0, 9, 10].map(digits), [1, 1, 2]);
    }
}
