// The six faces of the die, unfolded, as fields.
import { button } from "../../../../src/picture/page/dom.js";
import { callForJson, optionsJson } from "../../package/native.js";
import type { Face, Pose } from "../../package/types.js";
import { Form, type Values } from "../form.js";
import { errorLine, help, panel, row } from "../layout.js";

/** In the order that a die is written. */
const FACES: Face[] = ["west", "east", "top", "bottom", "south", "north"];
const DICE: Values = { Standard: "", Loaded: "4,5,23,2,50,7", Lopsided: "1,648,2,1,263,2" };

/** Labels that are being typed may not be a die yet, and must still come back after a reload. */
function faceTexts({ die, preset }: Values): Values {
  let labels = (die ?? "").split(",");
  try {
    const pose = callForJson<Pose>((native) => native.die(optionsJson({ die, preset })));
    labels = FACES.map((face) => String(pose[face]));
  } catch {
    // The error is shown beside the fields once the query is put.
  }
  return Object.fromEntries(FACES.map((face, index) => [face, labels[index] ?? ""]));
}

export class DieFields {
  readonly element: HTMLElement;
  readonly error = errorLine("error-die");
  readonly #form: Form;

  constructor(onDie: (die: string) => void) {
    this.#form = new Form(() =>
      onDie(FACES.map((face) => this.#form.get(face).replaceAll(",", " ").trim() || "?").join(",")),
    );
    this.element = panel(
      "The die",
      help("These are its faces as it starts. Type any numbers that you like."),
      this.#form.group(
        FACES.map((name) => ({ name, label: name })),
        "net",
      ),
      this.error,
      row(...Object.entries(DICE).map(([name, die]) => button(name, () => onDie(die)))),
    );
  }

  show(rules: Values): void {
    this.#form.setOthers(faceTexts(rules));
  }
}
