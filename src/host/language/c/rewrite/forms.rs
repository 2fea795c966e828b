//! Expressions as the recording describes them.

use std::collections::HashMap;

use serde_json::{Value as Json, json};
use tree_sitter::Node;

use super::syntax::Syntax;
use crate::host::language::c::preprocessed::unescaped;

pub fn constant(value: impl Into<Json>) -> Json {
    json!(["const", value.into()])
}

pub fn operation(symbol: &str, operands: &[Json]) -> Json {
    json!(["op", symbol, operands])
}

pub fn other(parts: &[Json]) -> Json {
    json!(["other", parts])
}

/// The value of a number, a character, a string, a truth value or a null pointer.
pub fn literal(node: Node<'_>, source: &str) -> Option<Json> {
    let (node, text) = (node.bare(), node.bare().text_in(source));
    let quoted =
        |text: &str| Some(unescaped(text.get(text.find(['\'', '"'])? + 1..text.len() - 1)?));
    Some(match node.kind() {
        "number_literal" => number(text)?,
        "char_literal" | "string_literal" => quoted(text)?.into(),
        "concatenated_string" => node
            .parts()
            .iter()
            .map(|it| quoted(it.text_in(source)))
            .collect::<Option<String>>()?
            .into(),
        "true" | "false" => (node.kind() == "true").into(),
        "unary_expression" if text.starts_with('-') => {
            let inner = node.field("argument")?.bare();
            number(inner.text_in(source))?.as_i64()?.checked_neg()?.into()
        }
        _ if ["nullptr", "__null", "(void*)0"].contains(&&*text.replace(' ', "")) => Json::Null,
        _ => return None,
    })
}

fn number(text: &str) -> Option<Json> {
    let text = text.replace('\'', "").to_lowercase();
    let (sign, digits) = text.strip_prefix('-').map_or((1, &*text), |it| (-1, it));
    let digits = digits.trim_end_matches(['u', 'l']);
    let (digits, radix) = match digits.split_at_checked(2) {
        Some(("0x", rest)) => (rest, 16),
        Some(("0b", rest)) => (rest, 2),
        Some((head, _)) if head.starts_with('0') => (digits, 8),
        _ => (digits, 10),
    };
    let whole = i64::from_str_radix(digits, radix).ok().map(|it| Json::from(sign * it));
    whole.or_else(|| text.trim_end_matches('f').parse::<f64>().ok().map(Json::from))
}

/// Gives each test in `form` the next number. One that is described again, as in `a[i < j]++`, is
/// only a test the first time.
pub fn number_tests(form: &mut Json, numbers: &mut HashMap<usize, usize>, earlier: usize) {
    if let Some(own) = form[1].as_u64().filter(|_| form[0] == "test").map(|it| it as usize) {
        if numbers.contains_key(&own) {
            *form = form[4].take();
        } else {
            form[1] = (earlier + numbers.len()).into();
            numbers.insert(own, earlier + numbers.len());
        }
    }
    form.as_array_mut().into_iter().flatten().for_each(|it| number_tests(it, numbers, earlier));
}
