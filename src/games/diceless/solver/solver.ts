import { dicelessEvents } from '../event-book.js';
import type { DicelessEvent } from '../events.js';
import { awaitedIn } from '../fight/awaiting.js';
import { fighterIn, standingIn } from '../fight/fight.js';
import type { Option } from '../fight/option.js';
import type { DicelessState } from '../state.js';
import type { Duel } from './duels.js';
import { movesOf, tryOut } from './moves.js';
import { positionKey } from './position-key.js';
import { type Budget, type PositionValue, Search } from './search.js';

export interface LineMove {
  readonly character: string;
  readonly turn: number;
  readonly command: Option['command'];
  readonly input: Option['input'];
  /** The move, and all that follows from it before the next. */
  readonly text: string;
}

export interface RatedMove extends LineMove {
  readonly result: 'WIN' | 'DRAW' | 'LOSS';
  readonly turns: number | null;
  readonly isBest: boolean;
}

export interface DuelResult {
  readonly winner: string | null;
  readonly turns: number | null;
}

export interface Line {
  readonly line: readonly LineMove[];
  readonly isStandOff: boolean;
}

function told(state: DicelessState, { command, input }: Option, events: readonly DicelessEvent[]): LineMove {
  const text = dicelessEvents.narrate(events, (id) => state.characters.get(id).sheet.name);
  return { character: input.character, turn: input.turn ?? 0, command, input, text };
}

/** Answers questions about one duel. Each builds on the positions that the others have searched. */
export class Solver {
  private readonly search: Search;

  constructor(
    private readonly duel: Duel,
    budget: Budget,
  ) {
    this.search = new Search(duel.state.fights.get(duel.fight), budget);
  }

  get positions(): number {
    return this.search.positions;
  }

  /** Which character wins, and in how many turns. */
  async verdict(): Promise<DuelResult> {
    const { state, fight } = this.duel;
    const { winner, turns } = await this.search.valueOf(state);
    const fighter = standingIn(state.fights.get(fight)).find(({ side }) => side === winner);
    return { winner: fighter?.character ?? null, turns };
  }

  /** Best play by both, to the end of the fight or until a position comes round again. */
  async line(): Promise<Line> {
    const [line, reached] = [new Array<LineMove>(), new Set<string | undefined>()];
    for (let { state } = this.duel; ;) {
      const fight = state.fights.get(this.duel.fight);
      if (fight.phase === 'OVER') return { line, isStandOff: false };
      const key = positionKey(state, fight);
      if (key !== undefined && reached.has(key)) return { line, isStandOff: true };
      reached.add(key);
      const option = await this.bestMove(state, awaitedIn(state, fight)[0] ?? '');
      const draft = tryOut(state, option);
      line.push(told(state, option, draft.events));
      state = draft.state;
    }
  }

  /** Each legal move of a character whom the duel awaits, with its value for them. The best come first. */
  async moves(character: string): Promise<RatedMove[]> {
    const { state } = this.duel;
    const side = this.sideOf(character);
    const rated = [];
    for (const option of movesOf(state, character)) {
      const { winner, turns } = await this.search.valueOf(state, option);
      const result = winner === null ? 'DRAW' : winner === side ? 'WIN' : 'LOSS';
      const merit = { WIN: 1, DRAW: 0, LOSS: -1 }[result] / (turns ?? 1);
      rated.push({ merit, move: { ...told(state, option, tryOut(state, option).events), result, turns } as const });
    }
    rated.sort((a, b) => b.merit - a.merit);
    const best = rated[0]?.merit;
    return rated.map(({ merit, move }) => ({ ...move, isBest: merit === best }));
  }

  private async bestMove(state: DicelessState, mover: string): Promise<Option> {
    const value = await this.search.valueOf(state);
    for (const option of movesOf(state, mover)) if (await this.keeps(value, state, option)) return option;
    throw new Error('No move keeps the value of a position.');
  }

  /** No move can better a position's value, so it is enough that it is no worse for whoever makes it. */
  private async keeps({ winner, turns }: PositionValue, state: DicelessState, option: Option): Promise<boolean> {
    const side = this.sideOf(option.input.character);
    if (winner === side) return this.search.canWin(state, option, winner, turns ?? undefined);
    const rival = state.fights.get(this.duel.fight).sides.find((other) => other !== side) ?? '';
    return !(await this.search.canWin(state, option, rival, turns === null ? undefined : turns - 1));
  }

  private sideOf(character: string): string | undefined {
    return fighterIn(this.duel.state.fights.get(this.duel.fight), character)?.side;
  }
}
