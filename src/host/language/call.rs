//! `--call`: runs a source that has no `main`, as a judge site would.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::SourceFile;
use crate::app::{model::Syntax, words::pattern};

/// A small program that lies beside the source, and starts it.
pub struct Driver {
    pub name: &'static str,
    pub text: String,
    /// What the source's first line needs before it. A judge site imports the usual libraries.
    pub prefix: &'static str,
}

pub fn java_driver(source: &SourceFile, expression: &str) -> Driver {
    const IMPORT: &str = "import java.util.*; ";
    let package = source.package().map(|name| format!("package {name};\n"));
    let prefix = if package.is_some() || source.text.contains("import ") { "" } else { IMPORT };
    let text = format!(
        "{}{IMPORT}\nclass Call {{\n  public static void main(String[] args) throws Exception {{\n    \
         {expression};\n  }}\n}}\n",
        package.unwrap_or_default()
    );
    Driver { name: "Call.java", text, prefix }
}

pub fn python_driver(source: &SourceFile, expression: &str) -> Driver {
    let module = serde_json::json!(source.path.file_stem().unwrap_or_default().to_string_lossy());
    let text = format!(
        "import builtins, collections, heapq, importlib, math, typing\n\
         for _ in typing, collections: vars(builtins).update({{it: getattr(_, it) for it in _.__all__}})\n\
         vars(builtins).update(collections=collections, heapq=heapq, math=math)\n\
         globals().update(vars(importlib.import_module({module})))\n{expression}\n"
    );
    Driver { name: "call.py", text, prefix: "" }
}

pub fn c_driver(source: &SourceFile, expression: &str) -> Driver {
    let text = including("stdbool.h stdio.h stdlib.h string.h", "", source, expression);
    Driver { name: "call.c", text, prefix: "" }
}

pub fn cpp_driver(source: &SourceFile, expression: &str) -> Driver {
    let headers = "algorithm climits functional iostream map queue set stack string unordered_map \
                   unordered_set vector";
    let text = including(headers, "using namespace std;\n", source, expression);
    Driver { name: "call.cpp", text, prefix: "" }
}

fn including(headers: &str, preamble: &str, source: &SourceFile, expression: &str) -> String {
    let headers = headers.split(' ').map(|name| format!("#include <{name}>\n")).join("");
    let file = source.path.file_name().unwrap_or_default().display();
    format!("{headers}{preamble}#include \"{file}\"\nint main() {{\n    {expression};\n}}\n")
}

static CLASS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bclass\s+(\w+)"));
static FUNCTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?m)^([ \t]*)(?:def|[\w<>\[\]:,*& ]*[\w>\]*&]) +\**([a-zA-Z]\w*) *\(([^()]*)\)[^;\n]*(?:\s*\{|:\s*$)",
    )
});
/// A comma that ends a parameter, since it stands in no brackets.
static PARAMETER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:[^,<\[]|<[^>]*>|\[[^\]]*\])+"));
static GRID: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)\[\]\s*\[\]|(list\[|vector<\s*){2}|grid|board|maze|matrix|image")
});
static PAIR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\[\]|list\[|vector<|^\s*(start|end|goal|dest\w*|entrance)\s*$"));
static TEXT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\bstr|char|word"));

impl SourceFile {
    /// An expression that would start it, with made-up arguments.
    pub fn fitting_call(&self) -> Option<String> {
        let syntax = self.language.syntax;
        let code = if self.language.is_script { self.text.as_str().into() } else { self.code() };
        // A helper is called from elsewhere, and so its name comes again.
        let functions = FUNCTION.captures_iter(&code).filter(|it| !it[0].contains("else "));
        let function = functions.min_by_key(|it| code.matches(&format!("{}(", &it[2])).count())?;
        let classes = CLASS.captures_iter(&code[..function.get_match().start()]);
        let is_member = !function[1].is_empty();
        let receiver = classes.last().filter(|_| is_member).map_or(String::new(), |class| {
            format!("{}{}().", if syntax == Syntax::Java { "new " } else { "" }, &class[1])
        });
        let parameters = PARAMETER.find_iter(&function[3]).map(|it| it.as_str().trim());
        let arguments = parameters.filter(|it| !["self", "void"].contains(it));
        let arguments = arguments.map(|it| example_of(it, syntax)).join(", ");
        Some(format!("{receiver}{}({arguments})", &function[2]))
    }
}

fn example_of(parameter: &str, syntax: Syntax) -> String {
    let is_text = TEXT.is_match(parameter);
    let value = match (GRID.is_match(parameter), PAIR.is_match(parameter)) {
        (true, _) if is_text => "[['a','b','c'],['d','e','f'],['g','h','i']]",
        (true, _) => "[[0,0,0],[1,1,0],[0,0,0]]",
        (_, true) => "[0,0]",
        _ => return if is_text { "\"abe\"" } else { "2" }.into(),
    };
    let braced = value.replace('[', "{").replace(']', "}");
    let kind = parameter.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
    let kind = kind.trim_end_matches([' ', '&']);
    match syntax {
        Syntax::Python => value.into(),
        Syntax::Java => format!("new {kind}{braced}"),
        Syntax::C | Syntax::Cpp => format!("*new {kind}{braced}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::language::Language;

    fn source(name: &str, text: &str) -> SourceFile {
        SourceFile {
            path: name.into(),
            text: text.into(),
            language: Language::of(name.as_ref()).unwrap(),
        }
    }

    #[test]
    fn the_suggested_call_fits_the_function_that_nothing_calls() {
        let java = "class Solution {\n  private void go(int r) { go(r); }\n  \
                    public int count(int[][] grid, int k) {\n go(0); } }";
        assert_eq!(
            source("a.java", java).fitting_call().unwrap(),
            "new Solution().count(new int[][]{{0,0,0},{1,1,0},{0,0,0}}, 2)"
        );
        let python =
            "class Solution:\n    def exist(self, board: List[List[str]], word: str) -> bool:\n";
        assert_eq!(
            source("a.py", python).fitting_call().unwrap(),
            "Solution().exist([['a','b','c'],['d','e','f'],['g','h','i']], \"abe\")"
        );
    }

    #[test]
    fn a_script_of_definitions_starts_nothing() {
        let definitions = "\"\"\"Lab\nseven\"\"\"\nimport sys\nMOVES = [(0, 1),\n  (1, 0)]\ndef go():\n    go()\n";
        assert!(!source("a.py", definitions).starts());
        for last in
            ["go()", "found = go()", "for x in y:\n  go()", "x = A().go()", "if __name__ == 'x':"]
        {
            assert!(source("a.py", &format!("{definitions}{last}")).starts(), "{last}");
        }
    }
}
