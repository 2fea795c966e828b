//! What `*rows[8]` or `&at(int r, int c)` says about the name in it.

use std::iter;

use tree_sitter::Node;

use super::syntax::Syntax;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer<'a> {
    Pointer,
    Reference,
    /// With its size.
    Array(Option<Node<'a>>),
    /// With its parameters.
    Function(Option<Node<'a>>),
}

pub struct Declarator<'a> {
    /// It may be qualified, or a structured binding. A parameter may have none.
    pub name: Option<Node<'a>>,
    /// From the name outwards, so `*rows[8]` is an array and then a pointer.
    pub layers: Vec<Layer<'a>>,
    pub value: Option<Node<'a>>,
}

impl<'a> Declarator<'a> {
    pub fn of(node: Node<'a>) -> Self {
        let is_name = |it: &Node<'_>| {
            !it.kind().ends_with("_declarator") || it.kind().starts_with("structured")
        };
        let inner = |it: &Node<'a>| match it.kind() {
            _ if is_name(it) => None,
            "reference_declarator" | "parenthesized_declarator" => it.parts().pop(),
            _ => it.field("declarator"),
        };
        let chain: Vec<_> = iter::successors(Some(node), inner).collect();
        let layers =
            chain.iter().rev().filter_map(|it| match it.kind().trim_start_matches("abstract_") {
                "pointer_declarator" => Some(Layer::Pointer),
                "reference_declarator" => Some(Layer::Reference),
                "array_declarator" => Some(Layer::Array(it.field("size"))),
                "function_declarator" => Some(Layer::Function(it.field("parameters"))),
                _ => None,
            });
        Self {
            name: chain.last().copied().filter(is_name),
            layers: layers.collect(),
            value: node.field("value"),
        }
    }

    /// Those of a declaration, a field or a `typedef`.
    pub fn all_in(declaration: Node<'a>) -> Vec<Self> {
        let each = |it: Node<'a>| {
            let values = declaration.fields("default_value");
            let own = values.into_iter().find(|value| value.prev_named_sibling() == Some(it));
            let declarator = Self::of(it);
            Self { value: declarator.value.or(own), ..declarator }
        };
        declaration.fields("declarator").into_iter().map(each).collect()
    }

    /// The list of parameters, if it is a function's.
    pub fn parameters(&self) -> Option<Node<'a>> {
        if let Some(&Layer::Function(parameters)) = self.layers.first() { parameters } else { None }
    }

    /// The names that it declares: several for a structured binding.
    pub fn names(&self) -> Vec<Node<'a>> {
        let each =
            |it: Node<'a>| if it.kind().starts_with("structured") { it.parts() } else { vec![it] };
        self.name.map(each).unwrap_or_default()
    }
}
