//! Finds the functions whose numbers stand for true and false.

use std::collections::HashSet;

use tree_sitter::Node;

use super::{conditions::COMPARISONS, declarator::Declarator, forms, syntax::Syntax};

pub fn functions_among<'a>(definitions: &[Node<'a>], source: &'a str) -> HashSet<&'a str> {
    let name =
        |it: &Node<'a>| Some(Declarator::of(it.field("declarator")?).name?.last_name(source));
    let mut all: HashSet<&str> =
        definitions.iter().filter_map(name).filter(|&it| it != "main").collect();
    // Recursive functions vouch for each other, so begin with all and drop those that fail.
    loop {
        let judge = Judge { source, truth_functions: &all };
        let failing = definitions.iter().filter(|it| name(it).is_some_and(|it| all.contains(it)));
        let failing: Vec<&str> =
            failing.filter(|it| !judge.returns_truth(**it)).filter_map(name).collect();
        if failing.is_empty() {
            return all;
        }
        all.retain(|it| !failing.contains(it));
    }
}

struct Judge<'a> {
    source: &'a str,
    truth_functions: &'a HashSet<&'a str>,
}

impl Judge<'_> {
    fn returns_truth(&self, function: Node<'_>) -> bool {
        let is_plain =
            function.field("declarator").is_some_and(|it| it.kind() == "function_declarator");
        let result = function.field("type").map_or("void", |it| it.text_in(self.source));
        let returns = function.all().filter(|it| it.kind() == "return_statement");
        let mut values = returns.filter_map(|it| it.named_child(0)).peekable();
        is_plain
            && (["bool", "_bool", "boolean"].contains(&&*result.to_lowercase())
                || result == "int"
                    && values.peek().is_some()
                    && values.all(|it| self.is_truth(it) || self.is_flag(function, it.bare())))
    }

    fn is_truth(&self, value: Node<'_>) -> bool {
        let value = value.bare();
        let operator = value.field("operator").map_or("", |it| it.text_in(self.source));
        let callee = value.field("function").map(|it| it.last_name(self.source));
        let is_bit = |it: Node<'_>| {
            forms::literal(it, self.source).is_some_and(|it| it == 0 || it == 1 || it.is_boolean())
        };
        is_bit(value)
            || ["&&", "||", "!"].contains(&operator)
            || COMPARISONS.contains(&operator)
            || callee.is_some_and(|it| self.truth_functions.contains(it))
            || ["consequence", "alternative"].iter().all(|it| value.field(it).is_some_and(is_bit))
    }

    /// A variable of the function's own that is only ever given truth values.
    fn is_flag(&self, function: Node<'_>, variable: Node<'_>) -> bool {
        let name = variable.text_in(self.source);
        let is_named = |it: &Node<'_>| it.kind() == "identifier" && it.text_in(self.source) == name;
        let (mut is_own, mut is_truth) = (false, true);
        for node in function.field("body").into_iter().flat_map(Syntax::all) {
            if !node.named_child(0).as_ref().is_some_and(is_named) {
                continue;
            }
            let operator = node.field("operator").map_or("=", |it| it.text_in(self.source));
            let value = node.field("value").or(node.field("right"));
            if ["init_declarator", "assignment_expression", "update_expression"]
                .contains(&node.kind())
            {
                is_own |= node.kind() == "init_declarator";
                is_truth &=
                    ["=", "|="].contains(&operator) && value.is_some_and(|it| self.is_truth(it));
            }
        }
        is_own && is_truth
    }
}
