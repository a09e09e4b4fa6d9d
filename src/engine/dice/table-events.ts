import type { z } from 'zod';
import { type BasicCharacter, created, edited, revealed } from '../characters/character.js';
import { characterRevealed, type CharacterRevealed } from '../characters/character-revealed.js';
import { type EventKind, eventsFor } from '../event-book.js';
import { characterRef, flag } from '../shapes.js';
import { joined } from '../wording.js';
import { oddsReckoned, type OddsReckoned } from './rolls.js';
import type { DiceRule } from './rule-texts.js';
import type { BasicHouseRules, BasicSheet, DiceState } from './state.js';

/** What sets one game's characters and house rules apart. */
export interface TableShapes<Prefix extends string, Sheet, HouseRules> {
  /** What the names of its events begin with, such as SkillDie. */
  readonly prefix: Prefix;
  readonly sheet: z.ZodType<Sheet>;
  readonly sheetChanges: z.ZodType<Partial<Sheet>>;
  readonly houseRuleChanges: z.ZodType<Partial<HouseRules>>;
}

type Told<Type, Fields> = Readonly<{ type: Type; rule: DiceRule } & Fields>;

export type TableEvent<Prefix extends string, Sheet, HouseRules> =
  | Told<`${Prefix}CharacterCreated`, { character: string; sheet: Sheet; hidden: boolean }>
  | Told<`${Prefix}SheetEdited`, { character: string; changes: Partial<Sheet> }>
  | Told<`${Prefix}HouseRulesChanged`, { changes: Partial<HouseRules> }>
  | CharacterRevealed
  | OddsReckoned;

/** The events that every game with dice has. */
export function tableEvents<Prefix extends string, Sheet extends BasicSheet, HouseRules extends BasicHouseRules, Play>(
  shapes: TableShapes<Prefix, Sheet, HouseRules>,
): EventKind<DiceState<Sheet, HouseRules, Play>>[] {
  type State = DiceState<Sheet, HouseRules, Play>;
  const defineEvent = eventsFor<State, DiceRule>();
  const put = (state: State, character: BasicCharacter<Sheet>): State => ({
    ...state,
    characters: state.characters.put(character),
  });

  const characterCreated = defineEvent(`${shapes.prefix}CharacterCreated`, {
    description: 'A character entered the campaign.',
    audience: 'TABLE',
    fields: { character: characterRef('The new character.') },
    secret: { audience: 'SHEET', fields: { sheet: shapes.sheet, hidden: flag('Whether it began as a hidden NPC.') } },
    evolve: (state, { character, sheet, hidden }, entry) => put(state, created(character, entry.id, sheet, hidden)),
    narrate: ({ character }, name) => `${name(character)} enters the story.`,
  });

  const sheetEdited = defineEvent(`${shapes.prefix}SheetEdited`, {
    description: "A sheet was changed. The character's condition was not.",
    audience: 'SHEET',
    fields: { character: characterRef('Whose sheet it is.'), changes: shapes.sheetChanges },
    evolve(state, { character, changes }, entry) {
      const before = state.characters.get(character);
      return put(state, { ...before, ...edited(before, changes, entry) });
    },
    narrate: ({ character }, name) => `${name(character)}'s sheet is edited.`,
  });

  const houseRulesChanged = defineEvent(`${shapes.prefix}HouseRulesChanged`, {
    description: 'House rules were set, from here on.',
    audience: 'TABLE',
    fields: { changes: shapes.houseRuleChanges },
    evolve: (state, { changes }) => ({ ...state, houseRules: { ...state.houseRules, ...changes } }),
    narrate: ({ changes }) =>
      `House rules: ${joined(Object.entries(changes).map(([rule, value]) => `${rule} is ${String(value)}`))}.`,
  });

  const npcRevealed = characterRevealed<State>((state, id, entry) => {
    const before = state.characters.get(id);
    return put(state, { ...before, ...revealed(before, entry) });
  });

  return [characterCreated, sheetEdited, houseRulesChanged, npcRevealed, oddsReckoned()];
}
