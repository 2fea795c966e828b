import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, click, find, load, newPage, press, screen, sees, tap, transfer, visit, visitAgain } from "./visit.js";

const FIELD = "#maze=S..../...../....G&name=field&edit";
const [OPEN, DISCARD] = ["Open your edits to field", "Discard your edits to field"];

const walls = (page) => new URL(page.url()).hash.match(/maze=([^&]*)/)[1];

/** A tab with one wall drawn, after these keys. */
async function drawn(page, keys = "ArrowRight") {
  await press(page, `${keys} Space`);
  await sees(page, "field (edited)");
  return page;
}

/** The first row of each draft that a new visit is offered. */
async function offered(page) {
  const tab = await visitAgain(page);
  const count = await button(tab, OPEN).count();
  const stored = await tab.evaluate(() => Object.values(localStorage).join());
  await tab.close();
  const rows = [...stored.matchAll(/maze=([^/]*)/g)].map(([, row]) => row).sort();
  assert.equal(count, rows.length);
  return rows;
}

test("a wall drawn by finger is stored at once, and the next visit opens it by touch", async () => {
  const page = await visit(FIELD, PHONE);
  const [x, y] = await find(page, "[S]");
  await page.touchscreen.tap(x + 80, y);
  await sees(page, "(edited)");
  const next = await visitAgain(page);
  const drawing = walls(page);
  await page.close();
  await tap(next, OPEN);
  await sees(next, "(edited)");
  assert.equal(walls(next), drawing);
  assert.ok(await button(next, OPEN).isHidden());
  assert.equal((await offered(next)).length, 1);
});

test("Later keeps a draft, and Discard removes it", async () => {
  const page = await drawn(await visit(FIELD));
  const next = await visitAgain(page, "#maze=2");
  await page.close();
  await click(next, "Later");
  assert.ok(await button(next, OPEN).isHidden());
  await press(next, "5 Escape");
  await next.reload();
  await click(next, DISCARD);
  assert.deepEqual(await offered(next), []);
});

test("edits come back by themselves on a reload, even from behind the selector", async () => {
  const page = await drawn(await visit(FIELD));
  await page.reload();
  await sees(page, "field (edited)");
  await press(page, "Escape Escape");
  await page.reload();
  await sees(page, "Select a Maze");
  assert.ok(await button(page, OPEN).isHidden());
  await press(page, "b");
  await sees(page, "field (edited)");
  assert.deepEqual(await offered(page), ["SX..."]);
});

test("edits survive a reload in a maze too large for an address", async () => {
  const page = await visit();
  await transfer(page, "drop", `${".".repeat(300)}\n`.repeat(300), "field.txt");
  await sees(page, "field.txt");
  await press(page, "e ArrowRight Space ArrowLeft ArrowDown Space");
  await page.reload();
  await sees(page, "field.txt (edited)");
  await sees(page, "No path");
  await press(page, "w");
  await page.reload();
  await sees(page, "Select a Maze");
  assert.doesNotMatch(await screen(page), /Back to/);
});

for (const [ending, keys] of [["saved", "w"], ["undone", "u"], ["given up", "Escape 2 y"]]) {
  test(`a draft goes when it is ${ending}`, async () => {
    const page = await drawn(await visit(FIELD));
    assert.deepEqual(await offered(page), ["SX..."]);
    await press(page, keys);
    assert.deepEqual(await offered(page), []);
  });
}

test("a tab that leaves and comes back by another link is offered its draft", async () => {
  const page = await drawn(await visit(FIELD));
  await page.goto("about:blank");
  await load(page, "#maze=2");
  await sees(page, "step 0 of 111");
  await click(page, OPEN);
  await sees(page, "field (edited)");
});

test("two tabs keep a draft each, and opening one loses neither", async () => {
  const one = await drawn(await visit(FIELD));
  const other = await drawn(await visitAgain(one, FIELD), "ArrowRight ArrowRight");
  await one.close();
  assert.deepEqual(await offered(other), ["S.X..", "SX..."]);
  await click(other, OPEN);
  await other.waitForURL(/maze=SX\.\.\./);
  assert.deepEqual(await offered(other), ["S.X..", "SX..."]);
  await press(other, "w");
  assert.deepEqual(await offered(other), ["S.X.."]);
});

test("a duplicated tab goes its own way", async () => {
  const page = await drawn(await visit(FIELD));
  // Like a duplicate, a window that a page opens gets a copy of its tab's storage.
  const opening = page.waitForEvent("popup");
  await page.evaluate(() => void window.open("about:blank"));
  const twin = await opening;
  await twin.addInitScript((state) => history.replaceState(state, ""), await page.evaluate(() => history.state));
  await twin.goto(page.url());
  await sees(twin, "field (edited)");
  await drawn(twin, "ArrowRight ArrowRight");
  await page.waitForFunction(() => Object.values(localStorage).join().includes("maze=SX..."));
  assert.deepEqual(await offered(page), ["SX...", "SXX.."]);
  await press(twin, "w");
  assert.deepEqual(await offered(page), ["SX..."]);
});

test("a draft that is discarded elsewhere stays while its own tab has the edits", async () => {
  const page = await drawn(await visit(FIELD));
  const other = await visitAgain(page);
  const restored = other.evaluate(() => new Promise((done) => addEventListener("storage", () => done())));
  await click(other, DISCARD);
  await restored;
  assert.deepEqual(await offered(other), ["SX..."]);
});

function refuseStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  }
}

function fillStorage() {
  for (let size = 1 << 23; size >= 1; size >>= 1) {
    try {
      localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
    } catch {
      // A smaller piece may still fit.
    }
  }
}

for (const [trouble, cause] of [["refused", refuseStorage], ["full", fillStorage]]) {
  test(`with storage ${trouble}, the page works and warns that edits are not kept`, async () => {
    const page = await newPage();
    await page.addInitScript(cause);
    await load(page, FIELD);
    const warning = page.getByText("cannot keep your edits");
    assert.ok(await warning.isHidden());
    await drawn(page);
    assert.ok(await warning.isVisible());
    await click(page, "OK");
    await drawn(page, "ArrowRight");
    assert.ok(await warning.isHidden());
    const asking = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    assert.equal((await asking).type(), "beforeunload");
    await (await asking).accept();
  });
}
