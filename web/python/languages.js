// Tells Python from a maze, and from the languages that only the command can run.

const JAVA = /^\s*(public\s+|final\s+)*class\s+(\w+)[^:\n]*(\{|\n\s*\{)|^import java\./m;
const C = /^\s*#include\s*[<"]/m;
const CPP = /#include\s*<[a-z_]+>|bits\/stdc|std::|using namespace/;
const PYTHON = /^\s*(def \w+\(|import \w|from \w+ import |print\(|(while|for|if) .*:\s*$)/m;

/**
 * @param {string} name
 * @param {string} text
 * @returns {string | undefined} What to do instead, if this is Java, C or C++.
 */
export function adviceFor(name, text) {
  if (/^\s*def \w+\(.*:\s*$/m.test(text)) return undefined;
  const java = JAVA.exec(text);
  const isCpp = CPP.test(text) || /\.(cpp|cc)$/i.test(name);
  if (!java && !C.test(text) && !/\.(java|c|cpp|cc)$/i.test(name)) return undefined;
  const isJava = !C.test(text) && !isCpp && !/\.c$/i.test(name);
  const className = /public\s+(?:final\s+)?class\s+(\w+)/.exec(text)?.[1] ?? "Main";
  const [language, usual] = isJava ? ["Java", `${className}.java`] : isCpp ? ["C++", "maze.cpp"] : ["C", "maze.c"];
  const file = /^[\w-]+\.(java|c|cpp|cc)$/i.test(name) ? name : usual;
  return `This is ${language}, and the page runs only Python. Save it as ${file}, and run this in a terminal:\n\n    mazestep debug ${file}`;
}

/**
 * @param {string} text
 * @returns {boolean}
 */
export function isProgram(text) {
  return !text.startsWith('{"mazestep"') && [PYTHON, JAVA, C].some((language) => language.test(text));
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function isSource(name) {
  return /\.(py|ipynb|java|c|cpp|cc)$/i.test(name);
}

/**
 * Puts first the source that no other imports.
 * @param {[string, string][]} files
 * @returns {[string, string][]}
 */
export function mainFirst(files) {
  const imports = files.flatMap(([, text]) => text.match(/^\s*(import|from) .*/gm) ?? []).join(" ").split(/\W+/);
  /** @param {[string, string]} file */
  const rank = ([name]) => (isSource(name) ? Number(imports.includes(name.replace(/\.py$/i, ""))) : 2);
  return [...files].sort((one, other) => rank(one) - rank(other));
}
