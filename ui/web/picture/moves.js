// What a displacement in pixels does to the numbers. Each function is pure in the state it was drawn from.
// When b may move only along the normal or the plane, we round how far it has gone and not its entries, so that p or e
// stays exactly where it was. A free drag rounds the entries.
/** @import {Rows, Vector} from "../types.js" */
/** @import {Drawing} from "../marks/index.js" */
/** @import {Geometry} from "./columns.js" */
import { fittedLength, snapGuess } from "../maths/loss.js";
import { cellText, niceStep, round, snap } from "../maths/numbers.js";
import { project } from "../maths/solver.js";
import { monomial } from "../maths/terms.js";
import { CELL_NOISE, DOT_NOISE, DRAG_NOISE } from "../maths/tolerances.js";
import { add, apply, combine, cross, distance, dot, norm, range, reject, scale } from "../maths/vector.js";
import { isLifted } from "./chart.js";
import { inFrame, movedBy } from "./columns.js";

/** Values snap to the decimal step that is at least this many pixels. */
const GRAIN = 1.2;
/** Within this many pixels, a column falls onto the other's line and b onto the span. */
const MAGNET = 4;
/** With more rows than this, no fraction is short enough to look for. */
const FEW = 12;

/** @param {number} unit  World units per pixel. */
export const stepFor = (unit) => niceStep(GRAIN * unit);

/** A cell that has not moved keeps its text, so 1/3 survives a drag along the other axis.
 * @param {string} cell @param {number} value @param {number} change @param {number} step */
const shifted = (cell, value, change, step) =>
  Math.abs(change) < step / 2 ? cell : String(snap(value + change, step));

/** @param {Rows} rows @param {"point" | "vector"} by */
function byHand(rows, by) {
  movedBy.set(rows, by);
  return { rows };
}

/** @param {Drawing} drawing @param {number} row @param {Vector} pixels */
export function movePoint({ viewport, solution, picture }, row, pixels) {
  const { rows, values, b, column: up } = solution;
  const change = viewport.displacement(pixels);
  const cells = [...rows[row]];
  for (const axis of [0, 1])
    cells[axis] = shifted(cells[axis], values[row][axis], change[axis], stepFor(viewport.units[axis]));
  if (isLifted({ solution, picture })) {
    const moved = values[row].with(0, cells[0] === rows[row][0] ? values[row][0] : Number(cells[0]));
    const isLevel = Math.abs(solution.targetAt(moved) - b[row] - change[1]) < viewport.units[1] / 2;
    cells[up] = isLevel ? rows[row][up] : cellFor(solution, moved, b[row] + change[1], viewport.units[1] / 2);
  }
  return byHand(rows.with(row, cells), "point");
}

/** The shortest cell that gives a row's target about this value.
 * @param {Drawing["solution"]} solution @param {Vector} row @param {number} value @param {number} slack */
export function cellFor({ cellForTarget, targetAt, column }, row, value, slack) {
  const exact = cellForTarget(row, value);
  const choices = range(15).map((digits) => round(exact, digits + 1));
  return String(
    [0, ...choices].find((cell) => Math.abs(targetAt(row.with(column, cell)) - value) <= slack) ?? choices[14],
  );
}

/** @param {Drawing} drawing @param {Geometry} geometry @param {number} index  A column of A, or −1 for b.
 * @param {Vector} pixels */
export function moveVector(drawing, geometry, index, pixels, byKey = false) {
  const { viewport, solution, picture, store } = drawing;
  const column = index < 0 ? solution.column : (monomial(solution.terms[index]).column ?? 0);
  const start = index < 0 ? solution.b : solution.columns[index];
  // Where the span is all of ℝⁿ, nothing lies above a slice of it.
  const hasNoAbove = Boolean(drawing.space.slice) && solution.rank === solution.count;
  // A column that left the ellipse's plane would tilt it, and the ellipse would only look thinner.
  const shapesEllipse = drawing.space.split && index >= 0 && solution.rank === 2 && solution.count > 2 && !pixels[2];
  const rule = hasNoAbove || shapesEllipse ? "plane" : store.switches.slide;
  // A column that was slid onto the other slides back into the plane it came from.
  const former = rule === "plane" && index >= 0 && geometry.former;
  const { plane, normal } = directions(former ? { ...solution, columns: former, rank: 2 } : solution, geometry);
  // With no such plane, it leaves the line at right angles to e, where p stays put.
  if (rule === "plane" && index >= 0 && solution.rank === 1 && plane.length === 1 && solution.columns.length > 1)
    plane.push(combine(geometry.frame, geometry.floor[1]));
  /** @type {Vector[] | undefined} The only directions in which it may move. */ let held;
  if (rule === "normal" && normal.length) held = normal;
  if (rule === "plane" && (index < 0 || plane.length > 1)) held = plane;
  const free = (picture.hasTrueAxes || picture.space === "vectors") && !held;
  const step = stepFor(viewport.units[0]);
  const wish = index < 0 && !held ? upright(viewport, geometry.floor[2], pixels) : viewport.displacement(pixels);
  const change = free
    ? combine(geometry.frame, wish)
    : changeAlong(drawing, geometry, held ?? [...plane, ...normal], wish, !held || Boolean(pixels[2]));
  const size = norm(start) + norm(change);
  const target = add(start, change);
  const [unit] = viewport.units;
  // A key's step is smaller than the magnet's reach, and must be able to leave it.
  const isPulled = !(byKey && solution.rank < 2) && !pixels[2];
  const linedUp =
    index >= 0
      ? isPulled && ontoLine(drawing, geometry, target, 1 - index)
      : !held && ontoSpan(target, solution, unit, byKey);
  // A free drag keeps to short decimals, moving the tip by a pixel or less to get them.
  const grain = niceStep(unit / Math.sqrt(start.length));
  const isLong =
    (!held || hasNoAbove) &&
    index < 0 &&
    target.some((value) => Math.abs(snap(value, 10 ** Math.floor(Math.log10(grain))) - value) > DOT_NOISE * size);
  const rows = solution.rows.map((row, i) => {
    if (solution.w || solution.inverse) {
      const root = Math.sqrt(solution.w?.[i] ?? 1);
      if (!root || !norm(change)) return row;
      const slack = linedUp ? CELL_NOISE * size : grain / 2;
      return row.with(column, cellFor(solution, solution.values[i], (linedUp || target)[i] / root, slack / root));
    }
    if (linedUp) return row.with(column, cellText(linedUp[i], size));
    if (free) return row.with(column, shifted(row[column], start[i], change[i], step));
    if (isLong && norm(change)) return row.with(column, String(snap(target[i], grain)));
    return change[i]
      ? row.with(column, cellText(start[i] + change[i], size / Math.sqrt(start.length), start.length <= FEW))
      : row;
  });
  return byHand(rows, "vector");
}

/** b moves in the upright sheet that faces the camera, so that dragging it straight down drops it onto p.
 * Seen from above there is no such sheet, and it moves parallel to the screen.
 * @param {Drawing["viewport"]} viewport @param {Vector} normal @param {Vector} pixels */
export function upright(viewport, normal, pixels) {
  const parallel = viewport.displacement(pixels);
  const facing = reject(viewport.out, [normal]);
  if (pixels[2] || norm(facing) < 0.6) return parallel;
  return add(parallel, viewport.out, -dot(parallel, facing) / dot(facing, facing));
}

/** A column that looks lined up with the other is put on its line, whatever its depth was.
 * @param {Drawing} drawing @param {Geometry} geometry @param {Vector} tip @param {number} index  Of the other. */
function ontoLine({ viewport, solution }, { frame }, tip, index) {
  const other = solution.columns[index] ?? [];
  const [unit] = viewport.units;
  const onScreen = (/** @type {Vector} */ vector) => apply([viewport.right, viewport.up], apply(frame, vector));
  const [seen, line] = [tip, other].map(onScreen);
  if (norm(line) <= 0.2 * norm(other)) return undefined;
  const times = snap(dot(seen, line) / dot(line, line), stepFor(unit / norm(line)));
  return distance(seen, scale(line, times)) < (MAGNET + 1) * unit ? scale(other, times) : undefined;
}

/** A good fit starts within the magnet's reach, and must not be flattened by it. Keys arrive in small steps,
 * so they stop there only on their way through.
 * @param {Vector} tip @param {import("../maths/problem.js").Solution} solution @param {number} unit */
function ontoSpan(tip, solution, unit, byKey = false) {
  if (solution.columns.length > 2) return undefined;
  const { x, e } = project(solution.columns, tip);
  const isCrossing = byKey && norm(solution.e) > DRAG_NOISE * unit && dot(e, solution.e) <= 0;
  if (!isCrossing && norm(solution.e) < 2 * MAGNET * unit) return undefined;
  return norm(e) < MAGNET * unit ? combine(solution.columns, snapGuess(solution, x, unit / 2)) : undefined;
}

/** Directions of ℝⁿ within and across the span. They are built from the table's own numbers, so that a
 * decimal multiple of one keeps the entries short and leaves p, or e, exactly where it was.
 * @param {Drawing["solution"]} solution @param {Geometry} geometry */
function directions({ columns, p, e, rank }, { frame, floor }) {
  const [first, second, third] = floor.map((axis) => combine(frame, axis));
  const [u, v] = rank > 2 ? [inFrame(frame, columns[0]) ? columns[0] : second, p] : columns.filter(norm);
  const isSpanned = rank > 1 && norm(u) && project([u, v], p).rank === 2;
  const slant = isSpanned ? dot(u, v) / dot(u, u) : 0;
  const squared = isSpanned ? add(v, u, -snap(slant, niceStep(distance(v, scale(u, slant)) / norm(u) / 10))) : second;
  const plane = [isSpanned || rank === 1 ? u : first, squared].slice(0, Math.min(rank, 2));
  const across = isSpanned && rank === 2 && u.length === 3 ? cross(u, v) : norm(e) ? e : third;
  const normal = [across, second, first].slice(0, 3 - plane.length).filter(norm);
  return { plane, normal };
}

/** The snapped combination of `along` that best follows the hand.
 * @param {Drawing} drawing @param {Geometry} geometry @param {Vector[]} along @param {Vector} wish
 * @param {boolean} holdDepth  A held move ignores the wish's depth, and takes whatever depth it needs. */
function changeAlong({ viewport, solution }, { frame }, along, wish, holdDepth) {
  const { right, up, out, units } = viewport;
  // A little weight on depth keeps a direction that is seen end-on from running away.
  const axes = [right, up, scale(out, holdDepth ? 1 : 0.05)];
  const seen = along.map((direction) => apply(axes, apply(frame, direction)));
  const { x } = project(seen, apply(axes, wish));
  const weights = x.map((weight, j) => snap(weight, stepFor(units[0] / norm(along[j]))));
  return add(scale(solution.b, 0), combine(along, weights));
}

/** Move the guess so that a handle follows the hand.
 * @param {Drawing} drawing @param {Vector[]} effects  Where one unit of each way of changing x moves the handle.
 * @param {Vector[]} ways @param {Vector} guess @param {Vector} pixels */
export function moveGuess({ viewport, solution }, effects, ways, guess, [dx, dy]) {
  const axes = [
    scale(viewport.right, 1 / viewport.units[0]),
    scale(viewport.up, -1 / viewport.units[1]),
    scale(viewport.out, 0.05 / viewport.units[0]),
  ];
  const seen = effects.map((effect) => apply(axes, effect));
  const moved = add(guess, combine(ways, project(seen, [dx, dy, 0]).x));
  const slack = Math.min(
    ...ways.map((way, j) => fittedLength(solution, way) / norm(seen[j])).filter((size) => size > 0),
  );
  return {
    guess: Number.isFinite(slack) ? snapGuess(solution, moved, slack / 2) : moved.map((value) => round(value, 4)),
  };
}
