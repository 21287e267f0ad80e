// The fields for the rules that every die has. Each is named after its flag.
import type { FieldSpec } from "./form.js";

export const COMMON_RULES: FieldSpec[] = [
  {
    name: "pay",
    label: "What is added up",
    kind: {
      "": "As usual, or as the preset says",
      top: "The top face on each cell",
      bottom: "The bottom face on each cell",
      roll: "1 for each roll",
    },
    isWide: true,
  },
  { name: "end", label: "End with", hint: "e.g. top=1", help: "The faces that must show at the end." },
  { name: "never-top", label: "Never on top", hint: "e.g. 5,6", help: "Labels that no roll may bring up." },
];

export const RARE_RULES: FieldSpec[] = [
  {
    name: "preset",
    label: "Preset",
    kind: {
      "": "None",
      classic: "Classic: count rolls, never show a 6, end on 1",
      abbott: "Abbott: count rolls, match numbers",
    },
    isWide: true,
  },
  { name: "never-top-between", label: "Never on top, except after the last roll", hint: "e.g. 1", isWide: true },
  {
    name: "board",
    label: "Board",
    hint: "e.g. 8x8",
    help: "The die may not leave these rows and columns.",
    isWide: true,
  },
  { name: "rows", label: "Only these rows", hint: "e.g. 1..4" },
  { name: "cols", label: "Only these columns", hint: "e.g. 1..4" },
  { name: "free-start", label: "The first cell adds nothing", kind: "switch", isWide: true },
  { name: "monotone", label: "Every roll leads away from the start", kind: "switch", isWide: true },
  { name: "maximize", label: "Seek the largest sum, without turning back", kind: "switch", isWide: true },
  { name: "rows-down", label: "Number the rows from the top", kind: "switch", isWide: true },
];
