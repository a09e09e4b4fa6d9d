import { authorizeRoll, authorizeTypedIn, gmOnly, Input, reckoned } from '../../engine/index.js';
import { DicePoolAttemptInput, Faces, modifiedRank, Sides, withinLimit } from './attempt.js';
import type { DicePoolCommand, DicePoolDraft } from './events.js';
import { checkOdds, gradeOf, isSuccess } from './judge.js';
import { requireOnDie, requireWholePool, rollPool, trimFaces } from './pool.js';

@Input('Rolls one die for each rank in a skill, after modifiers. A dry run gives the odds.', withinLimit)
export class DicePoolCheckInput extends DicePoolAttemptInput {
  @Sides() sides?: number;
  @Faces("the character's") faces?: readonly number[];
}

/** Whether the check passed. A dry run gives the odds, and no answer. */
export function rollCheck(draft: DicePoolDraft, check: DicePoolCheckInput, slot = 'character'): boolean | undefined {
  const { character, skill, modifiers, secret, sides = draft.state.houseRules.sides } = check;
  requireOnDie(sides, check.faces);
  const rank = modifiedRank(draft.state, check);
  const odds = checkOdds(rank, sides);
  const { seed } = draft.entry;
  if (seed === undefined) {
    draft.emit(reckoned({ character, odds }));
    return undefined;
  }
  const rolled = rollPool(seed, slot, { rank, sides, typed: check.faces });
  const outcome = gradeOf(rolled.successes);
  const success = isSuccess(outcome);
  draft.emit({
    type: 'DicePoolChecked',
    rule: 'dice-pool.check',
    character,
    skill,
    modifiers,
    sides,
    ...rolled,
    outcome,
    success,
    secret,
    rank,
    odds,
  });
  return success;
}

export const check: DicePoolCommand<DicePoolCheckInput> = {
  input: DicePoolCheckInput,
  characters: ({ character }) => [character],
  complete: (input, { amends }) => ({ ...input, faces: input.faces ?? amends?.faces }),
  authorize(state, { character, secret, faces }, actor) {
    authorizeRoll(state, actor, character, secret);
    authorizeTypedIn(state, actor, character, faces);
  },
  checkWhenGiven(state, input) {
    requireWholePool(modifiedRank(state, input), input.faces);
  },
  isReadable: ({ secret }) => !secret,
  decide(draft, input) {
    rollCheck(draft, input);
  },
  trim(input, trimming) {
    const { sides = trimming.state.houseRules.sides, faces, character } = input;
    const kept = trimFaces(sides, faces, trimming.nameOf(character));
    return { ...kept, input: { ...input, faces: kept.input } };
  },
};

@Input('Has a character try what needs no check. It is blundered below a modified rank of 0. For GMs only.')
class DicePoolTrivialActionInput extends DicePoolAttemptInput {}

export const trivialAction: DicePoolCommand<DicePoolTrivialActionInput> = {
  input: DicePoolTrivialActionInput,
  characters: ({ character }) => [character],
  authorize: gmOnly('call an action trivial'),
  isReadable: ({ secret }) => !secret,
  decide(draft, input) {
    const { character, skill, modifiers, secret } = input;
    const rank = modifiedRank(draft.state, input);
    draft.emit({
      type: 'DicePoolTrivialActionTried',
      rule: 'dice-pool.trivial',
      character,
      skill,
      modifiers,
      success: rank >= 0,
      secret,
      rank,
    });
  },
};
