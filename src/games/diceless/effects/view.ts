import type { z } from 'zod';
import { characterRef, identifier, listOf, shape, type Sight, text, whole } from '../../../engine/index.js';
import type { DicelessState } from '../state.js';
import { AttributeShifts, type Effect, EffectKind, Grant, isKnownEffect } from './effect.js';

export const EffectView = shape('LastingEffect', 'A ward, illusion, link, storm or enchantment that is in force.', {
  id: identifier("The effect's id, by which Chaos or a GM can end it."),
  kind: EffectKind,
  caster: characterRef('Who cast it.').nullable(),
  bearers: listOf(characterRef('A bearer.'), 'Those whom it is on.'),
  power: whole('The power of Chaos that unravels it.'),
  minutesLeft: whole('On the game clock; null if something else ends it.').nullable(),
  guard: whole('The Guard that a ward gives.').nullable(),
  name: text("An enchantment's item or place.").nullable(),
  description: text('What it is or does.').nullable(),
  grant: Grant.nullable(),
  usesLeft: whole("What is left today of a granted spell's uses.").nullable(),
  shifts: AttributeShifts.nullable(),
});

function viewEffect({ clock }: DicelessState, effect: Effect, sight: Sight): z.infer<typeof EffectView> {
  const { id, kind, caster, power, endsAt, grant } = effect;
  const bearers = effect.bearers.filter((bearer) => sight.sees(caster === undefined ? 'OWNER' : 'TABLE', bearer));
  return {
    id,
    kind,
    bearers,
    power,
    caster: caster !== undefined && sight.knowsOf(caster) ? caster : null,
    minutesLeft: endsAt === null ? null : Math.max(0, endsAt - clock),
    guard: effect.guard ?? null,
    name: effect.name ?? null,
    description: caster === undefined || sight.sees('OWNER', caster) ? (effect.description ?? null) : null,
    grant: grant ?? null,
    usesLeft: grant ? grant.usesPerDay - effect.usesSpent : null,
    shifts: effect.shifts ?? null,
  };
}

export function viewEffects(state: DicelessState, sight: Sight): z.infer<typeof EffectView>[] {
  return [...state.effects.values()]
    .filter((effect) => isKnownEffect(effect, sight))
    .map((effect) => viewEffect(state, effect, sight));
}
