// The spaces of the leap: three points over the t axis, and ℝ³ with one axis for each of their heights.
/** @import {Solution} from "../maths/problem.js" */
/** @import {Sources, Space} from "./spaces.js" */
import { extremeLines, tallest } from "../maths/leap.js";
import { combine, cross, dot, extent, identity, scale, unit } from "../maths/vector.js";
import { placedBy } from "../names.js";
import { FLAT, framing, screenAxes } from "./camera.js";

/** As on a blackboard, the first axis comes forward, the second goes right and the third up. Best first. */
const ATTITUDES = [1.87, 1.75, 2.05, 2.25, 2.45, 2.65].map((yaw) => ({ basis: identity(3), yaw, pitch: 0.42 }));
/** With no plane to show, a view from farther round gives the box more depth. */
const SHOWING_BOX = ATTITUDES[2];
/** Of the angle between the plane and the line of sight. Below it the plane is a sliver; above, b seems to be in it. */
const SINES = { least: 0.27, most: 0.55 };

/** The two ends of each axis. @param {Solution} solution */
export function axisEnds(solution) {
  const size = tallest(solution);
  return identity(3).map((axis, i) => {
    const height = solution.b[i];
    return [
      scale(axis, height < 0 ? height - 0.15 * size : 0),
      scale(axis, Math.max(height + 0.2 * size, 0.65 * size)),
    ];
  });
}

/** The corners of the part of the plane that the sliders reach. @param {Solution} solution */
export const patchOf = (solution) => extremeLines(solution).map((line) => combine(solution.columns, line));

/** @param {Sources} sources @returns {Space} */
export function barsSpace({ solution, store }) {
  const { sweep } = store.switches;
  const [left, right] = extent(solution.columns[1]);
  const margin = 0.2 * (right - left || 1);
  const heights = sweep ? patchOf(solution).flat() : solution.b.map((height) => 1.15 * height);
  const [low, high] = extent([0, ...solution.b, ...heights]);
  const content = [
    [left - margin, low],
    [right + margin, high],
  ];
  return {
    solid: false,
    at: placedBy({}),
    content,
    subject: sweep,
    camera: (preset) => framing(FLAT, content, { equal: false, room: 1, preset }),
  };
}

/** @param {Sources} sources @returns {Space} */
export function leapSpace({ solution, store }) {
  const { sweep } = store.switches;
  const { b, columns } = solution;
  const boxCorners = [b, ...b.map((_, i) => b.with(i, 0))];
  const standing = b.map((height) => [0, 0, height]);
  const content = [...axisEnds(solution).flat(), ...boxCorners, ...(sweep ? patchOf(solution) : standing)];
  const normal = unit(cross(columns[0], columns[1]));
  const showingPlane = ATTITUDES.find((attitude) => {
    const sine = Math.abs(dot(normal, screenAxes(attitude)[2]));
    return sine > SINES.least && sine < SINES.most;
  });
  const attitude = sweep ? (showingPlane ?? ATTITUDES[0]) : SHOWING_BOX;
  return {
    solid: true,
    at: placedBy({}),
    content,
    subject: sweep,
    camera: (preset) => framing(attitude, content, { equal: true, room: 1, preset }),
  };
}
