// The fields for the rules that every die has. Each is named after its flag.
import type { FieldSpec, Values } from "./form.js";

export const RULE_FIELDS: FieldSpec[] = [
  { name: "preset", label: "Preset", kind: { "": "none", classic: "classic", abbott: "abbott" } },
  {
    name: "pay",
    label: "Each cell adds",
    kind: { "": "the usual", top: "the top face", bottom: "the bottom face", roll: "1 for the roll" },
  },
  { name: "end", label: "End with", hint: "e.g. top=1" },
  { name: "never-top", label: "Never on top", hint: "e.g. 5,6" },
  { name: "never-top-between", label: "Nor before the end", hint: "e.g. 1" },
  { name: "board", label: "Board", hint: "e.g. 8x8" },
  { name: "rows", label: "Only rows", hint: "e.g. 1..4" },
  { name: "cols", label: "Only columns", hint: "e.g. 1..4" },
  { name: "free-start", label: "Free start", kind: "switch" },
  { name: "monotone", label: "Never turn back", kind: "switch" },
  { name: "maximize", label: "Largest sum", kind: "switch" },
  { name: "rows-down", label: "Rows grow down", kind: "switch" },
];

export const namesOf = (fields: FieldSpec[]): string[] => fields.map(({ name }) => name);

export function valuesOf(names: string[], get: (name: string) => string): Values {
  return Object.fromEntries(names.map((name) => [name, get(name)]));
}

export const withoutBlanks = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, text]) => text.trim()));
