// Made by `python -m scripts.scene_types` from core/scene/language, where each field is explained.

export type Letters = "algebra" | "regression" | "statistics";
export type BlockName = "A" | "b" | "w" | "x" | "p" | "e" | "column" | "x_entry" | "guess" | "Ax" | "miss" | "p1" | "e1" | "gain" | "At" | "gram" | "Atb" | "Ate" | "eliminated" | "multiple" | "reduced" | "inverse" | "particular" | "null" | "b_squared" | "p_squared" | "e_squared" | "pseudo" | "projector" | "rest_projector" | "complement" | "leverage" | "outer" | "weight" | "weight_top" | "weight_bottom" | "cosine" | "cosine_top" | "cosine_bottom" | "rest" | "share" | "q" | "Q" | "R" | "R_entry" | "Qtb" | "Qtb_entry" | "piece" | "pieces" | "sum" | "qpiece" | "qpieces" | "qsum" | "U" | "V" | "Vt" | "Sigma" | "Sigma_inverse" | "sigma" | "Utb" | "echelon" | "echelon_row" | "pivot_column" | "left_null" | "eigenvalue" | "singular_value" | "right_vector" | "left_vector" | "term_weight" | "term" | "strength" | "half_strength" | "ridge_A" | "ridge_b" | "ridge_gram" | "ridge_eliminated" | "ridge_multiple" | "ridge_reduced" | "ridge_pull" | "signs" | "used_gram" | "used_Atb" | "used_pull" | "used_right" | "used_x";
export type Role = "data" | "fit" | "error" | "column" | "guess" | "ink" | "muted" | "teal" | "rose" | "olive";
export type Shelf = "slides" | "read" | "marks" | "course" | "published" | "given";
export type Topic = "subspaces" | "ellipse" | "doubt";
export type ToggleName = "squares" | "path" | "guess" | "hidden" | "triangle" | "bowl" | "entries" | "descent" | "residuals" | "terms" | "leverage" | "original" | "rest" | "complement" | "loss" | "lift" | "sweep" | "errors" | "truncated" | "settled";
export type ChoiceName = "slide" | "second" | "topic";
export type ScaleName = "pace" | "angle";
export type Preset = "home" | "free" | "edge" | "above" | "e" | "centre" | "whole";
export type ProblemName = "main" | "other" | "first";
export type CaseName = "empty" | "single" | "few" | "dependent" | "slice" | "fills" | "exact" | "orthogonal" | "zero-target" | "zero-column" | "constant-target" | "constant-first" | "narrow" | "weighted" | "held-out" | "pieces-add-up" | "misses" | "flat" | "no-penalty" | "some-dropped" | "all-dropped" | "uneven-scales" | "round";
export type CountName = "step" | "rank" | "rows" | "columns" | "added";
export type FactName = "ahead" | "presenting" | "full-screen" | "gliding" | "finished" | "can-undo" | "can-redo" | "guess-refused" | "lifted" | "swept" | "pair-found" | "x-solves";
export type Measure = "vertical" | "perpendicular" | "total";
export type DotShape = "circle" | "square" | "diamond" | "circle-open" | "square-open" | "diamond-open";
export type Family = "column" | "input" | "shadow" | "rest" | "q" | "piece" | "qpiece" | "sum" | "qsum";
export type DrawnName = "theirs" | "upright" | "penalised";
export type PairVector = "p1" | "e1" | "gain";
export type SingleVector = "b" | "p" | "e" | "Ax";
export type Landmark = "origin" | "x" | "guess" | "mean" | "corner" | "addedRest" | "plain" | "rowPart";
export type LinkLook = "plain" | "current" | "name";
export type ViewPreset = "whole" | "edge" | "above" | "e" | "centre";
export type ActionName = "present" | "present_slides" | "print" | "reveal" | "descend" | "once";
export type PanelName = "points" | "equations" | "vectors" | "coefficients" | "chart";
export type SpaceName = "rows" | "heights" | "columns" | "vectors" | "coefficients" | "bowl" | "given" | "pair" | "rests" | "shrinking" | "allowed" | "paths" | "errors" | "domain" | "codomain" | "bars" | "leap";
export type Quantity = "sse" | "rSquared" | "fitAngle" | "fittedError" | "heldOutError" | "columnAngle" | "columnCosine" | "penalisedSize" | "effectiveCount" | "misses" | "doubtOfB" | "doubtOfX" | "truncatedDoubt" | "errorLength" | "truncatedError" | "loss" | "shortfall" | "skewMiss" | "squareMiss" | "gain" | "share" | "rank" | "guessLength" | "shortestLength" | "largestSigma" | "smallestSigma" | "condition";
export type Hook = "coefficients" | "misses" | "other";
export type GoalName = "moved" | "exact" | "best_guess" | "falling" | "dependent" | "perpendicular" | "lifted" | "swept" | "shortest" | "pair_found" | "halved" | "zero_coefficient";
export type Numbered = {
  family: Family;
  index: number;
};
export type VectorName = SingleVector | PairVector | DrawnName | Numbered;
export type Point = Landmark | SingleVector | PairVector | DrawnName | Numbered;
export type Piece = string | unknown[];
export type Picture = {
  id: string;
  title: string;
  kind?: PanelName;
  when?: Condition;
  invisibleWhen?: Condition;
  standsUnder?: boolean;
  space: SpaceName;
  marks: Mark[];
  problem?: ProblemName;
  controls?: Part[];
  views?: Part[];
  captions?: Note[];
  hasOneScale?: boolean;
  addsPoints?: boolean;
  showsOriginal?: boolean;
  hasTrueAxes?: boolean;
  sights?: Sight[];
  room?: number[][];
};
export type Condition =
  | AllOf
  | AnyOf
  | Not
  | On
  | Chosen
  | Case
  | Fact
  | AtLeast
  | Exactly
  | Nesting
  | Spanned
  | Tied
  | Descent
  | CloseUp
  | CameraAt;
export type AllOf = {
  kind: "allOf";
  of: Condition[];
};
export type AnyOf = {
  kind: "anyOf";
  of: Condition[];
};
export type Not = {
  kind: "not";
  of: Condition;
};
export type On = {
  kind: "on";
  name: ToggleName;
};
export type Chosen = {
  kind: "chosen";
  switches: Switches;
};
export type Switches = {
  squares?: boolean;
  path?: boolean;
  guess?: boolean;
  hidden?: boolean;
  triangle?: boolean;
  bowl?: boolean;
  entries?: boolean;
  descent?: boolean;
  residuals?: boolean;
  terms?: boolean;
  leverage?: boolean;
  original?: boolean;
  rest?: boolean;
  complement?: boolean;
  loss?: boolean;
  lift?: boolean;
  sweep?: boolean;
  errors?: boolean;
  truncated?: boolean;
  settled?: boolean;
  slide?: "free" | "normal" | "plane";
  second?: "heights" | "columns" | "other";
  topic?: Topic;
  shelf?: Shelf;
  idea?: string;
  pace?: string;
  angle?: string;
  turn?: string;
};
export type Case = {
  kind: "case";
  name: CaseName;
  problem: ProblemName | null;
};
export type Fact = {
  kind: "fact";
  name: FactName;
};
export type AtLeast = {
  kind: "atLeast";
  name: CountName;
  number: number;
};
export type Exactly = {
  kind: "exactly";
  name: CountName;
  number: number;
};
export type Nesting = {
  kind: "nesting";
  inner: "first" | "second";
};
export type Spanned = {
  kind: "spanned";
  column: number;
};
export type Tied = {
  kind: "tied";
  measure: Measure;
};
export type Descent = {
  kind: "descent";
  state: "descending" | "diverged" | "converged" | "stopped";
};
export type CloseUp = {
  kind: "closeUp";
  picture: string;
};
export type CameraAt = {
  kind: "cameraAt";
  picture: string;
  preset: Preset;
};
export type Mark =
  | Scatter
  | Polyline
  | Patch
  | ZeroCurve
  | Legend
  | Axes
  | NumberLine
  | Tripod
  | Cage
  | Sides
  | LevelLine
  | Rings
  | Posts
  | Ramp
  | Drops
  | Points
  | Gaps
  | Squares
  | Feet
  | Entries
  | Levers
  | Meaning
  | Attempts
  | Curve
  | EqualFits
  | TermCurves
  | Locus
  | Leverage
  | FitWithout
  | OtherScale
  | NearestLine
  | Rests
  | Arrow
  | Segment
  | Polygon
  | Spot
  | RightAngle
  | Angle
  | Tip
  | TipShadow
  | GuessPoint
  | Span
  | FirstLine
  | Complement
  | Wall
  | Footing
  | Lean
  | Directions
  | Mean
  | Overview
  | Magnifier
  | Contours
  | Bowl
  | Trail
  | TouchingContour
  | ShrinkingPath
  | AllowedCoefficients
  | AllowedVectors
  | StrengthAxes
  | StrengthMark
  | CoefficientPaths
  | ErrorCurves
  | HeightBars
  | HeightAxes
  | LiftedBars
  | SetLine
  | SweptPlane
  | Subspace
  | SubspaceCorner
  | Solutions
  | NearestSolution
  | Parallel
  | InputTip
  | UnitCircle
  | PerpendicularPair
  | DoubtRing
  | TermChain
  | Truncation;
export type Scatter = {
  kind: "scatter";
  points: number[][];
  role: Role;
  size: number;
  shape: DotShape;
  faint: boolean;
  when: Condition;
};
export type Polyline = {
  kind: "polyline";
  points: number[][];
  role: Role;
  label: string;
  dashed: boolean;
  faint: boolean;
  when: Condition;
};
export type Patch = {
  kind: "patch";
  points: number[][];
  role: Role;
  when: Condition;
};
export type ZeroCurve = {
  kind: "zeroCurve";
  across: number[];
  up: number[];
  heights: ((number | null)[])[];
  role: Role;
  label: string;
  when: Condition;
};
export type Legend = {
  kind: "legend";
  lines: LegendLine[];
  top: number;
  lineHeight: number;
  indent: number;
  columns: number;
  when: Condition;
};
export type LegendLine = {
  label: string;
  role: Role;
  shape: DotShape;
};
export type Axes = {
  kind: "axes";
  across: string;
  up: string;
  acrossTicks: [number, string][];
  upTicks: [number, string][];
  when: Condition;
};
export type NumberLine = {
  kind: "numberLine";
  when: Condition;
};
export type Tripod = {
  kind: "tripod";
  axisNames: string[];
  when: Condition;
};
export type Cage = {
  kind: "cage";
  axisNames: string[];
  ground: number | null;
  when: Condition;
};
export type Sides = {
  kind: "sides";
  when: Condition;
};
export type LevelLine = {
  kind: "levelLine";
  value: number;
  role: Role;
  label: string;
  of: "x" | "guess";
  dashed: boolean;
  when: Condition;
};
export type Rings = {
  kind: "rings";
  role: Role;
  when: Condition;
};
export type Posts = {
  kind: "posts";
  role: Role;
  when: Condition;
};
export type Ramp = {
  kind: "ramp";
  role: Role;
  label: string;
  when: Condition;
};
export type Drops = {
  kind: "drops";
  role: Role;
  when: Condition;
};
export type Points = {
  kind: "points";
  role: Role;
  grip: Grip;
  hasSigns: boolean;
  when: Condition;
};
export type Grip = {
  id: string;
  spoken: string;
};
export type Gaps = {
  kind: "gaps";
  end: VectorName;
  role: Role;
  start: SingleVector | PairVector | DrawnName | Numbered | null;
  shift: number;
  when: Condition;
};
export type Squares = {
  kind: "squares";
  end: VectorName;
  role: Role;
  when: Condition;
};
export type Feet = {
  kind: "feet";
  role: Role;
  when: Condition;
};
export type Entries = {
  kind: "entries";
  letters: VectorLetters;
  when: Condition;
};
export type VectorLetters = {
  b: string;
  p: string;
  e: string;
};
export type Levers = {
  kind: "levers";
  role: Role;
  grip: Grip;
  when: Condition;
};
export type Meaning = {
  kind: "meaning";
  axes: VectorName[];
  bars: Bars[];
  when: Condition;
};
export type Bars = {
  vector: VectorName;
  start: SingleVector | PairVector | DrawnName | Numbered | null;
  end: VectorName;
  role: Role;
  letter: string;
};
export type Attempts = {
  kind: "attempts";
  role: Role;
  when: Condition;
};
export type Curve = {
  kind: "curve";
  role: Role;
  label: string;
  of: "x" | "guess" | "plain";
  problem: ProblemName | null;
  dashed: boolean;
  labelAlong: number;
  when: Condition;
};
export type EqualFits = {
  kind: "equalFits";
  role: Role;
  when: Condition;
};
export type TermCurves = {
  kind: "termCurves";
  factors: string[];
  role: Role;
  when: Condition;
};
export type Locus = {
  kind: "locus";
  role: Role;
  when: Condition;
};
export type Leverage = {
  kind: "leverage";
  role: Role;
  when: Condition;
};
export type FitWithout = {
  kind: "fitWithout";
  role: Role;
  label: string;
  when: Condition;
};
export type OtherScale = {
  kind: "otherScale";
  title: string;
  when: Condition;
};
export type NearestLine = {
  kind: "nearestLine";
  measure: Measure;
  role: Role;
  faint: boolean;
  when: Condition;
};
export type Rests = {
  kind: "rests";
  label: string;
  when: Condition;
};
export type Arrow = {
  kind: "arrow";
  start: Point;
  end: Point;
  role: Role;
  label: string;
  standsFor: SingleVector | PairVector | DrawnName | Numbered | null;
  entriesWhen: Condition;
  dashed: boolean;
  faint: boolean;
  labelSide: "right" | "above" | "below";
  glidesFrom: Point[] | null;
  when: Condition;
};
export type Segment = {
  kind: "segment";
  through: Point[];
  role: Role;
  label: string;
  dashed: boolean;
  faint: boolean;
  when: Condition;
};
export type Polygon = {
  kind: "polygon";
  corners: Point[];
  role: Role;
  faint: boolean;
  when: Condition;
};
export type Spot = {
  kind: "spot";
  at: Point;
  role: Role;
  label: string;
  when: Condition;
};
export type RightAngle = {
  kind: "rightAngle";
  start: Point;
  corner: Point;
  end: Point;
  role: Role;
  when: Condition;
};
export type Angle = {
  kind: "angle";
  start: Point;
  corner: Point;
  end: Point;
  role: Role;
  label: string;
  when: Condition;
};
export type Tip = {
  kind: "tip";
  vector: "b" | Numbered;
  role: Role;
  grip: Grip;
  when: Condition;
};
export type TipShadow = {
  kind: "tipShadow";
  at: Point;
  role: Role;
  handle: string;
  when: Condition;
};
export type GuessPoint = {
  kind: "guessPoint";
  role: Role;
  label: string;
  grip: Grip | null;
  when: Condition;
};
export type Span = {
  kind: "span";
  role: Role;
  label: string;
  when: Condition;
};
export type FirstLine = {
  kind: "firstLine";
  through: Point;
  role: Role;
  label: string;
  when: Condition;
};
export type Complement = {
  kind: "complement";
  role: Role;
  label: string;
  when: Condition;
};
export type Wall = {
  kind: "wall";
  role: Role;
  when: Condition;
};
export type Footing = {
  kind: "footing";
  when: Condition;
};
export type Lean = {
  kind: "lean";
  foot: Point;
  tip: Point;
  role: Role;
  label: string;
  when: Condition;
};
export type Directions = {
  kind: "directions";
  columnNames: string[];
  role: Role;
  label: string;
  allWhen: Condition;
  when: Condition;
};
export type Mean = {
  kind: "mean";
  role: Role;
  label: string;
  when: Condition;
};
export type Overview = {
  kind: "overview";
  title: string;
  bName: string;
  when: Condition;
};
export type Magnifier = {
  kind: "magnifier";
  title: string;
  letters: VectorLetters;
  when: Condition;
};
export type Contours = {
  kind: "contours";
  role: Role;
  when: Condition;
};
export type Bowl = {
  kind: "bowl";
  role: Role;
  when: Condition;
};
export type Trail = {
  kind: "trail";
  role: Role;
  when: Condition;
};
export type TouchingContour = {
  kind: "touchingContour";
  role: Role;
  othersRole: Role;
  when: Condition;
};
export type ShrinkingPath = {
  kind: "shrinkingPath";
  role: Role;
  when: Condition;
};
export type AllowedCoefficients = {
  kind: "allowedCoefficients";
  role: Role;
  grip: Grip;
  when: Condition;
};
export type AllowedVectors = {
  kind: "allowedVectors";
  role: Role;
  when: Condition;
};
export type StrengthAxes = {
  kind: "strengthAxes";
  across: string;
  up: string;
  when: Condition;
};
export type StrengthMark = {
  kind: "strengthMark";
  role: Role;
  label: string;
  grip: Grip;
  when: Condition;
};
export type CoefficientPaths = {
  kind: "coefficientPaths";
  termNames: string[];
  when: Condition;
};
export type ErrorCurves = {
  kind: "errorCurves";
  fitted: string;
  heldOut: string;
  leftOut: string;
  best: string;
  bestEndless: string;
  when: Condition;
};
export type HeightBars = {
  kind: "heightBars";
  names: string[];
  when: Condition;
};
export type HeightAxes = {
  kind: "heightAxes";
  names: string[];
  when: Condition;
};
export type LiftedBars = {
  kind: "liftedBars";
  name: string;
  when: Condition;
};
export type SetLine = {
  kind: "setLine";
  when: Condition;
};
export type SweptPlane = {
  kind: "sweptPlane";
  name: string;
  columnNames: string[];
  when: Condition;
};
export type Subspace = {
  kind: "subspace";
  half: "range" | "null";
  role: Role;
  label: string;
  zeroLabel: string;
  wholeLabel: string;
  when: Condition;
};
export type SubspaceCorner = {
  kind: "subspaceCorner";
  role: Role;
  when: Condition;
};
export type Solutions = {
  kind: "solutions";
  role: Role;
  label: string;
  when: Condition;
};
export type NearestSolution = {
  kind: "nearestSolution";
  role: Role;
  when: Condition;
};
export type Parallel = {
  kind: "parallel";
  role: Role;
  when: Condition;
};
export type InputTip = {
  kind: "inputTip";
  role: Role;
  grip: Grip;
  when: Condition;
};
export type UnitCircle = {
  kind: "unitCircle";
  role: Role;
  isImage: boolean;
  when: Condition;
};
export type PerpendicularPair = {
  kind: "perpendicularPair";
  roles: Role[];
  isImage: boolean;
  names: string[];
  settledWhen: Condition;
  grip: Grip | null;
  when: Condition;
};
export type DoubtRing = {
  kind: "doubtRing";
  role: Role;
  isImage: boolean;
  truncatedWhen: Condition;
  drawnWhen: Condition;
  when: Condition;
};
export type TermChain = {
  kind: "termChain";
  roles: Role[];
  label: string;
  earlierLabel: string;
  truncatedWhen: Condition;
  when: Condition;
};
export type Truncation = {
  kind: "truncation";
  role: Role;
  isImage: boolean;
  label: string;
  when: Condition;
};
export type Part =
  | Container
  | Text
  | Prose
  | MathLine
  | Grid
  | Code
  | CopyButton
  | FigureSaver
  | Image
  | Slides
  | Thumbnail
  | GivenMatrix
  | Tally
  | Editor
  | Toggle
  | Choice
  | SwitchSlider
  | LiftSlider
  | LineSliders
  | Stepper
  | Action
  | CellTable;
export type Container =
  | StepCard
  | Group
  | Paper
  | Menu
  | Tabs
  | Tab
  | StrengthSlider;
export type StepCard = {
  kind: "stepCard";
  parts: Part[];
  name: string;
  label: string;
  entries: string[][];
  verdict: "right" | "wrong" | "carried" | null;
  feedback: string;
  exercise: string;
  isDrawn: boolean;
  when: Condition;
};
export type Group = {
  kind: "group";
  parts: Part[];
  look: "stack" | "row" | "columns" | "card" | "gap" | "standing" | "steps" | "sheet" | "room" | "switch";
  name: string;
  when: Condition;
};
export type Paper = {
  kind: "paper";
  parts: Part[];
  when: Condition;
};
export type Menu = {
  kind: "menu";
  parts: Part[];
  name: string;
  label: string;
  look: "plain" | "primary" | "list" | "actions" | "cards" | "drawer" | "folded";
  hook: "hand-in" | null;
  when: Condition;
};
export type Tabs = {
  kind: "tabs";
  parts: Tab[];
  when: Condition;
};
export type Tab = {
  kind: "tab";
  parts: Part[];
  name: string;
  label: string;
  needsPython: boolean;
  when: Condition;
};
export type StrengthSlider = {
  kind: "strengthSlider";
  parts: Part[];
  label: string;
  when: Condition;
};
export type Text = {
  kind: "text";
  text: string;
  look: "plain" | "title" | "heading" | "caption" | "notice" | "refusal";
  lead: string;
  needsPython: boolean;
  when: Condition;
};
export type Prose = {
  kind: "prose";
  pieces: Piece[];
  when: Condition;
};
export type MathLine = {
  kind: "mathLine";
  mathml: string;
  when: Condition;
};
export type Grid = {
  kind: "grid";
  label: string;
  header: string[];
  rows: string[][];
  markedRows: number[];
  look: "plain" | "fitted";
  coefficientColumn: number | null;
  when: Condition;
};
export type Code = {
  kind: "code";
  label: string;
  text: string;
  hook: "hand-in" | null;
  when: Condition;
};
export type CopyButton = {
  kind: "copyButton";
  label: string;
  description: string;
  text: string;
  when: Condition;
};
export type FigureSaver = {
  kind: "figureSaver";
  label: string;
  allLabel: string;
  tikzAdvice: string;
  when: Condition;
};
export type Image = {
  kind: "image";
  label: string;
  address: string;
  enlargeLabel: string;
  when: Condition;
};
export type Slides = {
  kind: "slides";
  look: "open" | "waiting";
  when: Condition;
};
export type Thumbnail = {
  kind: "thumbnail";
  label: string;
  place: number;
  when: Condition;
};
export type GivenMatrix = {
  kind: "givenMatrix";
  name: "A" | "b";
  label: string;
  cells: string[][];
  value: number[] | number[][];
  when: Condition;
};
export type Tally = {
  kind: "tally";
  label: string;
  clearLabel: string;
  kinds: Option[];
  exercise: string;
  isSolved: boolean;
  isWorked: boolean;
  hasSteps: boolean;
  when: Condition;
};
export type Option = {
  value: unknown;
  label: string;
};
export type Editor =
  | Button
  | PageLink
  | Checkbox
  | Checklist
  | Radios
  | Select
  | Slider
  | Field
  | FormField
  | Form
  | FilePicker;
export type Button = {
  kind: "button";
  name: string;
  label: string;
  value: unknown;
  look: "plain" | "primary" | "back" | "next" | "undo" | "redo" | "chapter";
  enabled: Condition;
  repeats: boolean;
  clearsDrafts: boolean;
  to: string | null;
  stays: boolean;
  when: Condition;
};
export type PageLink =
  | TopicCard;
export type TopicCard = {
  kind: "topicCard";
  name: string;
  label: string;
  value: unknown;
  address: string;
  look: LinkLook;
  switches: Switches | null;
  when: Condition;
  summary: string;
  emblem: Stroke[];
};
export type Stroke = {
  role: Role;
  path: string;
  look: "line" | "dots" | "area";
};
export type Checkbox = {
  kind: "checkbox";
  name: string;
  label: string;
  checked: boolean;
  about: number | null;
  when: Condition;
};
export type Checklist = {
  kind: "checklist";
  name: string;
  label: string;
  options: Option[];
  chosen: unknown[];
  about: number | null;
  when: Condition;
};
export type Radios = {
  kind: "radios";
  name: string;
  label: string;
  options: Option[];
  chosen: unknown;
  when: Condition;
};
export type Select = {
  kind: "select";
  name: string;
  label: string;
  options: Option[];
  chosen: unknown;
  look: "plain" | "inline";
  about: number | null;
  when: Condition;
};
export type Slider = {
  kind: "slider";
  name: string;
  label: string;
  options: Option[];
  chosen: number;
  when: Condition;
};
export type Field = {
  kind: "field";
  name: string;
  label: string;
  text: string;
  look: "line" | "formula" | "long" | "lines";
  placeholder: string;
  about: number | null;
  when: Condition;
};
export type FormField = {
  kind: "formField";
  name: string;
  label: string;
  text: string;
  placeholder: string;
  look: "long" | "line";
  when: Condition;
};
export type Form = {
  kind: "form";
  name: string;
  label: string;
  parts: FormField[];
  sendsFile: boolean;
  to: string | null;
  when: Condition;
};
export type FilePicker = {
  kind: "filePicker";
  name: string;
  label: string;
  takesMany: boolean;
  when: Condition;
};
export type Toggle = {
  kind: "toggle";
  name: ToggleName;
  label: string;
  also: Switches;
  when: Condition;
};
export type Choice = {
  kind: "choice";
  name: ChoiceName;
  label: string;
  options: Option[];
  when: Condition;
};
export type SwitchSlider = {
  kind: "switchSlider";
  name: ScaleName;
  label: string;
  options: Option[];
  when: Condition;
};
export type LiftSlider = {
  kind: "liftSlider";
  label: string;
  play: string;
  rewind: string;
  when: Condition;
};
export type LineSliders = {
  kind: "lineSliders";
  intercept: string;
  slope: string;
  when: Condition;
};
export type Stepper = {
  kind: "stepper";
  label: string;
  when: Condition;
};
export type Action = {
  kind: "action";
  name: ActionName | ViewPreset;
  label: string;
  look: "plain" | "primary";
  when: Condition;
};
export type CellTable = {
  kind: "cellTable";
  when: Condition;
};
export type Note = {
  text: string;
  when: Condition;
};
export type Sight = {
  vectors: VectorName[];
  when: Condition;
};
export type Equations = {
  id: string;
  title: string;
  kind?: PanelName;
  when?: Condition;
  invisibleWhen?: Condition;
  standsUnder?: boolean;
  space: "equations";
  marks: EquationMark[];
};
export type EquationMark =
  | Block
  | Unknowns
  | Sign
  | NewLine
  | Unseen
  | System
  | Stacked
  | Gloss
  | Check
  | Balance;
export type Block = {
  kind: "block";
  name: BlockName;
  label: string;
  role: Role;
  columnNames: string[];
  arrivals: number[][] | null;
  when: Condition;
};
export type Unknowns = {
  kind: "unknowns";
  label: string;
  role: Role;
  entries: string[];
  when: Condition;
};
export type Sign = {
  kind: "sign";
  text: string;
  when: Condition;
};
export type NewLine = {
  kind: "newLine";
  when: Condition;
};
export type Unseen = {
  kind: "unseen";
  name: BlockName;
  when: Condition;
};
export type System = {
  kind: "system";
  unknowns: string[];
  when: Condition;
};
export type Stacked = {
  kind: "stacked";
  when: Condition;
};
export type Gloss = {
  kind: "gloss";
  about: BlockName;
  text: string;
  role: Role;
  when: Condition;
};
export type Check = {
  kind: "check";
  label: string;
  columnNames: string[];
  when: Condition;
};
export type Balance = {
  kind: "balance";
  label: string;
  pullLabel: string;
  when: Condition;
};
export type Panel = Picture | Equations;
export type Number = {
  kind: "number";
  digits: string;
  value: number;
};
export type Variable = {
  kind: "variable";
  column: number;
};
export type Level = {
  kind: "level";
  column: number;
  group: number;
  label: string;
};
export type Power = {
  kind: "power";
  base: Number | Variable | Level | Power | Call;
  exponent: number;
};
export type Call = {
  kind: "call";
  name: string;
  arguments: (Number | Variable | Level | Power | Call)[];
};
export type Term = Number | Variable | Level | Power | Call;
export type Slot = {
  name: BlockName;
  row: number;
  column: number;
};
export type Line = {
  through: number[];
  along: number[];
};
export type Nearest = {
  lines: Line[];
  tied: boolean;
};
export type Answer = {
  x: number[];
  p: number[];
  e: number[];
  rank: number;
  nullSpace: number[][];
  fractions?: Record<string, string[][]>;
  nearest?: Record<string, Nearest>;
};
export type Seen = {
  p: number[];
  e: number[];
  columns: (number[] | null)[];
  baseline: number[] | null;
};
export type Given = {
  b: number[];
  columns: number[][];
  w: number[] | null;
  inputs: number[][];
  rowNumbers: number[];
  count: number;
  dots: number[];
  seen: Seen;
};
export type ScenePenalty = {
  kind: "ridge" | "lasso";
  strength: number;
  penalised: boolean[];
};
export type SceneProblem = {
  terms: Term[];
  target: Term;
  names?: string[];
  column?: number;
  inverse?: Number | Variable | Level | Power | Call | null;
  weights?: number | null;
  constant?: number | null;
  noise?: number;
  penalty?: ScenePenalty;
  answer?: Answer;
  given?: Given;
};
export type Readout =
  | Amount
  | Coefficients
  | VectorEntries
  | FittedSum
  | Fixed
  | LossBar
  | Scores;
export type Amount = {
  kind: "amount";
  quantity: Quantity;
  label: string;
  role: Role;
  unit: string;
  problem: ProblemName | null;
  excess: Quantity | null;
  when: Condition;
  hook: Hook | null;
  name: string;
};
export type Coefficients = {
  kind: "coefficients";
  label: string;
  role: Role;
  of: "x" | "guess";
  problem: ProblemName | null;
  when: Condition;
  hook: Hook | null;
  name: string;
};
export type VectorEntries = {
  kind: "vectorEntries";
  label: string;
  role: Role;
  of: VectorName;
  when: Condition;
  hook: Hook | null;
  name: string;
};
export type FittedSum = {
  kind: "fittedSum";
  label: string;
  factors: string[];
  role: Role;
  of: "x" | "guess";
  problem: ProblemName | null;
  when: Condition;
  hook: Hook | null;
  name: string;
};
export type Fixed = {
  kind: "fixed";
  text: string;
  role: Role;
  values: number[] | null;
  when: Condition;
  hook: Hook | null;
  name: string;
};
export type LossBar = {
  kind: "lossBar";
  spoken: string;
  pieces: LossPiece[];
  when: Condition;
  hook: Hook | null;
  name: string;
};
export type LossPiece = {
  quantity: Quantity;
  role: Role;
};
export type Scores = {
  kind: "scores";
  heading: string;
  lines: ScoredLine[];
  when: Condition;
  hook: Hook | null;
  name: string;
};
export type ScoredLine = {
  measure: Measure;
  name: string;
  heading: string;
};
export type View = {
  cameras: Record<string, Camera>;
  switches: Switches;
  guess: number[] | null;
  step: number | null;
};
export type Camera = {
  basis: number[][];
  yaw: number;
  pitch: number;
  centre: number[];
  span: number[];
  equal: boolean;
  preset: Preset;
  close?: boolean;
};
export type Heading = {
  name: string;
  role: Role;
  meaning?: string;
  kind?: "sign" | "weight";
  when?: Condition;
};
export type Result = {
  of: "p" | "e";
  label: string;
  role: Role;
  when: Condition;
};
export type TableLayout = {
  headings: Heading[];
  results: Result[];
  named: boolean;
  least: number;
  most: number;
};
export type Idea = {
  number: number;
  captions: Note[];
  formulas: Note[];
};
export type SlideFrame = {
  key: string;
  caption: Piece[];
  answer: Piece[];
  until: number | null;
  drags?: string[];
  upright?: boolean;
  goal?: GoalName;
  choices?: Piece[][];
  right?: number;
  exercise?: string;
  question?: (Text | GivenMatrix)[];
  source?: unknown;
};
export type Report = {
  student: string;
  code: string;
  points: number;
  most: number;
  done: number;
  exercises: number;
};
export type Deck = {
  title: string;
  name: string;
  key: string;
  navigation: Part[];
  scenes: Scene[];
  reader?: string;
  pageEdits?: string[];
  sequel?: Record<string, string>;
  report?: Report;
  source?: string;
};
export type Scene = {
  rows: string[][];
  ids: string[];
  names: string[];
  constants: Record<string, number>;
  table: TableLayout;
  view: View;
  switches: Switches;
  locked: Switches;
  problems: Record<string, SceneProblem>;
  problemSwitch?: ScaleName;
  isNested?: boolean;
  guess?: number[];
  drawn?: Partial<Record<DrawnName, number[]>>;
  pictures: Panel[];
  readouts: Readout[];
  hints: Note[];
  notes: Note[];
  steps: Idea[];
  navigation: Part[];
  toolbar: Part[];
  teaching: Part[];
  tools: Part[];
  controls: Part[];
  below: Part[];
  words: Record<string, string>;
  language: string;
  plurals: Record<string, string>;
  deck?: Deck;
  slide?: SlideFrame;
};
export type Request = {
  id: string;
  page: string;
  work?: unknown;
  edit?: Edit | null;
  letters?: Letters;
  language?: string;
  locale?: string;
  opened?: string[];
  root?: string;
  site?: Site | null;
  offered?: string[];
  piece?: [string, number, string] | null;
  kept?: Offer;
  user_chose_page?: boolean;
  slide?: unknown;
};
export type Edit = {
  name: string;
  value?: unknown;
  view?: unknown;
};
export type Site = {
  index?: string;
  lessons?: PublishedLesson[];
  enrolled?: string | null;
};
export type PublishedLesson = {
  name: string;
  title: string;
  file?: string;
};
export type Offer = {
  texts?: Record<string, string>;
  news?: string[];
  now?: string;
  tab?: string;
};
export type Reply = {
  id?: string;
  wants?: [string, number];
  belongsTo?: string;
  work?: Record<string, unknown>;
  before?: Record<string, unknown>;
  isRecalled?: boolean;
  reads?: string[];
  writes?: Record<string, string | null>;
  replacesView?: boolean;
  refusal?: string;
  notes?: string[];
  scene?: Scene;
  title?: string;
  address?: Record<string, string>;
  download?: [string, unknown];
};
