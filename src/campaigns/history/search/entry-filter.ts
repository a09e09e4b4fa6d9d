import { closest } from 'fastest-levenshtein';
import { invalid, notFound } from '../../../engine/errors.js';
import { Id, optional, Text } from '../../../engine/input/fields.js';
import { Parameters } from '../../../engine/input/input-class.js';
import { present } from '../../../engine/lists.js';
import { nightNamed } from '../../play/nights.js';
import type { EntryView } from '../../reading/entry-view.js';
import type { Reading } from '../../reading/reading.js';
import { textsShown } from './texts-shown.js';
import { holdsAll, termsOf } from './words.js';

@Parameters()
export class EntryFilter {
  @Text(
    'Only entries that show the viewer each of these words, or a word that begins so, in any case and with or without accents. Quotes make a phrase.',
    optional,
  )
  search?: string;

  @Id('Only the entries that the viewer can tell this member gave.', optional)
  author?: string;

  @Id('Only the entries that were played during this game night.', optional)
  gameNight?: string;

  @Text('Only entries that show the viewer an event of one of these types, such as HitLanded.', {
    optional: true,
    list: { min: 1, max: 200 },
  })
  eventTypes?: string[];
}

type Bounds = readonly [from: number, to: number];

/** A night is a stretch of the timeline, so it is found without looking through any entry. */
export function duringNight(reading: Reading, [from, to]: Bounds, gameNight: string | undefined): Bounds {
  if (gameNight === undefined) return [from, to];
  const { openedRevision, closedRevision } = nightNamed(reading, gameNight);
  const { timeline } = reading;
  return [
    Math.max(from, timeline.positionAt(openedRevision)),
    Math.min(to, timeline.positionAt(closedRevision ?? Infinity)),
  ];
}

/** It is given only what the viewer sees, so it can't find more. */
type Test = (view: EntryView) => boolean;

function byAuthor({ access }: Reading, author: string): Test {
  if (!access.aggregate.roster.members.find(author)) throw notFound('member', author, 'author');
  return (view) => view.author?.id === author;
}

function byEventTypes({ game }: Reading, types: readonly string[]): Test {
  const known = game.events.kinds.map(({ type }) => type);
  const unknown = types.find((type) => !known.includes(type));
  if (unknown !== undefined)
    throw invalid(`This game has no event "${unknown}". The nearest is ${closest(unknown, known)}.`, 'eventTypes');
  return ({ events }) => events.some(({ type }) => types.includes(type));
}

function byWords(reading: Reading, search: string): Test {
  const terms = termsOf(search);
  if (terms.length === 0) throw invalid('search must hold a word or a number.', 'search');
  return (view) => holdsAll(textsShown(view, reading), terms);
}

/** The tests that an entry must pass, the cheapest first. */
export const testsOf = (reading: Reading, { author, eventTypes, search }: EntryFilter): Test[] =>
  present(
    author === undefined ? undefined : byAuthor(reading, author),
    eventTypes === undefined ? undefined : byEventTypes(reading, eventTypes),
    search === undefined ? undefined : byWords(reading, search),
  );
