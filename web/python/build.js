// Makes the Python page from the small one: `node build.js SMALL.html PYTHON.html`.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 12_000_000;
const HERE = dirname(fileURLToPath(import.meta.url));
const MODULES = join(HERE, "../node_modules");
const RECORDER = join(HERE, "../../assets/recorders/python/mazestep_recorder");

/** The packages that the scripts have taken code from. @type {Set<string>} */
const packages = new Set();

/** @type {(...path: string[]) => string} */
const text = (...path) => readFileSync(join(...path), "utf8");

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @returns {string}
 */
function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles, metafile } = buildSync({
    entryPoints: [join(HERE, entry)],
    define: { ...define, "import.meta.url": '"https://built.in/"' },
    // Pyodide asks for these only under Node.
    external: ["node:*", "ws"],
    bundle: true,
    format: "iife",
    metafile: true,
    minify: true,
    write: false,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles.map((file) => file.text).join("");
}

/** @type {(id: string, content: string | Buffer) => string} */
const packed = (id, content) =>
  `<script id="${id}" type="application/gzip">${gzipSync(content, { level: 9 }).toString("base64")}</script>\n`;

/**
 * @param {string} name
 * @returns {string}
 */
function noticeOf(name) {
  const { version, license } = JSON.parse(text(MODULES, name, "package.json"));
  // Pyodide's package has no such file.
  const terms = name === "pyodide" ? text(HERE, "pyodide-notice.txt") : text(MODULES, name, "LICENSE");
  return `${name} ${version} (${license})\n\n${terms}`;
}

/** @returns {Promise<string>} Python's copyright, as the Python in the page tells it. */
async function pythonsCopyright() {
  const python = await (await import("pyodide")).loadPyodide();
  return python.runPython("import sys; sys.copyright");
}

/** @type {(page: string, mark: string, addition: string) => string} */
function before(page, mark, addition) {
  if (!page.includes(mark)) throw new Error(`the small page has no ${mark}`);
  return page.replace(mark, () => addition + mark);
}

const [small = "", target = ""] = process.argv.slice(2);
const sources = readdirSync(RECORDER).filter((name) => name.endsWith(".py"));
const recorder = Object.fromEntries(sources.map((name) => [`mazestep_recorder/${name}`, text(RECORDER, name)]));
const lock = { ...JSON.parse(text(MODULES, "pyodide/pyodide-lock.json")), packages: {} };
const worker = bundle("worker.js", {
  RECORDER: { ...recorder, "host.py": text(HERE, "host.py") },
  LOCK_FILE: JSON.stringify(lock),
});
const script = bundle("main.js", { EXAMPLE: text(HERE, "example.py"), SANDBOX_SCRIPT: bundle("sandbox.js") });
const notices = [...[...packages].sort().map(noticeOf), `Python\n\n${await pythonsCopyright()}`].join("\n\n");
if (/--!?>/.test(notices) || script.includes("<!--")) throw new Error("a comment would end in the wrong place");

let page = before(text(small), "</style>", text(HERE, "style.css"));
page = before(page, '<main id="stage">', text(HERE, "workbench.html"));
page = before(
  page,
  '<script type="module">',
  packed("worker", worker) +
    packed("python", readFileSync(join(MODULES, "pyodide/pyodide.asm.wasm"))) +
    packed("library", readFileSync(join(MODULES, "pyodide/python_stdlib.zip"))) +
    `<script>${script}</script>\n`,
);
page += `<!--\n${notices}\n-->\n`;
const size = Buffer.byteLength(page);
if (size > MOST_BYTES) throw new Error(`the page has ${size} bytes, which is over 12 MB`);
writeFileSync(target, page);
console.log(`${target}: ${Math.round(size / 1000)} kB`);
