// A figure as TikZ, in the pixels of the screen.
/** @import {Colour, Palette} from "../types.js" */
/** @import {Layer} from "../picture/pen.js" */
/** @import {Figure, Lettering, Panel} from "./figure.js" */
import { TEXT_SIZE } from "./figure.js";
import { asLatex } from "./latex.js";
import { asFormula } from "./matrices.js";

/** In points. A figure is no wider than the text of LaTeX's article, and no taller than its page. */
const WIDEST = 340;
const TALLEST = 480;
const LARGEST_PIXEL = 0.55;
/** TeX's letters are wider than the screen's, so they are set a little smaller: this is the scale of 10 pt type for
 * each point of the screen's. */
const TYPE_SCALE = 0.09;
/** TeX slows down badly on a long path. */
const SHAPES_IN_A_PATH = 40;
const NEAR_EDGE = 12;

/** @param {number} value */
const short = (value) => String(Number(value.toFixed(2)));
/** @param {number} x @param {number} y */
const point = (x, y) => `(${short(x)},${short(y)})`;
/** @param {Colour} role */
const colourOf = (role) => `spanfit-${role}`;

/** @param {Figure} figure @param {Palette} palette @param {string} advice  How to use the file. */
export function asTikz({ width, height, panels, lines }, palette, advice) {
  const pixel = Number(Math.min(LARGEST_PIXEL, WIDEST / width, TALLEST / height).toFixed(3));
  const body = panels.flatMap((panel) => (panel.equations ? formula(panel, pixel) : picture(panel, pixel)));
  const scale = short(TEXT_SIZE * pixel * TYPE_SCALE);
  for (const line of lines)
    body.push(
      `\\node[below=4pt, text=${colourOf("ink")}, scale=${scale}] at (current bounding box.south) {${asLatex(line)}};`,
    );
  const drawn = body.join("\n");
  const colours = Object.entries(palette)
    .map(([role, hex]) => [colourOf(/** @type {Colour} */ (role)), hex.slice(1).toUpperCase()])
    .filter(([name]) => drawn.includes(name));
  const packages = `tikz, amsmath, amssymb${/\p{Script=Han}/u.test(drawn) ? ", ctex" : ""}`;
  return `${advice.replace(/^/gm, "% ")}
%   \\usepackage{${packages}}
\\ifdefined\\section
  \\def\\spanfitend{}
\\else
  \\documentclass{article}
  \\usepackage{${packages}}
  \\pagestyle{empty}
  \\def\\spanfitend{\\end{document}}
  \\begin{document}\\noindent
\\fi
${colours.map(([name, hex]) => `\\definecolor{${name}}{HTML}{${hex}}%`).join("\n")}
\\begin{tikzpicture}[x=${pixel}pt, y=-${pixel}pt, line join=round, inner sep=0pt, font=\\fontsize{10}{12}\\selectfont]
${drawn}
\\end{tikzpicture}%
\\spanfitend
`;
}

/** @param {Panel} panel @param {number} pixel  In points. */
function formula({ left, top, width, equations = [] }, pixel) {
  const sized = `\\resizebox{${short(width * pixel)}pt}{!}{$${asFormula(equations, colourOf)}$}`;
  return equations.flat().length ? [`\\node[below] at ${point(left + width / 2, top)} {${sized}};`] : [];
}

/** @param {Panel} panel @param {number} pixel */
function picture({ left, top, width, height, zoom, layers, labels }, pixel) {
  return [
    `\\begin{scope}[shift={${point(left, top)}}]`,
    "\\begin{scope}",
    `\\clip (0,0) rectangle ${point(width, height)};`,
    ...layers.flatMap((layer) => paths(layer, zoom, pixel)),
    "\\end{scope}",
    ...labels.map((label) => node(label, width, pixel)),
    "\\end{scope}",
  ];
}

/** @param {Layer} layer @param {number} zoom @param {number} pixel */
function paths(layer, zoom, pixel) {
  const { kind, role, width, opacity, dashed, shape } = layer;
  const length = (/** @type {number} */ pixels) => `${short(pixels * zoom * pixel)}pt`;
  const isStroked = kind === "line" || shape.endsWith("open");
  const options = [colourOf(role)];
  if (opacity < 1) options.push(`opacity=${short(opacity)}`);
  if (isStroked) options.push(`line width=${length(kind === "line" ? width : 2)}`);
  if (isStroked && dashed) options.push(`dash pattern=on ${length(6)} off ${length(5)}`);
  const shapes = kind === "dots" ? dots(layer, (width * zoom) / 2) : outlines(layer);
  const commands = [];
  for (let i = 0; i < shapes.length; i += SHAPES_IN_A_PATH) {
    const path = shapes.slice(i, i + SHAPES_IN_A_PATH).join("\n  ");
    commands.push(`\\${isStroked ? "draw" : "fill"}[${options.join(", ")}] ${path};`);
  }
  return commands;
}

/** @param {Layer} layer */
function outlines({ x, y }) {
  /** @type {string[][]} */ const runs = [[]];
  for (const [i, across] of x.entries()) {
    if (across === null) runs.push([]);
    else runs[runs.length - 1].push(point(across, Number(y[i])));
  }
  return runs.map((run) => run.join(" -- "));
}

/** @param {Layer} layer @param {number} r */
function dots({ x, y, shape }, r) {
  const far = 1.3 * r;
  let symbol = `circle[radius=${short(r)}]`;
  if (shape.startsWith("square")) symbol = `+${point(-r, -r)} rectangle +${point(r, r)}`;
  if (shape.startsWith("diamond"))
    symbol = `+${point(far, 0)} -- +${point(0, far)} -- +${point(-far, 0)} -- +${point(0, -far)} -- cycle`;
  return x.map((across, i) => `${point(Number(across), Number(y[i]))} ${symbol}`);
}

/** A label by an edge grows away from it. @param {Lettering} label @param {number} width @param {number} pixel */
function node({ text, detail, box, role, size }, width, pixel) {
  let [anchor, x] = ["center", (box.left + box.right) / 2];
  if (box.left < NEAR_EDGE) [anchor, x] = ["west", box.left];
  else if (box.right > width - NEAR_EDGE) [anchor, x] = ["east", box.right];
  const content = asLatex(text) + (detail ? `{\\scriptsize{}${asLatex(detail)}}` : "");
  const options = `text=${colourOf(role)}, anchor=${anchor}, scale=${short(size * pixel * TYPE_SCALE)}`;
  return `\\node[${options}] at ${point(x, (box.low + box.high) / 2)} {${content}};`;
}
