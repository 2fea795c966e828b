//! Short ways through a syntax tree.

use std::iter;

use tree_sitter::Node;

pub trait Syntax<'a>: Sized {
    fn field(self, name: &str) -> Option<Node<'a>>;
    fn fields(self, name: &str) -> Vec<Node<'a>>;
    /// Its children, without punctuation and keywords.
    fn parts(self) -> Vec<Node<'a>>;
    fn text_in(self, source: &str) -> &str;
    /// Itself and all below it, in the order of the source.
    fn all(self) -> impl Iterator<Item = Node<'a>>;
    /// The expression inside any parentheses.
    fn bare(self) -> Node<'a>;
    /// The last name of `a::b`, `a.b` or `b<T>`.
    fn last_name(self, source: &str) -> &str;
    /// Whether `static`, `const` or the like stands directly in it.
    fn says(self, word: &str, source: &str) -> bool;
}

impl<'a> Syntax<'a> for Node<'a> {
    fn field(self, name: &str) -> Option<Self> {
        self.child_by_field_name(name)
    }

    fn fields(self, name: &str) -> Vec<Self> {
        self.children_by_field_name(name, &mut self.walk()).filter(Node::is_named).collect()
    }

    fn parts(self) -> Vec<Self> {
        self.named_children(&mut self.walk()).collect()
    }

    fn text_in(self, source: &str) -> &str {
        source.get(self.byte_range()).unwrap_or_default()
    }

    fn all(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        iter::from_fn(move || {
            waiting.pop().inspect(|it| waiting.extend(it.parts().into_iter().rev()))
        })
    }

    fn bare(self) -> Self {
        let inner =
            |it: &Self| it.named_child(0).filter(|_| it.kind() == "parenthesized_expression");
        iter::successors(Some(self), inner).last().unwrap_or(self)
    }

    fn last_name(self, source: &str) -> &str {
        let inner = |it: &Self| it.field("name").or(it.field("field"));
        iter::successors(Some(self), inner).last().unwrap_or(self).text_in(source)
    }

    fn says(self, word: &str, source: &str) -> bool {
        self.children(&mut self.walk()).any(|it| it.text_in(source) == word)
    }
}
