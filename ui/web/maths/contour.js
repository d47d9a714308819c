// Where a function of two coordinates is 0, by marching squares.
/** @import {Vector} from "../types.js" */
import { between, range } from "./vector.js";

/** The curve's piece in each square of a grid, as its two ends. A square with an undefined corner has none.
 * @param {{across: Vector, up: Vector, heights: (number | null)[][]}} grid
 *   heights[i][j] is the value at (across[i], up[j]).
 * @returns {Vector[][]} */
export function zeroPieces({ across, up, heights }) {
  /** @param {number} i @param {number} j */
  const node = (i, j) => ({ point: [across[i], up[j]], height: heights[i][j] ?? NaN });
  const pieces = [];
  for (const i of range(across.length - 1)) {
    for (const j of range(up.length - 1)) {
      const corners = [node(i, j), node(i + 1, j), node(i + 1, j + 1), node(i, j + 1)];
      if (!corners.every(({ height }) => Number.isFinite(height))) continue;
      const crossings = corners.flatMap((from, side) => {
        const to = corners[(side + 1) % 4];
        if (from.height > 0 === to.height > 0) return [];
        return [between(from.point, to.point, from.height / (from.height - to.height))];
      });
      for (let k = 1; k < crossings.length; k += 2) pieces.push([crossings[k - 1], crossings[k]]);
    }
  }
  return pieces;
}
