// The shapes of what Python sends. core/scene/parts.py is the other side.

/**
 * @typedef {number[]} Vector
 * @typedef {string[][]} Rows  Cells as typed.
 * @typedef {Record<string, string | boolean>} Switches
 * @typedef {"data" | "fit" | "error" | "column" | "guess" | "ink" | "muted" | "paper"} Role
 * @typedef {Record<Role, string>} Palette
 * @typedef {{when?: string[]}} Conditional  Shown while every flag holds; "!a" negates and "a|b" is either.
 * @typedef {Conditional & {text: string}} Note
 */

/**
 * @typedef {object} Camera
 * @property {Vector[]} basis  Maps the world to coordinates in which z is up.
 * @property {number} yaw
 * @property {number} pitch
 * @property {Vector} centre
 * @property {Vector} span  The width and height that must fit.
 * @property {boolean} equal  One scale across and up.
 * @property {string} preset  "home" until the user picks a view; "free" once they move it.
 * @property {boolean} [close]  Whether it frames the triangle of the mean, p and b, and not the whole.
 */

/**
 * @typedef {{cameras: Record<string, Camera>, switches: Switches, guess: Vector | null, step: number | null}} View
 * @typedef {{name: string, value?: unknown, view?: Partial<View>}} Action  What the stage hands to its host.
 * @typedef {{refusal?: string, notes?: string[], canUndo?: boolean, canRedo?: boolean, isSlow?: boolean, sent?: number,
 *   drafts?: Record<string, string>}} Status
 * @typedef {{x: Vector, p: Vector, e: Vector, rank: number, nullSpace: Vector[], nearest?: Record<string, Nearest>,
 *   fractions?: Record<string, Rows>}} Answer  `fractions` are the blocks of the equations that read best so.
 * @typedef {{through: Vector, along: Vector}} Line
 * @typedef {{lines: Line[], tied: boolean}} Nearest
 * @typedef {{kind: "constant"} | {kind: "variable", column: number} | {kind: "power", base: Term, exponent: number}} Term
 * @typedef {{b: Vector, columns: Vector[], count: number, rowNumbers: Vector, dots: Vector, seen: Seen}} Given
 *   Some rows of a problem that has no table on the page.
 * @typedef {{p: Vector, e: Vector, columns: (Vector | null)[]}} Seen  In column space. A column may lie outside it.
 * @typedef {{terms: Term[], target: number, answer?: Answer, given?: Given}} Problem
 */

/**
 * @typedef {Conditional & {
 *   kind: string, role: Role, label?: string, labels?: string[], start?: string, end?: string, of?: string,
 *   through?: string[], handle?: string, name?: string, dashed?: boolean, faint?: boolean, height?: number,
 *   along?: number, size?: number, points?: Vector[], ticks?: [number, string][][], shape?: string,
 * }} Mark
 * @typedef {Conditional & {
 *   kind: string, name?: string, label?: string, value?: unknown, options?: Option[], also?: Switches, parts?: Part[],
 *   text?: string, rows?: Rows, placeholder?: string, look?: string, href?: string, enabled?: string[], marked?: number[],
 * }} Part
 * @typedef {{value: unknown, label: string}} Option
 * @typedef {Conditional & {
 *   id: string, title: string, space: string, marks: Mark[], problem?: string, axes?: number[], equal?: boolean,
 *   controls?: Part[], views?: Part[], captions?: Note[], adds?: boolean, veiled?: string[],
 * }} Picture
 * @typedef {Conditional & {
 *   kind: string, role: Role, label: string, of?: string, problem?: string, labels?: string[], text?: string,
 *   values?: Vector, parts?: Readout[], id?: string,
 * }} Readout
 * @typedef {Conditional & {name: string, role: Role, kind: "number" | "sign"}} Heading
 * @typedef {{number: number, captions: Note[], formulas: Note[]}} Idea  Formulas are MathML.
 */

/**
 * @typedef {object} Scene
 * @property {Rows} rows
 * @property {string[]} names
 * @property {View} view
 * @property {Switches} switches  Defaults.
 * @property {Switches} locked  What the user cannot change in this scene.
 * @property {Record<string, Problem>} problems
 * @property {string} [problemSwitch]  The switch whose value names the main problem.
 * @property {{headings: Heading[], results: Readout[], named: boolean, least: number, most: number}} table
 * @property {Picture[]} pictures
 * @property {Part[]} controls
 * @property {Part[]} tools
 * @property {Readout[]} readouts
 * @property {Note[]} hints
 * @property {Note[]} notes
 * @property {Idea[]} steps
 * @property {Record<string, string>} words
 * @property {string} language
 * @property {Part[]} navigation
 * @property {Part[]} toolbar
 * @property {Part[]} below
 */

export {};
