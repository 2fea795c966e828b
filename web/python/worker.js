// One Python interpreter, which runs one program and is then thrown away.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Job, Report } from "./messages.js" */

/** The page shows only the end of what is printed, since all of it is in the recording. */
const KEPT_CHARACTERS = 2000;
const DEVICE_NUMBER = 64;
const FOLDER = "/home/pyodide";

/**
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @returns {Promise<PyodideAPI>}
 */
function loadPython(module, library) {
  // Pyodide fetches its parts, and refuses a worker in which `importScripts` works.
  Object.assign(globalThis, {
    fetch: async () => new Response(library),
    importScripts: () => {
      throw new TypeError("nothing can be imported");
    },
  });
  /** @type {typeof WebAssembly.instantiateStreaming} */
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const env = { HOME: FOLDER, PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };
  const address = "https://built.in/";
  return loadPyodide({ createPyodideModule, env, indexURL: address, packageBaseUrl: address, lockFileContents: LOCK_FILE });
}

/**
 * @param {PyodideAPI} python
 * @param {string} folder
 * @param {Record<string, string>} files
 */
function writeFiles(python, folder, files) {
  for (const [name, text] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, text);
  }
}

/**
 * @param {PyodideAPI} python
 * @param {(report: Report) => void} tell
 */
function makeRecordingFile(python, tell) {
  const files = /** @type {any} */ (python.FS);
  const device = files.makedev(DEVICE_NUMBER, DEVICE_NUMBER);
  /** @type {(stream: unknown, memory: Int8Array, offset: number, length: number) => number} */
  const write = (_, memory, offset, length) => {
    tell({ kind: "recorded", bytes: new Uint8Array(memory.slice(offset, offset + length).buffer) });
    return length;
  };
  files.registerDevice(device, { write });
  files.mkdev("/dev/recording", device);
}

/** @returns {{ text: string, write: (bytes: Uint8Array) => number }} */
function newTail() {
  const decoder = new TextDecoder();
  const tail = {
    text: "",
    /** @param {Uint8Array} bytes */
    write(bytes) {
      tail.text = (tail.text + decoder.decode(bytes, { stream: true })).slice(-KEPT_CHARACTERS);
      return bytes.length;
    },
  };
  return tail;
}

/**
 * @param {MessagePort} port
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 */
async function serve(port, module, library) {
  /** @param {Report} report */
  const tell = (report) => port.postMessage(report);
  /** @returns {Promise<any>} */
  const hear = () => new Promise((heard) => (port.onmessage = ({ data }) => heard(data)));
  const [output, errors] = [newTail(), newTail()];
  let missing = "";
  /** @param {unknown} error */
  const giveUp = (error) => {
    const text = error instanceof RangeError ? "The program went deeper than this browser's stack allows." : String(error);
    tell({ kind: "ended", errors: text, missing });
  };
  // An overflow of the browser's own stack ends Python without an answer to any promise.
  /** @type {(event: Event, error: unknown) => void} */
  const onUncaught = (event, error) => {
    event.preventDefault();
    giveUp(error);
  };
  addEventListener("error", (event) => onUncaught(event, event.error));
  addEventListener("unhandledrejection", (event) => onUncaught(event, event.reason));
  try {
    const python = await loadPython(module, library);
    python.setStdout({ write: output.write });
    python.setStderr({ write: errors.write });
    writeFiles(python, "/recorder", RECORDER);
    makeRecordingFile(python, tell);
    const scope = python.toPy({});
    python.runPython("import runpy, pyodide.ffi as ffi; run = runpy.run_path('/recorder/host.py')['run']", { globals: scope });
    tell({ kind: "ready" });

    /** @type {Job} */
    const job = await hear();
    writeFiles(python, FOLDER, job.files);
    const waits = "Suspending" in WebAssembly;
    let { hasEnded } = job;
    scope.set("ask", () => {
      if (hasEnded) return "";
      tell({ kind: "asks", output: output.text, waits });
      // The page is about to end this worker, and the program must do nothing more until then.
      while (!waits);
      return hear().then((lines) => ((hasEnded = lines === ""), lines));
    });
    scope.set("job", python.toPy([job.main, job.arguments, job.input]));
    const call = "run(*job, lambda: line if isinstance(line := ask(), str) else ffi.run_sync(line))";
    missing = await python.runPythonAsync(call, { globals: scope });
    tell({ kind: "ended", errors: errors.text, missing });
  } catch (error) {
    giveUp(error);
  }
}

addEventListener("message", ({ data, ports: [port] }) => port && void serve(port, data.module, data.library), {
  once: true,
});
