import {
  authorizeRoll,
  forbid,
  Input,
  isSameName,
  Nested,
  requireTwo,
  sheetOf,
  speaksFor,
} from '../../engine/index.js';
import { begin, ChallengeId, challengeId, engage, requireAble, settleEarlier, spendAction } from './begin.js';
import { D10LarpAttackInput } from './blow.js';
import { requireRound } from './consent.js';
import type { D10LarpCommand, D10LarpDraft } from './events.js';
import { awaitRetests } from './open-result.js';
import { authorizeNamingPool } from './opposed-challenge.js';
import { attackOf, authorizeSides, hasParticulars, twoSided, type TwoSides } from './sides.js';
import { type D10LarpState, partOf, type StatedAttack, statedAttackOf, type WaitingChallenge } from './state.js';

const rule = 'd10.contested';

export function useConsent(draft: D10LarpDraft, character: string, opponent: string): void {
  if (partOf(draft.state, character).consents.has(opponent))
    draft.emit({ type: 'D10LarpConsentUsed', rule, character, opponent });
}

export function rollContested(
  draft: D10LarpDraft,
  { challenge: id, character, opponent, attack }: WaitingChallenge,
  counter: StatedAttack,
): void {
  const { chanceRolls } = draft.state.houseRules;
  const strengths = { attack: attack.strength, defense: counter.strength };
  const terms = { kind: 'CONTESTED', chanceRolls, ...strengths, blow: attack.blow, counterblow: counter.blow } as const;
  const typed = { face: attack.face, opponentFace: counter.face };
  begin(draft, { ...attack, character }, terms, { id, opponent, secret: false, ...typed });
}

/** Only a GM or the character's own player can give more than a pool, and then that stands. */
const attackFor = (state: D10LarpState, side: D10LarpAttackInput, stated?: StatedAttack): StatedAttack =>
  stated && !hasParticulars(side) ? { ...stated, face: side.face ?? stated.face } : attackOf(state, side);

/** The command is given for the attacker, so another pool in it is a change of mind. For the defender it is a guess. */
function attacksIn(
  state: D10LarpState,
  { attacker, defender }: D10LarpContestedChallengeInput,
): [attack: StatedAttack, counter: StatedAttack] {
  const own = statedAttackOf(state, attacker.character, defender.character);
  const isSamePool = own?.attribute === attacker.attribute && isSameName(own.skill ?? '', attacker.skill ?? '');
  return [
    attackFor(state, attacker, isSamePool ? own : undefined),
    attackFor(state, defender, statedAttackOf(state, defender.character, attacker.character)),
  ];
}

const eachWay = ({ attacker, defender }: TwoSides): [character: string, opponent: string][] => [
  [attacker.character, defender.character],
  [defender.character, attacker.character],
];

@Input(
  "Rolls attack against attack. It takes both characters' consent and an action of each. A dry run gives the odds.",
)
class D10LarpContestedChallengeInput {
  @Nested(D10LarpAttackInput, 'Who begins it, and how.') attacker!: D10LarpAttackInput;
  @Nested(
    D10LarpAttackInput,
    'Who attacks in return, and how. An attack that they stated with their consent replaces a bare pool.',
  )
  defender!: D10LarpAttackInput;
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
    const [attacker, defender] = [input.attacker.character, input.defender.character];
    if (!statedAttackOf(state, defender, attacker)) authorizeNamingPool(state, defender, actor);
    awaitRetests(state, twoSided.characters(input), actor);
  },
  checkOpenly: requireRound,
  decide(draft, input) {
    const { attacker, defender } = input;
    requireTwo(draft.state, attacker.character, defender.character);
    requireRound(draft.state);
    settleEarlier(draft, twoSided.characters(input), false);
    engage(draft, attacker.character, defender.character);
    const beforeConsentIsUsed = draft.state;
    for (const [character, opponent] of eachWay(input)) {
      requireAble(draft, character);
      spendAction(draft, character);
      useConsent(draft, character, opponent);
    }
    const [attack, counter] = attacksIn(beforeConsentIsUsed, input);
    const parties = { character: attacker.character, opponent: defender.character };
    rollContested(draft, { challenge: challengeId(draft, input.id), ...parties, attack }, counter);
  },
};
