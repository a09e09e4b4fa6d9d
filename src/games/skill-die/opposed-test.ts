import {
  authorizeRoll,
  authorizeTypedIn,
  Choice,
  extrasIn,
  Id,
  Input,
  optional,
  reckoned,
  requireGm,
  requireTwo,
  sheetOf,
  trimExtras,
  TYPED_IN,
} from '../../engine/index.js';
import { Face, roll } from './die.js';
import type { SkillDieCommand } from './events.js';
import { judgeOpposed, opposedOdds, prevails, totalOf, TwoSuccesses } from './judge.js';
import { ratingOf, Skill } from './sheet.js';
import { realDieOf, requireOnDie, SkillDieAttemptInput } from './simple-test.js';

@Input('Rolls for two characters against each other. A dry run gives the odds.')
class SkillDieOpposedTestInput extends SkillDieAttemptInput {
  @Id('The other character.') opponent!: string;
  @Choice(Skill, "The opponent's skill. By default, the same.", optional) opponentSkill?: Skill;
  @Choice(TwoSuccesses, 'What two success symbols would mean. Only a GM can let both succeed.', { default: 'DRAW' })
  twoSuccesses!: TwoSuccesses;
  @Choice(Face, `The face of the character's real die. ${TYPED_IN}`, optional) face?: Face;
  @Choice(Face, `The face of the opponent's real die. ${TYPED_IN}`, optional) opponentFace?: Face;
}

export const opposedTest: SkillDieCommand<SkillDieOpposedTestInput> = {
  input: SkillDieOpposedTestInput,
  characters: ({ character, opponent }) => [character, opponent],
  complete: (input, { amends }) => ({
    ...input,
    face: input.face ?? amends?.face,
    opponentFace: input.opponentFace ?? amends?.opponentFace,
  }),
  authorize(state, { character, opponent, secret, twoSuccesses, face, opponentFace }, actor) {
    authorizeRoll(state, actor, character, secret);
    authorizeTypedIn(state, actor, character, face);
    authorizeTypedIn(state, actor, opponent, opponentFace);
    if (twoSuccesses === 'BOTH_SUCCEED') requireGm(actor, 'rule that both can succeed');
  },
  isReadable: ({ secret }) => !secret,
  decide(draft, input) {
    const { character, skill, opponent, opponentSkill = skill, twoSuccesses, secret } = input;
    const { state, entry } = draft;
    const { die } = state.houseRules;
    requireTwo(state, character, opponent);
    requireOnDie(die, input.face);
    requireOnDie(die, input.opponentFace);
    const rating = ratingOf(sheetOf(state, character), skill);
    const opponentRating = ratingOf(sheetOf(state, opponent), opponentSkill);
    const odds = opposedOdds(die, [rating, opponentRating], twoSuccesses);
    if (entry.seed === undefined) {
      draft.emit(reckoned({ character, opponent, odds }));
      return;
    }
    const face = input.face ?? roll(die, entry.seed, 'character');
    const opponentFace = input.opponentFace ?? roll(die, entry.seed, 'opponent');
    const outcome = judgeOpposed([face, opponentFace], [rating, opponentRating]);
    draft.emit({
      type: 'SkillDieTestOpposed',
      rule: 'skill-die.opposed-test',
      character,
      skill,
      face,
      rating,
      total: totalOf(face, rating),
      opponent,
      opponentSkill,
      opponentFace,
      opponentRating,
      opponentTotal: totalOf(opponentFace, opponentRating),
      die,
      twoSuccesses,
      outcome,
      success: prevails(outcome, twoSuccesses),
      secret,
      odds,
      typedIn: (input.face ?? input.opponentFace) !== undefined,
    });
  },
  trim(input, trimming) {
    const [face, opponentFace] = [input.character, input.opponent].map((id) => realDieOf(trimming, id));
    return trimExtras(input, trimming, extrasIn(input, { face, opponentFace }));
  },
};
