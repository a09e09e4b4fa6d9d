import { type Actor, forbid, present, speaksFor, spelledOut } from '../../../engine/index.js';
import type { DicelessCommand, ForCharacter } from '../command.js';
import type { Deed } from '../words.js';
import type { Character } from './character.js';

/** Whoever speaks for a character consents by giving the command. Anyone else needs consent on record. */
export function requireConsent(character: Character, deed: Deed, actor: Actor, caster?: string): void {
  const isOnRecord = character.consents.some((given) => given.deed === deed && (given.caster ?? caster) === caster);
  if (speaksFor(actor, character.sheet) || isOnRecord) return;
  forbid(
    `${character.sheet.name} has not consented to ${spelledOut(deed)}. Their player can, with the consent command.`,
    'consent.willing',
  );
}

export interface ConsentInput extends ForCharacter {
  readonly deed: Deed;
  readonly caster?: string;
  readonly given: boolean;
}

export const consent: DicelessCommand<ConsentInput> = {
  characters: ({ character, caster }) => present(character, caster),
  authorize(state, input, actor) {
    const character = state.characters.get(input.character);
    if (!speaksFor(actor, character.sheet))
      forbid(`Only ${character.sheet.name}'s own player can consent for them.`, 'consent.willing');
  },
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character, deed, caster, given }) {
    draft.emit({ type: 'ConsentChanged', rule: 'consent.willing', character, deed, caster, given });
  },
};
