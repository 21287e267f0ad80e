// Play: roll through a level, against its optimum.
import { button, make, onKeys } from "../../../../src/picture/page/dom.js";
import { type Answer, type Move, moves as spelled, play, readLevel } from "../../package/api.js";
import { Engine } from "../engine.js";
import { levelOpener } from "../files.js";
import { generator } from "../generator.js";
import { levelScene } from "../jobs.js";
import { folded, help, panel, row } from "../layout.js";
import { type LevelFile, ShelfList, shelve } from "../shelf.js";
import type { Context, Shown, View } from "../view.js";
import { counted, inPlainWords, isNoRoute, sentence, worded, wordedWithPlace } from "../wording.js";
import { Briefing } from "./briefing.js";
import { GameBoard, MOVES } from "./game-board.js";
import { LevelList } from "./level-list.js";
import { type Game, gameInHand, keepGame, keepScore } from "./progress.js";
import { CAMPAIGN, builtIn } from "./samples.js";

/** A link may hold any text, and every roll is drawn. */
const MOST_MOVES = 10_000;
const HOW_TO_ROLL = "Tap a cell next to the die, swipe, or use the arrow keys.";

function verdict(sum: bigint, rolls: number, best: Answer | null): string {
  const own = sum === BigInt(rolls) ? counted(rolls, "roll") : `${sum}, in ${counted(rolls, "roll")}`;
  if (!best) return `Finished with ${own}.`;
  return sum === best.sum
    ? `Perfect! ${own}. No route does better.`
    : `Finished with ${own}. The best is ${best.sum}: try again?`;
}

/** The game that a link asks for, or else the one in hand. A link to that same level resumes it. */
function firstGame({ link }: Context): Game {
  const [kept, text] = [gameInHand(), link.get("level")];
  if (!text) return kept ?? { ...CAMPAIGN[0], moves: "" };
  const moves = link.has("moves") || kept?.text !== text ? link.get("moves") : kept.moves;
  return { name: builtIn(text)?.name ?? (link.get("file") || (kept?.text === text ? kept.name : "")), text, moves };
}

function build(context: Context): Shown {
  const { link, signal, go } = context;
  const [solver, hinter, board] = [new Engine(context), new Engine(context), new GameBoard(signal, roll)];
  const [briefing, levels, shelf] = [new Briefing(), new LevelList(choose), new ShelfList(choose)];
  const message = make("p", { id: "message", role: "status" });
  const [score, optimum] = [make("output", { id: "score" }), make("output", { id: "optimum" })];
  let game: Game = { ...CAMPAIGN[0], moves: "" };
  let best: Answer | null = null;
  const following = (): LevelFile | undefined => CAMPAIGN.find((_, index) => CAMPAIGN[index - 1]?.text === game.text);
  const isFinished = (): boolean => play(game.text, game.moves).finished;

  function say(text: string, tone = ""): void {
    [message.textContent, message.className] = [text, tone];
  }

  function show(moves: string): void {
    const [{ sum, finished }, data] = [play(game.text, moves), levelScene(game.text, moves)];
    hinter.cancel();
    board.show(data, moves.length === game.moves.length + 1);
    keepGame((game = { ...game, moves }));
    if (data.standing) briefing.showStanding(data.standing);
    [score.textContent, next.hidden] = [String(sum), !(finished && following())];
    if (finished) say(verdict(sum, moves.length, best), "won");
    else say(data.standing?.event ? sentence(data.standing.event) : moves ? "" : HOW_TO_ROLL);
    if (finished && best && builtIn(game.text)) keepScore(game.name, { sum: String(sum), optimum: String(best.sum) });
    levels.show(game.text);
  }

  function roll(move: Move): void {
    if (game.moves.length >= MOST_MOVES || isFinished()) return;
    const { reason } = play(game.text, game.moves + move, { lenient: true });
    // The reason names the roll, which is always the one just tried.
    if (reason) say(`That roll ${inPlainWords(reason.replace(/^roll \d+ | \([UDLR] to [^)]*\)$/g, ""))}.`, "refused");
    else show(game.moves + move);
  }

  async function hint(): Promise<void> {
    if (isFinished()) return;
    try {
      const answer = await hinter.run("solve", game.text, { after: game.moves });
      const [move] = spelled(answer.route, game.moves.length);
      const outlook =
        answer.sum === best?.sum ? "The best score is still in reach." : `The best score from here is ${answer.sum}.`;
      say(`Roll ${MOVES[move].name} ${MOVES[move].arrow}. ${outlook}`);
      board.suggest(move);
    } catch (error) {
      say(isNoRoute(error) ? "There is no way to finish from here. Undo, or restart." : worded(error), "refused");
    }
  }

  async function findBest(): Promise<void> {
    optimum.textContent = "…";
    try {
      best = await solver.run("solve", game.text, {});
      optimum.textContent = String(best.sum);
      if (isFinished()) show(game.moves);
    } catch (error) {
      optimum.textContent = isNoRoute(error) ? "none" : "unknown";
      say(worded(error), "refused");
    }
  }

  /** A text that is no level leaves the game as it was. */
  function load({ name, text, moves }: Game): boolean {
    try {
      play(text, "");
    } catch (error) {
      say(`That level cannot be played. ${wordedWithPlace(error)}`, "refused");
      return false;
    }
    [game, best] = [{ name, text, moves: "" }, null];
    if (!builtIn(text)) shelve(game);
    briefing.showLevel(game);
    shelf.show();
    const isPlayable =
      /^[UDLR]*$/.test(moves) && moves.length <= MOST_MOVES && play(text, moves, { lenient: true }).legal;
    show(isPlayable ? moves : "");
    const doubts = [...readLevel(text).warnings, ...(isPlayable ? [] : ["the link's moves cannot be played"])];
    if (doubts.length > 0) say(doubts.map(sentence).join(" "), "refused");
    void findBest();
    return true;
  }

  function choose(level: LevelFile): void {
    if (load({ ...level, moves: "" })) link.visit({ level: level.text });
    scrollTo(0, 0);
  }

  const onward = (): void => void (next.hidden || choose(following() ?? game));
  const next = button("Next level", onward, { className: "primary", title: "N", hidden: true });
  const [undo, restart] = [(): void => show(game.moves.slice(0, -1)), (): void => show("")];
  onKeys({ z: undo, u: undo, Backspace: undo, r: restart, h: hint, n: onward }, signal);
  const asked = firstGame(context);
  if (!load(asked)) {
    const complaint = message.textContent ?? "";
    [gameInHand() ?? game, game].some(load);
    say(complaint, "refused");
  }
  // The moves are a solution in the making, so they stay out of the address, which people share.
  link.set({ level: link.has("level") ? asked.text : game.text, moves: "", file: "" });

  const scores = make("p", { className: "scores" }, "You ", score, " · Best ", optimum);
  const actions = row(
    button("Undo", undo, { title: "Z" }),
    button("Restart", restart, { title: "R" }),
    button("Hint", hint, { title: "H" }),
    next,
  );
  const own = row(
    levelOpener(signal, choose, (error) => say(worded(error), "refused")),
    button("Edit this level", () => go("design", { draft: game.text, file: game.name })),
  );
  return {
    elements: [
      make(
        "section",
        { className: "panel board" },
        make("div", { className: "headline" }, briefing.title, scores, solver.element, hinter.element),
        briefing.element,
        board.stage.element,
        make("div", { className: "game-controls" }, message, board.net, board.pad, actions),
      ),
      make(
        "div",
        { className: "side" },
        panel(
          "The rules",
          board.legend,
          board.readings,
          help("Z undoes, R restarts, H hints, and N goes to the next level."),
        ),
        levels.campaign,
        levels.samples,
        folded(
          "A new level",
          generator(
            context,
            () => game.text,
            (text) => choose({ name: "", text }),
          ),
        ),
        panel("Your levels", own, shelf.element),
      ),
    ],
    shared: () => ({ level: game.text }),
  };
}

export const playView: View = { title: "Play", build };
