import {
  authorizeRoll,
  authorizeTypedIn,
  CharacterInput,
  Choice,
  Flag,
  gmOnly,
  Id,
  Input,
  optional,
  type Origin,
  reckoned,
  sheetOf,
  Whole,
} from '../../engine/index.js';
import {
  DicePoolAttemptInput,
  type DicePoolModifierInput,
  Faces,
  modifiedRank,
  Modifiers,
  Sides,
  withinLimit,
} from './attempt.js';
import { type DicePoolCheckInput, rollCheck } from './check.js';
import type { DicePoolCommand, DicePoolDraft } from './events.js';
import { judgeProlonged, Needs, prolongedOdds } from './judge.js';
import { requireWholePool, trimFaces } from './pool.js';
import { refuse } from './rule-texts.js';
import type { DicePoolState, ProlongedCheck } from './sheet.js';

export const numberOfChecks = { min: 1, limit: 'prolongedChecks' } as const;

@Input(
  'Sets a task of several checks, and rolls it unless told not to. A dry run gives the odds. For GMs only.',
  withinLimit,
)
class DicePoolProlongedCheckInput extends DicePoolAttemptInput {
  @Whole('How many checks.', numberOfChecks) checks!: number;
  @Choice(Needs, 'How many of them must pass.', { default: 'MOST' }) needs!: Needs;
  @Flag('False leaves each check to dicePoolContinueProlongedCheck.', { default: true }) atOnce!: boolean;
  @Sides() sides?: number;
}

const rule = 'dice-pool.prolonged';

/** Whether it was decided. */
function endIfDecided(
  draft: DicePoolDraft,
  effort: DicePoolProlongedCheckInput,
  passed: number,
  failed: number,
): boolean {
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

export const prolongedCheck: DicePoolCommand<DicePoolProlongedCheckInput> = {
  input: DicePoolProlongedCheckInput,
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

@Input("Names a character's prolonged check.")
class ForProlongedCheckInput extends CharacterInput {
  @Id('The entry that began it. By default, that of the one under way.', optional) begunBy?: string;
}

@Input(
  'Rolls the next check of the prolonged check that a character has under way. A dry run gives its odds.',
  withinLimit,
)
class DicePoolContinueProlongedCheckInput extends ForProlongedCheckInput {
  @Modifiers('What raises or lowers the rank for this check alone.') modifiers!: readonly DicePoolModifierInput[];
  @Faces("the character's") faces?: readonly number[];
}

function underWay(state: DicePoolState, { character, begunBy }: ForProlongedCheckInput): ProlongedCheck {
  const effort = state.play.get(character);
  const { name } = sheetOf(state, character);
  if (!effort) refuse(rule, `${name} has no prolonged check under way.`);
  if (effort.begunBy !== begunBy) refuse('table.pins', `That is not the prolonged check that ${name} has under way.`);
  return effort;
}

const pinned = (
  input: ForProlongedCheckInput,
  { amends }: Origin<ForProlongedCheckInput>,
  state: DicePoolState,
): string | undefined => input.begunBy ?? amends?.begunBy ?? state.play.get(input.character)?.begunBy;

function nextCheckOf(state: DicePoolState, input: DicePoolContinueProlongedCheckInput): DicePoolCheckInput {
  const { skill, sides, modifiers } = underWay(state, input);
  return { ...input, skill, sides, modifiers: [...modifiers, ...input.modifiers], secret: false };
}

export const continueProlongedCheck: DicePoolCommand<DicePoolContinueProlongedCheckInput> = {
  input: DicePoolContinueProlongedCheckInput,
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
  trim(input, trimming) {
    const effort = trimming.state.play.get(input.character);
    const kept = effort && trimFaces(effort.sides, input.faces, trimming.nameOf(input.character));
    return kept && { ...kept, input: { ...input, faces: kept.input } };
  },
};

@Input('Gives up the prolonged check that a character has under way.')
class DicePoolAbandonProlongedCheckInput extends ForProlongedCheckInput {}

export const abandonProlongedCheck: DicePoolCommand<DicePoolAbandonProlongedCheckInput> = {
  input: DicePoolAbandonProlongedCheckInput,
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
