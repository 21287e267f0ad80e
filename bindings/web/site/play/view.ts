// Play: roll through a level, against its optimum.
import { button, make, onKeys } from "../../../../src/picture/page/dom.js";
import { type Answer, type Move, moves as spelled, play, readLevel } from "../../package/api.js";
import { callForJson } from "../../package/native.js";
import { Engine } from "../engine.js";
import { levelOpener } from "../files.js";
import { generator } from "../generator.js";
import { levelScene } from "../jobs.js";
import { complain, errorLine, folded, help, panel, row } from "../layout.js";
import { ShelfList } from "../shelf-list.js";
import { type LevelFile, shelve } from "../shelf.js";
import type { Context, Shown, View } from "../view.js";
import { brokenLink, counted, isNoRoute, sentence, worded, wordedWithPlace } from "../wording.js";
import { Briefing } from "./briefing.js";
import { GameBoard, MOVES } from "./game-board.js";
import { Game, MOST_MOVES } from "./game.js";
import { LevelList, isCampaignFinished, levelAfter } from "./level-list.js";
import { Lookout } from "./lookout.js";
import { keepScore, levelInHand } from "./progress.js";
import { CAMPAIGN, knownAs } from "./samples.js";

const HOW_TO_ROLL = "Tap a cell next to the die, or use the arrows.";
const LOST = "You cannot win from here.";

/** What the last of the moves did, or why it is illegal. */
const newsOf = (level: string, moves: string): string =>
  callForJson<string[]>((native) => native.news(level, moves)).join(" ");

function verdict(sum: bigint, rolls: number, best: Answer | null): string {
  const own = sum === BigInt(rolls) ? counted(rolls, "roll") : `${sum}, in ${counted(rolls, "roll")}`;
  if (!best) return `Finished with ${own}.`;
  return sum === best.sum
    ? `Perfect! ${own}. No route does better.`
    : `Finished with ${own}. The best is ${best.sum}: try again?`;
}

/** The game that was played last. One of the page's own levels comes back with its present lesson. */
function gameInHand(): Game {
  const level = levelInHand() ?? CAMPAIGN[0];
  const known = knownAs(level.text);
  try {
    return new Game(known?.name === level.name ? known : level);
  } catch {
    return new Game(CAMPAIGN[0]);
  }
}

/** The game that a link asks for, or else the one in hand, with anything that is wrong with the link. */
function firstGame({ link }: Context): { game: Game; doubt: string } {
  const [kept, text, moves] = [levelInHand(), link.get("level"), link.get("moves")];
  if (!text) return { game: gameInHand(), doubt: "" };
  try {
    const name = link.get("file") || (kept?.text === text ? kept.name : (knownAs(text)?.name ?? ""));
    const game = new Game({ name, text });
    if (!game.allows(moves)) return { game, doubt: "The link's moves cannot be played." };
    if (moves) game.restart(moves);
    return { game, doubt: "" };
  } catch (error) {
    return { game: gameInHand(), doubt: brokenLink(error) };
  }
}

function build(context: Context): Shown {
  const { link, signal, go } = context;
  const [solver, hinter, lookout] = [new Engine(context), new Engine(context), new Lookout(context)];
  const [board, briefing, levels] = [new GameBoard(signal, roll), new Briefing(), new LevelList(signal, choose)];
  const [message, unopened] = [make("p", { id: "message", role: "status" }), errorLine("error-file")];
  const [score, optimum] = [make("output", { id: "score" }), make("output", { id: "optimum" })];
  const first = firstGame(context);
  let { game } = first;
  let best: Answer | null = null;
  const isFinished = (): boolean => play(game.level.text, game.moves).finished;

  /** A player who is lost is reminded of it, whatever else is said. */
  function say(text: string, tone = ""): void {
    const wayBack = lookout.wayBack(game);
    [message.textContent, message.className] = wayBack === null ? [text, tone] : [`${text} ${LOST}`.trim(), "refused"];
    rewind.hidden = wayBack === null;
    rewind.textContent = `Back ${counted(game.moves.length - (wayBack?.length ?? 0), "roll")}`;
  }

  function show(isNewRoll = false): void {
    const { level, moves } = game;
    const [{ sum, finished }, data] = [play(level.text, moves), levelScene(level.text, moves)];
    hinter.cancel();
    lookout.cancel();
    board.show(data, isNewRoll);
    if (data.standing) briefing.showStanding(data.standing);
    score.textContent = String(sum);
    if (finished) celebrate(sum);
    else say(moves ? newsOf(level.text, moves) : game.isRestarted ? "Undo takes back the restart." : HOW_TO_ROLL);
    next.hidden = !(finished && levelAfter(level));
    levels.show(level);
    if (best && !finished) watch();
  }

  const watch = (): void => void lookout.watch(game, () => say(message.textContent));

  function celebrate(sum: bigint): void {
    const known = knownAs(game.level.text);
    if (best && known) keepScore(known.name, { sum: String(sum), optimum: String(best.sum) });
    const crown = known && CAMPAIGN.includes(known) && isCampaignFinished() ? " You have finished the campaign!" : "";
    say(verdict(sum, game.moves.length, best) + crown, "won");
  }

  function roll(move: Move): void {
    const moves = game.moves + move;
    if (isFinished()) return;
    if (moves.length > MOST_MOVES) return say(`A game has at most ${MOST_MOVES} rolls. Undo, or restart.`, "refused");
    if (!game.allows(moves)) return say(newsOf(game.level.text, moves), "refused");
    game.goTo(moves);
    show(true);
  }

  async function hint(): Promise<void> {
    if (isFinished()) return;
    if (lookout.wayBack(game) !== null) return say("");
    try {
      const answer = await hinter.run("solve", game.level.text, { after: game.moves });
      const [move] = spelled(answer.route, game.moves.length);
      const outlook =
        answer.sum === best?.sum ? "The best score is still in reach." : `The best score from here is ${answer.sum}.`;
      say(`Roll ${MOVES[move].name} ${MOVES[move].arrow}. ${outlook}`);
      board.suggest(move);
    } catch (error) {
      if (!isNoRoute(error)) say(worded(error), "refused");
      else say(lookout.wayBack(game) === null ? "No roll leads to a win." : "", "refused");
    }
  }

  async function findBest(): Promise<void> {
    [best, optimum.textContent] = [null, "…"];
    try {
      best = await solver.run("solve", game.level.text, {});
      optimum.textContent = String(best.sum);
      if (isFinished()) show();
      else watch();
    } catch (error) {
      optimum.textContent = isNoRoute(error) ? "none" : "unknown";
      say(isNoRoute(error) ? "This level cannot be won." : worded(error), "refused");
    }
  }

  function begin(doubt = ""): void {
    const { level } = game;
    if (!knownAs(level.text)) shelve(level);
    unopened.textContent = "";
    briefing.showLevel(level);
    board.stage.resetZoom();
    void findBest();
    show();
    const doubts = [doubt, ...readLevel(level.text).warnings.map(sentence)].join(" ").trim();
    if (doubts) say(doubts, "refused");
  }

  /** A text that is no level leaves the game as it was. */
  function choose(level: LevelFile): void {
    try {
      game = new Game(level);
    } catch (error) {
      return complain(unopened, `That level cannot be played. ${wordedWithPlace(error)}`);
    }
    if (link.get("level") !== level.text) link.visit({ level: level.text });
    begin();
    board.focus();
    scrollTo(0, 0);
  }

  const after = (change: () => void) => (): void => {
    change();
    show();
  };
  const [undo, restart] = [after(() => game.undo()), after(() => game.restart())];
  const goBack = after(() => game.goTo(lookout.wayBack(game) ?? game.moves));
  const onward = (): void => void (next.hidden || choose(levelAfter(game.level) ?? game.level));
  const next = button("Next level", onward, { className: "primary", title: "N", hidden: true });
  const rewind = button("", goBack, { id: "rewind", className: "primary", title: "To where you could still win (B)" });
  onKeys({ z: undo, u: undo, Backspace: undo, r: restart, h: hint, n: onward, b: goBack }, signal);
  begin(first.doubt);
  // The moves are a solution in the making, so they stay out of the address, which people share.
  link.set({ level: game.level.text, moves: "", file: "" });

  const scores = make("p", { className: "scores" }, "You ", score, " · Best ", optimum);
  const actions = row(
    button("Undo", undo, { title: "Z" }),
    button("Restart", restart, { title: "R" }),
    button("Hint", hint, { title: "H" }),
    next,
    rewind,
  );
  const own = row(
    levelOpener(signal, choose, (error) => complain(unopened, worded(error))),
    button("Edit this level", () => go("design", { draft: game.level.text, file: game.level.name })),
  );
  const maker = generator(
    context,
    () => game.level.text,
    (text) => choose({ name: "", text }),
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
          "What the marks mean",
          board.legend,
          board.readings,
          help("Z undoes, R restarts, H hints, and N goes to the next level."),
        ),
        levels.campaign,
        levels.samples,
        folded("A new level", maker),
        panel("Your levels", own, unopened, new ShelfList(signal, choose).element),
      ),
    ],
    shared: () => ({ level: game.level.text }),
  };
}

export const playView: View = { title: "Play", build };
