// A link that carries a program: `#python=`, and then its JSON, deflated and in base64url.

import { bytesOf } from "../page/dom.js";
import { asProgram, parsed } from "./programs.js";

/** @import { Program } from "./programs.js" */

const KEY = "#python=";
/** Chat and mail programs cut a longer link. */
const LONGEST_LINK = 8000;
const LARGEST_PROGRAM = 1 << 20;

/**
 * @param {Program} program
 * @returns {Promise<string | undefined>} Nothing, if it is too large.
 */
export async function linkTo(program) {
  const stream = new Blob([JSON.stringify(program)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (bytes.length * 4 > LONGEST_LINK * 3) return undefined;
  const code = btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.href.split("#")[0] + KEY + code;
}

/**
 * Takes a program out of the address bar, where the app would take it for a maze's address.
 * @returns {Promise<Program | undefined> | undefined} The promise gives nothing if the link is damaged.
 */
export function takeLink() {
  if (!location.hash.startsWith(KEY)) return undefined;
  const code = location.hash.slice(KEY.length);
  try {
    history.replaceState(null, "", location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may not change its address.
  }
  return decoded(code).catch(() => undefined);
}

/**
 * @param {string} code
 * @returns {Promise<Program | undefined>}
 */
async function decoded(code) {
  const bytes = bytesOf(code.slice(0, 2 * LONGEST_LINK).replaceAll("-", "+").replaceAll("_", "/"));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  return text.length > LARGEST_PROGRAM ? undefined : asProgram(parsed(text));
}
