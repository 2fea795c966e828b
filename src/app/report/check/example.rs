//! How a program can print what is missing from its output.

use crate::app::model::{AnswerForm, AnswerRules, Part, Syntax};

/// This comes before each piece of code.
pub const LEAD: &str = " like this: ";

pub fn how_to_print(part: Part, syntax: Syntax) -> String {
    let (advice, template) = match part {
        Part::Tries => ("Print each try", "Trying the position of row {row} and column {col}"),
        Part::Path => ("After the verdict, print each cell of the path", "({row}, {col})"),
        Part::Verdict => ("Print \"solution found\", or that there is none", "solution not found"),
        Part::Count => ("Print it", "Steps in Path: {steps}"),
        Part::Maze | Part::Grid => {
            return "Print each row on a line, with one character to a cell.".into();
        }
    };
    format!("{advice}{LEAD}{}", print_statement(template, syntax))
}

/// The statement that prints a line, in which each `{name}` is a whole number.
fn print_statement(template: &str, syntax: Syntax) -> String {
    let joined_by = |operator: &str| {
        let text = template.replace('{', &format!("\" {operator} "));
        let text = format!("\"{}\"", text.replace('}', &format!(" {operator} \"")));
        text.trim_end_matches(&format!(" {operator} \"\"")).to_owned()
    };
    match syntax {
        Syntax::Java => format!("System.out.println({});", joined_by("+")),
        Syntax::Cpp => format!("std::cout << {} << '\\n';", joined_by("<<")),
        Syntax::Python if template.contains('{') => format!("print(f\"{template}\")"),
        Syntax::Python => format!("print(\"{template}\")"),
        Syntax::C => {
            let pieces = || template.split(['{', '}']);
            let format = pieces().step_by(2).collect::<Vec<_>>().join("%d");
            let values: String =
                pieces().skip(1).step_by(2).flat_map(|name| [", ", name]).collect();
            format!("printf(\"{format}\\n\"{values});")
        }
    }
}

/// The form that an exercise states, as a sentence.
pub fn what_is_asked(answer: &AnswerRules) -> String {
    let quoted = |text: &Option<String>, otherwise: &str| {
        text.as_ref().map_or(otherwise.into(), |text| format!("\"{text}\""))
    };
    let path = match answer.form {
        AnswerForm::Grid => format!("the maze with {} on the path", answer.mark.unwrap_or(' ')),
        AnswerForm::Cells => "the row and the column of each cell of the path".into(),
        AnswerForm::Directions => format!("each move as one of {}", answer.letters.join(", ")),
        AnswerForm::Length => "the number of moves, which is one less than of cells".into(),
        AnswerForm::Verdict | AnswerForm::Any => quoted(&answer.found, "\"Path found\""),
    };
    let no_path = quoted(&answer.no_path, "\"No path\"");
    format!("The exercise asks for {path}, or for {no_path} if there is no path.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_prints_in_its_own_way() {
        let all = [Syntax::Java, Syntax::Python, Syntax::C, Syntax::Cpp];
        assert_eq!(
            all.map(|syntax| print_statement("({row}, {col}", syntax)),
            [
                r#"System.out.println("(" + row + ", " + col);"#,
                r#"print(f"({row}, {col}")"#,
                r#"printf("(%d, %d\n", row, col);"#,
                r#"std::cout << "(" << row << ", " << col << '\n';"#,
            ]
        );
    }
}
