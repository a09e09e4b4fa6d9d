import type { Outcome } from '../command.js';

/** Uses up the veto on a character's next spell, and says whether there was one. */
export function liftVeto(outcome: Outcome, character: string): boolean {
  const { nextSpellVetoed } = outcome.state.characters.get(character);
  if (nextSpellVetoed) outcome.emit({ type: 'VetoLifted', rule: 'magic.veto', character });
  return nextSpellVetoed;
}

/** A veto from before the fight holds for the turn on which its caster next casts. */
export function bringVetoIntoTurn(outcome: Outcome, fight: string, character: string): void {
  if (liftVeto(outcome, character)) outcome.emit({ type: 'SpellVetoed', rule: 'magic.veto', character, fight });
}
