/** A pack's sketches and notes, and which of them belongs to a find in a game. */
import { ask } from "../engine/bridge.ts";
import type { Card } from "../engine/types.ts";
import { deletedGames } from "../store/deleted.ts";
import { games } from "../store/games.ts";
import { savesOf } from "../store/placing.ts";
import { allSketches, essence, isBlank, keepSketch, type Sketch } from "../store/sketches.ts";
import { openSketchpad } from "./sketchpad.ts";

export class Notebook {
  readonly #pack: string;
  readonly #sketches: Sketch[];
  /** How many actions each other game shares with the one in hand. */
  #shared: Record<string, number> = {};

  static async open(pack: string): Promise<Notebook> {
    return new Notebook(
      pack,
      (await allSketches()).filter((sketch) => sketch.pack === pack),
    );
  }

  constructor(pack: string, sketches: Sketch[]) {
    this.#pack = pack;
    this.#sketches = sketches;
  }

  /** So that a branch has the sketches of the turns that it shares. */
  async follow(save: string): Promise<this> {
    const drawnIn = new Set(this.#sketches.map(({ game }) => game));
    const others = [...games.all(), ...(await deletedGames())].filter(([id]) => drawnIn.has(id));
    this.#shared = await ask("lineage.shared", { save, others: savesOf(others) });
    return this;
  }

  of(card: Card): Sketch[] {
    return this.#sketches.filter((sketch) => sketch.card === card.id && !isBlank(sketch));
  }

  /** For a card that was met after so many actions. It is blank if none has been made. */
  in(game: string, card: Card, actions: number): Sketch {
    const all = this.of(card);
    const blank = { game, pack: this.#pack, card: card.id, note: "", strokes: [] };
    return (
      all.find((sketch) => sketch.game === game) ??
      all.find((sketch) => (this.#shared[sketch.game] ?? -1) >= actions) ?? {
        ...blank,
        updated: 0,
        replaces: [],
      }
    );
  }

  edit(card: Card, sketch: Sketch): void {
    const replaces = [...new Set([...sketch.replaces, essence(sketch)])];
    if (!this.#sketches.includes(sketch)) this.#sketches.push(sketch);
    openSketchpad(card, sketch, (changes) => {
      Object.assign(sketch, changes, { replaces, updated: Date.now() });
      return keepSketch({ ...sketch });
    });
  }
}
