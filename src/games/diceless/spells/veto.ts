import type { DicelessDraft } from '../command.js';

/** Uses up the veto on a character's next spell, and says whether there was one. */
export function liftVeto(draft: DicelessDraft, character: string): boolean {
  const { nextSpellVetoed } = draft.state.characters.get(character);
  if (nextSpellVetoed) draft.emit({ type: 'VetoLifted', rule: 'magic.veto', character });
  return nextSpellVetoed;
}

/** A veto from before the fight holds for the turn on which its caster next casts. */
export function bringVetoIntoTurn(draft: DicelessDraft, fight: string, character: string): void {
  if (liftVeto(draft, character)) draft.emit({ type: 'SpellVetoed', rule: 'magic.veto', character, fight });
}
