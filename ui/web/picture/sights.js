// Any named vectors of ℝⁿ: on true axes up to ℝ³, and beyond that in the true view through those that matter now.
// A vector that lies outside that view is not drawn, since its length could not be true.
/** @import {Point, Preset, VectorName} from "../scene.js" */
/** @import {Vector} from "../types.js" */
/** @import {Sources, Space} from "./spaces.js" */
import { firstAxes, trueFrame, turnedToward } from "../maths/frame.js";
import { factor } from "../maths/solver.js";
import { NEW_DIRECTION } from "../maths/tolerances.js";
import { apply, cross, dot, identity, norm, ORIGIN, scale, sum } from "../maths/vector.js";
import { isVectorName, vectorNamed } from "../names.js";
import { FLAT, framing, pitchFor } from "./camera.js";
import { bestTurn } from "./best_turn.js";
import { inFrame, movedBy } from "./columns.js";
import { patchCorners, patchOf } from "./patch.js";

/** The first sight whose condition holds names the vectors, most important first. The first two that differ
 * make the floor, and one that lies outside the view is not drawn. @param {Sources} sources @returns {Space} */
export function sightSpace({ store, picture, solution, previous }) {
  const { rows, count } = solution;
  const { vectors = [] } = picture.sights?.find(store.shows) ?? {};
  /** @type {VectorName[]} */
  const names = store.switches.complement ? [...vectors, "e"] : vectors;
  const named = (/** @type {VectorName} */ name) => vectorNamed({ store, solution }, name);
  const wanted = names.map(named).filter((vector) => vector !== undefined);
  const terms = JSON.stringify([vectors, store.scene.drawn]);
  const last = previous?.geometry?.terms === terms ? previous.geometry : undefined;
  const fresh =
    count <= 3
      ? identity(3).map((axis) => axis.slice(0, count))
      : factor([...wanted, ...firstAxes(count)], NEW_DIRECTION).axes.slice(0, 3);
  const frame = last && count > 3 && movedBy.has(rows) ? turnedToward(last.frame, fresh) : fresh;

  const place = (/** @type {Vector | undefined} */ vector) =>
    vector && inFrame(frame, vector) ? apply(frame, vector) : undefined;
  /** @param {Point} name */
  function at(name) {
    if (name === "origin") return ORIGIN;
    return /** @type {Vector} */ (isVectorName(name) ? place(named(name)) : undefined);
  }
  const content = [ORIGIN, ...wanted.map(place).filter((point) => point !== undefined)];
  const sides = factor(content, NEW_DIRECTION).axes;
  const floor = trueFrame({ columns: sides, p: ORIGIN, e: [], rank: Math.min(2, solution.rank) }, last?.floor);
  const covered = content;
  const [solid, columns] = [count >= 3, solution.columns.map(place).filter((point) => point !== undefined)];

  /** @param {Preset} preset */
  function camera(preset) {
    const how = { equal: true, room: 1.05, preset };
    if (!solid) return framing(FLAT, content, { ...how, room: 1.4 });
    const heights = content.map((point) => dot(point, floor[2]));
    const normal = scale(floor[2], sum(heights) < 0 ? -1 : 1);
    const [b, p] = [at("b") ?? content[content.length - 1], at("p") ?? floor[0]];
    const home = bestTurn([floor[0], cross(normal, floor[0]), normal], {
      b,
      p,
      tips: content.slice(1).filter(norm),
      normal,
      aside: content.slice(1),
    });
    const attitude = { ...home, pitch: pitchFor(preset, 0.55) };
    return framing(attitude, [...content, ...patchCorners(patchOf(floor, home.basis, covered))], how);
  }

  const e = at("e") ?? ORIGIN;
  return {
    solid,
    at,
    content,
    subject: terms,
    camera,
    geometry: { frame, floor, columns, e, ones: -1, covered, coveredClose: covered, rows, terms },
  };
}
