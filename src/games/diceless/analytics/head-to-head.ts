import { OrderedMap } from 'immutable';
import type { z } from 'zod';
import {
  characterRef,
  type Credit,
  credit,
  decimal,
  shape,
  type Statistic,
  type Tallies,
  type Tally,
  whole,
} from '../../../engine/index.js';
import type { DicelessState } from '../state.js';
import { fightersAt, ofTypes, resultFields, resultFor } from './seen-events.js';

export const HeadToHead = shape('HeadToHead', "One character's record against another, told from the first's side.", {
  character: characterRef('The character.'),
  opponent: characterRef('Who was on the other side.'),
  fights: whole('The finished fights in which they were on opposite sides.'),
  ...resultFields,
  hpDamageDealt: decimal("The HP that the character's hits took from the opponent."),
  hpDamageTaken: decimal("The HP that the opponent's hits took from the character."),
});

type Figure = keyof typeof resultFields | 'hpDamageDealt' | 'hpDamageTaken';

const BYTES_A_PAIR = 300;

/** Keyed by the two ids, which hold no space, in the order in which the pairs first counted. */
export const headToHeadStatistic: Statistic<DicelessState, Tallies<Figure>> = {
  name: 'headToHead',
  start: OrderedMap(),
  add(tallies, { counted, scope }) {
    const pair = (character?: string, opponent?: string): string | undefined =>
      character && opponent && character !== opponent && scope.includes(character)
        ? `${character} ${opponent}`
        : undefined;
    const hits = ofTypes(counted, 'HitLanded', 'HitSuffered').flatMap(
      ({ event: { attacker, character, hp } }): Credit<Figure>[] => [
        [pair(attacker, character), 'hpDamageDealt', hp],
        [pair(character, attacker), 'hpDamageTaken', hp],
      ],
    );
    const results = ofTypes(counted, 'FightEnded').flatMap((seenEvent) =>
      fightersAt(seenEvent).flatMap((fighter) =>
        fightersAt(seenEvent)
          .filter(({ side }) => side !== fighter.side)
          .map((other): Credit<Figure> => [
            pair(fighter.character, other.character),
            resultFor(fighter, seenEvent.event),
          ]),
      ),
    );
    return credit(tallies, [...hits, ...results]);
  },
  weigh: ({ size }) => size * BYTES_A_PAIR,
};

export function headToHead([pair, tally]: readonly [string, Tally<Figure>]): z.infer<typeof HeadToHead> {
  const [character = '', opponent = ''] = pair.split(' ');
  const { wins = 0, losses = 0, draws = 0, calledOff = 0, hpDamageDealt = 0, hpDamageTaken = 0 } = tally;
  const fights = wins + losses + draws + calledOff;
  return { character, opponent, fights, wins, losses, draws, calledOff, hpDamageDealt, hpDamageTaken };
}
