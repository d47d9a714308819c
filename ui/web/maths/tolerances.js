// How small a float must be to count as the 0 it stands for. Each tolerance is a share of the size of the numbers
// that the value was computed from. One rounding errs by about 1e-16, so the more steps, the larger the share.

/** One step of a term, such as sin π or 0.3 − 0.1 − 0.2. */
export const TERM_NOISE = 1e-15;
/** A cell that a drag has computed in a few steps, and that may stand for a short decimal or a fraction. */
export const CELL_NOISE = 4e-15;
/** One sum of products, such as an entry of Ax or of a projection onto one vector. */
export const SUM_NOISE = 1e-14;
/** The solver's results, which go through two passes of Gram–Schmidt. It also decides the preview's rank. */
export const SOLVER_NOISE = 2e-14;
/** A dot product with a vector that was itself computed, such as an entry of R or of the elimination. */
export const DOT_NOISE = 1e-13;
/** The difference of two answers that were reached by different routes. Closer than this, they tie. */
export const TIE = 1e-12;
/** The shortest rest of a vector that gives a picture a direction of its own. */
export const NEW_DIRECTION = 1e-11;
/** What is left of one model's column beside another's span, when it lies in that span. */
export const IN_SPAN = 1e-10;
/** Far less than a pixel in any picture, and far more than rounding leaves. */
export const UNSEEN = 1e-9;
/** What a drag leaves when it rounds cells to short decimals that were meant to stay in a plane. */
export const DRAG_NOISE = 1e-6;
/** Lets a size that rounding left just above 1, 2 or 5 still take that step, and not the next. */
export const STEP_SLACK = 1e-6;

/** The value, or 0 if it is no larger than the noise. @param {number} value @param {number} noise */
export const withoutNoise = (value, noise) => (Math.abs(value) > noise ? value : 0);

/** @param {number[]} vector @param {number} noise */
export const cleaned = (vector, noise) => vector.map((entry) => withoutNoise(entry, noise));
