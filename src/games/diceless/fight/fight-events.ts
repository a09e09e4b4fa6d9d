import type { z } from 'zod';
import {
  characterRef,
  choice,
  counted,
  deed,
  flag,
  listOf,
  reference,
  type Stamp,
  text,
  whole,
} from '../../../engine/index.js';
import { changeCharacter, changeFight, changeFighter, type FighterAddress } from '../changes.js';
import { wearOf } from '../character/character.js';
import { defineEvent } from '../define-event.js';
import type { Affliction } from '../homebrew/holdings.js';
import type { FighterStatus } from '../enums.js';
import type { DicelessState } from '../state.js';
import { BLANK_TURN, type Fight, type Fighter, fighterIn } from './fight.js';

/** Shared, since every fighter of every past fight stays in memory. */
const NO_SKILLS: Fighter['skillsSpent'] = [];

export const Ending = choice('FightEnding', 'Why a fight ended.', [
  'LAST_STANDING',
  'NOBODY_STANDING',
  'TRUCE',
  'CALLED_OFF',
]);
export type Ending = z.infer<typeof Ending>;

const fight = reference('Fight', 'The fight.');
export const fighterFields = { fight, character: characterRef('The fighter.') };

const FightStarted = defineEvent('FightStarted', {
  description: 'A fight began.',
  audience: 'TABLE',
  fields: {
    fight,
    sides: listOf(text("A side's name."), 'The names of its two sides.'),
    sparring: flag('Whether the fighters will leave it as they entered it.'),
  },
  evolve(state, { fight: id, sides, sparring }, entry) {
    const started: Fight = {
      id,
      origin: entry.id,
      sides,
      fighters: [],
      turn: 0,
      phase: 'DECLARING',
      winner: null,
      sparring,
      deadlineSeconds: null,
      waitingSince: entry.time,
      ...BLANK_TURN,
    };
    return { ...state, fights: state.fights.put(started), openFights: state.openFights.add(id) };
  },
  narrate: ({ sides, sparring }) => `A ${sparring ? 'sparring ' : ''}fight begins: ${sides.join(' against ')}.`,
});

const FighterEntered = defineEvent('FighterEntered', {
  description: 'A character entered a fight.',
  audience: 'TABLE',
  fields: {
    ...fighterFields,
    side: text('The side that they fight for.'),
    rating: whole('Guard from Combat Rating.'),
    bonus: whole('Guard from outclassing the other side.'),
    wards: whole('Guard from wards.'),
  },
  evolve(state, { fight: id, character, side, rating, bonus, wards }, entry) {
    const fighter: Fighter = {
      character,
      side,
      status: 'STANDING',
      guard: rating + bonus + wards,
      skillsSpent: NO_SKILLS,
      hasRaged: false,
      shieldDropped: false,
      furyUntil: null,
      heldOffUntil: null,
      barredUntil: null,
      wearBefore: state.fights.get(id).sparring ? wearOf(state.characters.get(character)) : null,
      enteredAt: state.clock,
      enteredOnTurn: state.fights.get(id).turn,
      lastTarget: null,
    };
    const entered = changeFight(state, id, ({ fighters }) => ({
      fighters: [...fighters, fighter],
      waitingSince: entry.time,
    }));
    return changeCharacter(entered, character, () => ({ fight: id }));
  },
  narrate: ({ character, side }) => deed(character, `join the fight for ${side}`),
});

const TurnBegan = defineEvent('TurnBegan', {
  description: 'A turn began, and the fight awaits declarations.',
  audience: 'TABLE',
  fields: { fight, turn: whole("The turn's number. Turn 0 is for Initiative.") },
  evolve: (state, { fight: id, turn }, entry) =>
    changeFight(state, id, () => ({ turn, phase: 'DECLARING', waitingSince: entry.time, ...BLANK_TURN })),
  narrate: ({ turn }) => `Turn ${turn} begins.`,
});

const DeadlineSet = defineEvent('DeadlineSet', {
  description: 'A fight was given a deadline, or lost it.',
  audience: 'TABLE',
  fields: {
    fight,
    seconds: whole('How long it waits for a move, in real time; none if it waits for ever.').optional(),
  },
  evolve: (state, { fight: id, seconds }, entry) =>
    changeFight(state, id, () => ({ deadlineSeconds: seconds ?? null, waitingSince: entry.time })),
  narrate: ({ seconds }) =>
    seconds ? `Each move is due within ${counted(seconds, 'second')}.` : 'The fight has no deadline.',
});

const DeadlinePassed = defineEvent('DeadlinePassed', {
  description: 'A deadline ran out, and those who were awaited pass.',
  audience: 'TABLE',
  fields: { fight, stalledTurn: whole('The turn that it resolves, if nobody could declare.').optional() },
  narrate: ({ stalledTurn }) => (stalledTurn === undefined ? 'Time is up.' : 'Nobody can act, and the turn goes by.'),
});

const TruceOffered = defineEvent('TruceOffered', {
  description: 'A fighter offered a truce, until the turn resolves.',
  audience: 'TABLE',
  fields: fighterFields,
  evolve: (state, { fight: id, character }) =>
    changeFight(state, id, ({ truceOffers }) => ({ truceOffers: [...truceOffers, character] })),
  narrate: ({ character }, name) => `${name(character)} offers a truce.`,
});

/** The fight may now be waiting for someone else, who is due the whole of any deadline. */
function stepOut(state: DicelessState, address: FighterAddress, status: FighterStatus, entry: Stamp): DicelessState {
  const changed = changeFighter(state, address, () => ({ status }));
  return changeFight(changed, address.fight, () => ({ waitingSince: entry.time }));
}

const FighterDefeated = defineEvent('FighterDefeated', {
  description: 'A fighter is at 0 HP, and fights no more.',
  audience: 'TABLE',
  fields: fighterFields,
  evolve: (state, event, entry) => stepOut(state, event, 'DEFEATED', entry),
  narrate: ({ character }, _name, oneOf) => deed(character, oneOf(['be defeated', 'go down', 'fall'])),
});

function leave(state: DicelessState, address: FighterAddress, status: FighterStatus, entry: Stamp): DicelessState {
  return changeCharacter(stepOut(state, address, status, entry), address.character, () => ({ fight: null }));
}

const FighterEscaped = defineEvent('FighterEscaped', {
  description: 'A fighter got away.',
  audience: 'TABLE',
  fields: fighterFields,
  evolve: (state, event, entry) => leave(state, event, 'ESCAPED', entry),
  narrate: ({ character }, _name, oneOf) => deed(character, oneOf(['escape', 'slip away', 'get away'])),
});

const FighterYielded = defineEvent('FighterYielded', {
  description: 'A fighter gave up, and left.',
  audience: 'TABLE',
  fields: fighterFields,
  evolve: (state, event, entry) => leave(state, event, 'YIELDED', entry),
  narrate: ({ character }) => deed(character, 'leave the fight'),
});

const ENDING_TOLD: Record<Ending, string> = {
  LAST_STANDING: 'The fight is over',
  NOBODY_STANDING: 'The fight ends in a draw',
  TRUCE: 'The fight ends in a truce',
  CALLED_OFF: 'The fight is called off',
};

const FightEnded = defineEvent('FightEnded', {
  description: "A fight ended, and everyone's Guard is whole again.",
  audience: 'TABLE',
  fields: { fight, ending: Ending, winner: text('The winning side, if there is one.').optional() },
  evolve(state, { fight: id, winner }) {
    const over = changeFight(state, id, () => ({ phase: 'OVER', winner: winner ?? null, ...BLANK_TURN }));
    return state.fights
      .get(id)
      .fighters.filter(({ character }) => state.characters.get(character).fight === id)
      .reduce((next, { character }) => changeCharacter(next, character, () => ({ fight: null })), {
        ...over,
        openFights: over.openFights.delete(id),
      });
  },
  narrate({ ending, winner }, _name, oneOf) {
    if (winner === undefined) return `${ENDING_TOLD[ending]}.`;
    const victory = oneOf(['victory goes to', 'the day belongs to', 'the field is left to']);
    return `${ENDING_TOLD[ending]}, and ${victory} ${winner}.`;
  },
});

const SparringEnded = defineEvent('SparringEnded', {
  description: 'A fighter who sparred is as they were before the fight.',
  audience: 'TABLE',
  fields: fighterFields,
  evolve: (state, { fight: id, character }) =>
    changeCharacter(state, character, ({ afflictions: borne }) => {
      const before = fighterIn(state.fights.get(id), character)?.wearBefore;
      if (!before) return {};
      // The end of a condition is an event of its own, and stands.
      const isBorne = ({ condition }: Affliction): boolean => borne.some((now) => now.condition === condition);
      return { ...before, afflictions: before.afflictions.filter(isBorne) };
    }),
  narrate: ({ character }) => deed(character, 'be none the worse for it'),
});

export const fightEvents = [
  FightStarted,
  FighterEntered,
  TurnBegan,
  DeadlineSet,
  DeadlinePassed,
  TruceOffered,
  FighterDefeated,
  FighterEscaped,
  FighterYielded,
  FightEnded,
  SparringEnded,
];
