// The built page, and Chromium. CHROMIUM names the browser, if it is not on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/mazestep.html", import.meta.url);
export const PYTHON_PAGE = new URL("mazestep-python.html", PAGE);

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}
