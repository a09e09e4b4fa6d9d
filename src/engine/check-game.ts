import { z } from 'zod';
import type { Game } from './game.js';
import { fieldsOfInput, infoOf } from './input/input-class.js';
import { firstRepeated } from './lists.js';
import { AUDIENCES } from './secrets/sight.js';
import { isRecord } from './shapes.js';

/* By structure, not by class: a game from outside may have been built with its own copy of Annals. */

const must = (be: string): { error: string } => ({ error: `must be ${be}` });

export const Hook = z.custom((value) => typeof value === 'function', must('a function'));
const Shape = z.custom((value) => value instanceof z.ZodType, must('a shape'));
export const Switch = z.boolean(must('true or false'));
export const Words = z.string(must('text')).min(1, must('text'));
export const GameId = Words.regex(/^[A-Z][A-Z0-9]*(_[A-Z0-9]+)*$/, must('in capitals, as in MY_GAME'));

const Name = Words.regex(/^[A-Za-z][A-Za-z0-9]*$/, must('letters and digits, beginning with a letter'));
const Audience = z.enum(AUDIENCES, must(`one of ${AUDIENCES.join(', ')}`));

export const objectOf = <F extends z.ZodRawShape>(fields: F): z.ZodObject<F> =>
  z.object(fields, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? `has no use for ${issue.keys.join(', ')}` : 'must be an object',
  });
export const recordOf = (value: z.ZodType, key: z.ZodString = Words): z.ZodType =>
  z.record(key, value, {
    error: (issue) => (issue.code === 'invalid_key' ? issue.issues[0]?.message : 'must be an object'),
  });

/** A list in which no two items have the same `key`. */
const listBy = (key: string, item: z.ZodType<Record<string, unknown>>): z.ZodType =>
  z.array(item, must('a list')).superRefine((items, context) => {
    const repeated = firstRepeated(items.map((each) => String(each[key])));
    if (repeated !== undefined) context.addIssue(`has ${repeated} twice`);
  });

const CommandInput = z.custom(
  (value) => typeof value === 'function' && infoOf(value).description !== '' && fieldsOfInput(value).length > 0,
  must('a class that is marked with @Input and a description, and has a field'),
);

export const Commands = recordOf(
  objectOf({ input: CommandInput, characters: Hook, authorize: Hook, decide: Hook, isReadable: Hook.optional() }),
  Name,
);

export const EventKinds = listBy(
  'type',
  objectOf({ type: Name, audience: Audience, secretAudience: Audience, stored: Shape, evolve: Hook, narrate: Hook }),
);

export const gaugesBeside = (taken: readonly string[]): z.ZodType => {
  const name = Name.refine((given) => !taken.includes(given), must(`none of ${taken.join(', ')}`));
  return listBy('name', objectOf({ name, audience: Audience, read: Hook }));
};

export const Queries = listBy(
  'name',
  objectOf({ name: Name, description: Words, input: Hook, output: Shape, run: Hook, scope: Words }),
);

export const Version = z.int(must('a whole number')).min(1, must('1 or more'));

const WholeGame = objectOf({
  id: GameId,
  version: Version,
  rollsDice: Switch,
  catalogue: listBy('id', objectOf({ id: Words, name: Words, description: Words })),
  initialState: z.custom((value) => value !== undefined, must('given')),
  commands: Commands,
  queries: Queries,
  character: Shape,
  events: objectOf({ kinds: EventKinds, evolve: Hook, show: Hook }),
  gauges: gaugesBeside([]),
  cast: Hook,
  scenes: Hook,
  identify: Hook,
  hasOpenSheets: Hook,
  veil: Hook,
  viewCharacter: Hook,
});

/** Throws an error that lists each fault by its path. */
export function requireWellFormed(schema: z.ZodType, game: unknown): void {
  const issues = schema.safeParse(game).error?.issues;
  if (!issues) return;
  const faults = issues.map(({ path, message }) => `${path.join('.') || 'it'} ${message}`);
  const id = isRecord(game) && typeof game.id === 'string' ? ` ${game.id}` : '';
  throw new Error(`The game${id} is malformed: ${faults.join('; ')}.`);
}

function requireGame(value: unknown): asserts value is Game {
  if (!isRecord(value) || !('viewCharacter' in value))
    throw new Error('The game is malformed: it must be the value that defineGame returns.');
  requireWellFormed(WholeGame, value);
}

/** For a game that comes from outside. */
export function checkGame(value: unknown): Game {
  requireGame(value);
  return value;
}
