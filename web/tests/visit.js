// What a visitor does and sees. An error in any page fails its test.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before } from "node:test";
import { PAGE, launch } from "./browser.js";

export { PAGE };
export const PHONE = {
  viewport: { width: 390, height: 664 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

let browser;
const errors = [];

before(async () => {
  browser = await launch();
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(() => browser.close());

/** A tab in a browser that has never seen the page. */
export async function newPage(options) {
  const context = await browser.newContext(options);
  context.on("weberror", (event) => errors.push(event.error()));
  return context.newPage();
}

export async function load(page, address = "") {
  await page.goto(`${PAGE}${address}`);
  await sees(page, /\S/);
  return page;
}

export const visit = async (address, options) => load(await newPage(options), address);

/** Another tab of the same browser. */
export const visitAgain = async (page, address) => load(await page.context().newPage(), address);

/** A course's page with a frame for each address. Nothing else answers. */
export async function course(...addresses) {
  const [page, requests, body] = [await newPage(), new Set(), await readFile(PAGE)];
  const frames = addresses.map((address) => `<iframe width=820 height=550 src="${address}"></iframe>`);
  await page.route("**", (route) => {
    const url = route.request().url();
    requests.add(url);
    return route.fulfill({ contentType: "text/html", body: url.endsWith("/") ? frames.join("") : body });
  });
  await page.goto("https://course.test/");
  return { page, requests, frames: frames.map((_, index) => page.frameLocator("iframe").nth(index)) };
}

/** The button with this accessible name. */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function click(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function tap(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

export const screen = (page) => page.locator("#screen").textContent();

export async function sees(page, text) {
  await page.locator("#screen", { hasText: text }).waitFor({ timeout: 20_000 }).catch(async () => {
    assert.fail(`no ${text} in:\n${await screen(page)}`);
  });
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** The middle of the first character of `text`, in the page's pixels. */
export async function find(page, text) {
  await sees(page, text);
  return page.evaluate((text) => {
    const node = document.getElementById("screen").firstChild;
    const lines = node.data.slice(0, node.data.indexOf(text)).split("\n");
    const height = parseFloat(node.parentNode.style.lineHeight);
    return [((lines.at(-1).length + 0.5) * height) / 2, (lines.length - 0.5) * height];
  }, text);
}

/** Sends the event of a drop or a paste, with text or with a file of that name. */
export function transfer(page, type, content, name) {
  return page.evaluate(([type, content, name]) => {
    const data = new DataTransfer();
    if (name) data.items.add(new File([content], name));
    else data.setData("text/plain", content);
    const Kind = type === "drop" ? DragEvent : ClipboardEvent;
    document.body.dispatchEvent(new Kind(type, { dataTransfer: data, clipboardData: data, bubbles: true }));
  }, [type, content, name]);
}
