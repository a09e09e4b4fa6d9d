import { type Actor, forbid, ownerOf, present, requireGm, uphold } from '../../../engine/index.js';
import { type DicelessCommand, type DicelessDraft, refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import type { Sheet } from './sheet.js';
import { objectionToSheet, warningsOn } from './sheet-rules.js';

export interface NewCharacter extends Omit<Sheet, 'owner'> {
  readonly id?: string;
  readonly owner?: string;
  readonly hidden: boolean;
}

export function warnIfShort(draft: DicelessDraft, character: string, sheet: Sheet): void {
  const warnings = warningsOn(sheet);
  if (warnings.length > 0) draft.emit({ type: 'SheetLeftShort', rule: 'sheet.budgets', character, warnings });
}

function create(draft: DicelessDraft, { id, owner, hidden, ...rest }: NewCharacter): void {
  if (id === undefined || owner === undefined) throw new Error('A new character was not given its defaults.');
  if (draft.state.characters.has(id)) refuse('table.references', `The id "${id}" is taken.`);
  if (hidden && rest.kind !== 'NPC') refuse('table.hidden-npcs', 'Only an NPC can be hidden.');
  const sheet = { ...rest, owner };
  uphold(objectionToSheet(sheet));
  draft.emit({ type: 'CharacterCreated', rule: 'sheet.values', character: id, sheet, hidden });
  warnIfShort(draft, id, sheet);
}

function authorize({ kind, owner }: NewCharacter, actor: Actor): void {
  if (kind === 'NPC') requireGm(actor, 'create an NPC');
  if (actor.role !== 'GM' && owner !== actor.id) forbid('Only a GM can create a character for someone else.');
}

export const createDicelessCharacter: DicelessCommand<NewCharacter> = {
  characters: () => [],
  members: ({ owner }) => present(owner),
  complete: (input, origin, state) => ({
    ...input,
    id: input.id ?? origin.amends?.id ?? state.characters.freeId('c', origin.entry),
    owner: ownerOf(input, origin, origin.amends),
  }),
  needs: ({ id, owner }) => ({ id, owner }),
  authorize: (_state, input, actor) => {
    authorize(input, actor);
  },
  isReadable: ({ id }, sight) => sight.sees('SHEET', id),
  decide: create,
};

export interface NewGoons {
  readonly count: number;
  /** Entries from before it was pinned have none, and start at 1. */
  readonly firstNumber?: number;
  readonly sheet: NewCharacter;
}

const ID_LENGTH = 40;

/** A gap in the numbers of a visible batch would tell of those who are hidden, so it doesn't count them. */
function nextNumberFor({ characters }: DicelessState, batch: NewCharacter): number {
  let highest = 0;
  for (const { hidden, sheet } of characters) {
    const [, name, number] = /^(.*) (\d{1,5})$/s.exec(sheet.name) ?? [];
    if (name === batch.name && (batch.hidden || !hidden)) highest = Math.max(highest, Number(number));
  }
  return highest + 1;
}

export const createGoons: DicelessCommand<NewGoons> = {
  characters: () => [],
  members: ({ sheet }) => present(sheet.owner),
  complete(input, origin, state) {
    const { amends, entry } = origin;
    const npc = { ...input.sheet, kind: 'NPC' } as const;
    const sheet = {
      ...npc,
      id: npc.id ?? amends?.sheet.id ?? `g-${entry}`,
      owner: ownerOf(npc, origin, amends?.sheet),
    };
    const pinned = amends?.sheet.name === sheet.name ? amends.firstNumber : nextNumberFor(state, sheet);
    return { ...input, firstNumber: input.firstNumber ?? pinned, sheet };
  },
  needs: ({ sheet }) => ({ 'sheet.id': sheet.id, 'sheet.owner': sheet.owner }),
  authorize: (_state, { sheet }, actor) => {
    authorize(sheet, actor);
  },
  isReadable: () => false,
  decide(draft, { count, firstNumber = 1, sheet }) {
    const idOf = (number: number): string => [sheet.id, number].join('-');
    if (idOf(count).length > ID_LENGTH) refuse('table.references', `"${idOf(count)}" is too long for an id.`);
    for (let number = 1; number <= count; number++) {
      create(draft, { ...sheet, id: idOf(number), name: `${sheet.name} ${firstNumber + number - 1}` });
    }
  },
};
