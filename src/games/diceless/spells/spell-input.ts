import {
  type Actor,
  Choice,
  Flag,
  Id,
  Input,
  Nested,
  no,
  ofAnyCharacters,
  optional,
  Reason,
  Text,
  Whole,
} from '../../../engine/index.js';
import { requireConsent } from '../character/consent.js';
import { ForCharacterInput } from '../command.js';
import { effectNamed } from '../effects/lookups.js';
import { Distance } from '../enums.js';
import type { DicelessState } from '../state.js';
import { type Casting, HIGHEST_POWER, targetsOf } from './casting.js';
import { majorSpells } from './index.js';
import { SpellName } from './names.js';

export const aPower = { min: 1, max: HIGHEST_POWER } as const;

@Input('Someone whom a spell is aimed at.')
class SpellTargetInput extends ForCharacterInput {
  @Whole('Their share of a Damage or Healing spell. A lone target gets it all by default.', { optional: true, min: 1 })
  points?: number;
}

@Input('HP that a linked donor pays for a spell with.')
class DonationInput extends ForCharacterInput {
  @Whole('How many HP.', { min: 1 }) points!: number;
}

@Input<SpellInput>('A major spell as its caster means it.', {
  check: ({ power, special }) =>
    special === (power === undefined)
      ? undefined
      : { field: 'power', message: 'A spell has either a power, or `special` for its speciality.' },
})
export class SpellInput implements Casting {
  @Choice(SpellName, 'The spell.') name!: SpellName;
  @Whole('From 1 to 3. A speciality has none.', { ...aPower, optional: true }) power?: number;
  @Flag("Whether it is the spell's speciality.", no) special!: boolean;
  @Nested(
    SpellTargetInput,
    'Whom it is aimed at. Warding and Transportation are for their caster by default.',
    ofAnyCharacters,
  )
  targets!: readonly SpellTargetInput[];
  @Nested(DonationInput, 'Who pays for it with HP.', ofAnyCharacters) channel!: readonly DonationInput[];
  @Id("The enchantment that grants it, if it is not the caster's own.", optional) source?: string;
  @Id('Chaos: the lasting effect to unravel.', optional) effect?: string;
  @Reason('Divination: the question, which only GMs and the caster see.', optional) question?: string;
  @Flag('Divination: look for magic.', optional) detectMagic?: boolean;
  @Choice(Distance, 'Transportation: how far. By default, to the next region.', optional) distance?: Distance;
  @Text('Transportation: the Waypoint, which each traveller must have.', optional) waypoint?: string;
  @Reason("What it looks like or acts on, in the caster's words.", optional) description?: string;
}

@Input('Chaos, cast against another spell.')
export class CounterspellInput extends ForCharacterInput {
  @Whole('The power of the Chaos. By default, that of the spell that it answers.', { ...aPower, optional: true })
  power?: number;
  @Nested(DonationInput, 'Who pays for the Chaos with HP.', { list: ofAnyCharacters.list, optional: true })
  channel?: readonly DonationInput[];
  @Id("The enchantment that grants the Chaos, if it is not the caster's own.", optional) source?: string;
}

export const charactersInCasting = (spell: Casting | undefined): string[] =>
  spell ? [...targetsOf(spell), ...spell.channel.map(({ character }) => character)] : [];

export const isOpenCasting = ({ question, detectMagic, description, source, effect }: Casting): boolean =>
  (question ?? detectMagic ?? description ?? source ?? effect) === undefined;

/** A ward with no target is for its caster, and a lone target gets all the points. */
export function completeCasting(caster: string, spell: Casting): Casting {
  const rules = majorSpells[spell.name];
  const { most, points } = rules.aim(spell, true);
  const [first, second] = spell.targets;
  if (!first) return rules.defaultsToCaster && most > 0 ? { ...spell, targets: [{ character: caster }] } : spell;
  return second || points === undefined
    ? spell
    : { ...spell, targets: [{ character: first.character, points: first.points ?? points }] };
}

export function requireWillingTargets(state: DicelessState, caster: string, spell: Casting, actor: Actor): void {
  const { needsConsent } = majorSpells[spell.name];
  for (const target of targetsOf(spell)) {
    if (needsConsent && target !== caster) requireConsent(state.characters.get(target), needsConsent, actor, caster);
  }
}

export function authorizeCast(state: DicelessState, caster: string, spell: Casting, actor: Actor): void {
  requireWillingTargets(state, caster, spell, actor);
  if (spell.effect !== undefined) effectNamed(state, spell.effect, actor);
}
