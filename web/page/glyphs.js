// Lines and blocks. They are drawn and not typeset, so that they join up in any font.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** The arms of each line: left, right, up and down. @type {Record<string, string>} */
const ARMS = {
  "─": "lr", "│": "ud", "━": "lr", "┃": "ud", "╌": "lr", "╎": "ud",
  "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu",
  "├": "rud", "┤": "lud", "┬": "lrd", "┴": "lru", "┼": "lrud",
  "╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu",
};
const EIGHTHS = "▁▂▃▄▅▆▇█";

/**
 * Draws `symbol` in the fill colour, and tells whether it is one that can be drawn.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} symbol
 * @param {Box} box
 * @returns {boolean}
 */
export function drawShape(pen, symbol, box) {
  const { x, y, width, height } = box;
  const arms = ARMS[symbol];
  if (arms) {
    drawArms(pen, symbol, arms, box);
  } else if (EIGHTHS.includes(symbol)) {
    const filled = Math.round((height * (EIGHTHS.indexOf(symbol) + 1)) / 8);
    pen.fillRect(x, y + height - filled, width, filled);
  } else if (symbol === "▀") {
    pen.fillRect(x, y, width, height / 2);
  } else if (symbol === "░") {
    pen.globalAlpha = 0.35;
    pen.fillRect(x, y, width, height);
    pen.globalAlpha = 1;
  } else if (symbol === "╱" || symbol === "╲") {
    stroke(pen, thickness(box), () => {
      pen.moveTo(x, symbol === "╲" ? y : y + height);
      pen.lineTo(x + width, symbol === "╲" ? y + height : y);
    });
  } else {
    return false;
  }
  return true;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} symbol
 * @param {string} arms
 * @param {Box} box
 */
function drawArms(pen, symbol, arms, box) {
  const { x, y, width, height } = box;
  const thick = thickness(box) * ("━┃".includes(symbol) ? 3 : 1);
  // A line is sharp when its edges lie between pixels.
  const middleX = x + Math.floor((width - thick) / 2) + thick / 2;
  const middleY = y + Math.floor((height - thick) / 2) + thick / 2;
  const [left, right] = [arms.includes("l") ? x : middleX, arms.includes("r") ? x + width : middleX];
  const [top, bottom] = [arms.includes("u") ? y : middleY, arms.includes("d") ? y + height : middleY];
  const dash = (symbol === "╌" ? width : height) / 4;
  pen.setLineDash("╌╎".includes(symbol) ? [dash] : []);
  stroke(pen, thick, () => {
    if ("╭╮╰╯┌┐└┘".includes(symbol)) {
      const end = arms.includes("u") ? top : bottom;
      pen.moveTo(arms.includes("l") ? left : right, middleY);
      pen.arcTo(middleX, middleY, middleX, end, "╭╮╰╯".includes(symbol) ? width / 2 - thick : 0);
      pen.lineTo(middleX, end);
    } else {
      pen.moveTo(left, middleY);
      pen.lineTo(right, middleY);
      pen.moveTo(middleX, top);
      pen.lineTo(middleX, bottom);
    }
  });
  pen.setLineDash([]);
}

/**
 * @param {Box} box
 * @returns {number}
 */
function thickness({ width }) {
  return Math.max(1, Math.round(width / 9));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} thick
 * @param {() => void} trace
 */
function stroke(pen, thick, trace) {
  pen.strokeStyle = pen.fillStyle;
  pen.lineWidth = thick;
  pen.beginPath();
  trace();
  pen.stroke();
}
