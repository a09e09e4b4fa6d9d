import { authorizeRoll, authorizeTypedIn, sheetOf } from '../../engine/index.js';
import { begin, requireAble, settleEarlier, spendAction } from './begin.js';
import type { D10LarpCommand } from './events.js';
import { fixedTarget } from './judge.js';
import { refuse } from './rule-texts.js';
import { type Approach, strengthOf } from './strength.js';

export interface StaticChallenge extends Approach {
  readonly target: number;
  readonly takesAction: boolean;
  readonly openThreshold?: boolean;
  readonly secret: boolean;
}

export const staticChallenge: D10LarpCommand<StaticChallenge> = {
  characters: ({ character }) => [character],
  complete: (input, { amends }, _state, actor) => ({
    ...input,
    openThreshold: input.openThreshold ?? amends?.openThreshold ?? actor.role !== 'GM',
    face: input.face ?? amends?.face,
  }),
  authorize(state, { character, secret, face }, actor) {
    authorizeRoll(state, actor, character, secret);
    authorizeTypedIn(state, actor, character, face);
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
    begin(draft, input, terms, { secret, openThreshold, face });
  },
};
