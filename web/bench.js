// Times the built page's first frame against an empty page's, and its use of the CPU when paused.
// Times the Python page against plain Python.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { PAGE, PYTHON_PAGE, launch } from "./tests/browser.js";

const ROUNDS = 7;
const EMPTY = "data:text/html,<pre id=screen>ready</pre>";

const browser = await launch();

/** The milliseconds from a visit in a new profile to the frame that has the screen's text. */
async function firstFrame(address) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    window.shown = new Promise((done) => {
      const look = () =>
        document.getElementById("screen")?.textContent ? done(performance.now()) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  });
  await page.goto(address);
  const time = await page.evaluate(() => window.shown);
  await page.close();
  return time;
}

/** The milliseconds of CPU that the page's thread uses in five seconds. */
async function busyTime(address) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const used = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.goto(address);
  await page.waitForTimeout(2000);
  const before = await used();
  await page.waitForTimeout(5000);
  const time = 1000 * ((await used()) - before);
  await page.close();
  return time;
}

/** The milliseconds until Python is ready, from Run to the example's finding, and of its plain run. */
async function pythonTimes() {
  const page = await browser.newPage();
  await page.goto(PYTHON_PAGE.href);
  const times = await page.evaluate(async () => {
    const until = async (holds) => {
      while (!holds()) await new Promise(requestAnimationFrame);
      return performance.now();
    };
    const ready = await until(() => document.body.dataset.ready);
    document.getElementById("run").click();
    return [ready, (await until(() => document.getElementById("screen").textContent.includes("Fault"))) - ready];
  });
  await page.close();
  const began = performance.now();
  execFileSync("python3", [fileURLToPath(new URL("python/example.py", import.meta.url))]);
  return [...times, performance.now() - began];
}

function report(what, above, below) {
  console.log(`| 1 | ${what} | ${(above / below).toFixed(2)} | ${above.toFixed(1)} / ${below.toFixed(1)} ms |`);
}

const [ours, empty] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  ours.push(await firstFrame(`${PAGE}#maze=1`));
  empty.push(await firstFrame(EMPTY));
}
const median = (times) => times.sort((one, other) => one - other)[ROUNDS >> 1];
report("first frame against an empty page's", median(ours), median(empty));
report("CPU in 5 s, paused against playing", await busyTime(`${PAGE}#maze=1`), await busyTime(`${PAGE}#maze=1&play`));
const rounds = [];
for (let round = 0; round < ROUNDS; round++) rounds.push(await pythonTimes());
const [ready, shown, plain] = [0, 1, 2].map((place) => median(rounds.map((times) => times[place])));
report("Python is ready, against a plain run of the example", ready, plain);
report("Run to the first frame, against that plain run", shown, plain);
await browser.close();
