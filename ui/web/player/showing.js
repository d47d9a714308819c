// Reaching a slide's goal for a reader who has asked for the answer, so that the picture shows what the answer says.
/** @import {GoalName} from "../scene.js" */
/** @import {Rows, Vector} from "../types.js" */
/** @import {Solution} from "../maths/problem.js" */
/** @import {Move, Store} from "../store.js" */
import { isCase } from "../maths/cases.js";
import { nearestAxis, turnedPair } from "../maths/ellipse.js";
import { extremeLines, lineSet } from "../maths/leap.js";
import { cellText } from "../maths/numbers.js";
import {
  cornerStrengths,
  errorsOf,
  reachOf,
  shareOf,
  shortStrength,
  strengthAt,
  strengthForSize,
} from "../maths/sweep.js";
import { monomial } from "../maths/terms.js";
import { between, norm, range, reject, unit } from "../maths/vector.js";
import { prefersStillness } from "../panel/motion.js";
import { movedBy } from "../picture/columns.js";

/** @typedef {(share: number) => Move} Way  From how things stand, at 0, to the goal, at 1. */

const SHOWING_MS = 1500;
/** Safely past half. */
const SHRUNK_TO = 0.45;

/** @param {number} from @param {number} to @param {number} share */
const partWay = (from, to, share) => from + share * (to - from);

/** @param {Solution} solution @param {number | undefined} column  Of the table. @param {Vector} to
 * @returns {Way | undefined} */
function columnTo({ rows, values }, column, to) {
  if (column === undefined) return undefined;
  return (share) => {
    /** @type {Rows} */
    const moved = rows.map((row, i) => row.with(column, cellText(partWay(values[i][column], to[i], share), norm(to))));
    movedBy.set(moved, "vector");
    return { rows: moved };
  };
}

/** @param {Solution} solution @param {(fits: NonNullable<Solution["fits"]>) => number} wanted @returns {Way | undefined} */
function strengthTo({ fits, penalty }, wanted) {
  if (!fits || !penalty) return undefined;
  const reach = reachOf(fits);
  const [from, to] = [penalty.strength, wanted(fits)].map((strength) => shareOf(reach, strength));
  return (share) => ({ strength: shortStrength(strengthAt(reach, partWay(from, to, share))) });
}

/** @param {Store} store @param {Solution} solution @returns {Way} */
function guessToBest({ guess }, { x }) {
  return (share) => ({ guess: between(guess, x, share) });
}

/** The other goals have no one way to them.
 * @type {Partial<Record<GoalName, (store: Store, solution: Solution) => Way | undefined>>} */
const WAYS = {
  exact(_, solution) {
    // One point is enough to move, if the others already fit.
    const sizes = solution.e.map(Math.abs);
    const others = solution.without(sizes.indexOf(Math.max(...sizes)));
    const { p } = isCase(others, "exact") ? others : solution;
    const cells = solution.values.map((row, i) => solution.cellForTarget(row, p[i]));
    return cells.every(Number.isFinite) ? columnTo(solution, solution.column, cells) : undefined;
  },
  perpendicular(_, solution) {
    const [first, second] = solution.columns;
    if (!second || solution.rank < 2) return undefined;
    const { column, power } = monomial(solution.terms[1]);
    return power === 1 ? columnTo(solution, column, reject(second, [unit(first)])) : undefined;
  },
  lifted({ leap }) {
    return (share) => ({ leap: { ...leap, lift: partWay(leap.lift, 1, share) } });
  },
  swept(store, solution) {
    const [one, , opposite] = extremeLines(solution);
    const stops = [lineSet(store), one, [opposite[0], one[1]], between(one, opposite, 0.7)];
    return (share) => {
      const legs = share * (stops.length - 1);
      const tried = range(Math.ceil(legs)).map((i) => between(stops[i], stops[i + 1], Math.min(1, legs - i)));
      return { leap: { ...store.leap, tried: [stops[0], ...tried], swept: share } };
    };
  },
  best_guess: guessToBest,
  shortest: guessToBest,
  pair_found(store) {
    const { bearing } = turnedPair(store);
    return (share) => {
      const turn = (partWay(bearing, nearestAxis(bearing), share) + 720) % 360;
      return { switches: { turn: String(Number(turn.toFixed(2))) } };
    };
  },
  halved: (_, solution) =>
    strengthTo(solution, (fits) => {
      const enough = strengthForSize(fits, SHRUNK_TO * fits.size(fits.shrunk(0)));
      // It goes on to where unseen points are predicted best, if there is such a place.
      const { best } = errorsOf(fits);
      return best && !best.isEndless ? Math.max(enough, best.strength) : enough;
    }),
  zero_coefficient: (_, solution) =>
    strengthTo(solution, (fits) => {
      const isDropped = (/** @type {number} */ strength) => fits.shrunk(strength).includes(0);
      const justPast = cornerStrengths(fits).map((corner) => 1.1 * corner);
      return justPast.findLast(isDropped) ?? solution.penalty?.strength ?? 0;
    }),
};

/** It moves as a hand would, and is one step to undo.
 * @param {GoalName} goal @param {Store} store @returns {() => void} Brings it to its end at once. */
export function showGoal(goal, store) {
  const solution = store.solution();
  const way = solution.count ? WAYS[goal]?.(store, solution) : undefined;
  const start = performance.now();
  let frame = 0;
  let isOver = false;

  function finish() {
    if (isOver || !way) return;
    isOver = true;
    cancelAnimationFrame(frame);
    store.preview(way(1));
    store.commit();
  }

  function advance() {
    const share = prefersStillness() ? 1 : (performance.now() - start) / SHOWING_MS;
    if (share >= 1 || !way) return finish();
    store.preview(way(share * share * (3 - 2 * share)));
    frame = requestAnimationFrame(advance);
  }

  advance();
  return finish;
}
