import { Input, Nested, ownerOf, present, Whole } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { requireAbilities, trimAbilities } from '../homebrew/references.js';
import type { DicelessState } from '../state.js';
import { authorizeCreation, createCharacter, CreateDicelessCharacterInput } from './create-character.js';

@Input('Creates several NPCs from one sheet, numbered in their names, and from 1 in their ids. For GMs only.')
export class CreateGoonsInput {
  @Whole('How many.', { min: 1, limit: 'fighters' }) count!: number;

  // Entries from before it was pinned have none, and start at 1.
  @Whole('The number in the first name. By default it follows on from the highest of that name.', {
    optional: true,
    min: 1,
  })
  firstNumber?: number;
  @Nested(CreateDicelessCharacterInput, 'Their sheet. They are NPCs whatever its kind.')
  sheet!: Readonly<CreateDicelessCharacterInput>;
}

const ID_LENGTH = 40;

/** A gap in the numbers of a visible batch would tell of those who are hidden, so it doesn't count them. */
function nextNumberFor({ characters }: DicelessState, batch: CreateDicelessCharacterInput): number {
  let highest = 0;
  for (const { hidden, sheet } of characters) {
    const [, name, number] = /^(.*) (\d{1,5})$/s.exec(sheet.name) ?? [];
    if (name === batch.name && (batch.hidden || !hidden)) highest = Math.max(highest, Number(number));
  }
  return highest + 1;
}

export const createGoons: DicelessCommand<CreateGoonsInput> = {
  input: CreateGoonsInput,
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
    authorizeCreation(sheet, actor);
  },
  isReadable: () => false,
  decide(draft, { count, firstNumber = 1, sheet }) {
    const idOf = (number: number): string => [sheet.id, number].join('-');
    if (idOf(count).length > ID_LENGTH) refuse('table.references', `"${idOf(count)}" is too long for an id.`);
    requireAbilities(draft.state, sheet.abilities, 'sheet.');
    for (let number = 1; number <= count; number++) {
      createCharacter(draft, { ...sheet, id: idOf(number), name: `${sheet.name} ${firstNumber + number - 1}` });
    }
  },
  trim(goons, trimming) {
    const kept = trimAbilities(goons.sheet, trimming);
    return kept && { ...kept, input: { ...goons, sheet: kept.input } };
  },
};
