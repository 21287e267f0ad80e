// A level's tiles, each as it is at some step of a replay.

/**
 * @typedef {import("./die-painter.js").DiePainter} DiePainter
 * @typedef {import("./rolling.js").Tiles} Tiles
 */

/** In hexadecimal, after a colour: how strongly a tile tints the floor. */
const TINTS = { fresh: "66", spent: "1f" };

export class TileFloor {
  #tiles;
  /** @type {Map<string, number>} The step at which each cell is used up. */
  #usedUpAt = new Map();

  #isGame;

  /** @param {Tiles} tiles @param {boolean} isGame A player is not shown the symbols and flags of the level's file. */
  constructor(tiles, isGame) {
    this.#tiles = tiles;
    this.#isGame = isGame;
    tiles.steps.forEach(({ usedUp }, step) => usedUp.forEach((place) => this.#usedUpAt.set(place, step)));
  }

  /** @param {string} place */
  has(place) {
    return place in this.#tiles.cells;
  }

  /** @param {string} place @param {number} step */
  #stateOf(place, step) {
    const number = this.#tiles.cells[place];
    const isUsedUp = (this.#usedUpAt.get(place) ?? Infinity) <= step;
    return { kind: this.#tiles.kinds[number], isUsedUp, isShut: this.#tiles.steps[step].shut.includes(number) };
  }

  /**
   * A hole opens, and a gate's bars come and go, during the roll that causes it.
   * @param {DiePainter} painter @param {string} place @param {number} step @param {number} share
   */
  tint(painter, place, step, share) {
    if (!this.has(place)) return;
    const [now, next] = [this.#stateOf(place, step), this.#stateOf(place, Math.ceil(step + share))];
    /** @type {(state: "isUsedUp" | "isShut") => number} From 0 to 1. */
    const extent = (state) => Number(now[state]) * (1 - share) + Number(next[state]) * share;
    const [{ colour, pen }, { kind }] = [painter.view, now];
    painter.square(kind.colour + (now.isUsedUp ? TINTS.spent : TINTS.fresh), "transparent", 2, 48);
    if (kind.crumbles) painter.square(colour("hole"), "transparent", 2, 46 * extent("isUsedUp"));
    if (extent("isShut") === 0) return;
    pen.globalAlpha = extent("isShut");
    painter.square("transparent", colour("ink"), 7, 44);
    pen.globalAlpha = 1;
  }

  /**
   * A label that the cell demands takes the glyph's place. Both make way for a note at the back of the cell.
   * @param {DiePainter} painter @param {string} place @param {number} step @param {number} demand
   * @param {boolean} hasNote
   */
  write(painter, place, step, demand, hasNote) {
    const { kind, isUsedUp } = this.#stateOf(place, step);
    if (isUsedUp && kind.crumbles) return;
    const [ink, name] = [isUsedUp ? "faint" : "ink", kind.name.replace(/ (floor|cell)\b/, "")];
    painter.inscribe(demand >= 0 ? demand : kind.glyph, hasNote ? 34 : 46, hasNote ? 4 : -12, ink);
    painter.inscribe(this.#isGame ? name : `${kind.symbol} ${name}`, 21, hasNote ? 33 : 27, ink);
  }

  /** @param {number} step @returns {Record<string, string>} */
  readings(step) {
    return this.#tiles.hasFlags && !this.#isGame
      ? { flags: this.#tiles.steps[step].flags.join(", ") || "none on" }
      : {};
  }

  /** @returns {import("./stage.js").KeyEntry[]} */
  key() {
    const [kinds, { steps }] = [Object.values(this.#tiles.kinds), this.#tiles];
    const states = [
      { shown: kinds.some(({ crumbles }) => crumbles), colour: "var(--hole)", text: "crumbled" },
      {
        shown: steps.some(({ shut }) => shut.length > 0),
        colour: "var(--ink)",
        shape: "frame",
        text: "shut or locked",
      },
    ];
    const named = kinds.map(({ colour, glyph, symbol, name }) => ({
      colour,
      text: `${glyph} ${this.#isGame ? "" : `${symbol}: `}${name}`,
    }));
    return [...named, ...states.filter(({ shown }) => shown)];
  }
}
