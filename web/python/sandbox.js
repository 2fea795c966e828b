// Runs in a frame that has no origin, and so no storage. It starts and ends the workers.

/** @import { Parts } from "./messages.js" */

/** @type {Promise<{ address: string, module: WebAssembly.Module, library: ArrayBuffer }> | undefined} */
let prepared;
/** @type {Map<number, Promise<Worker>>} */
const workers = new Map();

/** @param {Parts} parts */
async function prepare({ script, wasm, library }) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return { address, module: await WebAssembly.compile(wasm), library };
}

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  if (typeof data !== "number") {
    prepared = prepare(data);
  } else if (port && prepared) {
    const started = prepared.then(({ address, module, library }) => {
      const worker = new Worker(address);
      worker.postMessage({ module, library }, [port]);
      return worker;
    });
    workers.set(data, started);
  } else {
    void workers.get(data)?.then((worker) => worker.terminate());
    workers.delete(data);
  }
});

export {};
