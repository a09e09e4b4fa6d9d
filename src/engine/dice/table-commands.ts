import { ownerOf, withNewOwner } from '../characters/character.js';
import type { CommandRules } from '../commands/command.js';
import { type Objection, type Refuse, refuseByRule, uphold } from '../commands/refusal.js';
import { forbid, gmOnly, requireControl, requireGm } from '../commands/rights.js';
import { present } from '../lists.js';
import type { DiceRule } from './rule-texts.js';
import { type BasicHouseRules, type BasicSheet, type DiceState, sheetOf } from './state.js';
import type { TableEvent, TableShapes } from './table-events.js';

const refuse: Refuse<DiceRule> = refuseByRule;

export interface ForCharacter {
  readonly character: string;
}

interface Newcomer extends Omit<BasicSheet, 'owner'> {
  readonly id?: string;
  readonly owner?: string;
  readonly hidden: boolean;
}

export type NewCharacter<Sheet> = Newcomer & Omit<Sheet, 'owner'>;
export type SheetEdit<Sheet> = ForCharacter & Partial<BasicSheet> & Partial<Sheet>;

export interface SheetRules<Prefix extends string, Sheet, HouseRules> extends TableShapes<Prefix, Sheet, HouseRules> {
  objectionTo(sheet: Sheet, houseRules: HouseRules): Objection | undefined;
}

interface TableCommands<State, Prefix extends string, Sheet, HouseRules> {
  readonly createCharacter: CommandRules<State, TableEvent<Prefix, Sheet, HouseRules>, NewCharacter<Sheet>>;
  readonly editSheet: CommandRules<State, TableEvent<Prefix, Sheet, HouseRules>, SheetEdit<Sheet>>;
  readonly revealCharacter: CommandRules<State, TableEvent<Prefix, Sheet, HouseRules>, ForCharacter>;
  readonly setHouseRules: CommandRules<State, TableEvent<Prefix, Sheet, HouseRules>, Partial<HouseRules>>;
}

/** The commands that every game with dice has. */
export const tableCommands = <Prefix extends string, Sheet extends BasicSheet, Rules extends BasicHouseRules, Play>(
  table: SheetRules<Prefix, Sheet, Rules>,
): TableCommands<DiceState<Sheet, Rules, Play>, Prefix, Sheet, Rules> => ({
  createCharacter: {
    characters: () => [],
    members: ({ owner }) => present(owner),
    complete: (input, origin, state) => ({
      ...input,
      id: input.id ?? origin.amends?.id ?? state.characters.freeId('c', origin.entry),
      owner: ownerOf(input, origin, origin.amends),
    }),
    needs: ({ id, owner }) => ({ id, owner }),
    authorize(_state, { kind, owner }, actor) {
      if (kind === 'NPC') requireGm(actor, 'create an NPC');
      if (actor.role !== 'GM' && owner !== actor.id) forbid('Only a GM can create a character for someone else.');
    },
    isReadable: ({ id }, sight) => sight.sees('SHEET', id),
    decide(draft, { id: character, hidden, ...given }) {
      if (character === undefined) throw new Error('A new character was not given its defaults.');
      const sheet = table.sheet.parse(given);
      if (draft.state.characters.has(character)) refuse('table.references', `The id "${character}" is taken.`);
      if (hidden && sheet.kind !== 'NPC') refuse('table.hidden-npcs', 'Only an NPC can be hidden.');
      uphold(table.objectionTo(sheet, draft.state.houseRules));
      draft.emit({ type: `${table.prefix}CharacterCreated`, rule: 'dice.sheets', character, sheet, hidden });
    },
  },

  editSheet: {
    characters: ({ character }) => [character],
    members: ({ owner }) => present(owner),
    complete: (edit, origin, state) => withNewOwner(edit, origin, sheetOf(state, edit.character)),
    authorize(state, { character, kind, owner }, actor) {
      const sheet = sheetOf(state, character);
      requireControl(actor, sheet);
      if (sheet.kind === 'NPC') requireGm(actor, "edit an NPC's sheet");
      if ((kind ?? sheet.kind) !== sheet.kind || (owner ?? sheet.owner) !== sheet.owner)
        requireGm(actor, "change a character's kind or owner");
    },
    isReadable: ({ character }, sight) => sight.sees('SHEET', character),
    decide(draft, { character, ...given }) {
      const { sheet: before, hidden } = draft.state.characters.get(character);
      const changes = table.sheetChanges.parse(given);
      const sheet = { ...before, ...changes };
      if (hidden && sheet.kind === 'PC') refuse('table.hidden-npcs', `Reveal ${sheet.name} before making them a PC.`);
      uphold(table.objectionTo(sheet, draft.state.houseRules));
      draft.emit({ type: `${table.prefix}SheetEdited`, rule: 'dice.sheets', character, changes });
    },
  },

  revealCharacter: {
    characters: ({ character }) => [character],
    authorize: gmOnly('reveal an NPC'),
    refusesOpenly: true,
    isReadable: () => true,
    decide(draft, { character }) {
      const { hidden, sheet } = draft.state.characters.get(character);
      if (!hidden) refuse('table.hidden-npcs', `${sheet.name} is not hidden.`);
      draft.emit({ type: 'CharacterRevealed', rule: 'table.hidden-npcs', character });
    },
  },

  setHouseRules: {
    characters: () => [],
    authorize: gmOnly('set house rules'),
    isReadable: () => true,
    decide(draft, given) {
      const changes = table.houseRuleChanges.parse(given);
      if (Object.keys(changes).length === 0) refuse('table.house-rules', 'Name a house rule to set.');
      draft.emit({ type: `${table.prefix}HouseRulesChanged`, rule: 'table.house-rules', changes });
      for (const { sheet } of draft.state.characters) uphold(table.objectionTo(sheet, draft.state.houseRules));
    },
  },
});
