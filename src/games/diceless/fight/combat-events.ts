import type { z } from 'zod';
import {
  amountDeed,
  characterRef,
  choice,
  counted,
  deed,
  joined,
  type Line,
  spelledOut,
  type Stamp,
  whole,
} from '../../../engine/index.js';
import { changeCharacter, changeFighter } from '../changes.js';
import { applyHpLoss, type HpLoss, hpLossFields } from '../character/wound-events.js';
import { CombatSkillName } from '../combat-skills/names.js';
import { defineEvent } from '../define-event.js';
import { causedByFields, causeFields, type CauseNames, fromCause } from '../homebrew/cause.js';
import type { DicelessState } from '../state.js';
import { fighterFields } from './fight-events.js';

export const HitSource = choice('HitSource', 'What a hit was dealt with.', [
  'WEAPON',
  'MINOR_SPELL',
  'MAJOR_SPELL',
  'ABILITY',
  'CONDITION',
]);
export type HitSource = z.infer<typeof HitSource>;

const hitFields = {
  fight: fighterFields.fight,
  character: characterRef('Who was struck at.'),
  attacker: characterRef('Who struck.'),
  source: HitSource,
  ...causeFields,
};

const tollFields = { guard: whole('The Guard that was really lost.'), ...hpLossFields };

const overkill = {
  audience: 'HEALTH',
  fields: { overkill: whole('The points that found nothing left to take.').optional() },
} as const;

type Toll = HpLoss & { readonly fight?: string; readonly guard: number };

function takeToll(state: DicelessState, toll: Toll, entry: Stamp): DicelessState {
  const { fight, character, guard: lost } = toll;
  const guarded =
    fight !== undefined && lost > 0
      ? changeFighter(state, { fight, character }, ({ guard }) => ({ guard: guard - lost }))
      : state;
  return applyHpLoss(guarded, toll, entry);
}

export function tollTold({ guard, hp }: Pick<Toll, 'guard' | 'hp'>): string {
  const toll = [...(guard > 0 ? [`${guard} Guard`] : []), ...(hp > 0 ? [`${hp} HP`] : [])];
  return toll.length > 0 ? joined(toll) : 'no damage';
}

const sufferingTold = (hit: Toll & CauseNames): Line =>
  amountDeed(hit.character, `${hit.guard + hit.hp > 0 ? 'lose' : 'take'} ${tollTold(hit)}${fromCause(hit)}`);

const HitLanded = defineEvent('HitLanded', {
  description: "An attack, a Damage spell, an ability or a condition of someone's making struck a fighter.",
  audience: 'TABLE',
  fields: {
    ...hitFields,
    ...tollFields,
    prevented: whole('The points that a skill kept off.').optional(),
    preventedBy: CombatSkillName.describe('That skill.').optional(),
  },
  secret: overkill,
  evolve: takeToll,
  narrate(event, nameOf) {
    const { attacker, character, source, name = 'spell', prevented = 0, preventedBy } = event;
    if (source === 'CONDITION') return sufferingTold(event);
    const striker = source === 'WEAPON' ? nameOf(attacker) : `${nameOf(attacker)}'s ${name}`;
    const kept = preventedBy ? `; ${spelledOut(preventedBy)} keeps off ${counted(prevented, 'point')}` : '';
    return `${striker} hits ${nameOf(character)} for ${tollTold(event)}${kept}.`;
  },
});

const HitSuffered = defineEvent('HitSuffered', {
  description:
    'An ability or a condition struck a character outside a fight, or with no attacker whom the table knows of.',
  audience: 'TABLE',
  fields: { ...hitFields, fight: hitFields.fight.optional(), attacker: hitFields.attacker.optional(), ...tollFields },
  secret: overkill,
  evolve: takeToll,
  narrate: sufferingTold,
});

const HitMissed = defineEvent('HitMissed', {
  description: 'An attack, a Damage spell or an ability never reached its target.',
  audience: 'TABLE',
  fields: {
    ...hitFields,
    reason: choice('MissReason', 'Why a hit never arrived.', ['TARGET_GONE', 'HELD_OFF']),
    prevented: whole('The points that it would have dealt.'),
  },
  narrate: ({ attacker, character, reason }, name) =>
    deed(attacker, reason === 'HELD_OFF' ? `can't get near ${name(character)}` : `find ${name(character)} gone`),
});

const guardFields = { ...fighterFields, points: whole('By how much.'), ...causedByFields };

const GuardGained = defineEvent('GuardGained', {
  description: "A fighter's Guard rose.",
  audience: 'TABLE',
  fields: guardFields,
  evolve: (state, event) => changeFighter(state, event, ({ guard }) => ({ guard: guard + event.points })),
  narrate: ({ character, points, ...cause }) => amountDeed(character, `gain ${points} Guard${fromCause(cause)}`),
});

const GuardLost = defineEvent('GuardLost', {
  description: "A fighter's Guard fell, other than by a hit.",
  audience: 'TABLE',
  fields: guardFields,
  evolve: (state, event) => changeFighter(state, event, ({ guard }) => ({ guard: guard - event.points })),
  narrate: ({ character, points, rule, ...cause }) =>
    amountDeed(character, `lose ${points} Guard${rule === 'skill.disarming' ? ' to Disarming' : fromCause(cause)}`),
});

const RageBegan = defineEvent('RageBegan', {
  description: 'A fighter flew into a rage.',
  audience: 'TABLE',
  fields: { ...fighterFields, hp: whole('The HP that it lends them for the fight.') },
  evolve: (state, event) =>
    changeCharacter(
      changeFighter(state, event, () => ({ hasRaged: true })),
      event.character,
      ({ rageHp }) => ({ rageHp: rageHp + event.hp }),
    ),
  narrate: ({ character, hp }) => deed(character, `fly into a rage that lends ${hp} HP`),
});

const RageFaded = defineEvent('RageFaded', {
  description: 'The HP that Rage lent went with the fight.',
  audience: 'TABLE',
  fields: { character: characterRef('Who had raged.'), hp: whole('How much was left of it.') },
  evolve: (state, { character, hp }) => changeCharacter(state, character, ({ rageHp }) => ({ rageHp: rageHp - hp })),
  narrate: ({ character, hp }, name) => `${name(character)}'s rage fades, and ${hp} HP with it.`,
});

/** What an event from version 1 of the game means, which recorded no duration. It is history, and must never change. */
const UNRECORDED_TURNS = 1;

const turns = whole('For how many turns after this one. An older entry has none, and means 1.').optional();

const withTurnsAsOf = <Event extends { readonly turns?: number }>(event: Event, version: number): Event =>
  version < 2 && event.turns === UNRECORDED_TURNS ? { ...event, turns: undefined } : event;

const nextTurns = (turns = UNRECORDED_TURNS): string => (turns === 1 ? 'next turn' : `for ${turns} turns`);

const FuryGathered = defineEvent('FuryGathered', {
  description: "Rage will add to a fighter's attack on the next turn.",
  audience: 'TABLE',
  fields: { ...fighterFields, turns },
  evolve: (state, event) =>
    changeFighter(state, event, (_fighter, { turn }) => ({ furyUntil: turn + (event.turns ?? UNRECORDED_TURNS) })),
  asOfVersion: withTurnsAsOf,
  narrate: ({ character, turns }) => deed(character, `will strike harder ${nextTurns(turns)}`),
});

const ShieldDropped = defineEvent('ShieldDropped', {
  description: 'A fighter dropped their shield for the rest of the fight.',
  audience: 'TABLE',
  fields: fighterFields,
  evolve: (state, event) => changeFighter(state, event, () => ({ shieldDropped: true })),
  narrate: ({ character }, name) => `${name(character)}'s shield falls.`,
});

const by = characterRef('The opponent who did it.');

const FighterHeldOff = defineEvent('FighterHeldOff', {
  description: 'A fighter will deal no damage on the next turn.',
  audience: 'TABLE',
  fields: { ...fighterFields, by, turns },
  evolve: (state, event) =>
    changeFighter(state, event, (_fighter, { turn }) => ({ heldOffUntil: turn + (event.turns ?? UNRECORDED_TURNS) })),
  asOfVersion: withTurnsAsOf,
  narrate: ({ character, by, turns }, name) => deed(by, `will hold ${name(character)} off ${nextTurns(turns)}`),
});

const SkillsBarred = defineEvent('SkillsBarred', {
  description: 'A fighter can use no combat skill for a while.',
  audience: 'TABLE',
  fields: { ...fighterFields, by, turns: whole('For how many turns after this one.') },
  evolve: (state, event) =>
    changeFighter(state, event, ({ barredUntil }, { turn }) => ({
      barredUntil: Math.max(barredUntil ?? 0, turn + event.turns),
    })),
  narrate: ({ character, by, turns }, name) =>
    `${name(by)} presses ${name(character)}, who can use no skill for ${counted(turns, 'turn')}.`,
});

export const combatEvents = [
  HitLanded,
  HitSuffered,
  HitMissed,
  GuardGained,
  GuardLost,
  RageBegan,
  RageFaded,
  FuryGathered,
  ShieldDropped,
  FighterHeldOff,
  SkillsBarred,
];
