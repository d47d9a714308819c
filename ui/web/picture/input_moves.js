// How a hand moves x in ℝᵏ. Near its own parallel to N(A), or near the set of solutions, x slides along it, and we
// round how far it has gone and not its entries, so that Ax stays exactly where it was.
/** @import {Vector} from "../types.js" */
/** @import {Drawing} from "../marks/index.js" */
/** @import {Split} from "./split.js" */
import { snap } from "../maths/numbers.js";
import { project } from "../maths/solver.js";
import { add, apply, combine, distance, dot, norm, reject, scale, subtract, unit } from "../maths/vector.js";
import { stepFor, upright } from "./moves.js";

/** Within this many pixels, x falls onto a parallel to N(A), or onto x⁺. */
const MAGNET = 9;
/** A drag that sets off this nearly along the row space stays along it. */
const ALONG = Math.cos(Math.PI / 7);

/** The `move` of x's handle. @param {Drawing} drawing @param {Split} split @param {Vector[]} frame */
export function inputMove({ viewport, solution, store }, { held, seen, dimension }, frame) {
  const [start, shortest] = [store.guess, solution.x];
  const [pixel] = viewport.units;
  const step = stepFor(pixel);
  const onScreen = (/** @type {Vector} */ vector) =>
    scale(apply([viewport.right, scale(viewport.up, -1)], apply(frame, vector)), 1 / pixel);
  // A decimal multiple of the table's own null vector keeps the entries short.
  const slides = solution.nullSpace.length === 1 ? solution.nullSpace : held.null;
  /** @type {boolean | undefined} */ let isAlongRowSpace;

  /** The point of `from` + span(ways) that is drawn nearest to the hand.
   * @param {Vector} from @param {Vector[]} ways @param {Vector} pixels */
  function slid(from, ways, pixels) {
    // A little weight on depth keeps a direction that is seen end-on from running away.
    const effects = ways.map((way) => [...onScreen(way), (0.05 * dot(viewport.out, apply(frame, way))) / pixel]);
    const { x: amounts } = project(effects, [...add(onScreen(subtract(start, from)), pixels.slice(0, 2)), 0]);
    const rounded = amounts.map((amount, j) => snap(amount, stepFor(pixel / norm(ways[j]))));
    return add(from, combine(ways, rounded));
  }

  /** The nearest solution, if there is one within reach. @param {Vector} x @param {number} reach  In pixels. */
  function ontoSolutions(x, reach) {
    if (distance(x, shortest) < reach * pixel) return shortest;
    const miss = reject(subtract(x, shortest), held.null);
    return norm(miss) < reach * pixel ? subtract(x, miss) : x;
  }

  /** Each pair of keys has one direction of a subspace, so one pair leaves Ax still. @param {Vector} pixels */
  function stepped(pixels) {
    const left = [...held.null, ...held.range];
    let x = start;
    [viewport.right, scale(viewport.up, -1), scale(viewport.out, -1)].forEach((axis, i) => {
      const shares = left.map((way) => dot(axis, apply(frame, way)));
      const best = shares.map(Math.abs).indexOf(Math.max(...shares.map(Math.abs)));
      if (best >= 0) x = add(x, left.splice(best, 1)[0], (Math.sign(shares[best]) || 1) * (pixels[i] ?? 0) * pixel);
    });
    return ontoSolutions(x, norm(pixels) / 2);
  }

  /** @param {Vector} pixels */
  function free(pixels) {
    const wish = seen.null.length === 1 ? upright(viewport, seen.null[0], pixels) : viewport.displacement(pixels);
    const x = add(start, combine(frame, wish));
    // Beyond ℝ³, rounded entries would leave the view.
    return dimension > 3 ? x : x.map((entry) => snap(entry, step));
  }

  /** @param {Vector} pixels */
  function dragged(pixels) {
    if (pixels[2]) return free(pixels);
    const isNear = (/** @type {Vector} */ x) => distance(onScreen(subtract(x, start)), pixels) < MAGNET;
    if (held.null.length === 2 && held.range.length) {
      // A plane lies under every pixel, so the way that the hand sets off decides.
      isAlongRowSpace ??= Math.abs(dot(unit(onScreen(held.range[0])), unit(pixels))) > ALONG;
      return ontoSolutions(slid(start, isAlongRowSpace ? held.range : held.null, pixels), MAGNET);
    }
    const rails = held.null.length === 1 ? [shortest, start].map((from) => slid(from, slides, pixels)) : [];
    // In ℝ³ a parallel may only seem to lie on the solutions, so x keeps to its own first.
    const [onSolutions, onOwn] = rails;
    const isOwnFirst = dimension > 2 && onOwn && distance(ontoSolutions(onOwn, MAGNET), onOwn) > pixel;
    const choices = isOwnFirst ? [onOwn, shortest, onSolutions] : [shortest, ...rails];
    return choices.find(isNear) ?? free(pixels);
  }

  return (/** @type {Vector} */ pixels, byKey = false) => ({ guess: byKey ? stepped(pixels) : dragged(pixels) });
}
