// Made by `python -m scripts.scene_types` from core/scene/language, where each field is explained.

export type BlockName = "A" | "b" | "w" | "x" | "p" | "e" | "column" | "x_entry" | "unknown" | "guess" | "Ax" | "miss" | "p1" | "e1" | "gain" | "At" | "gram" | "Atb" | "Ate" | "eliminated" | "multiple" | "reduced" | "inverse" | "particular" | "null" | "b_squared" | "p_squared" | "e_squared" | "pseudo" | "projector" | "rest_projector" | "complement" | "leverage" | "outer" | "weight" | "weight_top" | "weight_bottom" | "cosine" | "cosine_top" | "cosine_bottom" | "rest" | "share" | "q" | "Q" | "R" | "R_entry" | "Qtb" | "Qtb_entry" | "piece" | "pieces" | "sum" | "qpiece" | "qpieces" | "qsum";
export type Shelf = "slides" | "read" | "course";
export type ToggleName = "squares" | "path" | "guess" | "hidden" | "triangle" | "bowl" | "entries" | "descent" | "residuals" | "terms" | "leverage" | "original" | "rest" | "complement" | "loss";
export type ChoiceName = "slide" | "second" | "shelf";
export type ScaleName = "pace" | "angle";
export type Preset = "home" | "free" | "edge" | "above" | "e" | "centre" | "whole";
export type CaseName = "empty" | "single" | "few" | "dependent" | "slice" | "fills" | "exact" | "orthogonal" | "zero-target" | "zero-column" | "constant-target" | "constant-first" | "narrow" | "weighted" | "held-out" | "pieces-add-up" | "nested" | "reversed" | "misses" | "flat";
export type CountName = "step" | "rank" | "rows" | "columns" | "added";
export type FactName = "ahead" | "presenting" | "gliding" | "finished" | "can-undo" | "can-redo" | "guess-refused";
export type Measure = "vertical" | "perpendicular" | "total";
export type LinkLook = "plain" | "current" | "offer";
export type ViewPreset = "whole" | "edge" | "above" | "e" | "centre";
export type ActionName = "present" | "present_slides" | "print" | "svg" | "png" | "reveal" | "descend" | "once";
export type Slot = {
  name: BlockName;
  row: number;
  column: number;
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
  slide?: "free" | "normal" | "plane";
  second?: "heights" | "columns" | "other";
  shelf?: Shelf;
  idea?: string;
  pace?: string;
  angle?: string;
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
export type Case = {
  kind: "case";
  name: CaseName;
  problem: "main" | "other" | null;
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
export type Option = {
  value: unknown;
  label: string;
};
export type Part =
  | Text
  | MathLine
  | Grid
  | Code
  | Image
  | Container
  | Toggle
  | Choice
  | SwitchSlider
  | Stepper
  | Action
  | CellTable
  | Editor
  | Slides
  | Thumbnail
  | GivenMatrix
  | Tally;
export type Text = {
  kind: "text";
  text: string;
  look: "plain" | "title" | "heading" | "caption" | "notice" | "refusal";
  lead: string;
  needsPython: boolean;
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
  when: Condition;
};
export type Code = {
  kind: "code";
  label: string;
  text: string;
  when: Condition;
};
export type Image = {
  kind: "image";
  label: string;
  address: string;
  enlargeLabel: string;
  when: Condition;
};
export type Container =
  | Group
  | Paper
  | Menu
  | Tabs
  | Tab
  | StepCard;
export type Group = {
  kind: "group";
  parts: Part[];
  look: "stack" | "row" | "columns" | "card" | "steps";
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
  look: "plain" | "primary" | "list" | "drawer";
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
  look: "plain" | "primary" | "back" | "next";
  enabled: Condition;
  repeats: boolean;
  clearsDrafts: boolean;
  to: string | null;
  when: Condition;
};
export type PageLink = {
  kind: "pageLink";
  name: string;
  label: string;
  value: unknown;
  address: string;
  look: LinkLook;
  when: Condition;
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
  look: "line" | "formula" | "long";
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
