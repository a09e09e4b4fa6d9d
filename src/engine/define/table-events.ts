import type { z } from 'zod';
import { type BasicCharacter, created, edited, revealed } from '../characters/character.js';
import { characterRevealed } from '../characters/character-revealed.js';
import { oddsReckoned } from '../dice/rolls.js';
import type { DiceRule } from '../dice/rule-texts.js';
import { type EventKind, eventsFor } from '../event-book.js';
import { characterRef, flag } from '../shapes.js';
import { joined, spelledOut } from '../wording.js';
import type { BasicHouseRules, BasicSheet, GameState } from './state.js';

/** What sets one game's characters and house rules apart. */
export interface TableShapes {
  /** What the names of its types begin with, such as SkillDie. */
  readonly prefix: string;
  readonly sheet: z.ZodType<BasicSheet>;
  readonly sheetChanges: z.ZodType<Partial<BasicSheet>>;
  readonly houseRuleChanges: z.ZodType<Partial<BasicHouseRules>>;
}

/** `['typedDice', true]` as "“typed dice” is on". */
function houseRuleTold([name, value]: [string, unknown]): string {
  const setting = typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);
  const words = name.replace(/[A-Z]/g, (initial) => ` ${initial.toLowerCase()}`);
  return `“${words}” is ${/^[A-Z][A-Z\d_]+$/.test(setting) ? spelledOut(setting) : setting}`;
}

/** The events of characters and house rules. */
export function tableEvents(shapes: TableShapes): EventKind<GameState>[] {
  const defineEvent = eventsFor<GameState, DiceRule>();
  const put = (state: GameState, character: BasicCharacter<BasicSheet>): GameState => ({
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
    narrate: ({ changes }) => `House rules: ${joined(Object.entries(changes).map(houseRuleTold))}.`,
  });

  const npcRevealed = characterRevealed<GameState>((state, id, entry) => {
    const before = state.characters.get(id);
    return put(state, { ...before, ...revealed(before, entry) });
  });

  return [characterCreated, sheetEdited, houseRulesChanged, npcRevealed, oddsReckoned()];
}
