// Ships, drawn from above in SVG. A cell is one unit square.

import { svg } from './dom.js';

/** @typedef {{column: number, row: number}} Part */

/**
 * What stands on the deck of one cell: a bridge amidships, and otherwise a gun.
 * @param {boolean} bridge
 * @param {number} x
 * @param {number} y
 * @param {number} facing 1 to the right, −1 to the left.
 */
function fitting(bridge, x, y, facing) {
  return svg('g', { class: 'deck', transform: `translate(${x} ${y}) scale(${facing} 1)` },
    ...bridge
      ? [svg('rect', { x: -0.24, y: -0.16, width: 0.42, height: 0.32, rx: 0.09 }),
        svg('path', { d: 'M.06 -.07v.14' })]
      : [svg('path', { d: 'M0 -.05h.28M0 .05h.28' }), svg('circle', { cx: -0.06, r: 0.15 })]);
}

/**
 * @param {Part[]} parts In reading order.
 * @param {boolean} down
 */
function straight(parts, down) {
  const [{ column, row }] = parts;
  const length = parts.length;
  const shoulder = Math.max(length - 0.8, 0.4);
  const outline = `M.32 .16H${shoulder}Q${length - 0.25} .18 ${length - 0.05} .5` +
    `Q${length - 0.25} .82 ${shoulder} .84H.32Q.09 .84 .09 .5Q.09 .16 .32 .16Z`;
  const bridge = Math.floor((length - 1) / 2);
  return svg('g', { transform: `translate(${column} ${row}) rotate(${down ? 90 : 0} .5 .5)` },
    svg('path', { class: 'hull', d: outline }),
    ...parts.map((_, i) => fitting(i === bridge, i + (i === length - 1 ? 0.44 : 0.54), 0.5,
      i < bridge ? -1 : 1)));
}

/**
 * Any other shape is a thick line through its cells.
 * @param {Part[]} parts
 */
function bent(parts) {
  /** @type {(across: Part, down: Part) => boolean} */
  const holds = (across, down) =>
    parts.some(({ column, row }) => column === across.column && row === down.row);
  // Neighbours are joined, and so are the corners of a square, which would otherwise have a hole.
  const d = parts.flatMap((a) => parts
    .filter((b) => Math.hypot(a.column - b.column, a.row - b.row) < 2 && holds(a, b) && holds(b, a))
    .map((b) => `M${a.column + 0.5} ${a.row + 0.5}L${b.column + 0.5} ${b.row + 0.5}`)).join('');
  return svg('g', {}, svg('path', { class: 'keel', d }), svg('path', { class: 'plating', d }),
    ...parts.map(({ column, row }, i) => fitting(i === 1, column + 0.5, row + 0.5, 1)));
}

/**
 * @param {Part[]} parts In reading order.
 * @param {string} look `afloat`, `wreck`, `fits` or `clashes`.
 */
export function drawShip(parts, look) {
  const [first] = parts;
  const across = parts.every(({ column, row }, i) => row === first.row && column === first.column + i);
  const down = parts.every(({ column, row }, i) => column === first.column && row === first.row + i);
  return svg('g', { class: `ship ${look}` }, across || down ? straight(parts, !across) : bent(parts));
}
