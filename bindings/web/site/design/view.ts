// Design: paint a level, and see at once whether it is a good puzzle.
import { button, make } from "../../../../src/picture/page/dom.js";
import { readLevel } from "../../package/api.js";
import { levelOpener, save } from "../files.js";
import { generator } from "../generator.js";
import { clearErrorsIn, complain, errorLine, folded, panel, row } from "../layout.js";
import { SAMPLES } from "../play/samples.js";
import { ShelfList } from "../shelf-list.js";
import type { LevelFile } from "../shelf.js";
import type { Context, Shown, View } from "../view.js";
import { brokenLink, sentence, worded, wordedWithPlace } from "../wording.js";
import { draftOf, isLevelText, tileLooks, writtenOver } from "./draft.js";
import type { Edit, Rewrite } from "./edit.js";
import { EditorGrid } from "./editor-grid.js";
import { BLANK, DraftHistory } from "./history.js";
import { LegendEditor } from "./legend-editor.js";
import { RuleForm } from "./rule-form.js";
import { Tools } from "./tools.js";
import { Verdict } from "./verdict.js";

/** The name that it came with. A maze that has gained rules is a level, and its file must say so. */
function fileName({ name, text }: LevelFile, title: string): string {
  const stem = name.replace(/\.[^.]*$/, "") || title.replace(/[^\p{L}\p{N}]+/gu, "-") || "level";
  return isLevelText(text) ? `${stem}.toml` : name || `${stem}.txt`;
}

/** Ctrl-Z undoes, and Ctrl-Y or Ctrl-Shift-Z redoes; on a Mac, with Command. A text box keeps them for its typing. */
function onUndoKeys(signal: AbortSignal, move: (by: number) => void): void {
  const listener = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["y", "z"].includes(key)) return;
    if (event.target instanceof HTMLInputElement && event.target.type === "text") return;
    event.preventDefault();
    move(key === "y" || event.shiftKey ? 1 : -1);
  };
  addEventListener("keydown", listener, { signal });
}

function build(context: Context): Shown {
  const { link, signal, go } = context;
  const [history, verdict] = [new DraftHistory(SAMPLES.Errands), new Verdict(context)];
  const [notice, unopened] = [errorLine("notice"), errorLine("error-file")];
  const warnings = make("p", { id: "warnings", className: "refused", role: "status" });
  const clearErrors = (): void => [editor, side].forEach(clearErrorsIn);

  function show(): void {
    const { name, text } = history.current;
    // Without storage, the address is all that can carry the draft over a reload.
    link.set(history.isSaved ? { draft: "", file: "" } : { draft: text, file: name });
    [undo.ariaDisabled, redo.ariaDisabled] = [String(!history.canMove(-1)), String(!history.canMove(1))];
    try {
      showDraft(text);
    } catch (error) {
      notice.textContent = `This stored draft cannot be edited here, but Save gives its file. ${wordedWithPlace(error)}`;
    }
  }

  function showDraft(text: string): void {
    const [draft, looks] = [draftOf(text), tileLooks(text)];
    warnings.textContent = readLevel(text).warnings.map(sentence).join(" ");
    rules.show(draft);
    legend.show(draft, looks);
    tools.show(looks);
    grid.show(draft, looks, []);
    verdict
      .judge(text, draft.grid.length, (route) => grid.show(draft, looks, route))
      .catch((error) => rules.form.blame(error));
  }

  const rewrite: Rewrite = (change, { gesture, refuse = (words: string) => complain(notice, words) } = {}) => {
    clearErrors();
    try {
      const { text } = history.current;
      const changed = change(text);
      // A drag comes here for each cell, and most leave the level as it is.
      if (changed === text && gesture) return true;
      if (changed !== text) history.edit(changed, gesture);
    } catch (error) {
      refuse(`Not changed. ${worded(error)}`);
      return false;
    }
    show();
    return true;
  };

  const edit: Edit = (change, origin) =>
    rewrite((text) => {
      const draft = draftOf(text);
      change(draft);
      return writtenOver(draft, text, history.original.text);
    }, origin);

  function replace(level: LevelFile): void {
    clearErrors();
    try {
      draftOf(level.text);
    } catch (error) {
      return complain(unopened, `That level cannot be edited. ${wordedWithPlace(error)}`);
    }
    history.replace(level);
    show();
    grid.focus();
    scrollTo(0, 0);
  }

  function move(by: number): void {
    clearErrors();
    history.move(by);
    show();
  }

  function playIt(): void {
    history.keepCurrent();
    go("play", { level: history.current.text, file: history.current.name });
  }

  const [rules, tools] = [new RuleForm(edit), new Tools(edit)];
  const [grid, legend] = [new EditorGrid(tools), new LegendEditor(edit, rewrite, (symbol) => tools.pickTile(symbol))];
  const [undo, redo] = [
    button("Undo", () => move(-1), { title: "Ctrl-Z" }),
    button("Redo", () => move(1), { title: "Ctrl-Y" }),
  ];
  onUndoKeys(signal, move);
  const files = row(
    button("New", () => replace(BLANK)),
    levelOpener(signal, replace, (error) => complain(unopened, worded(error))),
    button("Save", () => save(fileName(history.current, rules.form.get("title")), history.current.text)),
  );
  const maker = generator(
    context,
    () => history.current.text,
    (text) => replace({ name: "", text }),
  );
  const editor = make(
    "section",
    { className: "panel editor" },
    row(button("Play it", playIt, { className: "primary" }), undo, redo),
    verdict.element,
    warnings,
    notice,
    make("div", { className: "bench" }, tools.element, grid.element),
    verdict.route,
  );
  const side = make(
    "div",
    { className: "side" },
    panel("Level", rules.shape, files, unopened),
    ...rules.rules,
    legend.element,
    folded("Generate", maker),
    folded("Your levels", new ShelfList(signal, replace).element),
  );

  try {
    if (link.has("draft") && draftOf(link.get("draft")))
      history.replace({ name: link.get("file"), text: link.get("draft") });
  } catch (error) {
    notice.textContent = brokenLink(error);
  }
  show();
  return { elements: [editor, side], shared: () => ({ draft: history.current.text }) };
}

export const designView: View = { title: "Design", build };
