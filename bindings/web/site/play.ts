// Play: roll through a level, against its optimum.
import { dieScene } from "../../../src/picture/page/die.js";
import { button, make, onKeys } from "../../../src/picture/page/dom.js";
import type { DieData } from "../../../src/picture/page/rolling.js";
import { DiepathError, type Move, moves as spelled, play, readLevel } from "../package/api.js";
import { call } from "../package/native.js";
import { Engine } from "./engine.js";
import { openButton, textOfFile } from "./files.js";
import { panel, row, sentence } from "./form.js";
import { GameBoard, MOVES } from "./game-board.js";
import { generator } from "./generator.js";
import { SAMPLES } from "./samples.js";
import type { Context, View } from "./view.js";

/** A link may hold any text, and every roll is drawn. */
const MOST_MOVES = 10_000;

function verdict(sum: bigint, best: bigint | null): string {
  if (best === null) return `Finished, with a score of ${sum}.`;
  return sum === best ? `Perfect! ${sum} is the optimum.` : `Finished with ${sum}. The optimum is ${best}: try again?`;
}

/** The library's message without its roll number, which is always the one just tried. */
const refusal = (error: unknown): string =>
  `That roll ${(error as Error).message.split("\n")[0].replace(/^roll \d+ /, "")}.`;

function build(context: Context): HTMLElement[] {
  const { link, signal, go } = context;
  const [solver, hinter, board] = [new Engine(context), new Engine(context), new GameBoard(signal, roll)];
  const [title, message] = [make("h2", { id: "title" }), make("p", { id: "message", role: "status" })];
  const [score, optimum] = [make("output", { id: "score" }), make("output", { id: "optimum" })];
  let [level, moves] = ["", ""];
  let data: DieData | null = null;
  let best: bigint | null = null;

  function say(text: string, tone = ""): void {
    [message.textContent, message.className] = [text, tone];
  }

  function show(played: string): void {
    if (!data) return;
    const { sum, finished } = play(level, played);
    hinter.cancel();
    const before = moves;
    moves = played;
    board.show(dieScene({ ...data, moves }), moves.length === before.length + 1);
    score.textContent = String(sum);
    if (finished) say(verdict(sum, best), "won");
    else say(moves ? "" : "Roll with the arrow keys, the buttons or a swipe.");
  }

  function moveTo(played: string): void {
    show(played);
    link.set({ level, moves });
  }

  function roll(move: Move): void {
    if (!data || moves.length >= MOST_MOVES || play(level, moves).finished) return;
    try {
      moveTo(moves + move);
    } catch (error) {
      say(refusal(error), "refused");
    }
  }

  async function hint(): Promise<void> {
    if (!data || play(level, moves).finished) return;
    try {
      const answer = await hinter.run("solve", level, { after: moves });
      const [next] = spelled(answer.route, moves.length);
      const outlook =
        answer.sum === best ? "The optimum is still in reach." : `The best score from here is ${answer.sum}.`;
      say(`Roll ${MOVES[next].name} ${MOVES[next].arrow}. ${outlook}`);
      board.suggest(next);
    } catch (error) {
      const isStuck = error instanceof DiepathError && error.kind === "no-route";
      say(isStuck ? "There is no way to finish from here. Undo, or restart." : sentence(error), "refused");
    }
  }

  async function findOptimum(): Promise<void> {
    [best, optimum.textContent] = [null, "…"];
    try {
      best = (await solver.run("solve", level, {})).sum;
      optimum.textContent = String(best);
      if (play(level, moves).finished) show(moves);
    } catch (error) {
      optimum.textContent = error instanceof DiepathError && error.kind === "no-route" ? "none" : "unknown";
      say(sentence(error), "refused");
    }
  }

  /** A text that is no level leaves the game as it was. */
  function load(text: string, played = ""): boolean {
    try {
      const { level: keys, warnings } = readLevel(text);
      data = JSON.parse(call((native) => native.level_scene(text)));
      level = text;
      title.textContent = keys.title ?? Object.keys(SAMPLES).find((name) => SAMPLES[name] === text) ?? "Level";
      samples.forEach((sample) => (sample.ariaPressed = String(SAMPLES[sample.name] === text)));
      show("");
      void findOptimum();
      if (warnings.length > 0) say(sentence(warnings.join("; ")), "refused");
      if (!/^[UDLR]*$/.test(played) || played.length > MOST_MOVES) throw new Error("the link's moves cannot be read");
      if (played) show(played);
      return true;
    } catch (error) {
      say(sentence(error), "refused");
      return false;
    }
  }

  function choose(text: string): void {
    if (load(text)) link.set({ level, moves });
    title.scrollIntoView({ block: "nearest" });
  }

  const samples = Object.entries(SAMPLES).map(([name, text]) => button(name, () => choose(text), { name }));
  const [undo, restart] = [(): void => moveTo(moves.slice(0, -1)), (): void => moveTo("")];
  onKeys({ z: undo, u: undo, Backspace: undo, r: restart, h: hint }, signal);
  const open = openButton(
    "Open a level",
    signal,
    ([file]) => void textOfFile(file).then(choose, (error) => say(sentence(error), "refused")),
  );
  load(link.get("level") || Object.values(SAMPLES)[0], link.get("moves"));

  const scores = make("p", { className: "scores" }, "Score ", score, " · Optimum ", optimum);
  const actions = row(
    button("Undo", undo, { title: "Z" }),
    button("Restart", restart, { title: "R" }),
    button("Hint", hint, { title: "H" }),
    hinter.element,
  );
  const controls = make("div", { className: "game-controls" }, message, board.pad, actions);
  return [
    make(
      "section",
      { className: "panel board" },
      make("div", { className: "headline" }, title, scores, solver.element),
      make("div", { className: "game" }, board.element, controls),
      board.legend,
    ),
    make(
      "div",
      { className: "side" },
      panel("Levels", row(...samples)),
      panel("A new level", generator(context, choose)),
      panel(
        "Your own",
        row(
          open,
          button("Edit this level", () => go("design", { draft: level })),
        ),
      ),
    ),
  ];
}

export const playView: View = { title: "Play", keys: ["level", "moves"], build };
