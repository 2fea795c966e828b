//! What a source defines, gathered before it is rewritten.

use std::collections::{HashMap, HashSet};

use serde_json::Value as Json;
use tree_sitter::Node;

use super::{declarator::Declarator, forms, syntax::Syntax, truth};

#[derive(Default)]
pub struct Outline<'a> {
    /// The functions and methods that it declares.
    pub functions: HashSet<&'a str>,
    /// Those that only ever return 0 or 1, which is how C says false and true.
    pub truth_functions: HashSet<&'a str>,
    /// Enumerators, and the constants of classes.
    pub constants: HashMap<&'a str, Json>,
    pub globals: HashSet<&'a str>,
    /// The fields of each class, with those of its bases.
    pub fields: HashMap<&'a str, HashSet<&'a str>>,
    pub bit_fields: HashSet<&'a str>,
    /// The variables and fields that are indexed somewhere.
    pub indexed: HashSet<&'a str>,
    /// The structs and the `typedef`s outside any function. An alias has its type and declarator.
    pub structs: Vec<Node<'a>>,
    pub aliases: HashMap<&'a str, (Node<'a>, Node<'a>)>,
}

impl<'a> Outline<'a> {
    pub fn of(root: Node<'a>, source: &'a str) -> Self {
        let mut outline = Self::default();
        let (mut definitions, mut body_end) = (Vec::new(), 0);
        for node in root.all() {
            let is_global = node.start_byte() >= body_end;
            match node.kind() {
                "function_definition" => {
                    body_end = body_end.max(node.end_byte());
                    definitions.push(node);
                    outline.add_declaration(node, source);
                }
                "declaration" if is_global => outline.add_declaration(node, source),
                "struct_specifier" | "class_specifier" if node.field("body").is_some() => {
                    outline.structs.extend(is_global.then_some(node));
                    outline.add_class(node, source);
                }
                "type_definition" if is_global => {
                    for (base, declarator) in
                        node.field("type").into_iter().cycle().zip(node.fields("declarator"))
                    {
                        let name = Declarator::of(declarator).name.map(|it| it.text_in(source));
                        outline.aliases.extend(name.map(|it| (it, (base, declarator))));
                    }
                }
                "enumerator_list" => outline.add_enumerators(node, source),
                "subscript_expression" => {
                    outline
                        .indexed
                        .extend(node.field("argument").map(|it| it.bare().last_name(source)));
                }
                _ => {}
            }
        }
        outline.truth_functions = truth::functions_among(&definitions, source);
        outline
    }

    fn add_declaration(&mut self, node: Node<'a>, source: &'a str) {
        for declarator in Declarator::all_in(node) {
            let is_function = self.is_function(&declarator, source);
            let names = if is_function { &mut self.functions } else { &mut self.globals };
            names.extend(declarator.name.map(|it| it.last_name(source)));
        }
    }

    /// Only the names tell `vector<int> row(width)` from a function that takes a `width`.
    pub fn is_function(&self, declarator: &Declarator<'_>, source: &str) -> bool {
        declarator.parameters().is_some_and(|list| {
            let first = list.named_child(0).map(|it| it.text_in(source));
            !first.is_some_and(|it| self.globals.contains(it) || self.constants.contains_key(it))
        })
    }

    fn add_class(&mut self, class: Node<'a>, source: &'a str) {
        let inherited =
            bases(class).into_iter().filter_map(|it| self.fields.get(it.last_name(source)));
        let mut fields: HashSet<&str> = inherited.flatten().copied().collect();
        for member in members(class) {
            for declarator in Declarator::all_in(member) {
                let Some(name) = declarator.name.map(|it| it.last_name(source)) else { continue };
                let value = declarator.value.and_then(|it| forms::literal(it, source));
                let is_fixed = ["const", "constexpr"].iter().any(|it| member.says(it, source));
                if declarator.parameters().is_some() {
                    self.functions.insert(name);
                } else if !member.says("static", source) {
                    fields.insert(name);
                } else if let Some(value) = value.filter(|_| is_fixed) {
                    self.constants.insert(name, value);
                }
                let is_narrow = member.parts().iter().any(|it| it.kind() == "bitfield_clause");
                self.bit_fields.extend(is_narrow.then_some(name));
            }
        }
        self.fields.insert(class.field("name").map_or("", |it| it.last_name(source)), fields);
    }

    fn add_enumerators(&mut self, list: Node<'a>, source: &'a str) {
        let mut next = Some(Json::from(0));
        for enumerator in list.parts() {
            let value = enumerator.field("value").map_or(next, |it| forms::literal(it, source));
            next = value
                .as_ref()
                .and_then(Json::as_i64)
                .and_then(|it| Some(it.checked_add(1)?.into()));
            self.constants.extend(value.map(|it| (enumerator.last_name(source), it)));
        }
    }
}

/// The declarations of fields and methods in a struct or a class.
pub fn members(class: Node<'_>) -> Vec<Node<'_>> {
    let all = class.field("body").into_iter().flat_map(Syntax::parts);
    all.filter(|it| it.kind() == "field_declaration").collect()
}

pub fn bases(class: Node<'_>) -> Vec<Node<'_>> {
    let clauses = class.parts().into_iter().filter(|it| it.kind() == "base_class_clause");
    clauses.flat_map(Syntax::parts).filter(|it| it.kind() != "access_specifier").collect()
}
