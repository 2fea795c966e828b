//! Statements. Each becomes several, so it must stand in a block.

use itertools::Itertools;
use serde_json::{Value as Json, json};
use tree_sitter::Node;

use super::{
    Described, Origin, Rewriter, Rewritten, declarator::Declarator, forms, syntax::Syntax,
};

impl<'a> Rewriter<'a> {
    /// Describes a statement, whose content `work` rewrites. Gives the hook that begins it too.
    pub(super) fn describe<T>(
        &mut self,
        node: Node<'a>,
        kind: &'static str,
        work: impl FnOnce(&mut Self) -> T,
    ) -> (String, T) {
        let (place, origin) = (self.statements.len(), self.origin(node));
        let (parent, arm) = self.holder.map_or((None, 0), |(parent, arm)| (Some(parent), arm));
        let (targets, value) = Default::default();
        self.statements.push(Described {
            origin,
            kind,
            parent,
            arm,
            targets,
            value,
            may_print: false,
        });
        let outer = self.holder.replace((place, 0));
        let result = work(self);
        self.holder = outer;
        let (Origin { file, line }, is_detailed) = (origin, self.is_detailed());
        let id = if is_detailed { (self.first_statement + place) as i64 } else { -1 };
        let may_print = u8::from(self.statements[place].may_print);
        (format!("ms_at({id}, {file}, {line}, {may_print})"), result)
    }

    /// The statement that is being rewritten.
    pub(super) fn running(&mut self) -> Option<&mut Described> {
        self.statements.get_mut(self.holder?.0)
    }

    pub(super) fn set(&mut self, targets: Vec<Json>, value: Json) {
        if let Some(statement) = self.running() {
            statement.targets.splice(..0, targets);
            statement.value = value;
        }
    }

    pub(super) fn set_value(&mut self, value: Json) {
        self.set(Vec::new(), value);
    }

    pub(super) fn set_assignment(&mut self, targets: Vec<Json>, value: Option<Json>) {
        if let Some(statement) =
            self.running().filter(|it| value.is_some() && ["do", "other"].contains(&it.kind))
        {
            statement.kind = "assign";
        }
        if let Some(value) = value {
            self.set(targets, value);
        }
    }

    pub(super) fn statement(&mut self, node: Node<'a>) -> String {
        let code = self.deeper(|this| match node.kind() {
            "compound_statement" => Some(this.scoped(|this| this.with_each(node, Self::statement))),
            "labeled_statement" | "attributed_statement" => {
                Some(this.with_each(node, Self::statement))
            }
            "case_statement" => Some(this.case(node)),
            "if_statement" => this.conditional(node),
            "while_statement" | "do_statement" => this.while_loop(node),
            "for_statement" => this.scoped(|this| this.for_loop(node)),
            "for_range_loop" => this.scoped(|this| this.each_loop(node)),
            "switch_statement" => this.switch(node),
            "try_statement" => {
                Some(this.step(node, "other", |this| this.with_each(node, Self::handler)))
            }
            "struct_specifier" | "class_specifier" | "type_definition" => {
                Some(this.definitions(node))
            }
            "return_statement" => Some(this.step(node, "return", |this| this.returning(node))),
            "declaration" if !node.has_error() => {
                Some(this.step(node, "other", |this| this.declaration(node)))
            }
            "expression_statement" => this.expression_statement(node),
            kind => {
                let simple = [
                    ("break_statement", "break"),
                    ("continue_statement", "continue"),
                    ("throw_statement", "throw"),
                    ("goto_statement", "other"),
                ];
                let (_, kind) = simple.into_iter().find(|it| it.0 == kind)?;
                Some(this.step(node, kind, |this| this.text(node).into()))
            }
        });
        let is_lost = node.is_error() || node.kind() == "declaration";
        code.flatten().unwrap_or_else(|| {
            self.gaps.extend(self.function.as_ref().filter(|_| is_lost).map(|it| it.name.into()));
            self.text(node).into()
        })
    }

    fn step(
        &mut self,
        node: Node<'a>,
        kind: &'static str,
        work: impl FnOnce(&mut Self) -> String,
    ) -> String {
        let (at, code) = self.describe(node, kind, work);
        format!("{at}; {code}")
    }

    /// The body or the `else` of the running statement.
    fn arm(&mut self, arm: usize, node: Node<'a>) -> String {
        self.holder = self.holder.map(|(holder, _)| (holder, arm));
        format!("{{ {} }}", self.scoped(|this| this.statement(node)))
    }

    /// An expression's code, with its hooks if it may have any.
    fn hooked(&self, node: Node<'a>, code: String) -> String {
        if self.is_detailed() { code } else { self.text(node).into() }
    }

    fn expression_statement(&mut self, node: Node<'a>) -> Option<String> {
        let whole = node.named_child(0)?;
        Some(self.step(node, "do", |this| {
            let Rewritten { code, form } = this.expression(whole);
            if ["assignment_expression", "update_expression"].contains(&whole.bare().kind()) {
                this.set_assignment(Vec::new(), Some(assigned_value(form)));
            } else {
                this.set_value(form);
            }
            format!("{} ms_settle();", this.with(node, [(whole, this.hooked(whole, code))]))
        }))
    }

    /// Rewrites what stands between a statement's parentheses. Gives what must come before the
    /// statement, and the condition.
    fn heading(&mut self, clause: Node<'a>) -> (String, String) {
        let value = clause.field("value").unwrap_or(clause);
        let first = clause.field("initializer").and_then(|it| it.named_child(0));
        let before = first.map(|it| self.initializer(it)).unwrap_or_default();
        if value.kind() == "declaration" {
            return (before, self.text(value).into());
        }
        let Rewritten { code, form } = self.condition(value);
        self.set_value(form);
        (
            before,
            format!(
                "ms_settled({})",
                if self.is_detailed() { code } else { format!("({}) ? 1 : 0", self.text(value)) }
            ),
        )
    }

    /// The first part of a `for`.
    fn initializer(&mut self, node: Node<'a>) -> String {
        if node.kind() == "declaration" {
            return self.declaration(node);
        }
        let node =
            node.named_child(0).filter(|_| node.kind() == "expression_statement").unwrap_or(node);
        let code = self.expression(node).code;
        format!("{}; ms_settle();", self.hooked(node, code))
    }

    fn conditional(&mut self, node: Node<'a>) -> Option<String> {
        let (clause, body) = (node.field("condition")?, node.field("consequence")?);
        let otherwise = node.field("alternative").and_then(|it| it.named_child(0));
        let is_fixed = node.says("constexpr", self.text);
        Some(self.step(node, "if", |this| {
            this.scoped(|this| {
                let (before, condition) = this.heading(clause);
                let heading = if is_fixed {
                    format!("constexpr {}", this.text(clause))
                } else {
                    format!("({condition})")
                };
                let body = this.arm(0, body);
                let otherwise =
                    otherwise.map(|it| format!("else {}", this.arm(1, it))).unwrap_or_default();
                format!("{{ {before} if {heading} {body} {otherwise} }}")
            })
        }))
    }

    fn while_loop(&mut self, node: Node<'a>) -> Option<String> {
        let (clause, body) = (node.field("condition")?, node.field("body")?);
        let is_do = node.kind() == "do_statement";
        let (at, ((_, condition), body)) =
            self.describe(if is_do { clause } else { node }, "loop", |this| {
                (this.heading(clause), this.arm(0, body))
            });
        let declares = clause.field("value").is_some_and(|it| it.kind() == "declaration");
        Some(match (is_do, declares) {
            (true, _) => format!("do {body} while ({at}, {condition});"),
            (_, true) => format!("{at}; for (; {condition}; {at}) {body}"),
            _ => format!("while ({at}, {condition}) {body}"),
        })
    }

    fn for_loop(&mut self, node: Node<'a>) -> Option<String> {
        let body = node.field("body")?;
        let (at, [before, condition, update, body]) = self.describe(node, "loop", |this| {
            let before = node.field("initializer").map(|it| this.initializer(it));
            this.set_value(forms::constant(true));
            let condition = node.field("condition").map(|it| this.heading(it).1);
            let update = node.field("update").map(|it| (it, this.expression(it).code));
            let update = update
                .map(|(it, code)| format!(", (void)({}), ms_settle()", this.hooked(it, code)));
            if let Some(statement) = this.running() {
                statement.targets = statement.targets.drain(..).unique().collect();
            }
            [before, condition, update, Some(this.arm(0, body))].map(Option::unwrap_or_default)
        });
        Some(format!("{{ {at}; {before} for (; {condition}; {at}{update}) {body} }}"))
    }

    fn each_loop(&mut self, node: Node<'a>) -> Option<String> {
        let (range, body) = (node.field("right")?, node.field("body")?);
        let declarator = Declarator::of(node.field("declarator")?);
        let (at, (code, hooks, inner)) = self.describe(node, "each", |this| {
            let Rewritten { code, form } = this.expression(range);
            let targets =
                declarator.names().iter().map(|it| json!(["local", this.text(*it)])).collect();
            this.set(targets, form);
            (this.hooked(range, code), this.declare(node, &declarator, "0"), this.arm(0, body))
        });
        let round = format!("{{ if (ms_is_later) {at}; ms_is_later = true; {hooks} {inner} }}");
        Some(format!(
            "{{ {at}; bool ms_is_later = false; {} }}",
            self.with(node, [(range, code), (body, round)])
        ))
    }

    fn switch(&mut self, node: Node<'a>) -> Option<String> {
        let (clause, body) = (node.field("condition")?, node.field("body")?);
        let subject = clause.field("value").unwrap_or(clause);
        Some(self.step(node, "switch", |this| {
            let Rewritten { code, form } = this.expression(subject);
            this.set_value(form);
            let parts = [(subject, this.hooked(subject, code)), (body, this.statement(body))];
            this.with(node, parts)
        }))
    }

    fn case(&mut self, node: Node<'a>) -> String {
        let code = self.with_each(node, Self::statement);
        self.holder = self.holder.map(|(holder, arm)| (holder, arm + 1));
        code
    }

    /// The body of a `try`, or one of its handlers.
    fn handler(&mut self, node: Node<'a>) -> String {
        let body = node.field("body").unwrap_or(node);
        let code = self.statement(body);
        self.holder = self.holder.map(|(holder, arm)| (holder, arm + 1));
        self.with(node, [(body, code)])
    }
}

/// An assignment's form wraps the value that it gives.
fn assigned_value(mut form: Json) -> Json {
    if form[0] == "other" && form[1].as_array().is_some_and(|it| it.len() == 1) {
        form[1][0].take()
    } else {
        form
    }
}
