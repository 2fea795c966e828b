//! Tests: comparisons, and whatever else is used as a condition.

use itertools::Itertools;
use serde_json::{Value as Json, json};
use tree_sitter::Node;

use super::{Rewriter, Rewritten, forms, syntax::Syntax};

pub const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
/// A longer test is only shown by its beginning.
const LONGEST_TEXT: usize = 200;

impl<'a> Rewriter<'a> {
    pub(super) fn operator(&self, node: Node<'_>) -> &'a str {
        match node.field("operator").map_or("", |it| self.text(it)) {
            "&&" => "and",
            "||" => "or",
            "!" => "not",
            "not_eq" => "!=",
            other => other,
        }
    }

    pub(super) fn condition(&mut self, node: Node<'a>) -> Rewritten {
        let (bare, operator) = (node.bare(), self.operator(node.bare()));
        if let Some(number) = forms::literal(bare, self.text).and_then(|it| it.as_i64()) {
            return Rewritten { code: self.text(node).into(), form: forms::constant(number != 0) };
        }
        let is_compound =
            ["and", "or", "not"].contains(&operator) || COMPARISONS.contains(&operator);
        if is_compound || ["true", "false"].contains(&bare.kind()) {
            return self.expression(node);
        }
        let (number, Rewritten { code, form }) = (self.next_test(), self.expression(node));
        self.test(number, bare, &code, &form)
    }

    fn next_test(&mut self) -> usize {
        self.tests += 1;
        self.tests - 1
    }

    fn test(&self, number: usize, node: Node<'a>, code: &str, form: &Json) -> Rewritten {
        let text = self
            .text(node)
            .split_whitespace()
            .join(" ")
            .replace("((void *)0)", "NULL")
            .replace("__null", "NULL");
        let text: String = text.chars().take(LONGEST_TEXT).collect();
        let is_membership = form[0] == "op" && (form[1] == "in" || form[1] == "not in");
        let code = if is_membership {
            &format!("ms_membership(ms_test_{number}, ({code}) ? 1 : 0)")
        } else {
            code
        };
        let form = json!(["test", number, self.origin(node).line, text, form]);
        Rewritten { code: format!("MS_TEST(ms_test_{number}, {code})"), form }
    }

    /// `and`, `or` or `not`. A long chain becomes one operation.
    pub(super) fn logic(&mut self, node: Node<'a>, operator: &str) -> Rewritten {
        let (mut operands, mut rest) = (Vec::new(), node);
        while let Some((left, right)) =
            rest.field("left").zip(rest.field("right")).filter(|_| self.operator(rest) == operator)
        {
            operands.push(right);
            rest = left;
        }
        operands.push(node.field("argument").unwrap_or(rest));
        let (parts, forms): (Vec<_>, Vec<_>) = (operands.into_iter().rev())
            .map(|it| (it, self.condition(it)))
            .map(|(node, it)| ((node, it.code), it.form))
            .unzip();
        Rewritten { code: self.with(node, parts), form: forms::operation(operator, &forms) }
    }

    pub(super) fn comparison(
        &mut self,
        node: Node<'a>,
        operator: &str,
        sides: [Node<'a>; 2],
    ) -> Rewritten {
        let number = self.next_test();
        let [left, right] = sides.map(|it| self.expression(it));
        if let Some(form) = membership(operator, &left.form, &right.form) {
            return self.test(
                number,
                node,
                &self.with(node, sides.into_iter().zip([left.code, right.code])),
                &form,
            );
        }
        let mut before = String::new();
        let parts = (0..).zip(sides).zip([left.code, right.code]).map(|((side, node), code)| {
            let hook = |code: &str| format!("MS_OPERAND(ms_test_{number}, {side}, {code})");
            // Only a literal 0 can stand for a null pointer.
            let literal = match forms::literal(node, self.text) {
                None => return (node, hook(&code)),
                Some(Json::Null) if self.is_cpp => "nullptr".into(),
                Some(Json::String(_)) if self.is_cpp && node.bare().kind() != "char_literal" => {
                    format!("+{code}")
                }
                Some(_) => code.clone(),
            };
            before.extend(["(void)", &hook(&literal), ", "]);
            (node, code)
        });
        let code = self.with(node, parts.collect_vec());
        self.test(
            number,
            node,
            &(before + &code),
            &forms::operation(operator, &[left.form, right.form]),
        )
    }
}

/// `seen.count(cell) == 0` and `seen.find(cell) == seen.end()` both mean `cell not in seen`.
fn membership(operator: &str, left: &Json, right: &Json) -> Option<Json> {
    let (operands, is_absence) = if left[0] == "op" && left[1] == "in" {
        (
            left[2].clone(),
            right[1].as_i64().filter(|it| right[0] == "const" && (0..=1).contains(it))? == 0,
        )
    } else if left[0] == "call" && left[1] == "find" && (right[1] == "end" || right[1] == "npos") {
        let arguments = left[3].as_array()?;
        let holder = if left[2].is_null() { &arguments.first()?[2] } else { &left[2] };
        (json!([arguments.last()?, holder]), true)
    } else {
        return None;
    };
    let is_in = match (operator, is_absence) {
        ("!=" | ">", true) | ("==" | ">=", false) => true,
        ("==", true) | ("!=" | "<", false) => false,
        _ => return None,
    };
    Some(json!(["op", if is_in { "in" } else { "not in" }, operands]))
}
