//! Rewrites a preprocessed C or C++ source so that it calls the recorder's hooks, and describes its
//! statements. It knows no types: the hooks see those. What it does not know, it copies.

mod calls;
mod classes;
mod conditions;
mod declarations;
mod declarator;
mod expressions;
mod forms;
mod functions;
mod outline;
mod shapes;
mod statements;
mod syntax;
mod truth;

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use color_eyre::eyre::{OptionExt, Result};
use itertools::Itertools;
use regex::{Captures, Regex};
use serde_json::{Value as Json, json};
use tree_sitter::{Node, Parser};

use self::{functions::Function, outline::Outline, syntax::Syntax};
use super::preprocessed::{Origin, Preprocessed};
use crate::app::words::pattern;

/// Rewriting recurses, so what lies deeper than this is copied.
const DEEPEST: usize = 150;

/// How much is recorded.
pub enum Detail {
    /// Everything, but of the functions that begin at these offsets only the lines.
    AllBut(HashSet<usize>),
    Lines,
}

impl Detail {
    /// What to try next, now that these functions have failed to compile.
    pub fn reduced(self, failed: HashSet<usize>) -> Option<Self> {
        match self {
            Self::AllBut(known) if known.is_empty() && !failed.is_empty() => {
                Some(Self::AllBut(failed))
            }
            Self::AllBut(_) => Some(Self::Lines),
            Self::Lines => None,
        }
    }
}

/// How many statements and tests the earlier sources have.
#[derive(Clone, Copy, Default)]
pub struct Numbering {
    statements: usize,
    tests: usize,
}

pub struct Unit {
    pub code: String,
    /// Its `statement` events.
    pub descriptions: Vec<Json>,
    pub numbering: Numbering,
    /// The functions of which only the lines are recorded.
    pub gaps: Vec<String>,
}

/// An expression with its hooks, and its form in the recording.
struct Rewritten {
    code: String,
    form: Json,
}

struct Described {
    origin: Origin,
    kind: &'static str,
    parent: Option<usize>,
    arm: usize,
    targets: Vec<Json>,
    value: Json,
    may_print: bool,
}

/// What is known of a local variable.
#[derive(Clone, Copy, Default)]
struct Local {
    /// How many dimensions it has, if it is a C++ array whose size may be known only at run time.
    varying_rank: usize,
}

struct Rewriter<'a> {
    text: &'a str,
    origins: &'a [Origin],
    is_cpp: bool,
    detail: &'a Detail,
    outline: Outline<'a>,
    first_statement: usize,
    statements: Vec<Described>,
    /// The statement that is being rewritten, and the arm of it.
    holder: Option<(usize, usize)>,
    /// Tests get their real numbers at the end, in the order of their descriptions.
    tests: usize,
    scopes: Vec<HashMap<&'a str, Local>>,
    function: Option<Function<'a>>,
    /// The namespaces and classes around the present place.
    path: Vec<&'a str>,
    /// Declares the global variables, before `main` begins.
    startup: Vec<String>,
    gaps: Vec<String>,
    depth: usize,
}

pub fn rewrite(
    source: &Preprocessed,
    is_cpp: bool,
    earlier: Numbering,
    detail: &Detail,
) -> Result<Unit> {
    let language = if is_cpp { tree_sitter_cpp::LANGUAGE } else { tree_sitter_c::LANGUAGE };
    let mut parser = Parser::new();
    parser.set_language(&language.into())?;
    let tree = parser
        .parse(for_the_parser(&source.own).as_bytes(), None)
        .ok_or_eyre("the source cannot be parsed")?;
    let mut rewriter = Rewriter {
        text: &source.own,
        origins: &source.origins,
        is_cpp,
        detail,
        outline: Outline::of(tree.root_node(), &source.own),
        first_statement: earlier.statements,
        statements: Vec::new(),
        holder: None,
        tests: 0,
        scopes: Vec::new(),
        function: None,
        path: Vec::new(),
        startup: Vec::new(),
        gaps: Vec::new(),
        depth: 0,
    };
    let body = rewriter.definitions(tree.root_node());
    let (prototypes, struct_types) = rewriter.struct_types();
    let (descriptions, numbers) = rewriter.descriptions(earlier);
    let tests = (0..rewriter.tests)
        .map(|it| format!("ms_test_{it} = {},", numbers.get(&it).map_or(-1, |&it| it as i64)))
        .join("\n");
    let (system, startup) = (&source.system, rewriter.startup.concat());
    // A C++ global has its value only once the initialisers before this one have run.
    let startup = if is_cpp {
        format!(
            "static void ms_startup() {{ {startup} }} \
             static const int ms_started = (ms_startup(), 0);"
        )
    } else {
        format!("__attribute__((constructor)) static void ms_startup(void) {{ {startup} }}")
    };
    Ok(Unit {
        code: format!(
            "# 1 \"system\" 3\n{system}\n# 1 \"program\"\nenum {{ {tests} ms_last_test }};\n\
             {prototypes}\n{body}\n# 1 \"startup\"\n{struct_types}\n{startup}\n"
        ),
        numbering: Numbering {
            statements: earlier.statements + descriptions.len(),
            tests: earlier.tests + numbers.len(),
        },
        descriptions,
        gaps: rewriter.gaps,
    })
}

/// Without types, the grammar takes `new int*[n]` for a product and `r < n && c > (1)` for a
/// template. So it is shown a text with the same offsets, no such stars, and `>` for such a `<`.
fn for_the_parser(text: &str) -> String {
    static NEW_POINTERS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bnew\s[\w\s:<>,*]+\*\s*\["));
    static LESS: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"[^<]<(?:[^<>;{}=()'\x22]|->|\(\w*\))+?(?:\|\||&&[^>,])"));
    let text = NEW_POINTERS.replace_all(text, |found: &Captures<'_>| found[0].replace('*', " "));
    LESS.replace_all(&text, |found: &Captures<'_>| found[0].replacen('<', ">", 1)).into()
}

impl<'a> Rewriter<'a> {
    fn text(&self, node: Node<'_>) -> &'a str {
        node.text_in(self.text)
    }

    fn origin(&self, node: Node<'_>) -> Origin {
        self.origins.get(node.start_position().row).copied().unwrap_or_default()
    }

    /// A node's text, with other text for some of the nodes in it, which come in order.
    fn with(&self, node: Node<'_>, parts: impl IntoIterator<Item = (Node<'a>, String)>) -> String {
        let (mut code, mut end) = (String::new(), node.start_byte());
        for (part, text) in parts {
            code.extend([self.text.get(end..part.start_byte()).unwrap_or_default(), " ", &text]);
            end = part.end_byte();
        }
        code + self.text.get(end..node.end_byte()).unwrap_or_default()
    }

    /// A node's text, with each of its children rewritten.
    fn with_each(
        &mut self,
        node: Node<'a>,
        mut rewrite: impl FnMut(&mut Self, Node<'a>) -> String,
    ) -> String {
        let parts = node.parts().into_iter().map(|it| (it, rewrite(self, it))).collect_vec();
        self.with(node, parts)
    }

    /// Does `work` one level deeper, unless that is too deep.
    fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth == DEEPEST {
            self.gaps.extend(self.function.as_ref().map(|it| it.name.into()));
            return None;
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        Some(result)
    }

    /// Whether more than the lines is recorded here.
    fn is_detailed(&self) -> bool {
        self.function.as_ref().map_or(!matches!(self.detail, Detail::Lines), |it| it.is_detailed)
    }

    /// The `statement` events, and the real number of each test that they hold.
    fn descriptions(&mut self, earlier: Numbering) -> (Vec<Json>, HashMap<usize, usize>) {
        let mut numbers = HashMap::new();
        let described =
            (earlier.statements..).zip(self.statements.drain(..)).map(|(id, mut it)| {
                for form in it.targets.iter_mut().chain([&mut it.value]) {
                    forms::number_tests(form, &mut numbers, earlier.tests);
                }
                let (Origin { file, line }, parent) =
                    (it.origin, it.parent.map(|it| it + earlier.statements));
                json!(["statement", id, file, line, it.kind, parent, it.arm, it.targets, it.value])
            });
        (described.collect(), numbers)
    }
}
