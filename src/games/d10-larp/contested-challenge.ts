import {
  authorizeRoll,
  CharacterInput,
  Flag,
  forbid,
  Id,
  Input,
  Nested,
  requireTwo,
  sheetOf,
  speaksFor,
} from '../../engine/index.js';
import { begin, ChallengeId, engage, requireAble, settleEarlier, spendAction } from './begin.js';
import { D10LarpAttackInput } from './blow.js';
import type { D10LarpCommand } from './events.js';
import { attackOf, authorizeSides, twoSided, type TwoSides } from './opposed-challenge.js';
import { refuse } from './rule-texts.js';
import { type D10LarpState, partOf } from './state.js';

const rule = 'd10.contested';

function requireRound({ play }: D10LarpState): void {
  if (play.round === null) refuse(rule, "A contested challenge takes this round's action, and no round has begun.");
}

@Input("Agrees to one contested challenge this round. Only the character's own player can, or a GM for an NPC.")
class D10LarpConsentInput extends CharacterInput {
  @Id('With whom.') opponent!: string;
  @Flag('False withdraws it.', { default: true }) given!: boolean;
}

export const consent: D10LarpCommand<D10LarpConsentInput> = {
  input: D10LarpConsentInput,
  characters: ({ character, opponent }) => [character, opponent],
  authorize(state, { character }, actor) {
    if (!speaksFor(actor, sheetOf(state, character)))
      forbid(`Only ${sheetOf(state, character).name}'s own player can consent for them.`, rule);
  },
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character, opponent, given }) {
    requireTwo(draft.state, character, opponent);
    requireRound(draft.state);
    draft.emit({ type: 'D10LarpConsentChanged', rule, character, opponent, given });
  },
};

const eachWay = ({ attacker, defender }: TwoSides): [character: string, opponent: string][] => [
  [attacker.character, defender.character],
  [defender.character, attacker.character],
];

@Input(
  "Rolls attack against attack. It takes both characters' consent and an action of each. A dry run gives the odds.",
)
class D10LarpContestedChallengeInput {
  @Nested(D10LarpAttackInput, 'Who begins it, and how.') attacker!: D10LarpAttackInput;
  @Nested(D10LarpAttackInput, 'Who attacks in return, and how.') defender!: D10LarpAttackInput;
  @ChallengeId() id?: string;
}

export const contestedChallenge: D10LarpCommand<D10LarpContestedChallengeInput> = {
  input: D10LarpContestedChallengeInput,
  ...twoSided,
  authorize(state, input, actor) {
    authorizeRoll(state, actor, input.attacker.character, false);
    authorizeSides(state, input, actor);
    requireRound(state);
    // Whoever speaks for a character consents by giving the command.
    for (const [character, opponent] of eachWay(input)) {
      if (speaksFor(actor, sheetOf(state, character)) || partOf(state, character).consents.has(opponent)) continue;
      const { name } = sheetOf(state, character);
      forbid(`${name} has not agreed to a contested challenge. Their player can, with d10LarpConsent.`, rule);
    }
  },
  checkOpenly: requireRound,
  decide(draft, input) {
    const { attacker, defender } = input;
    requireTwo(draft.state, attacker.character, defender.character);
    requireRound(draft.state);
    settleEarlier(draft, twoSided.characters(input), false);
    engage(draft, attacker.character, defender.character);
    for (const [character, opponent] of eachWay(input)) {
      requireAble(draft, character);
      spendAction(draft, character);
      if (partOf(draft.state, character).consents.has(opponent))
        draft.emit({ type: 'D10LarpConsentUsed', rule, character, opponent });
    }
    const [[attack, blow], [defense, counterblow]] = [attackOf(draft.state, attacker), attackOf(draft.state, defender)];
    const { chanceRolls } = draft.state.houseRules;
    const terms = { kind: 'CONTESTED', chanceRolls, attack, defense, blow, counterblow } as const;
    const typed = { face: attacker.face, opponentFace: defender.face };
    begin(draft, attacker, terms, { id: input.id, opponent: defender.character, secret: false, ...typed });
  },
};
