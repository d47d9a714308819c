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
 */

/**
 * @typedef {{cameras: Record<string, Camera>, switches: Switches, guess: Vector | null, step: number | null}} View
 * @typedef {{text: string, row: number, column: number, cells: boolean}} Paste
 * @typedef {{rows?: Rows, names?: string[], paste?: Paste}} Edit
 * @typedef {{x: Vector, p: Vector, e: Vector, rank: number, nullSpace: Vector[]}} Answer
 * @typedef {{through: Vector, along: Vector}} Line
 * @typedef {{lines: Line[], tied: boolean}} Nearest
 * @typedef {{terms: number[][], target: number, answer?: Answer}} Model  A term is [column, power].
 */

/**
 * @typedef {Conditional & {
 *   kind: string, role: Role, label?: string, labels?: string[], start?: string, end?: string, of?: string,
 *   through?: string[], handle?: string, name?: string, dashed?: boolean, faint?: boolean, level?: number,
 *   points?: Vector[], ticks?: [number, string][][], shape?: string,
 * }} Mark
 * @typedef {Conditional & {
 *   kind: "toggle" | "choice" | "slider" | "action", name: string, label: string,
 *   options?: {value: string, label: string}[], also?: Switches,
 * }} Control
 * @typedef {Conditional & {
 *   id: string, title: string, space: string, marks: Mark[], model?: string, axes?: number[], equal?: boolean,
 *   controls?: Control[], views?: Control[], captions?: Note[], adds?: boolean,
 * }} Picture
 * @typedef {Conditional & {
 *   kind: string, role: Role, label: string, of?: string, model?: string, labels?: string[], text?: string,
 *   values?: Vector, parts?: Readout[], id?: string,
 * }} Readout
 * @typedef {Conditional & {name: string, role: Role, kind: "number" | "sign"}} Column
 * @typedef {{captions: Note[], formulas: Note[]}} Step  Formulas are MathML.
 */

/**
 * @typedef {object} Scene
 * @property {Rows} rows
 * @property {string[]} names
 * @property {View} view
 * @property {Switches} switches  Defaults.
 * @property {Switches} locked  What the user cannot change in this scene.
 * @property {Record<string, Model>} models
 * @property {string} [modelSwitch]  The switch whose value names the main model.
 * @property {Record<string, Nearest>} [nearest]
 * @property {{columns: Column[], results: Readout[], named: boolean, least: number, most: number}} table
 * @property {Picture[]} pictures
 * @property {Control[]} controls
 * @property {Control[]} tools
 * @property {Readout[]} readouts
 * @property {Note[]} hints
 * @property {Note[]} notes
 * @property {Step[]} steps
 * @property {Record<string, string>} words
 * @property {string} language
 * @property {{light: Palette, dark: Palette}} colours
 * @property {string} [problem]  Why the last edit was refused.
 */

export {};
