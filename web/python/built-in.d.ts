// What `build.js` puts into the scripts.

declare const RECORDER: Record<string, string>;
declare const EXAMPLE: string;
declare const SANDBOX_SCRIPT: string;
declare const LOCK_FILE: string;

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
