import type { CharacterChange, FightChange, FightResult } from '../../../engine/timeline/consequences.js';
import type { Conflict } from '../../../engine/timeline/rewrite.js';
import { counted, joined } from '../../../engine/wording.js';

const NAMED_IN_SUMMARY = 3;

function tellOf({ name, numbers }: CharacterChange): string {
  if (numbers.every(({ before }) => before === null)) return `${name} is new.`;
  if (numbers.every(({ after }) => after === null)) return `${name} is gone.`;
  return `${name}: ${numbers.map((n) => `${n.number} ${n.before ?? 'none'} → ${n.after ?? 'none'}`).join(', ')}.`;
}

/** A few sentences that tell a GM at a glance what a change does. */
export function summarise(
  entries: number,
  characters: readonly CharacterChange[],
  fights: readonly FightChange[],
  conflicts: readonly Conflict[],
): string {
  const result = (fight: FightResult | null): string => {
    if (!fight) return 'never fought';
    if (!fight.isOver) return 'unfinished';
    return fight.winner === null ? 'no winner' : `${fight.winner} wins`;
  };
  const some = <Item>(items: readonly Item[], noun: string, tell: (item: Item) => string): string[] => [
    ...items.slice(0, NAMED_IN_SUMMARY).map(tell),
    ...(items.length > NAMED_IN_SUMMARY ? [`And ${counted(items.length - NAMED_IN_SUMMARY, `more ${noun}`)}.`] : []),
  ];
  const kinds = [...new Set(conflicts.map(({ kind }) => kind))].map(
    (kind) =>
      `${conflicts.filter((conflict) => conflict.kind === kind).length} ${kind.toLowerCase().replace('_', ' ')}`,
  );
  return [
    `${counted(entries, 'entry changes', 'entries change')}.`,
    ...some(fights, 'fight', ({ fight, before, after }) => `Fight ${fight}: ${result(before)} → ${result(after)}.`),
    ...some(characters, 'character', tellOf),
    ...(characters.length === 0 ? ["Nobody's numbers change today."] : []),
    conflicts.length === 0 ? 'No conflicts.' : `${counted(conflicts.length, 'conflict')}: ${joined(kinds)}.`,
  ].join(' ');
}
