//! Calls. The library's code is not rewritten, so its names must tell what it may change.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value as Json, json};
use tree_sitter::Node;

use super::{
    Rewriter, Rewritten,
    expressions::{READ, WRITE},
    forms,
    syntax::Syntax,
};
use crate::app::words::pattern;

static PRINTS: LazyLock<Regex> = LazyLock::new(|| pattern("print|put|write|flush|^system$|^copy$"));
/// The functions that write to what their first two arguments stand for.
static WRITES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x)^(f?gets|getline|get|f?read|bzero|mem(set|cpy|move)|str(n?cpy|n?cat|tok)|sn?printf
        |q?sort|stable_sort|swap|reverse|(random_)?shuffle|rotate|fill|fill_n|iota|replace
        |(next|prev)_permutation|(push|pop|make)_heap)$",
    )
});
/// These write through a later argument.
const COPIES: [&str; 3] = ["copy", "copy_n", "transform"];
const ALLOCATORS: [&str; 5] = ["malloc", "calloc", "realloc", "strdup", "free"];
const TAKERS: [&str; 6] = ["top", "front", "back", "pop", "pop_back", "pop_front"];
static CHANGES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x)^(push|emplace|pop|insert|erase|clear|res(ize|erve|et)|assign|append|swap|fill
        |replace|reverse|sort|remove)(_\w+)?$",
    )
});

impl<'a> Rewriter<'a> {
    pub(super) fn call(&mut self, node: Node<'a>, usage: &str) -> Option<Rewritten> {
        let (callee, list) = (node.field("function")?, node.field("arguments")?);
        let name = callee.last_name(self.text);
        if list.has_error() || name.starts_with("__builtin") {
            return None;
        }
        let is_std = self.text(callee).starts_with("std::");
        let is_own =
            !is_std && (self.outline.functions.contains(name) || self.local(name).is_some());
        let is_method = callee.kind() == "field_expression";
        self.running()?.may_print |= PRINTS.is_match(name);
        let arguments = (0..).zip(list.parts()).map(|(place, it)| {
            let argument = if is_own {
                self.expression(it)
            } else {
                self.library_argument(name, place, it, list)
            };
            ((it, argument.code), argument.form)
        });
        let (parts, arguments): (Vec<_>, Vec<_>) = arguments.unzip();
        let code = self.with(list, parts);
        if is_method {
            return self.method_call(callee, &code, &arguments, usage);
        }
        let whole = self.text(callee);
        let code = match name {
            _ if is_own => format!("{whole}{code}"),
            "getline" if list.named_child(0).is_some_and(|it| self.operator(it) == "&") => {
                format!("ms_getline{code}")
            }
            _ if name.ends_with("setjmp") => format!("ms_landed(ms_depth, {whole}{code})"),
            _ if ALLOCATORS.contains(&name) => format!("ms_{name}{code}"),
            "make_unique" | "make_shared" if !whole.contains('[') => {
                format!("ms_hooks::made_smart({whole}{code})")
            }
            _ if callee.kind().ends_with("_expression") => self.expression(callee).code + &code,
            _ => format!("{whole}{code}"),
        };
        let place = callee
            .all()
            .find(|it| it.kind() == "number_literal")
            .and_then(|it| forms::literal(it, self.text));
        let form = match (name, &arguments[..], place) {
            _ if is_own => json!(["call", name, null, arguments]),
            ("make_pair" | "make_tuple" | "pair" | "tie", ..) => {
                json!(["list", arguments, self.origin(node).line])
            }
            ("static_cast" | "move" | "int" | "char" | "size_t", [inner], _) => inner.clone(),
            ("strlen" | "size", [inner], _) => json!(["length", inner]),
            ("get", [tuple], Some(place)) => json!(["index", tuple, ["const", place]]),
            _ => json!(["call", name, null, arguments]),
        };
        Some(Rewritten { code, form })
    }

    fn library_argument(
        &mut self,
        function: &str,
        place: usize,
        node: Node<'a>,
        list: Node<'a>,
    ) -> Rewritten {
        let callee = list.parent().and_then(|it| it.field("function"));
        let is_scanned = function.ends_with("scanf");
        let target = node
            .field("argument")
            .filter(|_| node.kind() == "pointer_expression" && self.operator(node) == "&");
        if let Some(target) = target.filter(|&it| is_scanned && self.varying_rank(it) == 0) {
            let Rewritten { code, form } = self.written(target, WRITE);
            return Rewritten { code: format!("MS_LENT(&{code})"), form };
        }
        let Rewritten { code, form } = match target {
            // To hand a row to `printf` by its first cell is no look at that cell.
            Some(target) => self.around(node, target, "MS_LENIENT"),
            None => self.used_as(node, if function == "swap" { WRITE } else { READ }),
        };
        let is_lent = is_scanned
            || place < 2 && WRITES.is_match(function)
            || place == 2 && COPIES.contains(&function);
        let is_place = form[0] != "const"
            && !self.outline.functions.contains(self.text(node))
            && node.kind() != "initializer_list";
        let range = |it: Node<'a>| {
            let callee = it.all().find_map(|it| {
                it.field("function")
                    .filter(|it| ["begin", "data"].contains(&it.last_name(self.text)))
            })?;
            let holder = callee.field("argument").filter(|&it| is_pure(it))?;
            Some(format!(
                "{}({})",
                if self.operator(callee) == "->" { "*" } else { "" },
                self.text(holder)
            ))
        };
        let varying = node.all().find(|&it| self.varying_rank(it) > 0 && is_pure(it));
        let code = match (function, list.named_child(0).and_then(range)) {
            ("insert", _) if list.named_child_count() == 1 && is_place => {
                let set = callee
                    .filter(|&it| self.operator(it) == "." && is_pure(it))
                    .and_then(|it| it.field("argument"));
                set.map_or(code.clone(), |it| format!("ms_hooks::added({}, {code})", self.text(it)))
            }
            ("exit", _) => format!("ms_status({code})"),
            // Without it, `cout` would hold text back from the recording.
            ("sync_with_stdio", _) => "true".into(),
            ("tie", _)
                if callee.is_none_or(|it| it.kind() != "field_expression")
                    && self.text(node) != "ignore"
                    && node.kind() != "qualified_identifier"
                    && is_place =>
            {
                format!("MS_WRITTEN({code})")
            }
            ("find" | "count", Some(holder)) if place == 2 => {
                format!("ms_hooks::sought({holder}, {code})")
            }
            _ if !is_lent || !is_place => code,
            _ => match (range(node), varying) {
                (Some(holder), _) => format!("(ms_hooks::changed({holder}, MS_ANYWHERE), {code})"),
                (_, Some(array)) => format!("(ms_lend({}), {code})", self.text(array)),
                _ => format!("MS_LENT({code})"),
            },
        };
        Rewritten { code, form }
    }

    /// A method of the program's own may have the name of one of the library's. The hooks see the
    /// receiver's type, and leave it alone.
    fn method_call(
        &mut self,
        callee: Node<'a>,
        list: &str,
        arguments: &[Json],
        usage: &str,
    ) -> Option<Rewritten> {
        let (node, name) = (callee.field("argument")?, callee.last_name(self.text));
        let Rewritten { code, form: receiver } = self.expression(node);
        let object =
            if self.operator(callee) == "->" { format!("*({code})") } else { code.clone() };
        let change = match name {
            "push_back" | "emplace_back" | "pop_back" => Some("MS_AT_THE_BACK"),
            "pop_front" => Some("MS_AT_THE_FRONT"),
            _ => CHANGES.is_match(name).then_some("MS_ANYWHERE"),
        };
        let taken = (TAKERS.contains(&name) && arguments.is_empty())
            .then(|| format!("ms_hooks::taken_from({object}, \"{name}\")"));
        let hooked = match (name, change, arguments.len()) {
            _ if !self.is_cpp => None,
            ("at", _, 1) if self.operator(callee) == "." => {
                Some(format!("ms_hooks::indexed({object}, {usage}, {})", self.origin(callee).line))
            }
            ("count" | "find" | "contains", _, 1) => {
                Some(format!("ms_hooks::keyed({object}, MS_READ)"))
            }
            (_, Some(change), _) => {
                Some(format!("ms_hooks::changed({}, {change})", taken.unwrap_or(object)))
            }
            _ => taken,
        };
        let callee =
            hooked.map_or_else(|| self.with(callee, [(node, code)]), |it| format!("{it}.{name}"));
        let is_own = self.outline.functions.contains(name);
        let form = match (name, arguments) {
            ("size" | "length", []) if !is_own => json!(["length", receiver]),
            ("at", [key]) if !is_own => json!(["index", receiver, key]),
            ("count" | "contains", [key]) if !is_own => {
                forms::operation("in", &[key.clone(), receiver])
            }
            _ => json!(["call", name, receiver, arguments]),
        };
        Some(Rewritten { code: callee + list, form })
    }
}

/// Whether it can be evaluated twice.
pub fn is_pure(node: Node<'_>) -> bool {
    node.all().all(|it| {
        !["call_expression", "update_expression", "assignment_expression"].contains(&it.kind())
    })
}
