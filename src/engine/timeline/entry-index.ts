import { rulesOf } from '../commands/command.js';
import type { GameRules } from '../game-rules.js';
import { allEventsOf, type Entry } from './entry.js';
import { placeOf } from './entry-id.js';
import { addTo, type Runs } from './runs.js';

/** Whom or what a reader asks about. */
export interface Subject {
  readonly fight?: string;
  readonly character?: string;
}

/** Stands for anyone at all. */
const UNKNOWN = '';

/**
 * For each fight and character, the places at which any version of any entry has concerned it. It only ever grows, and an
 * entry keeps its place, so it holds for every timeline that a campaign has had. It says where to look, and a reader
 * still tests each entry there.
 */
export class EntryIndex {
  private readonly fights = new Map<string, Runs>();
  private readonly characters = new Map<string, Runs>();
  private runsAdded = 0;

  /** How many runs there are beyond the first of each fight and character. */
  get furtherRuns(): number {
    return this.runsAdded;
  }

  add(game: GameRules, entry: Entry): void {
    const { fights, characters } = this;
    const { id, pins, command } = entry;
    const place = placeOf(id);
    const events = allEventsOf(entry);
    this.note(fights, pins.fight?.[0] ?? pins.during, place);
    for (const { fight } of events) this.note(fights, fight, place);
    try {
      for (const named of rulesOf(game.commands, command).characters(command.input))
        this.note(characters, named, place);
      for (const event of events)
        for (const named of game.events.charactersIn(event)) this.note(characters, named, place);
    } catch {
      // History loads by its events alone, even if the game no longer knows the command.
      this.note(characters, UNKNOWN, place);
    }
  }

  /** Where the entries on a subject are. Nothing, if they may be anywhere. */
  placesOf({ fight, character }: Subject): Readonly<Runs> | undefined {
    if (fight !== undefined) return this.fights.get(fight) ?? [];
    if (character === undefined || this.characters.has(UNKNOWN)) return undefined;
    return this.characters.get(character) ?? [];
  }

  private note(index: Map<string, Runs>, id: string | undefined, place: number): void {
    if (id === undefined) return;
    const runs = index.get(id);
    if (!runs) {
      index.set(id, [place, place]);
      return;
    }
    const { length } = runs;
    addTo(runs, place);
    if (runs.length > length) this.runsAdded++;
  }
}
