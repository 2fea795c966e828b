//! Expressions, other than tests and calls.

use std::iter;

use itertools::Itertools;
use serde_json::{Value as Json, json};
use tree_sitter::Node;

use super::{Rewriter, Rewritten, calls::is_pure, conditions::COMPARISONS, forms, syntax::Syntax};

/// How a place is used, in the words of `hooks.h`.
pub const READ: &str = "MS_READ";
pub const WRITE: &str = "MS_WRITE";
const UPDATE: &str = "MS_READ | MS_WRITE";
const ADDRESS: &str = "MS_READ | MS_LENIENT";

impl<'a> Rewriter<'a> {
    pub(super) fn expression(&mut self, node: Node<'a>) -> Rewritten {
        self.used_as(node, READ)
    }

    pub(super) fn used_as(&mut self, node: Node<'a>, usage: &str) -> Rewritten {
        if let Some(value) = forms::literal(node, self.text) {
            return Rewritten { code: self.text(node).into(), form: forms::constant(value) };
        }
        let rewritten = self.deeper(|this| this.by_kind(node, usage)).flatten();
        rewritten
            .unwrap_or_else(|| Rewritten { code: self.text(node).into(), form: forms::other(&[]) })
    }

    /// A node with each of its children rewritten, and their forms.
    pub(super) fn each_expression(&mut self, node: Node<'a>) -> (String, Vec<Json>) {
        self.with_expressions(node, node.parts())
    }

    fn with_expressions(&mut self, node: Node<'a>, parts: Vec<Node<'a>>) -> (String, Vec<Json>) {
        let each = parts.into_iter().map(|it| (it, self.expression(it)));
        let (parts, forms): (Vec<_>, Vec<_>) =
            each.map(|(node, it)| ((node, it.code), it.form)).unzip();
        (self.with(node, parts), forms)
    }

    /// A node that has the form of one `inner` expression.
    pub(super) fn around(&mut self, node: Node<'a>, inner: Node<'a>, usage: &str) -> Rewritten {
        let Rewritten { code, form } = self.used_as(inner, usage);
        Rewritten { code: self.with(node, [(inner, code)]), form }
    }

    fn by_kind(&mut self, node: Node<'a>, usage: &str) -> Option<Rewritten> {
        let operator = self.operator(node);
        Some(match node.kind() {
            "identifier" | "qualified_identifier" | "this" => {
                Rewritten { code: self.text(node).into(), form: self.variable(node) }
            }
            "parenthesized_expression" => self.around(node, node.named_child(0)?, usage),
            "cast_expression" | "initializer_pair" | "compound_literal_expression" => {
                self.around(node, node.field("value")?, READ)
            }
            "pointer_expression" if operator == "&" => {
                self.around(node, node.field("argument")?, ADDRESS)
            }
            "pointer_expression" => self.around(node, node.field("argument")?, READ),
            "field_expression" => {
                let Rewritten { code, form } = self.around(node, node.field("argument")?, READ);
                let name = node.last_name(self.text);
                let is_own = self.outline.fields.values().any(|it| it.contains(name));
                let member = ["first", "second"].iter().position(|&it| it == name && !is_own);
                Rewritten {
                    code,
                    form: member.map_or(json!(["field", form, name]), |it| {
                        json!(["index", form, ["const", it]])
                    }),
                }
            }
            "subscript_expression" => self.subscript(node, usage)?,
            "call_expression" => self.call(node, usage)?,
            "lambda_expression" => self.lambda(node)?,
            "new_expression" | "delete_expression" => self.allocation(node)?,
            "assignment_expression" | "update_expression" => self.assignment(node, operator)?,
            "binary_expression" | "unary_expression" => self.operation(node, operator)?,
            "conditional_expression" => {
                let parts = ["condition", "consequence", "alternative"].map(|it| node.field(it));
                let [condition, yes, no] = [parts[0]?, parts[1]?, parts[2]?];
                let all = [self.condition(condition), self.expression(yes), self.expression(no)];
                let (codes, forms): (Vec<_>, Vec<_>) =
                    all.into_iter().map(|it| (it.code, it.form)).unzip();
                Rewritten {
                    code: self.with(node, [condition, yes, no].into_iter().zip(codes)),
                    form: forms::operation("?", &forms),
                }
            }
            "initializer_list" => {
                let (code, items) = self.each_expression(node);
                Rewritten { code, form: json!(["list", items, self.origin(node).line]) }
            }
            "comma_expression" => {
                let (code, parts) = self.each_expression(node);
                Rewritten { code, form: forms::other(&parts) }
            }
            _ => return None,
        })
    }

    pub(super) fn variable(&self, node: Node<'a>) -> Json {
        let (name, is_plain) = (node.last_name(self.text), node.kind() != "qualified_identifier");
        let class = self.function.as_ref().and_then(|it| self.outline.fields.get(it.class?));
        if name == "this" || is_plain && self.local(name).is_some() {
            json!(["local", name])
        } else if is_plain && class.is_some_and(|it| it.contains(name)) {
            json!(["field", ["local", "this"], name])
        } else {
            self.outline
                .constants
                .get(name)
                .map_or(json!(["global", name]), |it| json!(["const", it]))
        }
    }

    fn operation(&mut self, node: Node<'a>, operator: &str) -> Option<Rewritten> {
        if ["and", "or", "not"].contains(&operator) {
            return Some(self.logic(node, operator));
        }
        let sides = node.field("left").zip(node.field("right"));
        if let Some(sides) = sides.filter(|_| COMPARISONS.contains(&operator)) {
            return Some(self.comparison(node, operator, sides.into()));
        } else if self.is_cpp && ["<<", ">>"].contains(&operator) {
            return self.streaming(node, operator);
        }
        let (code, operands) = self.each_expression(node);
        Some(Rewritten { code, form: forms::operation(operator, &operands) })
    }

    /// A chain of `<<` or of `>>`, which may print or read.
    fn streaming(&mut self, node: Node<'a>, operator: &str) -> Option<Rewritten> {
        let links = iter::successors(Some(node), |it| {
            it.field("left").filter(|it| self.operator(*it) == operator)
        });
        let links = links.collect_vec();
        let stream = links.last()?.field("left")?;
        let items = links.iter().rev().filter_map(|it| it.field("right"));
        let is_number = forms::literal(stream, self.text).is_some();
        if operator == "<<" || is_number {
            self.running()?.may_print |= !is_number;
            let (code, parts) =
                self.with_expressions(node, iter::once(stream).chain(items).collect());
            return Some(Rewritten { code, form: forms::other(&parts) });
        }
        let (Rewritten { code, form }, left) = (self.expression(stream), self.text(stream));
        let (mut parts, mut all) = (vec![(stream, code)], vec![form]);
        // Without types, only the names tell a shift from a stream.
        let usage = if self.is_stream(stream) { WRITE } else { READ };
        for item in items {
            let Rewritten { code, form } = self.used_as(item, usage);
            let is_place = ["local", "global", "field", "index"].iter().any(|it| form[0] == *it)
                && item.kind() != "qualified_identifier"
                && !["ws", "skipws", "noskipws"].contains(&self.text(item))
                && !self.is_unaddressable(item);
            parts.push((
                item,
                if is_place {
                    format!("ms_hooks::extracted<decltype({left})>({code})")
                } else {
                    code
                },
            ));
            all.push(form);
        }
        Some(Rewritten { code: self.with(node, parts), form: forms::other(&all) })
    }

    fn is_stream(&self, left: Node<'a>) -> bool {
        let mut holders = iter::successors(left.parent(), Node::parent);
        let whole = holders.find(|it| self.operator(*it) != ">>");
        whole.is_some_and(|it| it.kind() == "expression_statement")
            || left.last_name(self.text) == "cin"
    }

    /// A bit field has no address, and no template takes an array of a size that varies.
    pub(super) fn is_unaddressable(&self, node: Node<'a>) -> bool {
        self.outline.bit_fields.contains(node.bare().last_name(self.text))
            || self.varying_rank(node) > 0
    }

    /// How many of a varying array's dimensions are left in `grid` or `grid[row]`.
    pub(super) fn varying_rank(&self, node: Node<'a>) -> usize {
        let inner = |it: &Node<'a>| {
            Some(it.field("argument").filter(|_| it.kind() == "subscript_expression")?.bare())
        };
        let chain = iter::successors(Some(node.bare()), inner).collect_vec();
        let local = chain.last().and_then(|it| self.local(self.text(*it)));
        local.map_or(0, |it| (it.varying_rank + 1).saturating_sub(chain.len()))
    }

    fn subscript(&mut self, node: Node<'a>, usage: &str) -> Option<Rewritten> {
        let base = node.field("argument")?;
        let index = node
            .field("index")
            .or_else(|| node.field("indices")?.parts().into_iter().exactly_one().ok())?;
        let (holder, key, line) =
            (self.expression(base), self.expression(index), self.origin(node).line);
        // `end[-1]` means to look before its pointer.
        let looks_back =
            key.form[0] == "const" && key.form[1].as_i64().is_some_and(i64::is_negative);
        let usage = match base.bare().kind() {
            "subscript_expression" => format!("{usage} | MS_IN_ROW"),
            _ if looks_back => format!("{usage} | MS_LENIENT"),
            _ => usage.into(),
        };
        let code = match self.varying_rank(base) {
            0 if base.bare().kind() != "compound_literal_expression" => {
                format!("MS_INDEX({usage}, {line}, ({}), {})", holder.code, key.code)
            }
            1.. if is_pure(base) => {
                format!(
                    "{}[MS_PLAIN_INDEX({usage}, {line}, ({}), {})]",
                    holder.code,
                    self.text(base),
                    key.code
                )
            }
            _ => self.with(node, [(base, holder.code), (index, key.code)]),
        };
        Some(Rewritten { code, form: json!(["index", holder.form, key.form]) })
    }

    /// A place that is about to be written. It becomes a target of the running statement.
    pub(super) fn written(&mut self, node: Node<'a>, usage: &str) -> Rewritten {
        let Rewritten { code, form } = self.used_as(node, usage);
        let is_tied = form[0] == "list";
        let targets = if is_tied { form[1].as_array().cloned() } else { Some(vec![form.clone()]) };
        self.running()
            .into_iter()
            .for_each(|it| it.targets.extend(targets.iter().flatten().cloned()));
        let code = if is_tied || self.is_unaddressable(node) {
            code
        } else {
            format!("MS_WRITTEN({code})")
        };
        Rewritten { code, form }
    }

    fn assignment(&mut self, node: Node<'a>, operator: &str) -> Option<Rewritten> {
        let (left, right) = (node.field("left").or(node.field("argument"))?, node.field("right"));
        let place = self.written(left, if operator == "=" { WRITE } else { UPDATE });
        let (code, value) =
            right.map(|it| self.expression(it)).map(|it| (it.code, it.form)).unzip();
        let value = value.unwrap_or(forms::constant(1));
        let value = match operator.strip_suffix('=').unwrap_or(operator.get(..1)?) {
            "" => value,
            symbol => forms::operation(symbol, &[place.form, value]),
        };
        let code = self.with(node, iter::once((left, place.code)).chain(right.zip(code)));
        Some(Rewritten { code, form: forms::other(&[value]) })
    }

    /// Hooks for each `new` in a node that is otherwise left as it is.
    pub(super) fn allocations_in(&mut self, node: Node<'a>) -> Vec<(Node<'a>, String)> {
        let mut found: Vec<(Node<'a>, String)> = Vec::new();
        for new in node.all().filter(|it| it.kind() == "new_expression") {
            let is_apart = found.last().is_none_or(|it| it.0.end_byte() <= new.start_byte());
            if is_apart
                && self.is_detailed()
                && new.all().all(|it| it.kind() != "lambda_expression")
            {
                found.push((new, self.expression(new).code));
            }
        }
        found
    }

    fn allocation(&mut self, node: Node<'a>) -> Option<Rewritten> {
        if node.kind() == "delete_expression" {
            let pointer = node.parts().pop()?;
            let Rewritten { code, form } = self.expression(pointer);
            return Some(Rewritten {
                code: self.with(node, [(pointer, format!("ms_hooks::deleted({code})"))]),
                form: forms::other(&[form]),
            });
        }
        let (class, arguments) =
            (node.field("type")?.last_name(self.text), node.field("arguments"));
        let (code, values) = arguments.map(|it| self.each_expression(it)).unzip();
        let length = node.field("declarator").and_then(|it| it.field("length"));
        let counted =
            length.map(|it| (it, format!("ms_hooks::counted({})", self.expression(it).code)));
        let code = self.with(node, counted.into_iter().chain(arguments.zip(code)));
        let (count, flags) =
            (u8::from(length.is_some()), if arguments.is_some() { "0" } else { "MS_UNSET" });
        let code = if node.field("placement").is_some() {
            self.text(node).into()
        } else {
            format!("ms_hooks::made({code}, {count}, {flags})")
        };
        Some(Rewritten { code, form: json!(["call", class, null, values.unwrap_or_default()]) })
    }
}
