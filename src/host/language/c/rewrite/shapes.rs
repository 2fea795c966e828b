//! Code that tells the recorder a variable's type. C cannot take a type apart, so its arrays and
//! pointers are read from the declaration.

use itertools::Itertools;
use tree_sitter::Node;

use super::{
    Rewriter,
    declarator::{Declarator, Layer},
    outline::members,
    syntax::Syntax,
};

const OPAQUE: &str = "ms_scalar(MS_OPAQUE, 1)";
/// A `typedef` may name itself.
const MOST_ALIASES: usize = 16;

impl<'a> Rewriter<'a> {
    /// The type of `place` in C. An array that is a parameter is a pointer.
    pub(super) fn type_in_c(
        &self,
        place: &str,
        base: Node<'a>,
        layers: &[Layer<'a>],
        is_parameter: bool,
    ) -> String {
        let (mut base, mut layers) = (base, layers.to_vec());
        for _ in 0..MOST_ALIASES {
            let Some(&(aliased, declarator)) = self.outline.aliases.get(self.text(base)) else {
                break;
            };
            layers.extend(Declarator::of(declarator).layers);
            base = aliased;
        }
        if let Some(first @ Layer::Array(_)) = layers.first_mut().filter(|_| is_parameter) {
            *first = Layer::Pointer;
        }
        let is_number = ["primitive_type", "sized_type_specifier", "enum_specifier"]
            .contains(&base.kind())
            && self.text(base) != "void"
            || self.text(base) == "_Bool";
        let may_be_incomplete = layers.last() == Some(&Layer::Pointer) && !is_number;
        layered(place, &layers, &|element| match self.definition_of(base) {
            Some(definition) => format!("ms_struct_{}()", definition.start_byte()),
            None if may_be_incomplete => OPAQUE.into(),
            None => format!("MS_TYPE({element})"),
        })
    }

    fn definition_of(&self, base: Node<'a>) -> Option<Node<'a>> {
        let tag = |it: Node<'_>| {
            it.field("name").filter(|_| it.kind() == "struct_specifier").map(|it| self.text(it))
        };
        let mut all = self.described_structs();
        all.find(|&it| {
            it == base || base.field("body").is_none() && tag(it).is_some() && tag(it) == tag(base)
        })
    }

    /// A struct with neither a name nor a declarator only lends its fields to the one around it.
    fn described_structs(&self) -> impl Iterator<Item = Node<'a>> {
        let is_wanted = !self.is_cpp && !matches!(self.detail, super::Detail::Lines);
        self.outline.structs.iter().copied().filter(move |&it| is_wanted && !is_nameless_member(it))
    }

    /// The prototypes of the functions that give the types of C's structs, and their definitions.
    pub(super) fn struct_types(&self) -> (String, String) {
        self.described_structs().map(|it| self.struct_type(it)).unzip()
    }

    fn struct_type(&self, definition: Node<'a>) -> (String, String) {
        let (id, own) = (definition.start_byte(), definition.field("name").map(|it| self.text(it)));
        let aliases = self.outline.aliases.iter().filter(|it| it.1.0 == definition);
        let name = aliases.map(|it| *it.0).min().or(own).unwrap_or("struct");
        let tag = own.map_or(format!("ms_tag_{id}"), String::from);
        let parts = self.fields_of(definition, |member, declarator, field| {
            let (place, flag) = (format!("ms_self->{field}"), self.index_flag(field));
            let kind = self.type_in_c(&place, member.field("type")?, &declarator.layers, false);
            Some(format!("ms_add_part(ms_all, \"{field}\", &{place}, {kind}, {flag});"))
        });
        let prototype = format!("static const ms_type *ms_struct_{id}(void)");
        let functions = format!(
            "static void ms_parts_{id}(const void *ms_address, ms_parts *ms_all) {{ \
             const struct {tag} *ms_self = ms_address; {parts} }}\n\
             {prototype} {{ static const ms_type ms_it = \
             {{ MS_STRUCT, sizeof(struct {tag}), \"{name}\", 0, ms_parts_{id}, 0, 0 }}; \
             return &ms_it; }}\n"
        );
        (prototype + ";\n", functions)
    }

    /// Joins what `code` gives for each field that has an address and a size.
    pub(super) fn fields_of(
        &self,
        class: Node<'a>,
        code: impl Fn(Node<'a>, &Declarator<'a>, &str) -> Option<String>,
    ) -> String {
        let own = members(class)
            .into_iter()
            .filter(|it| !it.says("static", self.text) && !it.has_error());
        let fields = own
            .flat_map(|member| Declarator::all_in(member).into_iter().map(move |it| (member, it)));
        let codes = fields.filter_map(|(member, declarator)| {
            let name = self.text(declarator.name?);
            let is_sized =
                !matches!(declarator.layers.first(), Some(Layer::Function(_) | Layer::Array(None)));
            (is_sized && !self.outline.bit_fields.contains(name))
                .then(|| code(member, &declarator, name))?
        });
        { codes }.join(" ")
    }

    pub(super) fn index_flag(&self, name: &str) -> &'static str {
        if self.outline.indexed.contains(name) { "MS_INDEXED" } else { "0" }
    }
}

pub fn is_nameless_member(class: Node<'_>) -> bool {
    class.field("name").is_none()
        && class.parent().is_none_or(|it| it.field("declarator").is_none())
}

/// The type of `place`, whose innermost elements have the type that `leaf` gives.
pub fn layered(place: &str, layers: &[Layer<'_>], leaf: &dyn Fn(&str) -> String) -> String {
    let inner = |rest| layered(&format!("{place}[0]"), rest, leaf);
    match layers {
        [] => leaf(place),
        [Layer::Array(_), rest @ ..] => format!("ms_array_of(sizeof {place}, {})", inner(rest)),
        [Layer::Pointer, Layer::Array(None), ..] => format!("ms_pointer_to({OPAQUE})"),
        [Layer::Pointer, rest @ ..] => format!("ms_pointer_to({})", inner(rest)),
        _ => OPAQUE.into(),
    }
}
