// The page that runs Python.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PYTHON_PAGE } from "./browser.js";
import { button, click, newPage, press, sees, transfer } from "./visit.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PATIENCE = { timeout: 120_000 };

async function open(address = "", page = undefined) {
  page ??= await newPage({ viewport: { width: 1400, height: 800 } });
  await page.goto(`${PYTHON_PAGE}${address}`);
  await sees(page, /\S/);
  return page;
}

const editor = (page) => page.getByRole("textbox", { name: "Program", exact: true });
const report = (page) => page.locator("#report").textContent();

async function says(page, text) {
  await page.locator("#report", { hasText: text }).waitFor(PATIENCE).catch(async () => {
    assert.fail(`no ${text} in: ${await report(page)}`);
  });
}

async function type(page, program) {
  await editor(page).focus();
  await press(page, "Control+a");
  await page.keyboard.insertText(program);
}

async function run(page, program, expected) {
  await type(page, program);
  await click(page, "Run");
  await says(page, expected);
}

test("the example's fault is found and marked, and is gone once it is mended", async () => {
  const [page, requests] = [await newPage({ viewport: { width: 1400, height: 800 } }), []];
  page.context().on("request", (request) => requests.push(request.url()));
  await open("", page);
  await click(page, "Run");
  await says(page, "example.py:24: ");
  assert.equal((await page.locator(".fault").textContent()).trim(), "find_path(row - 1, col)");
  await sees(page, "Call stack");

  await press(page, "e");
  await page.keyboard.insertText("    if find_path(row - 1, col): return True #");
  await press(page, "F5");
  await sees(page, "the finding is gone");
  assert.equal(await page.locator(".fault").count(), 0);
  assert.deepEqual(requests.filter((url) => !url.startsWith("blob:")), [PYTHON_PAGE.href]);
});

test("a syntax error is marked, and the last good run stays", async () => {
  const page = await open();
  await click(page, "Run");
  await says(page, "example.py:24: ");
  await run(page, "rows = 3\nif rows = 3: pass", "SyntaxError");
  assert.equal(await page.locator(".fault").textContent(), "if rows = 3: pass");
  await sees(page, "find_path(");
});

for (const waits of [true, false]) {
  test(`input is asked for and kept, in a browser that ${waits ? "can" : "cannot"} pause Python`, async () => {
    const page = await newPage();
    const forget = () => {
      const Real = Blob;
      const prefix = (kind) => (kind?.type === "text/javascript" ? ["delete WebAssembly.Suspending;"] : []);
      window.Blob = function (parts, kind) {
        return new Real([...prefix(kind), ...parts], kind);
      };
    };
    if (!waits) await page.addInitScript(forget);
    await open("", page);
    await run(page, "a = input('First? ')\nb = input('Second? ')\nprint('<b>' + a + b)", "First?");
    await page.keyboard.type("Zoë\n");
    await says(page, "Second?");
    await page.keyboard.type("q\n");
    await says(page, "no finding");
    await click(page, "Run");
    await sees(page, "Ran again");
    await press(page, "End");
    await sees(page, "<b>Zoëq");
  });
}

test("input can be ended, and stays so for the next run", async () => {
  const page = await open();
  await run(page, "import sys\nprint(len(sys.stdin.read()))", "waiting for input");
  await page.keyboard.type("ab\n");
  await click(page, "End input");
  await says(page, "no finding");
  await click(page, "Run");
  await sees(page, "Ran again");
});

test("a change can be undone after a look at another file", async () => {
  const page = await open();
  await type(page, "lost = True");
  page.once("dialog", (dialog) => dialog.accept("maze.txt"));
  await click(page, "New file", "example.py");
  await editor(page).press("Control+z");
  assert.match(await editor(page).textContent(), /def find_path/);
});

test("a loop, a deep recursion, a flood and a missing package each leave the page alive", async () => {
  const page = await open();
  await run(page, "while True:\n  print('x' * 10000)", "goes round a loop for ever");
  await run(page, "def go(n): go(n + 1)\ngo(0)", "RecursionError");
  await run(page, "import sys\nsys.setrecursionlimit(10**8)\ndef go(n): list(map(go, [n]))\ngo(0)", /stack|RecursionError/);
  await run(page, "import numpy", "The program needs numpy");
  await run(page, "print(1)\nsum(range(10**15))", "Running");
  await click(page, "Stop");
  await says(page, "It was stopped");
  assert.ok(await button(page, "Stop").isDisabled());
  await run(page, "print('alive')", "no finding");
});

test("the program reaches neither the page's storage nor the network", async () => {
  const page = await open();
  const asked = [];
  await page.context().route("https://course.test/**", (route) => (asked.push(route.request().url()), route.fulfill()));
  const program = `import js
from pyodide.ffi import run_sync
def tried(code):
    try:
        run_sync(js.eval("(async () => " + code + ")()"))
    except Exception:
        return "refused"
    return "allowed"
ways = ["1", "indexedDB.open('a')", "localStorage.length", "import('https://course.test/a.js')",
        "Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, 'https://course.test/', {mode: 'no-cors'})"]
input(" ".join(map(tried, ways)) + ".")`;
  await run(page, program, "allowed refused refused refused refused.");
  assert.deepEqual(asked, []);
});

test("a draft outlives its tab, and a link neither runs nor replaces it", async () => {
  const teacher = await open();
  await type(teacher, "print('set by the teacher')");
  await click(teacher, "Link");
  await says(teacher, "#python=");
  const address = /#python=\S+/.exec(await report(teacher))[0];

  const first = await open();
  await type(first, "print('my own')");
  const second = await open(address, await first.context().newPage());
  await first.close();
  await says(second, "came with the link");
  assert.equal(await editor(second).textContent(), "print('set by the teacher')");
  await sees(second, "Select a Maze");
  const third = await open("", await second.context().newPage());
  assert.equal(await editor(third).textContent(), "print('my own')");
  const [download] = await Promise.all([third.waitForEvent("download"), click(third, "Download")]);
  assert.equal(readFileSync(await download.path(), "utf8"), "print('my own')");
  await open(address.slice(0, -9), third);
  await says(third, "damaged");
});

test("two tabs that change one program keep both versions", async () => {
  const first = await open();
  await type(first, "a = 1");
  const second = await open("", await first.context().newPage());
  await type(second, "b = 2");
  await type(first, "c = 3");
  const kept = await first.evaluate(() => Object.values(localStorage).join());
  assert.ok(kept.includes("b = 2") && kept.includes("c = 3"), kept);
});

test("pasted Java or C gets its command, and a dropped program opens", async () => {
  const page = await open();
  await transfer(page, "paste", "public class Lab7 {\n}");
  await says(page, "mazestep debug Lab7.java");
  await run(page, "#include <stdio.h>\nint main() {}", "mazestep debug maze.c");
  await transfer(page, "drop", "print('dropped')", "lab.py");
  await editor(page).getByText("dropped").waitFor();
});

function samples() {
  const folders = ["programs", "boards"].map((name) => join(ROOT, "tests/data", name));
  const all = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return all.filter((folder) => /python-[^/]*$/.test(folder));
}

/** MAZESTEP names the program, if it is built already. */
function findingsInTheTerminal(folder, { file, args }, input) {
  const command = ["run", "--quiet", "--manifest-path", join(ROOT, "Cargo.toml"), "--"];
  const [program, ...words] = process.env.MAZESTEP ? [process.env.MAZESTEP] : ["cargo", ...command];
  const options = { cwd: folder, input, stdio: ["pipe", "pipe", "ignore"], maxBuffer: 1 << 28 };
  let output;
  try {
    output = execFileSync(program, [...words, "debug", file, "--format=json", "--", ...args], options);
  } catch (error) {
    output = error.stdout;
  }
  return JSON.parse(output).findings.map(({ message }) => message);
}

for (const folder of samples()) {
  test(`${folder.split("/").at(-1)} has the same findings as in the terminal`, async () => {
    const expected = JSON.parse(readFileSync(join(folder, "expected.json")));
    const input = existsSync(join(folder, "input.txt")) ? readFileSync(join(folder, "input.txt"), "utf8") : "";
    const page = await open();
    await transfer(page, "drop", readFileSync(join(folder, expected.file), "utf8"), expected.file);
    await button(page, expected.file).waitFor();
    const others = readdirSync(folder).filter((name) => ![expected.file, "expected.json"].includes(name));
    await page.locator("#file-picker").setInputFiles(others.map((name) => join(folder, name)));
    for (const name of others) await button(page, name).waitFor();
    await page.getByText("Input and arguments").click();
    await page.getByLabel("Input, one").fill(input);
    await page.getByLabel("Arguments").fill(expected.args.join(" "));
    await click(page, "Run");
    await says(page, /no finding|^\S+:\d+: /m);
    const shown = (await report(page)).split("\n").filter((line) => /^\S+\.py:\d+: (?!not proved)/.test(line));
    assert.deepEqual(shown, findingsInTheTerminal(folder, expected, input));
  });
}
