// A scene's problems, each solved once for the rows and the λ on screen.
/** @import {Scene} from "./scene.js" */
/** @import {Rows} from "./types.js" */
/** @import {Solution} from "./maths/problem.js" */
import { solve } from "./maths/problem.js";

export class Solutions {
  /** @type {Map<string, Solution>} By the problem's name. */ #known = new Map();
  /** @type {number | undefined} The λ that they were solved with. */ #strength;
  /** Shared by the solutions that drags have made of one another. */ #lineage = {};

  /** Python's answer counts only for the scene's own rows and λ.
   * @param {Scene} scene @param {string} name @param {Rows} rows
   * @param {number | undefined} strength  If it differs from the scene's. */
  of(scene, name, rows, strength) {
    if (strength !== this.#strength) this.clear();
    this.#strength = strength;
    const known = this.#known.get(name);
    if (known?.rows === rows) return known;
    const problem = scene.problems[name];
    const answer = rows === scene.rows && strength === undefined ? problem.answer : undefined;
    const solution = solve(rows, problem, { answer, constants: scene.constants, strength });
    solution.lineage = this.#lineage;
    this.#known.set(name, solution);
    return solution;
  }

  clear() {
    this.#known.clear();
  }

  /** The rows have jumped, so the next solutions need not turn smoothly from the last. */
  breakLineage() {
    this.#lineage = {};
  }
}
