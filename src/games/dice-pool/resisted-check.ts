import {
  authorizeRoll,
  authorizeTypedIn,
  Id,
  Input,
  optional,
  reckoned,
  requireGm,
  requireTwo,
  sheetOf,
  Text,
} from '../../engine/index.js';
import { type Attempt, type DicePoolModifierInput, Faces, modifiedRank, Modifiers, withinLimit } from './attempt.js';
import { DicePoolCheckInput } from './check.js';
import type { DicePoolCommand } from './events.js';
import { gradeOf, isSuccess, judgeResisted, rankAgainst, resistedOdds } from './judge.js';
import { requireOnDie, requireWholePool, rollPool, trimFaces } from './pool.js';

@Input("Rolls a check whose successes an opponent's cancel. A dry run gives the odds.", withinLimit)
class DicePoolResistedCheckInput extends DicePoolCheckInput {
  @Id('Who resists.') opponent!: string;
  @Text("The opponent's skill. By default, the same.", optional) opponentSkill?: string;
  @Modifiers("What raises or lowers the opponent's rank. For GMs and the opponent's player.")
  opponentModifiers!: readonly DicePoolModifierInput[];
  @Faces("the opponent's") opponentFaces?: readonly number[];
}

const resistanceIn = ({
  opponent,
  skill,
  opponentSkill = skill,
  opponentModifiers,
}: DicePoolResistedCheckInput): Attempt => ({
  character: opponent,
  skill: opponentSkill,
  modifiers: opponentModifiers,
});

export const resistedCheck: DicePoolCommand<DicePoolResistedCheckInput> = {
  input: DicePoolResistedCheckInput,
  characters: ({ character, opponent }) => [character, opponent],
  complete: (input, { amends }) => ({
    ...input,
    faces: input.faces ?? amends?.faces,
    opponentFaces: input.opponentFaces ?? amends?.opponentFaces,
  }),
  authorize(state, { character, opponent, secret, faces, opponentFaces, opponentModifiers }, actor) {
    authorizeRoll(state, actor, character, secret);
    authorizeTypedIn(state, actor, character, faces);
    authorizeTypedIn(state, actor, opponent, opponentFaces);
    const { name, owner } = sheetOf(state, opponent);
    if (opponentModifiers.length > 0 && owner !== actor.id) requireGm(actor, `give ${name} modifiers`);
  },
  checkWhenGiven(state, input) {
    // One spare face is allowed whether or not it is due: a refusal must not tell that the other's rank is x.
    requireWholePool(modifiedRank(state, input), input.faces, 1);
    requireWholePool(modifiedRank(state, resistanceIn(input)), input.opponentFaces, 1);
  },
  isReadable: ({ secret }) => !secret,
  decide(draft, input) {
    const { state, entry } = draft;
    const { character, skill, modifiers, opponent, opponentModifiers, secret, sides = state.houseRules.sides } = input;
    requireTwo(state, character, opponent);
    requireOnDie(sides, input.faces);
    requireOnDie(sides, input.opponentFaces);
    const resistance = resistanceIn(input);
    const [rank, opponentRank] = [modifiedRank(state, input), modifiedRank(state, resistance)];
    const odds = resistedOdds(rank, opponentRank, sides);
    if (entry.seed === undefined) {
      draft.emit(reckoned({ character, opponent, odds }));
      return;
    }
    const own = rollPool(entry.seed, 'character', { rank: rankAgainst(rank, opponentRank), sides, typed: input.faces });
    const other = rollPool(entry.seed, 'opponent', {
      rank: rankAgainst(opponentRank, rank),
      sides,
      typed: input.opponentFaces,
    });
    const net = own.successes - other.successes;
    const outcome = judgeResisted(net);
    draft.emit({
      type: 'DicePoolCheckResisted',
      rule: 'dice-pool.resisted',
      character,
      skill,
      modifiers,
      rank,
      faces: own.faces,
      successes: own.successes,
      opponent,
      opponentSkill: resistance.skill,
      opponentModifiers,
      opponentRank,
      opponentFaces: other.faces,
      opponentSuccesses: other.successes,
      opponentGrade: gradeOf(-net),
      sides,
      outcome,
      success: isSuccess(outcome),
      typedIn: own.typedIn || other.typedIn,
      secret,
      odds,
    });
  },
  trim(input, trimming) {
    const { sides = trimming.state.houseRules.sides } = input;
    const own = trimFaces(sides, input.faces, trimming.nameOf(input.character));
    const other = trimFaces(sides, input.opponentFaces, trimming.nameOf(input.opponent));
    return {
      input: { ...input, faces: own.input, opponentFaces: other.input },
      leftOut: [...own.leftOut, ...other.leftOut],
    };
  },
};
