import type { z } from 'zod';
import {
  characterRef,
  choice,
  counted,
  deed,
  distinct,
  identifier,
  joined,
  listOf,
  present,
  text,
  whole,
} from '../../../engine/index.js';
import { changeCharacter, changeEffect } from '../changes.js';
import { defineEvent } from '../define-event.js';
import type { DicelessState } from '../state.js';
import { AttributeShifts, type Effect, EffectKind, Grant } from './effect.js';

export const EffectEnding = choice('EffectEnding', 'Why a lasting effect ended.', [
  'EXPIRED',
  'FIGHT_OVER',
  'USED',
  'UNRAVELLED',
  'DISMISSED',
  'CASTER_FELL',
]);
export type EffectEnding = z.infer<typeof EffectEnding>;

const effect = identifier("The lasting effect's id.");

const EFFECT_TOLD: Record<EffectKind, string> = {
  WARD: 'ward',
  AREA_WARD: 'area ward',
  ILLUSION: 'illusion',
  CHANNEL: 'channel',
  ATTUNEMENT: 'attunement',
  CHAOS_STORM: 'Chaos Storm',
  ENCHANTMENT: 'enchantment',
};

const partiesTo = (known: Effect | undefined): string[] =>
  known ? distinct([...present(known.caster), ...known.bearers]) : [];

/** Replaces or removes an effect, and keeps each character's list of effects in step. */
function putEffect(state: DicelessState, id: string, next: Effect | undefined): DicelessState {
  const [before, after] = [partiesTo(state.effects.get(id)), partiesTo(next)];
  const effects = next ? state.effects.set(id, next) : state.effects.delete(id);
  return distinct([...before, ...after]).reduce(
    (changed, party) =>
      changeCharacter(changed, party, (character) => ({
        effects: after.includes(party)
          ? distinct([...character.effects, id])
          : character.effects.filter((other) => other !== id),
      })),
    { ...state, effects },
  );
}

const EffectBegan = defineEvent('EffectBegan', {
  description: 'A spell left a lasting effect.',
  audience: 'TABLE',
  fields: {
    character: characterRef('The caster.'),
    effect,
    kind: EffectKind,
    bearers: listOf(characterRef('A bearer.'), 'Those whom it is on.'),
    power: whole('The power of Chaos that unravels it.'),
    minutes: whole('How long it lasts on the game clock; none if something else ends it.').optional(),
    guard: whole('The Guard that a ward gives.').optional(),
  },
  secret: { audience: 'OWNER', fields: { description: text("What it is, in the caster's words.").optional() } },
  evolve(state, { effect: id, kind, character: caster, bearers, power, minutes, guard, description }) {
    const endsAt = minutes === undefined ? null : state.clock + minutes;
    return putEffect(state, id, { id, kind, caster, bearers, power, endsAt, guard, description, usesSpent: 0 });
  },
  narrate({ kind, bearers, minutes }, name) {
    const on = bearers.length > 0 ? ` on ${joined(bearers.map(name))}` : '';
    return `The ${EFFECT_TOLD[kind]} takes hold${on}${minutes ? ` for ${counted(minutes, 'minute')}` : ''}.`;
  },
});

const EffectEnded = defineEvent('EffectEnded', {
  description: "A spell's lasting effect ended.",
  audience: 'TABLE',
  fields: {
    character: characterRef("A ward's bearer, or any other effect's caster."),
    effect,
    kind: EffectKind,
    ending: EffectEnding,
  },
  evolve: (state, { effect: id }) => putEffect(state, id, undefined),
  narrate: ({ character, kind, ending }, name) =>
    `${name(character)}'s ${EFFECT_TOLD[kind]} ${ending === 'UNRAVELLED' ? 'is unravelled' : 'ends'}.`,
});

const EnchantmentMade = defineEvent('EnchantmentMade', {
  description: 'An item or a place was given magic of its own.',
  audience: 'GM',
  fields: {
    effect,
    name: text('The item or the place.'),
    description: text('What it does, and any curse that it carries.').optional(),
    power: whole('The power of Chaos that unravels it.'),
    grant: Grant.optional(),
    shifts: AttributeShifts.optional(),
  },
  evolve: (state, { effect: id, name, description, power, grant, shifts }) =>
    putEffect(state, id, {
      id,
      kind: 'ENCHANTMENT',
      bearers: [],
      power,
      endsAt: null,
      name,
      description,
      grant,
      shifts,
      usesSpent: 0,
    }),
  narrate: ({ name }) => `There is magic in ${name}.`,
});

const EnchantmentEnded = defineEvent('EnchantmentEnded', {
  description: 'An item or a place lost its magic.',
  audience: 'GM',
  fields: { effect, name: text('The item or the place.'), ending: EffectEnding },
  evolve: (state, { effect: id }) => putEffect(state, id, undefined),
  narrate: ({ name }) => `The magic goes out of ${name}.`,
});

const EnchantmentRecharged = defineEvent('EnchantmentRecharged', {
  description: "Dawn restored an enchantment's daily uses.",
  audience: 'GM',
  fields: { effect },
  evolve: (state, { effect: id }) => changeEffect(state, id, () => ({ usesSpent: 0 })),
  narrate: () => undefined,
});

const bearerFields = { character: characterRef('The bearer.'), effect, name: text('What the effect is called.') };

function changeBearers(
  state: DicelessState,
  id: string,
  change: (bearers: readonly string[]) => string[],
): DicelessState {
  const known = state.effects.get(id);
  return putEffect(state, id, known && { ...known, bearers: change(known.bearers) });
}

const EffectEntered = defineEvent('EffectEntered', {
  description: 'A character took up an enchanted item, or entered an enchanted place or a storm.',
  audience: 'OWNER',
  fields: bearerFields,
  evolve: (state, { effect: id, character }) => changeBearers(state, id, (bearers) => [...bearers, character]),
  narrate: ({ character, name }) => deed(character, `come under the magic of ${name}`),
});

const EffectLeft = defineEvent('EffectLeft', {
  description: 'A character is no longer under an enchantment or in a storm.',
  audience: 'OWNER',
  fields: bearerFields,
  evolve: (state, { effect: id, character }) =>
    changeBearers(state, id, (bearers) => bearers.filter((bearer) => bearer !== character)),
  narrate: ({ character, name }) => deed(character, `be free of the magic of ${name}`),
});

export const effectEvents = [
  EffectBegan,
  EffectEnded,
  EnchantmentMade,
  EnchantmentEnded,
  EnchantmentRecharged,
  EffectEntered,
  EffectLeft,
];
