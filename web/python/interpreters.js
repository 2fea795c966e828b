// Python interpreters that can reach neither the page nor the network. A spare one is kept warm.

import { unpacked } from "../page/dom.js";

/** @import { Job, Report } from "./messages.js" */

/** A worker inherits this from its frame. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

export class Interpreter {
  #channel = new MessageChannel();
  /** @type {(report: Report) => void} */
  #listener = () => {};
  /** Settles once it can start a program at once. @type {Promise<void>} */
  ready;
  /** @type {() => void} */
  end;

  /**
   * @param {Promise<Window>} sandbox
   * @param {number} id
   */
  constructor(sandbox, id) {
    const { port1, port2 } = this.#channel;
    void sandbox.then((frame) => frame.postMessage(id, "*", [port2]));
    this.ready = new Promise((settle) => {
      port1.onmessage = ({ data }) => {
        settle();
        this.#listener(data);
      };
    });
    this.end = () => {
      port1.close();
      this.#listener = () => {};
      void sandbox.then((frame) => frame.postMessage(id, "*"));
    };
  }

  /**
   * @param {Job} job
   * @param {(report: Report) => void} listener
   */
  run(job, listener) {
    this.#listener = listener;
    this.#channel.port1.postMessage(job);
  }

  /** @param {string} line */
  answer(line) {
    this.#channel.port1.postMessage(line);
  }
}

export class Interpreters {
  #sandbox = openSandbox();
  #made = 0;
  /** @type {Interpreter | undefined} */
  #spare;

  /** @returns {Interpreter} */
  warm() {
    return (this.#spare ??= new Interpreter(this.#sandbox, this.#made++));
  }

  /** @returns {Interpreter} */
  take() {
    const taken = this.warm();
    this.#spare = undefined;
    return taken;
  }
}

/** @returns {Promise<Window>} */
async function openSandbox() {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SANDBOX_SCRIPT}</script>`;
  const loaded = new Promise((done) => (frame.onload = done));
  document.body.append(frame);
  const [script, wasm, library] = await Promise.all(["worker", "python", "library"].map((id) => unpacked(id)));
  await loaded;
  if (!frame.contentWindow || !wasm || !library) throw new TypeError("the page has no frame for Python");
  frame.contentWindow.postMessage({ script: new TextDecoder().decode(script), wasm, library }, "*", [wasm, library]);
  return frame.contentWindow;
}
