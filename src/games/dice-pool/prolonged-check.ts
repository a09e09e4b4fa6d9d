import {
  authorizeRoll,
  authorizeTypedIn,
  type ForCharacter,
  gmOnly,
  type Origin,
  reckoned,
  sheetOf,
} from '../../engine/index.js';
import { type Check, rollCheck } from './check.js';
import type { DicePoolCommand, DicePoolDraft } from './events.js';
import { type Effort, judgeProlonged, prolongedOdds } from './judge.js';
import { requireWholePool } from './pool.js';
import { refuse } from './rule-texts.js';
import { type DicePoolState, modifiedRank, type Modifier, type ProlongedCheck } from './sheet.js';

export interface NewProlongedCheck extends Omit<Check, 'faces'>, Effort {
  readonly atOnce: boolean;
}

const rule = 'dice-pool.prolonged';

/** Whether it was decided. */
function endIfDecided(draft: DicePoolDraft, effort: NewProlongedCheck, passed: number, failed: number): boolean {
  const outcome = judgeProlonged(effort, passed, failed);
  if (outcome === undefined) return false;
  const { character, skill, atOnce, secret } = effort;
  draft.emit({
    type: 'DicePoolProlongedCheckEnded',
    rule,
    character,
    skill,
    passed,
    failed,
    outcome,
    success: outcome === 'SUCCESS',
    atOnce,
    secret,
  });
  return true;
}

export const prolongedCheck: DicePoolCommand<NewProlongedCheck> = {
  characters: ({ character }) => [character],
  authorize: gmOnly('set a prolonged check'),
  isReadable: ({ secret }) => !secret,
  decide(draft, input) {
    const { state, entry } = draft;
    const { character, skill, modifiers, checks, needs, atOnce, secret, sides = state.houseRules.sides } = input;
    if (secret && !atOnce) refuse('dice.secret', 'A secret prolonged check is rolled at once.');
    if (!atOnce && state.play.has(character))
      refuse(rule, `${sheetOf(state, character).name} already has a prolonged check under way.`);
    const odds = prolongedOdds(modifiedRank(state, input), sides, input);
    if (entry.seed === undefined) {
      draft.emit(reckoned({ character, odds }));
      return;
    }
    draft.emit({
      type: 'DicePoolProlongedCheckBegan',
      rule,
      character,
      skill,
      modifiers,
      sides,
      checks,
      needs,
      atOnce,
      secret,
      odds,
    });
    if (!atOnce) return;
    for (let passed = 0, failed = 0; !endIfDecided(draft, input, passed, failed);) {
      if (rollCheck(draft, input, `check-${passed + failed + 1}`)) passed++;
      else failed++;
    }
  },
};

export interface OfProlongedCheck extends ForCharacter {
  readonly begunBy?: string;
}

export interface NextCheck extends OfProlongedCheck {
  readonly modifiers: readonly Modifier[];
  readonly faces?: readonly number[];
}

function underWay(state: DicePoolState, { character, begunBy }: OfProlongedCheck): ProlongedCheck {
  const effort = state.play.get(character);
  const { name } = sheetOf(state, character);
  if (!effort) refuse(rule, `${name} has no prolonged check under way.`);
  if (effort.begunBy !== begunBy) refuse('table.pins', `That is not the prolonged check that ${name} has under way.`);
  return effort;
}

const pinned = (
  input: OfProlongedCheck,
  { amends }: Origin<OfProlongedCheck>,
  state: DicePoolState,
): string | undefined => input.begunBy ?? amends?.begunBy ?? state.play.get(input.character)?.begunBy;

function nextCheckOf(state: DicePoolState, input: NextCheck): Check {
  const { skill, sides, modifiers } = underWay(state, input);
  return { ...input, skill, sides, modifiers: [...modifiers, ...input.modifiers], secret: false };
}

export const continueProlongedCheck: DicePoolCommand<NextCheck> = {
  characters: ({ character }) => [character],
  complete: (input, origin, state) => ({
    ...input,
    begunBy: pinned(input, origin, state),
    faces: input.faces ?? origin.amends?.faces,
  }),
  authorize(state, { character, faces }, actor) {
    authorizeRoll(state, actor, character, false);
    authorizeTypedIn(state, actor, character, faces);
  },
  checkWhenGiven(state, input) {
    requireWholePool(modifiedRank(state, nextCheckOf(state, input)), input.faces);
  },
  isReadable: () => true,
  decide(draft, input) {
    const { character } = input;
    const success = rollCheck(draft, nextCheckOf(draft.state, input));
    if (success === undefined) return;
    draft.emit({ type: 'DicePoolProlongedCheckAdvanced', rule, character, success });
    const effort = underWay(draft.state, input);
    endIfDecided(draft, { ...effort, character, atOnce: false, secret: false }, effort.passed, effort.failed);
  },
};

export const abandonProlongedCheck: DicePoolCommand<OfProlongedCheck> = {
  characters: ({ character }) => [character],
  complete: (input, origin, state) => ({ ...input, begunBy: pinned(input, origin, state) }),
  authorize(state, { character }, actor) {
    authorizeRoll(state, actor, character, false);
  },
  isReadable: () => true,
  decide(draft, input) {
    underWay(draft.state, input);
    draft.emit({ type: 'DicePoolProlongedCheckAbandoned', rule, character: input.character });
  },
};
