import { List, Map } from 'immutable';
import type { z } from 'zod';
import {
  decimal,
  flag,
  type Histogram,
  measured,
  reference,
  secondsBetween,
  type SeenEntry,
  shape,
  type Statistic,
  text,
  whole,
} from '../../../engine/index.js';
import { Ending } from '../fight/fight-events.js';
import type { DicelessState } from '../state.js';
import { type DicelessSeenEvent, fightersAt, ofTypes } from './seen-events.js';

export const FightLength = shape('FightLength', 'How long one finished fight took.', {
  fight: reference('Fight', 'The fight.'),
  turns: whole('The turn on which it ended.'),
  seconds: decimal('Its length in real time. Null if a retcon inserted its start or its end, or ended it.').nullable(),
  fighters: whole('How many entered it.'),
  sparring: flag('Whether it was sparring.'),
  ending: Ending,
  winner: text('The winning side.').nullable(),
});

export interface Lengths {
  readonly fights: List<z.infer<typeof FightLength>>;
  readonly turns: Histogram;
  readonly seconds: Histogram;
  /** When each open fight began. */
  readonly began: Map<string, string>;
}

const BYTES_A_FIGHT = 250;

function record(
  lengths: Lengths,
  { entry }: SeenEntry<DicelessState>,
  seenEvent: DicelessSeenEvent<'FightEnded'>,
): Lengths {
  const { fight, ending, winner = null } = seenEvent.event;
  const { turn: turns, fighters, sparring } = seenEvent.after.fights.get(fight);
  const began = lengths.began.get(fight);
  const seconds =
    began === undefined || entry.isInserted || seenEvent.isRepair ? null : secondsBetween(began, entry.time);
  return {
    ...lengths,
    fights: lengths.fights.push({ fight, turns, seconds, fighters: fighters.length, sparring, ending, winner }),
    turns: measured(lengths.turns, turns),
    seconds: seconds === null ? lengths.seconds : measured(lengths.seconds, seconds),
  };
}

export const fightStatistic: Statistic<DicelessState, Lengths> = {
  name: 'fight',
  start: { fights: List(), turns: Map(), seconds: Map(), began: Map() },
  add(lengths, seenEntry) {
    const { seen, counted, scope, entry } = seenEntry;
    return ofTypes(seen, 'FightStarted', 'FightEnded').reduce((next, seenEvent) => {
      const { event } = seenEvent;
      if (event.type === 'FightStarted')
        return entry.isInserted ? next : { ...next, began: next.began.set(event.fight, entry.time) };
      const end = { ...seenEvent, event };
      const counts = counted.includes(seenEvent) && fightersAt(end).some(({ character }) => scope.includes(character));
      return { ...(counts ? record(next, seenEntry, end) : next), began: next.began.delete(event.fight) };
    }, lengths);
  },
  weigh: ({ fights, began }) => (fights.size + began.size) * BYTES_A_FIGHT,
};
