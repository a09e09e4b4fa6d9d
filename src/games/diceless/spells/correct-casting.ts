import type { Correcting, Proposed } from '../../../engine/index.js';
import { fightOf } from '../fight/lookups.js';
import type { DicelessState } from '../state.js';
import type { Casting } from './casting.js';
import { majorSpells } from './index.js';
import type { SpellName } from './names.js';

type Told = Omit<Correcting<DicelessState, never>, 'given'>;

/** A veto, which in a fight holds for all that its caster casts on that turn. There is none if one holds already. */
export function failing(character: string, spell: SpellName, told: Told): Proposed<never> | undefined {
  const { state } = told;
  const isVetoed =
    state.characters.find(character)?.nextSpellVetoed === true || fightOf(state, character)?.vetoed.includes(character);
  if (told.isVoid || isVetoed) return undefined;
  const input = { character, reason: 'The spell fails', failSpell: true };
  const label = `${told.nameOf(character)}'s ${majorSpells[spell].name} fails`;
  return { kind: 'FAIL_SPELL', character, label, change: { first: { name: 'adjudicate', input } } };
}

/** A spell that has one target, aimed at each of these instead. */
export function* recast(
  character: string,
  spell: Casting,
  others: Iterable<string>,
  told: Told,
): Generator<Proposed<Casting>> {
  const [aimed, second] = spell.targets;
  if (!aimed || second) return;
  for (const other of others) {
    if (other === aimed.character) continue;
    const label = `${told.nameOf(character)} casts ${majorSpells[spell.name].name} on ${told.nameOf(other)} instead`;
    yield {
      kind: 'RETARGET',
      character,
      label,
      change: { instead: { ...spell, targets: [{ ...aimed, character: other }] } },
    };
  }
}
