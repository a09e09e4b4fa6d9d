import {
  type Actor,
  Choice,
  Flag,
  forbid,
  Id,
  Input,
  optional,
  present,
  speaksFor,
  spelledOut,
} from '../../../engine/index.js';
import { type DicelessCommand, ForCharacterInput } from '../command.js';
import { Deed } from '../enums.js';
import type { Character } from './character.js';

@Input("Gives or withdraws a character's consent. Only their own player can, or a GM for an NPC.")
export class ConsentInput extends ForCharacterInput {
  @Choice(Deed, 'To what.') deed!: Deed;
  @Id('The only caster it is given to. By default, anyone.', optional) caster?: string;
  @Flag('False withdraws it.', { default: true }) given!: boolean;
}

/** Whoever speaks for a character consents by giving the command. Anyone else needs consent on record. */
export function requireConsent(character: Character, deed: Deed, actor: Actor, caster?: string): void {
  const isOnRecord = character.consents.some((given) => given.deed === deed && (given.caster ?? caster) === caster);
  if (speaksFor(actor, character.sheet) || isOnRecord) return;
  forbid(
    `${character.sheet.name} has not consented to ${spelledOut(deed)}. Their player can, with the consent command.`,
    'consent.willing',
  );
}

export const consent: DicelessCommand<ConsentInput> = {
  input: ConsentInput,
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
