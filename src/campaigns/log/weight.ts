import type { Entry } from '../../engine/timeline/entry.js';
import { placeOf } from '../../engine/timeline/entry-id.js';
import type { EntryIndex } from '../../engine/timeline/entry-index.js';
import type { Timeline } from '../../engine/timeline/timeline.js';
import { entriesIn } from './record.js';
import type { LoggedRecord } from './records.js';

/* Estimates of memory, in bytes. `bench/cache.js` compares them with the heap. */

export const EMPTY_CAMPAIGN = 8192;

const AN_ENTRY = 110;
const A_RUN = 24;
const A_KEY = 90;
const A_REWRITE = 500;
/** The member as it left them, which the feed tells of. */
const A_ROSTER_RECORD = 400;
const A_POINTER = 15;
const A_CHARACTER = 1400;
const A_FIGHTER = 500;
const A_SHARE_OF_A_CHECKPOINT = 50;
/** A smaller entry has no text to speak of, and is not looked into. */
const LARGEST_WITHOUT_TEXT = 1024;

/** What an entry starts has about one event for each who takes part. */
const fightersIn = ({ pins, events }: Entry): number =>
  pins.fight ? 0 : events.filter((event) => 'fight' in event).length;

/** Text, such as a sheet's notes, lives on in the state, at up to two bytes a character. A move's goes with its turn. */
const weightOfText = ({ pins, command }: Entry): number =>
  pins.turn === undefined ? 2 * JSON.stringify(command.input).length : 0;

/** What a campaign holds for good because of one record. */
export function weightOfRecord({ record, revision, bytes }: LoggedRecord): number {
  const key = record.credentials?.idempotencyKey;
  const entries = entriesIn(record);
  const share = bytes / Math.max(1, entries.length);
  const ofEntry = (entry: Entry): number =>
    AN_ENTRY + A_FIGHTER * fightersIn(entry) + (share > LARGEST_WITHOUT_TEXT ? weightOfText(entry) : 0);
  const own = entries.reduce((sum, entry) => sum + ofEntry(entry), key === undefined ? 0 : A_KEY + key.length);
  if (record.type === 'Played') return own;
  if (record.type !== 'Rewritten') return own + A_ROSTER_RECORD + 2 * bytes;
  // The timeline that it replaced is kept, from the first edit on.
  const depth = record.rewrite.edits.reduce((most, { entry }) => Math.max(most, revision - placeOf(entry)), 0);
  return Math.ceil(own + A_REWRITE + depth * A_POINTER);
}

/** The state and the checkpoints of a folded timeline. */
export const weightOfFold = ({ game, state, length }: Timeline): number =>
  A_CHARACTER * game.cast(state).size + A_SHARE_OF_A_CHECKPOINT * length;

/** A list of slots that are another's. */
export const weightOfSlots = (length: number): number => A_POINTER * length;

/** Each fight and character has one run, which is counted with them. */
export const weightOfIndex = ({ furtherRuns }: EntryIndex): number => A_RUN * furtherRuns;

/** A parsed record in the cache of records. */
export const weightOfParsed = ({ bytes }: LoggedRecord): number => 3 * bytes + 200;
