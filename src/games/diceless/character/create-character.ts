import {
  type Actor,
  Flag,
  forbid,
  Input,
  NewId,
  no,
  ownerOf,
  present,
  requireGm,
  uphold,
} from '../../../engine/index.js';
import { type DicelessCommand, type DicelessDraft, refuse } from '../command.js';
import { requireAbilities, trimAbilities } from '../homebrew/references.js';
import { SheetInput } from './sheet-input.js';
import { objectionToSheet, warningsOn } from './sheet-rules.js';
import type { Sheet } from './sheet.js';

@Input('Creates a character of the diceless game.')
export class CreateDicelessCharacterInput extends SheetInput {
  @NewId("The character's id.") id?: string;
  @Flag('Whether this NPC is kept from the table until it is revealed or enters a fight.', no) hidden!: boolean;
}

export function warnIfShort(draft: DicelessDraft, character: string, sheet: Sheet): void {
  const warnings = warningsOn(sheet);
  if (warnings.length > 0) draft.emit({ type: 'SheetLeftShort', rule: 'sheet.budgets', character, warnings });
}

export function createCharacter(
  draft: DicelessDraft,
  { id, owner, hidden, ...rest }: CreateDicelessCharacterInput,
): void {
  if (id === undefined || owner === undefined) throw new Error('A new character was not given its defaults.');
  if (draft.state.characters.has(id)) refuse('table.references', `The id "${id}" is taken.`);
  if (hidden && rest.kind !== 'NPC') refuse('table.hidden-npcs', 'Only an NPC can be hidden.');
  const sheet = { ...rest, owner };
  uphold(objectionToSheet(sheet));
  requireAbilities(draft.state, sheet.abilities);
  draft.emit({ type: 'CharacterCreated', rule: 'sheet.values', character: id, sheet, hidden });
  warnIfShort(draft, id, sheet);
}

export function authorizeCreation({ kind, owner, abilities = [] }: CreateDicelessCharacterInput, actor: Actor): void {
  if (kind === 'NPC') requireGm(actor, 'create an NPC');
  if (abilities.length > 0) requireGm(actor, 'grant an ability');
  if (actor.role !== 'GM' && owner !== actor.id) forbid('Only a GM can create a character for someone else.');
}

export const createDicelessCharacter: DicelessCommand<CreateDicelessCharacterInput> = {
  input: CreateDicelessCharacterInput,
  characters: () => [],
  members: ({ owner }) => present(owner),
  complete: (input, origin, state) => ({
    ...input,
    id: input.id ?? origin.amends?.id ?? state.characters.freeId('c', origin.entry),
    owner: ownerOf(input, origin, origin.amends),
  }),
  needs: ({ id, owner }) => ({ id, owner }),
  authorize: (_state, input, actor) => {
    authorizeCreation(input, actor);
  },
  isReadable: ({ id }, sight) => sight.sees('SHEET', id),
  decide: createCharacter,
  trim: trimAbilities,
};
