// Design: paint a level, and see at once whether it is a good puzzle.
import { button, make } from "../../../../src/picture/page/dom.js";
import { levelOpener, save } from "../files.js";
import type { Form } from "../form.js";
import { generator } from "../generator.js";
import { errorLine, folded, panel, row } from "../layout.js";
import { SAMPLES } from "../play/samples.js";
import { type LevelFile, ShelfList } from "../shelf.js";
import type { Context, Shown, View } from "../view.js";
import { worded, wordedWithPlace } from "../wording.js";
import { draftOf, writtenOver } from "./draft.js";
import type { Edit } from "./edit.js";
import { EditorGrid, tileLooks } from "./editor-grid.js";
import { DraftHistory } from "./history.js";
import { LegendEditor } from "./legend-editor.js";
import { RuleForm } from "./rule-form.js";
import { Tools } from "./tools.js";
import { Verdict } from "./verdict.js";

const BLANK: LevelFile = { name: "", text: 'grid = """\n. . . G\n. . . .\n. . . .\nS . . .\n"""\n' };

/** The name that it came with. A maze that has gained rules is a level, and its file must say so. */
function fileName({ name, text }: LevelFile): string {
  const stem = name.replace(/\.[^.]*$/, "") || draftOf(text).title?.replace(/[^\p{L}\p{N}]+/gu, "-") || "level";
  const isMaze = !text.includes("=") || text.startsWith("sep=");
  return isMaze ? name || `${stem}.txt` : `${stem}.toml`;
}

/** Ctrl-Z undoes, and Ctrl-Y or Ctrl-Shift-Z redoes; on a Mac, with Command. */
function onUndoKeys(signal: AbortSignal, move: (by: number) => void): void {
  const listener = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key)) return;
    event.preventDefault();
    // A field that is being typed in would keep its text.
    if (event.target instanceof HTMLInputElement) event.target.blur();
    move(key === "y" || event.shiftKey ? 1 : -1);
  };
  addEventListener("keydown", listener, { signal });
}

function build(context: Context): Shown {
  const { link, signal, go } = context;
  const [history, verdict, notice] = [new DraftHistory(), new Verdict(context), errorLine("notice")];
  const unsaved = make(
    "p",
    { className: "error" },
    "This browser cannot store your draft, so undo will not outlast a reload.",
  );
  let file = SAMPLES.Errands;
  let blamed: Form | undefined;

  function clearErrors(): void {
    [blamed, rules.form].forEach((form) => form?.clearErrors());
    notice.textContent = "";
  }

  function showFields(draft = draftOf(file.text), looks = tileLooks(file.text)): void {
    rules.show(draft);
    legend.show(draft, looks);
  }

  function show(): void {
    file = history.current ?? file;
    const [draft, looks] = [draftOf(file.text), tileLooks(file.text)];
    // Without storage, the address is all that can carry the draft over a reload.
    if (!history.isSaved) link.set({ draft: file.text, file: file.name });
    [undo.disabled, redo.disabled, unsaved.hidden] = [!history.canMove(-1), !history.canMove(1), history.isSaved];
    showFields(draft, looks);
    tools.show(looks);
    shelf.show();
    grid.show(draft, looks, []);
    verdict
      .judge(file.text, draft.grid.length, (route) => grid.show(draft, looks, route))
      .catch((error) => rules.form.blame(error));
  }

  const edit: Edit = (change, { gesture, form, field } = {}) => {
    clearErrors();
    try {
      const draft = draftOf(file.text);
      change(draft);
      const text = writtenOver(draft, file.text);
      if (text === file.text) return true;
      history.record({ name: file.name, text }, gesture);
    } catch (error) {
      const words = `Not changed. ${worded(error)}`;
      if (field && form?.blame(error, field, words)) blamed = form;
      else notice.textContent = words;
      showFields();
      return false;
    }
    show();
    return true;
  };

  function replace(level: LevelFile): void {
    clearErrors();
    try {
      draftOf(level.text);
      history.replace(level);
      link.set({ draft: "", file: "" });
    } catch (error) {
      notice.textContent = `That level cannot be edited. ${wordedWithPlace(error)}`;
    }
    show();
  }

  function move(by: number): void {
    clearErrors();
    history.move(by);
    show();
  }

  const [rules, tools, shelf] = [new RuleForm(edit), new Tools(edit), new ShelfList(replace)];
  const [grid, legend] = [new EditorGrid(tools, signal), new LegendEditor(edit, (symbol) => tools.pickTile(symbol))];
  const [undo, redo] = [
    button("Undo", () => move(-1), { title: "Ctrl-Z" }),
    button("Redo", () => move(1), { title: "Ctrl-Y" }),
  ];
  onUndoKeys(signal, move);
  const playIt = button("Play it", () => go("play", { level: file.text, file: file.name }), { className: "primary" });
  const files = row(
    button("New", () => replace(BLANK)),
    levelOpener(signal, replace, (error) => (notice.textContent = worded(error))),
    button("Save", () => save(fileName(file), file.text)),
  );
  const side = make(
    "div",
    { className: "side" },
    panel("Level", rules.shape, files, unsaved),
    ...rules.rules,
    legend.element,
    folded(
      "Generate",
      generator(
        context,
        () => file.text,
        (text) => replace({ name: "", text }),
      ),
    ),
    folded("Your levels", shelf.element),
  );
  // A field that was refused goes back to what the level has, once the user leaves it.
  side.addEventListener("focusout", () => setTimeout(() => showFields()));

  if (link.has("draft")) replace({ name: link.get("file"), text: link.get("draft") });
  if (!history.current) history.record(file);
  show();
  const bench = make("div", { className: "bench" }, tools.element, grid.element);
  return {
    elements: [
      make(
        "section",
        { className: "panel editor" },
        row(playIt, undo, redo),
        verdict.element,
        bench,
        notice,
        verdict.route,
      ),
      side,
    ],
    shared: () => ({ draft: file.text }),
  };
}

export const designView: View = { title: "Design", build };
