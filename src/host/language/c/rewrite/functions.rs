//! Functions, methods and lambdas.

use itertools::Itertools;
use serde_json::json;
use tree_sitter::Node;

use super::{
    Detail, Origin, Rewriter, Rewritten,
    declarator::{Declarator, Layer},
    forms,
    syntax::Syntax,
};

#[derive(Clone)]
pub struct Function<'a> {
    pub name: &'a str,
    /// The class whose fields it can name.
    pub class: Option<&'a str>,
    pub is_detailed: bool,
    pub result: Returns,
    /// A name for a type may hide that.
    pub may_give_a_reference: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Returns {
    Nothing,
    Value,
    /// A number that stands for true or false.
    Truth,
    /// A lambda's result, or `main`'s, which it may do without.
    Perhaps,
}

impl<'a> Rewriter<'a> {
    pub(super) fn function_definition(&mut self, node: Node<'a>) -> String {
        self.instrumented(node).unwrap_or_else(|| {
            self.gaps.extend(
                node.has_error()
                    .then(|| self.text(node).split('(').next().unwrap_or_default().into()),
            );
            self.text(node).into()
        })
    }

    fn instrumented(&mut self, node: Node<'a>) -> Option<String> {
        let declarator = Declarator::of(node.field("declarator")?);
        // A constructor's `try` also holds its initialisers, so nothing can stand before it.
        let body = node
            .field("body")
            .filter(|it| it.kind() != "try_statement" || node.field("type").is_some())?;
        let (whole, parameters) = (declarator.name?, declarator.parameters()?);
        let (name, result) =
            (whole.last_name(self.text), node.field("type").map(|it| self.text(it)));
        let scopes =
            whole.all().filter_map(|it| it.field("scope")).map(|it| it.last_name(self.text));
        let is_inside = node.parent().is_some_and(|it| it.kind() == "field_declaration_list");
        let class = scopes.last().or(self.path.last().copied().filter(|_| is_inside));
        let class = class.filter(|it| self.outline.fields.contains_key(it));
        let is_constructor = self.is_cpp && result.is_none() && name != "main";
        // The library calls these in the middle of its own work.
        let is_copy = is_constructor
            && parameters
                .parts()
                .iter()
                .exactly_one()
                .is_ok_and(|it| it.field("type").is_some_and(|it| self.text(it) == name));
        let is_accessor =
            ["operator[]", "operator()"].contains(&name) && declarator.layers.len() > 1;
        let is_word = name.chars().all(|it| it.is_alphanumeric() || it == '_');
        let is_special = !is_word && !is_accessor && !["operator<<", "operator>>"].contains(&name);
        if is_copy || is_special || node.says("constexpr", self.text) {
            return None;
        }
        let is_named_type = node
            .field("type")
            .is_some_and(|it| !["primitive_type", "sized_type_specifier"].contains(&it.kind()));
        let may_give_a_reference = self.is_cpp
            && declarator.layers.get(1).map_or(is_named_type, |it| *it == Layer::Reference);
        let result = match (result, declarator.layers.get(1)) {
            (None | Some("auto"), None) if !is_constructor => Returns::Perhaps,
            (None | Some("void"), None) => Returns::Nothing,
            _ if name == "main" => Returns::Perhaps,
            _ if self.outline.truth_functions.contains(name) => Returns::Truth,
            _ => Returns::Value,
        };
        let is_nested = self.function.is_some();
        let is_detailed = self.is_detailed()
            && matches!(self.detail, Detail::AllBut(it) if !it.contains(&node.start_byte()));
        self.gaps.extend((!is_detailed).then(|| name.into()));
        let has_receiver = class.is_some_and(|class| !self.is_static_method(node, class, name));
        let receiver = has_receiver
            .then(|| format!("ms_hooks::receiver(this, {});", u8::from(is_constructor)));
        let outer = std::mem::take(&mut self.scopes);
        let code = self.body(
            node,
            Function { name, class, is_detailed, result, may_give_a_reference },
            Some(parameters),
            receiver,
            "",
        );
        self.scopes = outer;
        let parts = parameters.parts().into_iter().flat_map(|it| self.without_register(it));
        let mut parts = parts.collect_vec();
        let initialisers = node
            .parts()
            .into_iter()
            .filter(|it| it.kind() == "field_initializer_list" && is_detailed);
        parts.extend(initialisers.flat_map(|it| self.allocations_in(it)));
        let code = self.with(node, parts.into_iter().chain([(body, code)]));
        Some(if is_nested {
            code
        } else {
            format!("\n# 1 \"ms_function_{}\"\n{code}", node.start_byte())
        })
    }

    /// A definition outside its class does not say `static` again.
    fn is_static_method(&self, definition: Node<'a>, class: &str, name: &str) -> bool {
        let classes = self.outline.structs.iter().filter(|it| it.last_name(self.text) == class);
        let members = classes.flat_map(|it| super::outline::members(*it)).chain([definition]);
        let is_named =
            |it: &Declarator<'_>| it.name.is_some_and(|it| it.last_name(self.text) == name);
        members
            .filter(|it| it.says("static", self.text))
            .any(|it| Declarator::all_in(it).iter().any(is_named))
    }

    pub(super) fn lambda(&mut self, node: Node<'a>) -> Option<Rewritten> {
        let (body, captures) = (node.field("body")?, node.field("captures")?);
        let holder = node.parent().and_then(|it| it.field("declarator").or(it.field("left")));
        let name =
            holder.filter(|it| it.kind() == "identifier").map_or("lambda", |it| self.text(it));
        let takes_all = captures.parts().iter().any(|it| it.kind() == "lambda_default_capture");
        let mentioned =
            if takes_all { body } else { captures }.all().filter(|it| it.kind() == "identifier");
        let outer = mentioned
            .map(|it| self.text(it))
            .unique()
            .filter(|&it| it != name && self.local(it).is_some_and(|it| it.varying_rank == 0));
        let hooks = outer
            .map(|it| {
                format!(
                    "ms_hooks::declare(\"{it}\", {it}, MS_REFERENCE | {});",
                    self.index_flag(it)
                )
            })
            .join(" ");
        let (is_detailed, class) =
            (self.is_detailed(), self.function.as_ref().and_then(|it| it.class));
        let parameters = node.field("declarator").and_then(|it| it.field("parameters"));
        let states_its_result =
            node.field("declarator").is_some_and(|it| self.text(it).contains("->"));
        let function = Function {
            name,
            class,
            is_detailed,
            result: Returns::Perhaps,
            may_give_a_reference: states_its_result,
        };
        let code = self.body(node, function, parameters, None, &hooks);
        Some(Rewritten { code: self.with(node, [(body, code)]), form: forms::other(&[]) })
    }

    /// The body of a function, which has the hooks for its `receiver` and what it has `captured`.
    fn body(
        &mut self,
        node: Node<'a>,
        function: Function<'a>,
        parameters: Option<Node<'a>>,
        receiver: Option<String>,
        captured: &str,
    ) -> String {
        let Function { name, is_detailed, result, .. } = function;
        let heading = node.field("declarator").and_then(|it| Declarator::of(it).name);
        let Origin { file, line } = self.origin(heading.unwrap_or(node));
        let outer = self.function.replace(function);
        let (_, (hooks, statements)) = self.describe(heading.unwrap_or(node), "function", |this| {
            this.scoped(|this| {
                let (hooks, names) = this.parameters(node, parameters);
                let names = receiver.iter().map(|_| "this").chain(names);
                this.set(names.map(|it| json!(["local", it])).collect(), forms::constant(name));
                (hooks, node.field("body").map(|it| this.statement(it)).unwrap_or_default())
            })
        });
        self.function = outer;
        let receiver = receiver.filter(|_| is_detailed).unwrap_or_default();
        let captured = if is_detailed { captured } else { "" };
        let is_missing = u8::from(![Returns::Nothing, Returns::Perhaps].contains(&result));
        format!(
            "{{ MS_FRAME(\"{name}\", {file}, {line}); {receiver} {hooks} ms_begin(); {captured} \
             {statements} ms_no_result({is_missing}); }}"
        )
    }

    /// Brings a function's parameters into scope, and gives their hooks and their names.
    fn parameters(&mut self, function: Node<'a>, list: Option<Node<'a>>) -> (String, Vec<&'a str>) {
        let (mut hooks, mut names) = (String::new(), Vec::new());
        // Old C declares the parameters after their list.
        let all = list.into_iter().chain([function]).flat_map(Syntax::parts);
        let declarations = all.filter(|it| it.kind().ends_with("declaration"));
        for parameter in declarations.filter(|it| !it.kind().starts_with("variadic")) {
            for declarator in Declarator::all_in(parameter) {
                hooks += &self.declare(parameter, &declarator, "0");
                names.extend(declarator.name.map(|it| self.text(it)));
            }
        }
        (hooks, names)
    }

    /// A `return` statement, without its step.
    pub(super) fn returning(&mut self, node: Node<'a>) -> String {
        let result = self.function.as_ref().map_or(Returns::Perhaps, |it| it.result);
        let Some(value) = node.named_child(0) else { return "ms_no_result(0); return;".into() };
        let Rewritten { code, mut form } = self.expression(value);
        let is_truth = result == Returns::Truth;
        if let Some(number) = form[1].as_i64().filter(|_| is_truth && form[0] == "const") {
            form = forms::constant(number != 0);
        }
        self.set_value(form);
        let seen = format!("MS_RESULT({}, {code})", u8::from(is_truth));
        // A variable must be returned by its name to be moved, and a literal may be a null pointer.
        let is_plain = value.bare().kind().ends_with("identifier")
            || forms::literal(value, self.text).is_some();
        match result {
            _ if !self.is_detailed() => format!("ms_no_result(0); {}", self.text(node)),
            Returns::Nothing => format!("{code}; ms_settle(); ms_no_result(0); return;"),
            _ if value.kind() == "initializer_list" => format!("ms_no_result(0); return {code};"),
            _ if self.is_cpp && self.text(value.bare()) == "__null" => {
                format!("MS_RESULT(0, nullptr); return {code};")
            }
            _ if is_plain => format!("{seen}; return {code};"),
            _ if self.function.as_ref().is_some_and(|it| it.may_give_a_reference) => {
                format!("ms_no_result(0); return (ms_hooks::KeptResult{{}}, ({code}));")
            }
            // A lambda may pass on the result of a call that has none.
            Returns::Perhaps => format!("ms_no_result(0); return {seen};"),
            _ => format!("return {seen};"),
        }
    }
}
