import type { z } from 'zod';
import {
  amountDeed,
  characterRef,
  choice,
  counted,
  deed,
  entryRef,
  flag,
  type Stamp,
  whole,
} from '../../../engine/index.js';
import { changeCharacter } from '../changes.js';
import { defineEvent } from '../define-event.js';
import { Severity } from '../enums.js';
import { causeFields, fromCause } from '../homebrew/cause.js';
import type { DicelessState } from '../state.js';
import type { Wound } from './character.js';

export const HarmCause = choice('HarmCause', 'What took HP, other than a hit in a fight.', [
  'WITHERING',
  'CHANNELING',
  'TRAP',
  'HAZARD',
  'DEATH',
  'RULING',
]);
export type HarmCause = z.infer<typeof HarmCause>;

export const Remedy = choice('Remedy', 'What healed a wound.', [
  'TIME',
  'REST',
  'SPELL',
  'PHYSICIAN',
  'RULING',
  'ABILITY',
  'CONDITION',
]);
export type Remedy = z.infer<typeof Remedy>;

export const hpLossFields = {
  hp: whole('The HP that was really lost.'),
  rageHp: whole("How much of that was Rage's, which leaves no wound.").optional(),
  severity: Severity,
};

export interface HpLoss {
  readonly character: string;
  readonly hp: number;
  readonly rageHp?: number;
  readonly severity: Severity;
}

type WoundKey = Pick<Wound, 'entry' | 'severity' | 'withering'>;

const isSame = (a: WoundKey, b: WoundKey): boolean =>
  a.entry === b.entry && a.severity === b.severity && a.withering === b.withering;

function deepen(wounds: readonly Wound[], wound: Wound): Wound[] {
  return wounds.some((other) => isSame(other, wound))
    ? wounds.map((other) => (isSame(other, wound) ? { ...other, points: other.points + wound.points } : other))
    : [...wounds, wound];
}

function close(wounds: readonly Wound[], key: WoundKey, points: number): Wound[] {
  return wounds
    .map((wound) => (isSame(wound, key) ? { ...wound, points: wound.points - points } : wound))
    .filter((wound) => wound.points > 0);
}

export function applyHpLoss(state: DicelessState, loss: HpLoss, entry: Stamp, withering = false): DicelessState {
  const { hp, rageHp = 0, severity } = loss;
  if (hp === 0) return state;
  const wound = { entry: entry.id, severity, withering, points: hp - rageHp, takenAt: state.clock };
  return changeCharacter(state, loss.character, (character) => ({
    wounds: wound.points > 0 ? deepen(character.wounds, wound) : character.wounds,
    rageHp: character.rageHp - rageHp,
    tended: false,
  }));
}

const HARM_TOLD: Record<HarmCause, (hp: string) => string> = {
  WITHERING: (hp) => `wither by ${hp}`,
  CHANNELING: (hp) => `feed the spell with ${hp}`,
  TRAP: (hp) => `lose ${hp} to the trap`,
  HAZARD: (hp) => `lose ${hp}`,
  DEATH: (hp) => `lose the last ${hp}`,
  RULING: (hp) => `lose ${hp}`,
};

const HpLost = defineEvent('HpLost', {
  description: 'A character lost HP to something other than a hit in a fight.',
  audience: 'HEALTH',
  fields: {
    character: characterRef('Who lost it.'),
    ...hpLossFields,
    cause: HarmCause,
    by: characterRef('Who set the trap, or drew on the character.').optional(),
  },
  evolve: (state, event, entry) => applyHpLoss(state, event, entry, event.cause === 'WITHERING'),
  narrate: ({ character, hp, cause }) => amountDeed(character, HARM_TOLD[cause](`${hp} HP`)),
});

const woundFields = {
  character: characterRef('Whose wound it is.'),
  entry: entryRef('The entry in which the wound was taken.'),
  severity: Severity,
  withering: flag('Whether the wound came of withering.'),
  points: whole('How many HP of it.'),
};

const WoundHealed = defineEvent('WoundHealed', {
  description: 'A character regained HP.',
  audience: 'HEALTH',
  fields: {
    ...woundFields,
    points: whole('The HP that really came back.'),
    excess: whole('How much more of the wound closed, which lay beyond a maximum HP that had been lowered.').optional(),
    remedy: Remedy,
    by: characterRef('The healer.').optional(),
    ...causeFields,
  },
  evolve: (state, event) =>
    changeCharacter(state, event.character, ({ wounds, tended }) => ({
      wounds: close(wounds, event, event.points + (event.excess ?? 0)),
      tended: tended || event.remedy === 'PHYSICIAN',
    })),
  asOfVersion: (event, version) =>
    version < 2 ? { ...event, points: event.points + (event.excess ?? 0), excess: undefined } : event,
  toldAsSum: ['points'],
  narrate: ({ character, points, ...cause }) =>
    points > 0
      ? amountDeed(character, `regain ${points} HP${fromCause(cause)}`)
      : deed(character, 'mend, though not enough to rise'),
});

const WoundMadePermanent = defineEvent('WoundMadePermanent', {
  description: 'A wound will never heal.',
  audience: 'HEALTH',
  fields: woundFields,
  evolve: (state, event) =>
    changeCharacter(state, event.character, ({ wounds }) => {
      const { entry, withering, points } = event;
      const lasting: Wound = { entry, severity: 'PERMANENT', withering, points, takenAt: state.clock };
      return { wounds: deepen(close(wounds, event, points), lasting) };
    }),
  toldAsSum: ['points'],
  narrate: ({ character, points }, name) => `${name(character)} will bear ${counted(points, 'wound')} for good.`,
});

const WoundProlonged = defineEvent('WoundProlonged', {
  description: 'A serious wound will take longer to heal.',
  audience: 'HEALTH',
  fields: { character: woundFields.character, entry: woundFields.entry, days: whole('By how many days.') },
  evolve: (state, { character, entry, days }) =>
    changeCharacter(state, character, ({ wounds }) => ({
      wounds: wounds.map((wound) =>
        wound.entry === entry && wound.severity === 'SERIOUS'
          ? { ...wound, extraDays: (wound.extraDays ?? 0) + days }
          : wound,
      ),
    })),
  narrate: ({ character, days }, name) =>
    `${name(character)}'s wound will take ${counted(days, 'day')} longer to heal.`,
});

const CharacterDied = defineEvent('CharacterDied', {
  description: "A character died, with their player's consent.",
  audience: 'TABLE',
  fields: { character: characterRef('Who died.') },
  evolve: (state, { character }) => changeCharacter(state, character, () => ({ diedAt: state.clock, consents: [] })),
  narrate: ({ character }) => deed(character, 'die'),
});

const CharacterRevived = defineEvent('CharacterRevived', {
  description: 'A dead character came back, at 0 HP.',
  audience: 'TABLE',
  fields: { character: characterRef('Who came back.') },
  evolve: (state, { character }) => changeCharacter(state, character, () => ({ diedAt: null })),
  narrate: ({ character }, name) => `${name(character)} is pulled back from death.`,
});

export const woundEvents = [HpLost, WoundHealed, WoundMadePermanent, WoundProlonged, CharacterDied, CharacterRevived];
