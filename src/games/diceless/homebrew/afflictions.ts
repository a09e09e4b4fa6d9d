import { type InputOptions, Whole } from '../../../engine/index.js';
import type { DicelessDraft } from '../command.js';
import type { Fight } from '../fight/fight.js';
import { fightOf, findFighter } from '../fight/lookups.js';
import type { DicelessState } from '../state.js';
import { ConditionEnding } from './events.js';
import type { Affliction, Duration } from './holdings.js';

/* How applied conditions begin and end. */

export const durationFields = {
  turns: Whole('For how many turns. It ends with the fight, and outside one it waits for the next.', {
    optional: true,
    min: 1,
  }),
  minutes: Whole('For how many minutes of game time. With neither, it holds until it is removed.', {
    optional: true,
    min: 1,
  }),
};

export const ofOneDuration: InputOptions<Duration> = {
  check: ({ turns, minutes }) =>
    turns !== undefined && minutes !== undefined
      ? { field: 'minutes', message: 'A condition lasts for `turns` or for `minutes`, not both.' }
      : undefined,
};

/** Turn 0 uses up nothing. */
const counting = (turn: number): number => Math.max(1, turn);

/** The turn that a character's fight is on, as a condition counts it. */
export function turnOf(state: DicelessState, character: string): number | undefined {
  const fight = fightOf(state, character);
  return fight && counting(fight.turn);
}

/** What is left of an affliction, counting from a turn of its bearer's fight. */
export function leftOf(
  state: DicelessState,
  character: string,
  affliction: Affliction,
  turn: number | undefined,
): Duration {
  const { turns, fromTurn, endsAt } = affliction;
  if (turns === undefined) return endsAt === undefined ? {} : { minutes: endsAt - state.clock };
  const first = fromTurn ?? counting(findFighter(state, character)?.enteredOnTurn ?? 0);
  return { turns: turns - ((turn ?? first) - first) };
}

/** No fight moves the clock, so any minutes outlast any turns. */
export function longerOf(one: Duration, other: Duration): Duration {
  const rankOf = ({ turns, minutes }: Duration): number => (turns === undefined ? (minutes ?? Infinity) : -1 / turns);
  return (other.turns ?? 1) > 0 && rankOf(other) > rankOf(one) ? other : one;
}

export const afflictionOf = (state: DicelessState, character: string, condition: string): Affliction | undefined =>
  state.characters.get(character).afflictions.find((affliction) => affliction.condition === condition);

interface Application {
  readonly condition: string;
  readonly duration: Duration;
  readonly fromTurn: number | undefined;
  readonly by?: string;
}

export function afflict(
  draft: DicelessDraft,
  character: string,
  { condition, duration, fromTurn, by }: Application,
): void {
  const { turns, minutes } = duration;
  draft.emit({
    type: 'ConditionBegan',
    rule: 'homebrew.conditions',
    character,
    condition,
    name: draft.state.homebrew.conditions.get(condition).name,
    by,
    ...(turns === undefined ? { minutes } : { turns, fromTurn }),
    ...(afflictionOf(draft.state, character, condition) && { isRenewed: true }),
  });
}

export function endAfflictions(
  draft: DicelessDraft,
  character: string,
  ending: ConditionEnding,
  ends: (affliction: Affliction) => boolean,
): void {
  const { characters, homebrew } = draft.state;
  for (const { condition } of characters.get(character).afflictions.filter(ends)) {
    const { name } = homebrew.conditions.get(condition);
    draft.emit({ type: 'ConditionEnded', rule: 'homebrew.conditions', character, condition, name, ending });
  }
}

/** Ends the afflictions that have had their last turn. */
export function expireAfterTurn(draft: DicelessDraft, { id, fighters, turn }: Fight): void {
  const { state } = draft;
  if (state.homebrew.conditions.size === 0) return;
  for (const { character } of fighters) {
    if (state.characters.get(character).fight !== id) continue;
    endAfflictions(
      draft,
      character,
      'EXPIRED',
      (affliction) => leftOf(state, character, affliction, turn + 1).turns === 0,
    );
  }
}
