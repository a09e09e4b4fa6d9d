import {
  authorizeRoll,
  authorizeTypedIn,
  Flag,
  Input,
  no,
  OpenThreshold,
  Secret,
  sheetOf,
  trimExtras,
  Whole,
} from '../../engine/index.js';
import { begin, ChallengeId, challengeId, requireAble, settleEarlier, spendAction } from './begin.js';
import type { D10LarpCommand } from './events.js';
import { fixedTarget } from './judge.js';
import { awaitRetests } from './open-result.js';
import { refuse } from './rule-texts.js';
import { aidsIn, D10LarpApproachInput, strengthOf } from './strength.js';

@Input('Rolls a d10 and adds a pool, against a fixed target. A dry run gives the odds.')
class D10LarpStaticChallengeInput extends D10LarpApproachInput {
  @Whole('The target number.') target!: number;
  @Flag("Whether it spends one of the round's actions.", no) takesAction!: boolean;
  @OpenThreshold() openThreshold?: boolean;
  @Secret() secret!: boolean;
  @ChallengeId() id?: string;
}

export const staticChallenge: D10LarpCommand<D10LarpStaticChallengeInput> = {
  input: D10LarpStaticChallengeInput,
  characters: ({ character }) => [character],
  complete: (input, { amends }, _state, actor) => ({
    ...input,
    id: input.id ?? amends?.id,
    openThreshold: input.openThreshold ?? amends?.openThreshold ?? actor.role !== 'GM',
    face: input.face ?? amends?.face,
  }),
  authorize(state, { character, secret, face }, actor) {
    authorizeRoll(state, actor, character, secret);
    authorizeTypedIn(state, actor, character, face);
    awaitRetests(state, [character], actor);
  },
  isReadable: ({ character, secret, openThreshold = false }, sight) =>
    !secret && openThreshold && sight.sees('SHEET', character),
  decide(draft, input) {
    const { character, target, takesAction, secret, openThreshold = false, face } = input;
    if (secret && takesAction)
      refuse('dice.secret', 'A secret challenge takes no action, since the table would see it.');
    settleEarlier(draft, [character], secret);
    requireAble(draft, character);
    if (takesAction) spendAction(draft, character);
    const { chanceRolls } = draft.state.houseRules;
    const attack = strengthOf(sheetOf(draft.state, character), input, 'STATIC');
    const terms = { kind: 'STATIC', chanceRolls, attack, defense: fixedTarget(target) } as const;
    begin(draft, input, terms, { id: challengeId(draft, input.id), secret, openThreshold, face });
  },
  trim: (input, trimming) => trimExtras(input, trimming, aidsIn(input)),
};
