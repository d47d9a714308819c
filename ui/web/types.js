// The shapes of what Python sends. core/scene/parts.py is the other side.

/** @import {Condition, Part, ScaleName, Switches} from "./scene.js" */

/**
 * @typedef {number[]} Vector
 * @typedef {string[][]} Rows  Cells as typed.
 *  @typedef {"data" | "fit" | "error" | "column" | "guess" | "ink" | "muted" | "teal" | "rose" | "olive" | "paper"} Role
 * @typedef {Record<Role, string>} Palette
 * @typedef {{when?: Condition}} Conditional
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
 * @typedef {{name: string, value?: unknown, view?: Partial<View>, to?: string}} Action  What the stage hands to
 *   its host. One that goes `to` another page takes this page's work with it.
 * @typedef {{refusal?: string, notes?: string[], canUndo?: boolean, canRedo?: boolean, isSlow?: boolean, sent?: number,
 *   drafts?: Record<string, string>, isAnswered?: boolean, isLast?: boolean, place?: string}} Status
 * @typedef {{x: Vector, p: Vector, e: Vector, rank: number, nullSpace: Vector[], nearest?: Record<string, Nearest>,
 *   fractions?: Record<string, Rows>}} Answer  `fractions` are the blocks of the equations that read best so.
 * @typedef {{through: Vector, along: Vector}} Line
 * @typedef {{lines: Line[], tied: boolean}} Nearest
 * @typedef {{kind: "number", value: number} | {kind: "variable", column: number} | {kind: "level", column: number, group: number}
 *   | {kind: "power", base: Term, exponent: number} | {kind: "call", name: string, arguments: Term[]}} Term
 * @typedef {{b: Vector, columns: Vector[], w: Vector | null, inputs: Vector[], count: number, rowNumbers: Vector,
 *   dots: Vector, seen: Seen}} Given  Some rows of a problem that has no table on the page.
 * @typedef {{p: Vector, e: Vector, columns: (Vector | null)[], first?: Vector | null}} Seen
 *   In column space, where a column may lie outside the picture. `first` is the smaller model's p.
 */

/**
 * @typedef {object} Problem
 * @property {Term[]} terms
 * @property {Term} target
 * @property {number} [column]  The table's column that a change of b changes.
 * @property {Term | null} [inverse]  That column's value, from a row that holds the target's in its place.
 * @property {number | null} [weights]  The column that holds them, if the table is that wide.
 * @property {number | null} [constant]  The term that is one number.
 * @property {number} [noise]  The relative error of irrational entries.
 * @property {string[]} [names]  Of the terms, then the target.
 * @property {string} [smaller]  The problem that it is compared with.
 * @property {boolean | null} [isNested]  Null where that depends on the rows.
 * @property {Answer} [answer]
 * @property {Given} [given]
 */

/**
 * @typedef {Conditional & {
 *   kind: string, role: Role, label?: string, labels?: string[], start?: string, end?: string, of?: string,
 *   through?: string[], handle?: string, name?: string, dashed?: boolean, faint?: boolean, height?: number,
 *   along?: number, size?: number, offset?: number, was?: Record<string, string>, arrivals?: Vector[], points?: Vector[], ticks?: [number, string][][], shape?: string,
 * }} Mark
 *  @typedef {Conditional & {
 *   id: string, title: string, space: string, marks: Mark[], problem?: string, axes?: number[], equal?: boolean,
 *   original?: boolean,
 *   controls?: Part[], views?: Part[], captions?: Note[], adds?: boolean, veiled?: Condition,
 * }} Picture
 * @typedef {Conditional & {
 *   kind: string, role: Role, label: string, of?: string, problem?: string, labels?: string[], text?: string,
 *   values?: Vector, parts?: Readout[], id?: string,
 * }} Readout
 * @typedef {Conditional & {name: string, role: Role, kind: "number" | "sign" | "weight"}} Heading
 * @typedef {{number: number, captions: Note[], formulas: Note[]}} Idea  Formulas are MathML.
 */

/**
 * @typedef {object} Scene
 * @property {Rows} rows
 * @property {string[]} ids  Of the rows, by which an edit names them.
 * @property {string[]} names
 * @property {Record<string, number>} constants  The value of each cell that holds a formula.
 * @property {View} view
 * @property {Switches} switches  Defaults.
 * @property {Switches} locked  What the user cannot change in this scene.
 * @property {Record<string, Problem>} problems
 * @property {ScaleName} [problemSwitch]  The switch whose value names the main problem.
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
 * @property {Record<string, string>} plurals
 * @property {Part[]} navigation
 * @property {Part[]} toolbar
 * @property {Part[]} below
 * @property {Vector} [guess]  Drawn as the guess, whatever the view says.
 * @property {Record<string, Vector>} [drawn]  Further vectors that a picture of named vectors may show.
 * @property {Deck} [deck]
 * @property {SlideFrame} [slide]  Present where the scene is a slide of a lesson.
 */

/**
 * @typedef {string | [string, Record<string, string>, ...unknown[]]} Piece  Text, or MathML's tag, attributes and children.
 * @typedef {{key: string, caption: Piece[], answer: Piece[], until: number | null}} SlideFrame  `until` is its last step.
 * @typedef {{title: string, key: string, navigation: Part[], scenes: Scene[]}} Deck
 */

export {};
