//! Sources, with their keywords, literals and comments picked out.

use regex::Regex;

use crate::app::{
    recording::Recording,
    view::track::{ListedLine, Listing, Token},
    words::pattern,
};

const TAB: &str = "    ";
/// Java, C and C++ are alike enough to share these.
const BRACED: [&str; 3] = [
    r"//.*|/\*(?s:.*?)\*/",
    r#""""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b(?:\d[\w.]*|true|false|null|nullptr|NULL)\b"#,
    r"#\w+|\b(?:auto|bool|boolean|break|case|catch|char|class|const|constexpr|continue|default|delete|do|double|else|enum|extends|final|finally|for|if|implements|import|instanceof|int|interface|long|namespace|new|package|private|protected|public|record|return|sizeof|static|struct|switch|this|throws?|try|typedef|unsigned|using|var|void|while)\b",
];
const PYTHON: [&str; 3] = [
    r"#.*",
    r#""""(?s:.*?)"""|'{3}(?s:.*?)'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b(?:\d[\w.]*|True|False|None)\b"#,
    r"\b(?:and|as|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)\b",
];
/// What each of a language's patterns finds.
const TOKENS: [Token; 3] = [Token::Comment, Token::Literal, Token::Keyword];

pub fn listings(recording: &Recording) -> Vec<Listing> {
    let patterns = if recording.is_python { PYTHON } else { BRACED };
    let pattern = pattern(&patterns.map(|source| format!("({source})")).join("|"));
    let listing = |name: &str, lines: &[String]| Listing {
        name: name.into(),
        lines: highlighted(&pattern, &lines.join("\n").replace('\t', TAB)),
    };
    recording.sources.iter().map(|source| listing(&source.name, &source.lines)).collect()
}

/// The whole text is searched at once, since a comment or a string may take several lines.
fn highlighted(pattern: &Regex, text: &str) -> Vec<ListedLine> {
    let mut tokens = vec![None; text.len()];
    for groups in pattern.captures_iter(text) {
        let token = (1..).zip(TOKENS).find_map(|(group, token)| groups.get(group).and(Some(token)));
        tokens[groups.get_match().range()].fill(token);
    }
    let mut start = 0;
    let line = |text: &str| {
        let tokens = tokens[start..][..text.len()].to_vec();
        start += text.len() + 1;
        ListedLine { text: text.into(), tokens }
    };
    text.split('\n').map(line).collect()
}
