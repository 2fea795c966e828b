//! Local variables and parameters.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::json;
use tree_sitter::Node;

use super::{
    Local, Rewriter, Rewritten,
    calls::is_pure,
    declarator::{Declarator, Layer},
    forms,
    shapes::layered,
    syntax::Syntax,
};

impl<'a> Rewriter<'a> {
    pub(super) fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(HashMap::new());
        let result = work(self);
        self.scopes.pop();
        result
    }

    pub(super) fn local(&self, name: &str) -> Option<Local> {
        self.scopes.iter().rev().find_map(|it| it.get(name).copied())
    }

    /// A declaration with its hooks after it. It becomes the running statement's assignment.
    pub(super) fn declaration(&mut self, node: Node<'a>) -> String {
        let is_static = node.says("static", self.text);
        let is_fixed = is_static || node.says("constexpr", self.text);
        let mut parts = self.without_register(node);
        parts.extend(node.field("type").map(|it| (it, self.definitions(it))));
        parts.sort_by_key(|it| it.0.start_byte());
        let (mut hooks, mut targets, mut values) = (String::new(), Vec::new(), Vec::new());
        let declarators = Declarator::all_in(node);
        // A later value may fill an earlier variable, as in `char name[9], *ok = gets(name)`.
        let last_call = declarators.iter().rposition(|it| it.value.is_some_and(|it| !is_pure(it)));
        for (place, declarator) in declarators.into_iter().enumerate() {
            if node.says("extern", self.text) || !self.is_cpp && declarator.parameters().is_some() {
                continue;
            }
            // In a function, `Maze maze(file)` makes a variable.
            let has_value = declarator.value.is_some()
                || declarator.parameters().is_some()
                || Some(place) < last_call;
            let flag = if is_static {
                "MS_STATIC"
            } else if has_value {
                "0"
            } else {
                "MS_UNSET"
            };
            hooks += &self.declare(node, &declarator, flag);
            let Some(value) = declarator.value.or(declarator.parameters()) else { continue };
            let Rewritten { code, form } = self.initial_value(node, value);
            parts.extend((!is_fixed && self.is_detailed()).then_some((value, code)));
            targets.extend(declarator.names().iter().map(|it| json!(["local", self.text(*it)])));
            values.push(form);
        }
        let line = self.origin(node).line;
        let value = values
            .into_iter()
            .at_most_one()
            .unwrap_or_else(|all| Some(json!(["list", all.collect_vec(), line])));
        self.set_assignment(targets, value);
        format!("{} ms_settle(); {hooks}", self.with(node, parts))
    }

    /// A `register` variable has no address.
    pub(super) fn without_register(&self, node: Node<'a>) -> Vec<(Node<'a>, String)> {
        node.parts()
            .into_iter()
            .filter(|it| self.text(*it) == "register")
            .map(|it| (it, String::new()))
            .collect()
    }

    pub(super) fn initial_value(&mut self, declaration: Node<'a>, value: Node<'a>) -> Rewritten {
        let (code, arguments) = match value.kind() {
            "argument_list" => self.each_expression(value),
            // The grammar takes the arguments of `Point next(row, col)` for types.
            "parameter_list" => {
                let argument = |it: &Node<'a>| match it.parts()[..] {
                    [name] if name.kind() == "type_identifier" => self.variable(name),
                    _ => forms::other(&[]),
                };
                (self.text(value).into(), value.parts().iter().map(argument).collect())
            }
            _ => return self.expression(value),
        };
        let class = declaration.field("type").map_or("", |it| it.last_name(self.text));
        Rewritten { code, form: json!(["call", class, null, arguments]) }
    }

    /// Brings a declarator's names into scope, and gives the hooks that show them to the recorder.
    pub(super) fn declare(
        &mut self,
        declaration: Node<'a>,
        declarator: &Declarator<'a>,
        flag: &str,
    ) -> String {
        let sizes = declarator
            .layers
            .iter()
            .map_while(|it| if let Layer::Array(size) = it { Some(*size) } else { None });
        let may_vary = self.is_cpp
            && declaration.kind() == "declaration"
            && sizes.clone().flatten().any(|it| forms::literal(it, self.text).is_none());
        let local = Local { varying_rank: if may_vary { sizes.count() } else { 0 } };
        let names = declarator.names().into_iter().filter(|it| it.kind() == "identifier");
        let names = names.map(|it| self.text(it)).collect_vec();
        self.scopes
            .last_mut()
            .into_iter()
            .for_each(|it| it.extend(names.iter().map(|&it| (it, local))));
        let hooks = names.iter().filter(|_| self.is_detailed());
        hooks.map(|name| self.declaring(declaration, declarator, name, name, flag)).join(" ")
    }

    /// The hook for the variable `name`, which the code calls `place`.
    pub(super) fn declaring(
        &self,
        declaration: Node<'a>,
        declarator: &Declarator<'a>,
        name: &str,
        place: &str,
        flag: &str,
    ) -> String {
        let is_old_style =
            declaration.parent().is_some_and(|it| it.kind() == "function_definition");
        let (layers, is_parameter) =
            (&declarator.layers, is_old_style || declaration.kind().contains("parameter"));
        let is_array = matches!(layers.first(), Some(Layer::Array(_)));
        let indexed = if is_array { "MS_INDEXED" } else { self.index_flag(name) };
        let reference =
            if layers.first() == Some(&Layer::Reference) { "MS_REFERENCE" } else { "0" };
        let flags = format!("{flag} | {indexed} | {reference}");
        let rank = self.local(name).map_or(0, |it| it.varying_rank);
        let (kind, flags) = if !self.is_cpp {
            let Some(base) = declaration.field("type") else { return String::new() };
            (self.type_in_c(place, base, layers, is_parameter), flags)
        } else if let Some(layers) = layers.get(..rank).filter(|_| rank > 0) {
            let element = format!("ms_hooks::bare<decltype({place}{})>", "[0]".repeat(rank));
            (
                layered(place, layers, &|it| format!("MS_TYPE({it})")),
                format!("ms_hooks::if_unset<{element}>({flags})"),
            )
        } else {
            return format!("ms_hooks::declare(\"{name}\", {place}, {flags});");
        };
        format!("ms_declare(\"{name}\", (const void *)&{place}, {kind}, {flags});")
    }
}
