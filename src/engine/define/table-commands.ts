import { ownerOf, withNewOwner } from '../characters/character.js';
import { CharacterKind } from '../characters/character-fields.js';
import type { CommandRules } from '../commands/command.js';
import { type Objection, type Refuse, refuseByRule, uphold } from '../commands/refusal.js';
import { forbid, gmOnly, requireControl, requireGm } from '../commands/rights.js';
import { trimChanges } from '../commands/trim.js';
import type { DiceRule } from '../dice/rule-texts.js';
import type { GameEvent } from '../event-book.js';
import { CharacterInput } from '../input/character-input.js';
import { deriveInput, optionalFieldsOf } from '../input/derive-input.js';
import { Choice, Flag, Id, NewId, no, optional, Text } from '../input/fields.js';
import { fieldsOfInput, type InputClass } from '../input/input-class.js';
import { present } from '../lists.js';
import { type BasicHouseRules, type BasicSheet, type GameState, sheetOf } from './state.js';
import type { TableShapes } from './table-events.js';

const refuse: Refuse<DiceRule> = refuseByRule;

class BasicSheetInput {
  @Text("The character's name.") name!: string;
  @Choice(CharacterKind, 'Only a GM makes an NPC.', { default: 'PC' }) kind!: BasicSheet['kind'];
  @Id('The member who plays the character. By default, whoever creates it.', optional) owner?: string;
  @Text('The character in a few words.', { default: '', limit: 'reasonLength' }) concept!: string;
  @Text('Anything else.', { default: '', limit: 'notesLength' }) notes!: string;
}

class NewcomerInput {
  @NewId("The character's id.") id?: string;
  @Flag('Whether this NPC is kept from the table until it is revealed.', no) hidden!: boolean;
}

export class BasicHouseRulesInput {
  @Flag("Whether everyone sees every PC's sheet.", no) openSheets!: boolean;
  @Flag("In a game with dice: whether players may type in the faces of their characters' real dice.", no)
  typedDice!: boolean;
}

/** The fields that a game's own sheet can't have. */
export const takenSheetFields = [BasicSheetInput, NewcomerInput, CharacterInput]
  .flatMap(fieldsOfInput)
  .map(({ name }) => name);

export interface TableRules extends TableShapes {
  /** The game in a sentence, as in "the skill die game". */
  readonly name: string;
  readonly sheetInput: InputClass;
  readonly houseRulesInput: InputClass;
  /** What an edit of a sheet leaves as it is, where its description should say so. */
  readonly editsKeep?: string;
  objectionTo?(sheet: BasicSheet, houseRules: BasicHouseRules): Objection | undefined;
}

type TableCommand<Input extends object> = CommandRules<GameState, GameEvent, Input>;

/** Any event of the table. Its type is made from the game's prefix, so the compiler can't know its fields. */
const told = (type: string, rule: DiceRule, fields: object): GameEvent => ({ type, rule, ...fields });

export const createCharacter = (table: TableRules): TableCommand<BasicSheetInput & NewcomerInput> => ({
  input: deriveInput(
    table.sheetInput,
    `Create${table.prefix}CharacterInput`,
    `Creates a character of the ${table.name} game.`,
    [BasicSheetInput, table.sheetInput, NewcomerInput].flatMap(fieldsOfInput),
  ),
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
    uphold(table.objectionTo?.(sheet, draft.state.houseRules));
    draft.emit(told(`${table.prefix}CharacterCreated`, 'dice.sheets', { character, sheet, hidden }));
  },
});

export const editSheet = (table: TableRules): TableCommand<CharacterInput & Partial<BasicSheet>> => ({
  input: deriveInput(
    table.sheetInput,
    `${table.prefix}EditSheetInput`,
    `Replaces the fields of a ${table.name} sheet that are given${table.editsKeep ? `, and leaves ${table.editsKeep} as they are` : ''}.`,
    [...fieldsOfInput(CharacterInput), ...optionalFieldsOf(BasicSheetInput, table.sheetInput)],
  ),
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
    uphold(table.objectionTo?.(sheet, draft.state.houseRules));
    draft.emit(told(`${table.prefix}SheetEdited`, 'dice.sheets', { character, changes }));
  },
  trim: trimChanges,
});

export const revealCharacter = (table: TableRules): TableCommand<CharacterInput> => ({
  input: deriveInput(
    CharacterInput,
    `${table.prefix}RevealCharacterInput`,
    `Makes a hidden NPC of the ${table.name} game known to the table. For GMs only.`,
    fieldsOfInput(CharacterInput),
  ),
  characters: ({ character }) => [character],
  authorize: gmOnly('reveal an NPC'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character }) {
    const { hidden, sheet } = draft.state.characters.get(character);
    if (!hidden) refuse('table.hidden-npcs', `${sheet.name} is not hidden.`);
    draft.emit(told('CharacterRevealed', 'table.hidden-npcs', { character }));
  },
});

export const setHouseRules = (table: TableRules): TableCommand<Partial<BasicHouseRules>> => ({
  input: deriveInput(
    table.houseRulesInput,
    `${table.prefix}SetHouseRulesInput`,
    `Sets the house rules of a ${table.name} campaign that are given, from here on. For GMs only.`,
    optionalFieldsOf(BasicHouseRulesInput, table.houseRulesInput),
  ),
  characters: () => [],
  authorize: gmOnly('set house rules'),
  isReadable: () => true,
  decide(draft, given) {
    const changes = table.houseRuleChanges.parse(given);
    if (Object.keys(changes).length === 0) refuse('table.house-rules', 'Name a house rule to set.');
    draft.emit(told(`${table.prefix}HouseRulesChanged`, 'table.house-rules', { changes }));
    for (const { sheet } of draft.state.characters) uphold(table.objectionTo?.(sheet, draft.state.houseRules));
  },
  trim: trimChanges,
});
