// The grid of characters: a picture in the display's own pixels, with its text over it.

import { element, taken } from "./dom.js";
import { drawShape } from "./glyphs.js";

/** @import { Frame } from "./app.js" */
/** @typedef {{ symbol: string, ink: number, fill: number, isBold: boolean }} Cell */

/** A cell's usual width in CSS pixels. Its height is twice that. */
const USUAL_WIDTH = 10;
/** Cells shrink to give the app each of these sizes, but only down to `narrowest`. */
const SIZES = [
  { cols: 120, rows: 36, narrowest: 8.5 },
  { cols: 80, rows: 24, narrowest: 7.2 },
];
/** The app needs one of these, however small the cells must get. */
const LEAST_SIZES = [
  { cols: 60, rows: 16 },
  { cols: 42, rows: 26 },
];
/** A letter's width as a share of the font's size: as usual, and squeezed to keep the font legible. */
const [USUAL_PITCH, TIGHT_PITCH] = [0.61, 0.58];
const LEGIBLE_PIXELS = 12;

export class Grid {
  stage = element("stage", HTMLElement);
  #canvas = element("picture", HTMLCanvasElement);
  #text = element("screen", HTMLPreElement);
  #pen = penOf(this.#canvas);
  cols = 0;
  rows = 0;
  /** A cell's width, in the display's pixels. */
  #width = 1;
  #font = "";
  /** What each row shows, so that only those that change are painted. @type {Cell[][]} */
  #shown = [];
  /** The stage's size when it was last filled. */
  #room = { width: 0, height: 0 };

  get isFitted() {
    const { width, height } = this.stage.getBoundingClientRect();
    return width === this.#room.width && height === this.#room.height;
  }

  /** Fills the stage with cells. */
  fit() {
    const { width, height } = this.stage.getBoundingClientRect();
    this.#room = { width, height };
    this.#width = cellWidth(width, height);
    const cssWidth = this.#width / devicePixelRatio;
    this.cols = Math.floor(width / cssWidth + 0.001);
    this.rows = Math.floor(height / cssWidth / 2 + 0.001);
    this.#shown = [];

    this.#canvas.width = this.cols * this.#width;
    this.#canvas.height = this.rows * this.#width * 2;
    this.#canvas.style.width = `${this.cols * cssWidth}px`;
    this.#canvas.style.height = `${this.rows * cssWidth * 2}px`;
    const legible = Math.min(LEGIBLE_PIXELS * devicePixelRatio, this.#width / TIGHT_PITCH);
    const size = Math.max(this.#width / USUAL_PITCH, legible);
    this.#font = `${size}px ${getComputedStyle(this.stage).fontFamily}`;
    Object.assign(this.#pen, { font: this.#font, textAlign: "center" });
    Object.assign(this.#text.style, {
      fontSize: `${size / devicePixelRatio}px`,
      lineHeight: `${cssWidth * 2}px`,
      letterSpacing: `${cssWidth - this.#pen.measureText("0").width / devicePixelRatio}px`,
    });
  }

  /**
   * The column and the row under the pointer, or the nearest.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  cellAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    /** @type {(share: number, count: number) => number} */
    const index = (share, count) => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return [index((clientX - left) / width, this.cols), index((clientY - top) / height, this.rows)];
  }

  /** @param {Frame} frame */
  show(frame) {
    const cells = taken(frame, cellsOf);
    for (let row = 0; row < this.rows; row++) {
      const line = cells.slice(row * this.cols, (row + 1) * this.cols);
      if (!line.every((cell, col) => isSame(cell, this.#shown[row]?.[col]))) this.#paint(line, row);
      this.#shown[row] = line;
    }
    this.#text.textContent = this.#shown.map(textOf).join("\n");
  }

  /** @returns {string} */
  get statusLine() {
    return textOf(this.#shown[0] ?? []).replace(/ +/g, " ");
  }

  /**
   * @param {Cell[]} line
   * @param {number} row
   */
  #paint(line, row) {
    const [pen, width, height] = [this.#pen, this.#width, this.#width * 2];
    const y = row * height;
    pen.save();
    pen.beginPath();
    pen.rect(0, y, this.#canvas.width, height);
    pen.clip();
    line.forEach(({ fill }, col) => {
      if (fill === line[col - 1]?.fill) return;
      pen.fillStyle = cssColour(fill);
      pen.fillRect(col * width, y, this.#canvas.width, height);
    });
    let wasBold = false;
    line.forEach(({ symbol, ink, isBold }, col) => {
      if (!symbol.trim()) return;
      pen.fillStyle = cssColour(ink);
      if (drawShape(pen, symbol, { x: col * width, y, width, height })) return;
      const room = line[col + 1]?.symbol === "" ? 2 * width : width;
      // Setting a font is slow, even to what it is.
      if (isBold !== wasBold) pen.font = isBold ? `bold ${this.#font}` : this.#font;
      wasBold = isBold;
      pen.fillText(symbol, col * width + room / 2, y + Math.round(height * 0.77), room * 1.2);
    });
    pen.restore();
  }
}

/**
 * A cell's width in the display's pixels, for a stage of this size in CSS pixels.
 * @param {number} width
 * @param {number} height
 * @returns {number}
 */
function cellWidth(width, height) {
  /** @type {(size: { cols: number, rows: number }) => number} */
  const fitting = ({ cols, rows }) => Math.floor(Math.min(width / cols, height / rows / 2) * devicePixelRatio);
  const wished = SIZES.map((size) => Math.max(fitting(size), Math.ceil(size.narrowest * devicePixelRatio)));
  const needed = Math.max(...LEAST_SIZES.map(fitting));
  return Math.max(1, Math.min(Math.floor(USUAL_WIDTH * devicePixelRatio), needed, ...wished));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser gives no canvas to draw on");
  return pen;
}

/**
 * @param {Frame} frame
 * @returns {Cell[]}
 */
function cellsOf({ symbols, inks, fills, bold }) {
  return symbols.split("\t", inks.length).map((symbol, at) => ({
    symbol,
    ink: inks[at] ?? 0,
    fill: fills[at] ?? 0,
    isBold: bold[at] === 1,
  }));
}

/**
 * @param {Cell} one
 * @param {Cell | undefined} other
 * @returns {boolean}
 */
function isSame({ symbol, ink, fill, isBold }, other) {
  return symbol === other?.symbol && ink === other.ink && fill === other.fill && isBold === other.isBold;
}

/**
 * @param {Cell[]} line
 * @returns {string}
 */
function textOf(line) {
  return line.map(({ symbol }) => symbol).join("").trimEnd();
}

/**
 * @param {number} rgb
 * @returns {string}
 */
function cssColour(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}
