import { sum } from '../../../engine/index.js';
import { type Character, hpOf, permanentSanityOf, temporarySanityOf } from '../character/character.js';
import { beginStrain, capSanity, drainSanity, losePermanentSanity, wouldFall } from '../character/sanity.js';
import { harm } from '../character/wounds.js';
import type { DicelessDraft } from '../command.js';
import { endEffect } from '../effects/lasting.js';
import { effectsBy } from '../effects/lookups.js';
import { findFighter } from '../fight/lookups.js';
import type { DicelessState } from '../state.js';
import type { CastAttempt } from './cast.js';
import { type Donation, powerOf, targetsOf } from './casting.js';
import type { SpellFailure } from './events.js';
import { majorSpells } from './index.js';
import { donorsOf } from './sources.js';

/** Records a failure that costs nothing. Like `payFor`, it says whether the spell was cast. */
export function failSpell(draft: DicelessDraft, { caster, spell }: CastAttempt, reason: SpellFailure): false {
  // The rule is there for all to see, so it must not give away the reason.
  draft.emit({
    type: 'SpellFailed',
    rule: 'magic.failure',
    character: caster,
    spell: spell.name,
    power: powerOf(spell),
    reason,
  });
  return false;
}

export function spendDailyUse(draft: DicelessDraft, { caster: character, spell: { source } }: CastAttempt): void {
  if (source === undefined) draft.emit({ type: 'DailySpellSpent', rule: 'magic.casting', character });
  else if (draft.state.effects.has(source))
    draft.emit({ type: 'GrantedSpellSpent', rule: 'magic.enchantments', character, effect: source });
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
export function payFor(draft: DicelessDraft, attempt: CastAttempt): boolean {
  const { spell, caster: id } = attempt;
  const caster = draft.state.characters.get(id);
  const isSpared = draft.state.houseRules.rageSparesCasters && findFighter(draft.state, id)?.hasRaged === true;
  const donations = isSpared ? [] : donationsTo(draft.state, caster, spell.channel);
  const cost = isSpared ? 0 : powerOf(spell) - sum(donations.map(({ points }) => points));
  const withering = witheringFor(caster, cost);
  if (withering > hpOf(caster)) return failSpell(draft, attempt, 'WITHERING');

  const { rule } = majorSpells[spell.name];
  draft.emit({
    type: 'SpellCast',
    rule,
    character: id,
    spell: spell.name,
    power: powerOf(spell),
    targets: targetsOf(spell),
  });
  for (const { character, points } of donations)
    harm(draft, character, points, { rule: 'spell.channeling', cause: 'CHANNELING', by: id });
  const links = attempt.fight?.sparring ? [] : effectsBy(draft.state, caster, 'CHANNEL');
  for (const link of links) endEffect(draft, link, 'USED', 'spell.channeling');
  harm(draft, id, withering, { rule: 'magic.withering', cause: 'WITHERING' });
  spendDailyUse(draft, attempt);

  drainSanity(draft, id, cost, 'magic.casting');
  if (spell.special) losePermanentSanity(draft, id, 'magic.speciality');
  if (caster.strainEndsAt !== null && permanentSanityOf(caster) > 0) {
    losePermanentSanity(draft, id, 'sanity.strain');
    // A fall has just begun the week anew.
    if (!wouldFall(caster, cost)) beginStrain(draft, id);
  }
  capSanity(draft, id);
  return true;
}
