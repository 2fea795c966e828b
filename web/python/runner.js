// Runs the open program, passes its recording to the app, and says how it went.

import { element, taken } from "../page/dom.js";
import { report } from "./desk.js";
import { Interpreters } from "./interpreters.js";
import { adviceFor } from "./languages.js";

/** @import { Session } from "../page/app.js" */
/** @import { Act } from "../page/dom.js" */
/** @import { Desk, Mark } from "./desk.js" */
/** @import { Interpreter } from "./interpreters.js" */
/** @import { Report } from "./messages.js" */

const NO_GRID =
  "There is no finding, and nothing searched a maze or a board. If the program only defines its search, add a line that calls it.";

/**
 * @param {Mark & { free(): void }} mark
 * @returns {Mark}
 */
export function copied(mark) {
  return taken(mark, ({ source, line, message }) => ({ source, line, message }));
}

export class Runner {
  #interpreters = new Interpreters();
  #question = element("question", HTMLFormElement);
  #stop = element("stop", HTMLButtonElement);
  /** @type {Interpreter | undefined} */
  #running;
  #desk;
  #app;

  /**
   * @param {Desk} desk
   * @param {Promise<Act>} app
   */
  constructor(desk, app) {
    this.#desk = desk;
    this.#app = app;
    element("run", HTMLButtonElement).onclick = () => void this.run();
    this.#stop.onclick = () => void app.then((act) => this.#finish(act, "It was stopped."));
    // The run belongs to the program that has just been left.
    desk.onLeave = () => {
      this.#end();
      this.#warm();
    };
    this.#warm();
  }

  async run() {
    const act = await this.#app;
    const { files, arguments: words } = this.#desk.program;
    const hasEnded = this.#desk.hasInputEnded;
    const [main = "", text = ""] = files[0] ?? [];
    this.#end();
    const advice = adviceFor(main, text);
    if (advice) return report(advice);

    const interpreter = (this.#running = this.#interpreters.take());
    delete document.body.dataset.ready;
    this.#stop.disabled = false;
    report("Running…");
    act((session) => {
      session.beginRun();
      const job = { files: Object.fromEntries(files), main, arguments: words, input: this.#desk.input, hasEnded };
      interpreter.run(job, (message) => this.#hear(message, session, act));
    });
  }

  /**
   * The program can send anything, so nothing here is more than text or bytes.
   * @param {Report} message
   * @param {Session} session
   * @param {Act} act
   */
  #hear(message, session, act) {
    if (message.kind === "recorded" && !session.feedRun(new Uint8Array(message.bytes))) {
      this.#finish(act, "It was stopped, as it did not end by itself.");
    } else if (message.kind === "asks") {
      this.#ask(String(message.output), message.waits);
    } else if (message.kind === "ended" && message.missing) {
      const name = this.#desk.program.files[0]?.[0];
      this.#fail(act, `The program needs ${message.missing}, and this page has only Python's standard library, without its windows. ` +
        `If that is a file of yours, press Add file. If not, run this in a terminal:\n\n    mazestep debug ${name}`);
    } else if (message.kind === "ended") {
      this.#finish(act, "", String(message.errors).replaceAll("/home/pyodide/", ""));
    }
  }

  /**
   * @param {string} output
   * @param {boolean} waits If not, the program is run again with one more answer.
   */
  #ask(output, waits) {
    const [answer, shown] = [element("answer", HTMLInputElement), element("report", HTMLElement)];
    if (!waits) this.#running?.end();
    if (!waits) this.#interpreters.warm();
    report(output || "The program is waiting for input.");
    shown.scrollTop = shown.scrollHeight;
    /** @param {string} lines None ends the input. */
    const give = (lines) => {
      [this.#question.hidden, answer.value] = [true, ""];
      this.#desk.keepAnswer(lines);
      if (waits) this.#running?.answer(lines);
      else void this.run();
    };
    this.#question.onsubmit = (event) => {
      event.preventDefault();
      give(`${answer.value}\n`);
    };
    element("end-input", HTMLButtonElement).onclick = () => give("");
    // A pasted maze is many answers at once.
    answer.onpaste = (event) => {
      const pasted = event.clipboardData?.getData("text/plain").replaceAll("\r", "") ?? "";
      if (!pasted.includes("\n")) return;
      event.preventDefault();
      give(`${answer.value}${pasted.replace(/\n$/, "")}\n`);
    };
    this.#question.hidden = false;
    answer.focus();
  }

  /**
   * @param {Act} act
   * @param {string} ending
   * @param {string} errors
   */
  #finish(act, ending, errors = "") {
    this.#end();
    act((session) => {
      try {
        const marks = session.finishRun().map(copied);
        const findings = marks.map(({ source, line, message }) => `${source}:${line}: ${message}`);
        this.#desk.mark(marks);
        const otherwise = [session.runHasGrid() ? "There is no finding." : NO_GRID, errors];
        report([ending, ...(marks.length > 0 ? findings : otherwise)].filter(Boolean).join("\n"));
        // The arrow keys now step through the run.
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      } catch (reason) {
        if (typeof reason !== "string") throw reason;
        this.#fail(act, errors || ending || reason);
      }
    });
    this.#warm();
  }

  /**
   * The last good run stays on the screen.
   * @param {Act} act
   * @param {string} message
   */
  #fail(act, message) {
    this.#end();
    act((session) => this.#desk.mark([copied(session.failRun(message))]));
    report(message);
    this.#warm();
  }

  #end() {
    this.#running?.end();
    this.#running = undefined;
    this.#stop.disabled = this.#question.hidden = true;
  }

  /** The spare is started only now, so that it takes no time from a run. */
  #warm() {
    void this.#interpreters.warm().ready.then(() => this.#running ?? (document.body.dataset.ready = "yes"));
  }
}
