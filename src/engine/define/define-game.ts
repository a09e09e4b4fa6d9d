import { z } from 'zod';
import { characterFields } from '../characters/character-fields.js';
import {
  checkGame,
  Commands,
  EventKinds,
  GameId,
  gaugesBeside,
  Hook,
  objectOf,
  Queries,
  recordOf,
  requireWellFormed,
  Switch,
  Version,
  Words,
} from '../check-game.js';
import type { Game } from '../game.js';
import { fieldsOfInput, infoOf } from '../input/input-class.js';
import { whole } from '../shapes.js';
import { buildGame } from './build-game.js';
import type { GameDefinition } from './definition.js';
import { noteCallStack } from './provenance.js';
import { shownFieldsOf } from './shape-of-input.js';
import { type GameState, houseRuleFields } from './state.js';
import { takenSheetFields } from './table-commands.js';

/** A class of fields that are added to those which every game has. */
const ownFields = (taken: readonly string[], needsDefaults: boolean): z.ZodType =>
  z.unknown().superRefine((input, context) => {
    if (typeof input !== 'function') {
      context.addIssue('must be a class');
      return;
    }
    if (infoOf(input).check !== undefined)
      context.addIssue('must have no `check`, which an edit would get round: use objectionTo');
    for (const { name, default: fallback } of fieldsOfInput(input)) {
      if (taken.includes(name)) context.addIssue(`can't have a field "${name}", which every game has`);
      else if (needsDefaults && fallback === undefined) context.addIssue(`must give "${name}" a default`);
    }
  });

const takenViewFields = [...Object.keys(characterFields), 'concept', 'sheet'];

const Definition = objectOf({
  id: GameId,
  version: Version.optional(),
  rollsDice: Switch.optional(),
  rules: recordOf(objectOf({ name: Words, description: Words })),
  sheet: ownFields(takenSheetFields, false),
  houseRules: ownFields(Object.keys(houseRuleFields), true).optional(),
  objectionTo: Hook.optional(),
  play: z.unknown().optional(),
  events: EventKinds,
  commands: Commands,
  gauges: gaugesBeside(takenViewFields).optional(),
  queries: Queries.optional(),
}).strict();

/** Makes a whole game of a definition, or throws an error that says what is malformed. */
export function defineGame<Sheet extends object, Play = undefined, HouseRules extends object = object>(
  definition: GameDefinition<Sheet, Play, HouseRules>,
): Game<GameState<Sheet, Play, HouseRules>> {
  requireWellFormed(Definition, definition);
  const { id, sheet, houseRules, gauges = [] } = definition;
  const game = buildGame<Sheet, Play, HouseRules>({
    ...definition,
    name: id.toLowerCase().replaceAll('_', ' '),
    shownSheet: shownFieldsOf(sheet),
    shownHouseRules: houseRules ? shownFieldsOf(houseRules) : {},
    shownCondition: Object.fromEntries(
      gauges.map(({ name, audience }) => [
        name,
        whole(`A gauge. Null for those outside its audience, ${audience}.`).nullable(),
      ]),
    ),
    viewCondition: (state, character, sight) =>
      Object.fromEntries(
        gauges.map((gauge) => [
          gauge.name,
          sight.sees(gauge.audience, character) ? (gauge.read(state, character) ?? null) : null,
        ]),
      ),
  });
  checkGame(game);
  noteCallStack(game);
  return game;
}
