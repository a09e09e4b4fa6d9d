import { listRules, tableRules } from '../catalogue.js';
import { identify, veil } from '../characters/character.js';
import { characterFields } from '../characters/character-fields.js';
import type { CommandRules } from '../commands/command.js';
import { DiceEventBook } from '../dice/dice-event-book.js';
import { rollIn } from '../dice/rolls.js';
import { diceRules } from '../dice/rule-texts.js';
import type { GameEvent, Storyteller } from '../event-book.js';
import type { Game } from '../game.js';
import type { GameRules } from '../game-rules.js';
import { MomentParameters } from '../input/common-inputs.js';
import { parseInput } from '../input/parse-input.js';
import { NoLimits } from '../limits.js';
import { queriesFor } from '../queries/query.js';
import { Register } from '../register.js';
import type { Sight } from '../secrets/sight.js';
import { type Fields, shape } from '../shapes.js';
import { spokenEvents } from '../spoken-story/events.js';
import { narrate } from '../spoken-story/narrate.js';
import { scenesTopic } from '../spoken-story/scenes.js';
import type { GameDefinition } from './definition.js';
import { type GameState, houseRuleFields, sheetFields } from './state.js';
import {
  BasicHouseRulesInput,
  createCharacter,
  editSheet,
  revealCharacter,
  setHouseRules,
  type TableRules,
} from './table-commands.js';
import { tableEvents } from './table-events.js';

/** A definition, with the words and shapes that `defineGame` would derive from it. */
export interface GameParts<Sheet extends object, Play, HouseRules extends object>
  extends
    GameDefinition<Sheet, Play, HouseRules>,
    Pick<TableRules, 'name' | 'editsKeep'>,
    Pick<GameRules, 'foreseeable' | 'diceIn'> {
  readonly awaited?: GameRules<GameState<Sheet, Play, HouseRules>>['awaited'];
  readonly storyteller?: Storyteller<GameEvent>;
  readonly shownSheet: Fields;
  readonly shownHouseRules: Fields;
  /** What a character shows beside its sheet, and those fields for one viewer. */
  readonly shownCondition?: Fields;
  viewCondition?(state: NoInfer<GameState<Sheet, Play, HouseRules>>, character: string, sight: Sight): object;
}

/** MY_GAME as MyGame. */
const prefixOf = (id: string): string =>
  id.toLowerCase().replace(/(?:^|_)(.)/g, (_, first: string) => first.toUpperCase());

const SHEET_IS_SECRET = "The whole sheet. For GMs and the character's player, or anyone under open sheets.";

/** Adds characters, house rules, the spoken story and secrets to what is a game's own. */
export function buildGame<Sheet extends object, Play, HouseRules extends object>(
  parts: GameParts<Sheet, Play, HouseRules>,
): Game<GameState<Sheet, Play, HouseRules>>;
export function buildGame(parts: GameParts<object, unknown, object>): Game<GameState<object>> {
  const { id: ruleset, name, version = 1, rollsDice = false, gauges = [], queries = [] } = parts;
  const { houseRules: houseRulesInput = BasicHouseRulesInput } = parts;
  const prefix = prefixOf(ruleset);
  const lower = prefix.replace(/^./, (first) => first.toLowerCase());

  const sheet = shape(`${prefix}Sheet`, `A sheet of the ${name} game.`, { ...sheetFields, ...parts.shownSheet });
  const houseRules = shape(`${prefix}HouseRules`, `The house rules of a ${name} campaign.`, {
    ...houseRuleFields,
    ...parts.shownHouseRules,
  });
  const table: TableRules = {
    ...parts,
    prefix,
    sheet,
    sheetInput: parts.sheet,
    houseRulesInput,
    sheetChanges: shape(`${prefix}SheetChanges`, 'The fields of a sheet that were set.', sheet.partial().shape),
    houseRuleChanges: shape(`${prefix}HouseRuleChanges`, 'The house rules that were set.', houseRules.partial().shape),
  };

  const commands: Record<string, CommandRules<GameState, GameEvent>> = {
    [`create${prefix}Character`]: createCharacter(table),
    [`${lower}EditSheet`]: editSheet(table),
    [`${lower}RevealCharacter`]: revealCharacter(table),
    [`${lower}SetHouseRules`]: setHouseRules(table),
    narrate: narrate(),
  };
  for (const [command, rules] of Object.entries(parts.commands)) {
    if (Object.hasOwn(commands, command))
      throw new Error(
        `The game ${ruleset} is malformed: it is given ${command}, so it can't have its own. Give that another name.`,
      );
    commands[command] = { ...rules, isReadable: rules.isReadable ?? (() => false) };
  }

  const houseRulesQuery = queriesFor<GameState>()({
    name: `${lower}HouseRules`,
    description: `The house rules of a ${ruleset} campaign.`,
    route: `GET /${ruleset.toLowerCase().replaceAll('_', '-')}/house-rules`,
    input: MomentParameters,
    output: houseRules,
    run: ({ state }) => state.houseRules,
  });

  return {
    id: ruleset,
    version,
    rollsDice,
    catalogue: listRules({
      ...(rollsDice ? diceRules : { ...tableRules, 'dice.sheets': diceRules['dice.sheets'] }),
      ...parts.rules,
    }),
    initialState: {
      characters: Register.empty(),
      houseRules: {
        ...parseInput(BasicHouseRulesInput, {}, new NoLimits()),
        ...parseInput(houseRulesInput, {}, new NoLimits()),
      },
      scenes: Register.empty(),
      play: parts.play,
    },
    commands,
    houseRules: `${lower}SetHouseRules`,
    queries: [
      ...queries.filter(({ scope }) => scope === 'service'),
      houseRulesQuery,
      ...queries.filter(({ scope }) => scope !== 'service'),
    ],
    events: new DiceEventBook(
      [...tableEvents(table), ...spokenEvents<GameState, string>(), ...parts.events],
      parts.storyteller,
    ),
    gauges: gauges.map((gauge) => ({
      ...gauge,
      read: (state, id) => (state.characters.has(id) ? gauge.read(state, id) : undefined),
    })),
    vocabulary: {
      ...parts.vocabulary,
      topics: [
        { kind: 'TABLE', shape: houseRules, keptIn: (state) => state.houseRules, name: () => 'house rules' },
        ...(parts.vocabulary?.topics ?? [{ kind: 'TABLE', keptIn: (state) => state.play, name: () => 'in play' }]),
        scenesTopic,
      ],
    },
    awaited: parts.awaited,
    foreseeable: parts.foreseeable,
    diceIn: parts.diceIn,
    rollIn,
    cast: (state) => state.characters,
    scenes: (state) => state.scenes,
    identify,
    veil,
    hasOpenSheets: (state) => state.houseRules.openSheets,
    character: shape(`${prefix}Character`, `A character of the ${name} game.`, {
      ...characterFields,
      concept: sheetFields.concept,
      sheet: sheet.describe(SHEET_IS_SECRET).nullable(),
      ...parts.shownCondition,
    }),
    viewCharacter(state, id, sight) {
      const character = state.characters.find(id);
      if (!character || !sight.knowsOf(id)) return undefined;
      const { sheet, hidden } = character;
      const { name, kind, owner, concept } = sheet;
      const basics = { id, ruleset, name, kind, owner, hidden, concept, sheet: sight.sees('SHEET', id) ? sheet : null };
      return { ...basics, ...parts.viewCondition?.(state, id, sight) };
    },
  };
}
