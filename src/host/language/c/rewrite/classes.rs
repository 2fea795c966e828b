//! What lies outside functions: namespaces, structs, classes and global variables.

use itertools::Itertools;
use serde_json::json;
use tree_sitter::Node;

use super::{
    Rewriter, declarator::Declarator, outline::bases, shapes::is_nameless_member, syntax::Syntax,
};

impl<'a> Rewriter<'a> {
    /// Rewrites the functions and the classes in a node.
    pub(super) fn definitions(&mut self, node: Node<'a>) -> String {
        let code = self.deeper(|this| match node.kind() {
            "function_definition" => this.function_definition(node),
            "struct_specifier" | "class_specifier" => this.class(node),
            "namespace_definition" => {
                this.path.push(node.field("name").map_or("", |it| this.text(it)));
                let code = this.with_each(node, Self::definitions);
                this.path.pop();
                code
            }
            "declaration" | "field_declaration" => {
                this.outer_variables(node);
                let class = node.field("type").map(|it| (it, this.definitions(it)));
                let values = Declarator::all_in(node).into_iter().filter_map(|it| it.value);
                let allocations = values.flat_map(|it| this.allocations_in(it)).collect_vec();
                this.with(node, class.into_iter().chain(allocations))
            }
            "translation_unit"
            | "declaration_list"
            | "field_declaration_list"
            | "linkage_specification"
            | "template_declaration"
            | "type_definition"
            | "friend_declaration" => this.with_each(node, Self::definitions),
            "ERROR" => {
                let has_code = this.text(node).contains('{');
                this.gaps.extend(has_code.then(|| format!("line {}", this.origin(node).line)));
                this.with_each(node, Self::definitions)
            }
            _ => this.text(node).into(),
        });
        code.unwrap_or_else(|| self.text(node).into())
    }

    fn class(&mut self, node: Node<'a>) -> String {
        let Some(body) = node.field("body") else { return self.text(node).into() };
        let name = node.field("name").map_or("", |it| self.text(it));
        let startup = std::mem::take(&mut self.startup);
        self.path.push(name);
        let mut code = self.definitions(body);
        let path = self.path.iter().filter(|it| !it.is_empty()).join("::");
        self.path.pop();
        let statics = std::mem::replace(&mut self.startup, startup);
        if is_nameless_member(node) || matches!(self.detail, super::Detail::Lines) {
            return self.with(node, [(body, code)]);
        } else if !self.is_cpp {
            let tag = if name.is_empty() {
                format!("ms_tag_{}", node.start_byte())
            } else {
                String::new()
            };
            return self.with(node, [(body, tag + &code)]);
        }
        let bases = bases(node)
            .into_iter()
            .map(|it| format!("ms_hooks::add_base<{}>(ms_all, *this);", self.text(it)))
            .join(" ");
        let fields = self.fields_of(node, |_, _, field| {
            Some(format!(
                "ms_hooks::add_part(ms_all, \"{field}\", this->{field}, {});",
                self.index_flag(field)
            ))
        });
        let shown = if name.is_empty() { "struct" } else { node.last_name(self.text) };
        code.pop();
        let description = format!(
            "public: static const char *ms_name() {{ return \"{shown}\"; }} \
             void ms_fields(ms_parts *ms_all) const {{ {bases} {fields} }}"
        );
        // The end of the file can only name a class that lies in no template, function or class.
        let is_in_reach = node
            .parent()
            .is_some_and(|it| ["translation_unit", "declaration_list"].contains(&it.kind()));
        let startup = (is_in_reach && !name.is_empty()).then(|| {
            self.startup.push(format!("::{path}::ms_startup();"));
            format!("static void ms_startup() {{ {} }}", statics.concat())
        });
        self.with(node, [(body, [code, description, startup.unwrap_or_default()].concat() + "}")])
    }

    /// Describes global variables and fields. Their values are left as they are, since those may
    /// have to be constants.
    fn outer_variables(&mut self, node: Node<'a>) {
        let is_member = node.kind() == "field_declaration";
        let is_field = is_member && !node.says("static", self.text);
        let is_template = node.parent().is_some_and(|it| it.kind() == "template_declaration");
        if node.says("extern", self.text)
            || node.has_error()
            || is_template
            || node.field("type").is_none()
        {
            return;
        }
        for declarator in Declarator::all_in(node) {
            let Some(whole) = declarator.name.filter(|it| it.kind().ends_with("identifier")) else {
                continue;
            };
            if self.outline.is_function(&declarator, self.text)
                || is_field && declarator.value.is_none()
            {
                continue;
            }
            let name = whole.last_name(self.text);
            let target = if is_field {
                json!(["field", ["local", "this"], name])
            } else {
                json!(["global", name])
            };
            let (at, ()) = self.describe(node, "other", |this| {
                let value = declarator.value.map(|it| this.initial_value(node, it).form);
                this.set_assignment(vec![target], value);
            });
            let is_constant = is_member && self.outline.constants.contains_key(name);
            if !is_field
                && !is_constant
                && whole.kind() != "qualified_identifier"
                && self.is_detailed()
            {
                let path = self.path.iter().filter(|it| !it.is_empty() && !is_member);
                let place = path.chain([&name]).join("::");
                let hook = self.declaring(node, &declarator, name, &place, "MS_GLOBAL");
                self.startup.push(format!("{at}; {hook}\n"));
            }
        }
    }
}
