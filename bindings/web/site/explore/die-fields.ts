// The six faces of the die, unfolded, as fields.
import { button } from "../../../../src/picture/page/dom.js";
import { callForJson, optionsJson } from "../../package/native.js";
import type { Face, Pose } from "../../package/types.js";
import { Form, type Values } from "../form.js";
import { errorLine, help, panel, row } from "../layout.js";
import { worded } from "../wording.js";

/** In the order that a die is written. */
const FACES: Face[] = ["west", "east", "top", "bottom", "south", "north"];
const DICE: Values = { Standard: "", Loaded: "4,5,23,2,50,7", Lopsided: "1,648,2,1,263,2" };
const ONE_EACH = "Give each face one whole number, or paste a list of six into any face.";

function poseOf({ die, preset }: Values): Pose | null {
  try {
    return callForJson<Pose>((native) => native.die(optionsJson({ die, preset })));
  } catch {
    return null;
  }
}

/** Labels that are being typed may not be a die yet, and must still come back after a reload. */
export function labelsOf(rules: Values): string[] {
  const [pose, typed] = [poseOf(rules), (rules.die ?? "").split(",")];
  return FACES.map((face, index) => (pose ? String(pose[face]) : (typed[index] ?? "")));
}

const byFace = (labels: string[]): Values => Object.fromEntries(FACES.map((face, index) => [face, labels[index]]));

export class DieFields {
  readonly element: HTMLElement;
  readonly error = errorLine("error-die");
  readonly #form: Form;

  /** `sum` goes under the faces, so that it stays in view while they are typed. */
  constructor(onDie: (die: string) => void, sum: HTMLElement) {
    const state = (): void => onDie(FACES.map((face) => this.#label(face).replaceAll(",", " ") || "?").join(","));
    this.#form = new Form(state);
    const net = this.#form.group(
      FACES.map((name) => ({ name, label: name, keyboard: "numeric" })),
      "net",
    );
    const fillFrom = (die: string, event: Event): void => {
      if (!die.trim() || !poseOf({ die })) return;
      event.preventDefault();
      this.#form.set(byFace(labelsOf({ die })));
      state();
    };
    net.addEventListener("paste", (event) =>
      fillFrom(event.clipboardData?.getData("text").replaceAll(/\s+/g, " ").trim() ?? "", event),
    );
    net.addEventListener("change", (event) => fillFrom((event.target as HTMLInputElement).value, event));
    this.element = panel(
      "The die",
      help("These are its faces as it starts. Type any numbers that you like, or paste a list of six."),
      net,
      sum,
      this.error,
      row(...Object.entries(DICE).map(([name, die]) => button(name, () => onDie(die)))),
    );
  }

  show(rules: Values): void {
    this.#form.setOthers(byFace(labelsOf(rules)));
  }

  /** A face with several numbers in it would be blamed on the count of labels, which the user never gave. */
  blame(error: unknown): void {
    const isCrowded = FACES.some((face) => /[\s,;]/.test(this.#label(face)));
    this.error.textContent = isCrowded ? ONE_EACH : worded(error);
  }

  #label(face: Face): string {
    return this.#form.get(face).trim();
  }
}
