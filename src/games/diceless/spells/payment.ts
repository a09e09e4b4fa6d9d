import { sum } from '../../../engine/lists.js';
import { hpOf, permanentSanityOf, temporarySanityOf, type Character } from '../character/character.js';
import { beginStrain, capSanity, drainSanity, losePermanentSanity, wouldFall } from '../character/sanity.js';
import { harm } from '../character/wounds.js';
import type { Outcome } from '../command.js';
import { effectsBy } from '../effects/effect.js';
import { endEffect } from '../effects/lasting.js';
import type { DicelessState } from '../state.js';
import { powerOf, targetsOf, type Attempt, type Donation } from './casting.js';
import type { SpellFailure } from './events.js';
import { majorSpells } from './index.js';
import { donorsOf } from './sources.js';

/** Records a failure that costs nothing. Like `payFor`, it says whether the spell was cast. */
export function failSpell(outcome: Outcome, { caster, spell }: Attempt, reason: SpellFailure): false {
  // The rule is there for all to see, so it must not give away the reason.
  outcome.emit({
    type: 'SpellFailed',
    rule: 'magic.failure',
    character: caster,
    spell: spell.name,
    power: powerOf(spell),
    reason,
  });
  return false;
}

export function spendDailyUse(outcome: Outcome, { caster: character, spell: { source } }: Attempt): void {
  if (source === undefined) outcome.emit({ type: 'DailySpellSpent', rule: 'magic.casting', character });
  else if (outcome.state.effects.has(source))
    outcome.emit({ type: 'GrantedSpellSpent', rule: 'magic.enchantments', character, effect: source });
}

/** What the donors can really give. Since the spell was declared, another may have drained them or used the link. */
function donationsTo(state: DicelessState, caster: Character, promised: readonly Donation[]): Donation[] {
  const linked = donorsOf(state, caster);
  return promised
    .filter(({ character }) => linked.includes(character))
    .map(({ character, points }) => ({ character, points: Math.min(points, hpOf(state.characters.get(character))) }));
}

function witheringFor(caster: Character, cost: number): number {
  if (temporarySanityOf(caster) <= 0) return cost;
  return wouldFall(caster, cost) ? 1 : 0;
}

/** Takes the price of a spell in HP, daily uses and both Sanities, and says whether it was cast. */
export function payFor(outcome: Outcome, attempt: Attempt): boolean {
  const { spell, caster: id } = attempt;
  const caster = outcome.state.characters.get(id);
  const donations = donationsTo(outcome.state, caster, spell.channel);
  const cost = powerOf(spell) - sum(donations.map(({ points }) => points));
  const withering = witheringFor(caster, cost);
  if (withering > hpOf(caster)) return failSpell(outcome, attempt, 'WITHERING');

  const { rule } = majorSpells[spell.name];
  outcome.emit({
    type: 'SpellCast',
    rule,
    character: id,
    spell: spell.name,
    power: powerOf(spell),
    targets: targetsOf(spell),
  });
  for (const { character, points } of donations)
    harm(outcome, character, points, { rule: 'spell.channeling', cause: 'CHANNELING', by: id });
  const links = attempt.fight?.sparring ? [] : effectsBy(outcome.state, caster, 'CHANNEL');
  for (const link of links) endEffect(outcome, link, 'USED', 'spell.channeling');
  harm(outcome, id, withering, { rule: 'magic.withering', cause: 'WITHERING' });
  spendDailyUse(outcome, attempt);

  drainSanity(outcome, id, cost, 'magic.casting');
  if (spell.special) losePermanentSanity(outcome, id, 'magic.speciality');
  if (caster.strainEndsAt !== null && permanentSanityOf(caster) > 0) {
    losePermanentSanity(outcome, id, 'sanity.strain');
    // A fall has just begun the week anew.
    if (!wouldFall(caster, cost)) beginStrain(outcome, id);
  }
  capSanity(outcome, id);
  return true;
}
