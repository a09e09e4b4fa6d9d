import { deepEqual } from 'fast-equals';
import type { FightSummary } from '../fights.js';
import { distinct } from '../lists.js';
import { capitalised, clipped } from '../wording.js';
import { ABOUT_NOBODY, type Difference } from './difference.js';
import { type Ends, toldOf } from './ends.js';

export const RESULT = 'result';

const FEW = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

function resultOf({ isOver, winner }: FightSummary): string {
  if (!isOver) return 'unfinished';
  return winner === null ? 'ended with no winner' : `won by ${clipped(winner, 40)}`;
}

function newResult(was: FightSummary | undefined, is: FightSummary | undefined): string {
  if (!is) return 'is never fought';
  if (!was) return `is new, and ${resultOf(is)}`;
  if (was.winner !== null && is.winner !== null) return `is now ${resultOf(is)}, not ${clipped(was.winner, 40)}`;
  if (!is.isOver) return `is no longer over (it was ${resultOf(was)})`;
  const now = is.winner === null ? 'now ends with no winner' : `is now ${resultOf(is)}`;
  return `${now} (it was ${resultOf(was)})`;
}

function newLength(was: number, is: number, isOver: boolean): string {
  if (!isOver) return `is at turn ${is}, not ${was}`;
  const turns = Math.abs(is - was);
  return `ends ${FEW[turns] ?? turns} ${turns === 1 ? 'turn' : 'turns'} ${is < was ? 'sooner' : 'later'}`;
}

/** Its result and its length, and then whatever else a GM is shown of it. */
export function fightDifferences(ends: Ends, id: string): Difference[] {
  const { fights } = ends.game;
  const [was, is] = ends.both((state) => fights?.find(state, id));
  const [before = null, after = null] = [was, is].map((fight) => fight && resultOf(fight));
  const isOneOver = was?.isOver !== is?.isOver;
  const views = ends.both((state, sight) => fights?.view(state, id, sight));
  if (deepEqual(...views)) return [];

  const subject = capitalised(ends.nameOfFight(id));
  const about = { ...ABOUT_NOBODY, kind: 'FIGHT', subject, fight: id } as const;
  const told: Difference[] = [];
  if (before !== after)
    told.push({ ...about, aspect: RESULT, before, after, text: `${subject} ${newResult(was, is)}.` });
  if (!was || !is) return told;
  const [oldEnd, newEnd] = [was.lastTurnFought ?? was.turn, is.lastTurnFought ?? is.turn];
  if (!isOneOver && oldEnd !== newEnd) {
    const text = `${subject} ${newLength(oldEnd, newEnd, is.isOver)}.`;
    told.push({ ...about, aspect: 'length', before: `turn ${oldEnd}`, after: `turn ${newEnd}`, text });
  }
  for (const fighter of distinct([...was.fighters, ...is.fighters])) {
    const [wasIn, isIn] = [was, is].map(({ fighters }) => fighters.includes(fighter));
    if (wasIn === isIn) continue;
    const name = ends.nameOf(fighter);
    const text = isIn ? `${name} now takes part in ${ends.nameOfFight(id)}.` : `${subject} is fought without ${name}.`;
    const [before, after] = isIn ? [null, name] : [name, null];
    told.push({ ...about, aspect: 'fighter', characters: [fighter], before, after, text });
  }
  if (told.length > 0) return told;

  const shifts = ends.comparer.shifts(...views, fights?.shape);
  const major = shifts.filter((shift) => !ends.isMinor(shift));
  const kind = is.isOver || major.length === 0 ? 'DETAIL' : 'TABLE';
  return (major.length > 0 ? major : shifts).map((shift) => ({ ...about, ...toldOf(subject, shift), kind }));
}
