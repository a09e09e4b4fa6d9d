import {
  type Actor,
  authorizeRoll,
  Flag,
  forbid,
  Input,
  Nested,
  optional,
  requireGm,
  requireTwo,
  Secret,
  sheetOf,
} from '../../engine/index.js';
import {
  begin,
  ChallengeId,
  challengeId,
  engage,
  requireAble,
  requireAlive,
  settleEarlier,
  spendAction,
} from './begin.js';
import { D10LarpAttackInput } from './blow.js';
import type { D10LarpCommand, D10LarpDraft } from './events.js';
import { awaitRetests, isAnotherPlayers } from './open-result.js';
import { refuse } from './rule-texts.js';
import { attackOf, authorizeSides, twoSided } from './sides.js';
import type { D10LarpState, WaitingChallenge } from './state.js';
import { type Approach, D10LarpDefenseInput, strengthOf } from './strength.js';

export function authorizeAttack(
  state: D10LarpState,
  parties: readonly string[],
  takesAction: boolean | undefined,
  actor: Actor,
): void {
  if (takesAction === false) requireGm(actor, 'let an attack take no action');
  awaitRetests(state, parties, actor);
}

export const mayNamePool = (state: D10LarpState, defender: string, actor: Actor): boolean =>
  !state.houseRules.defendersChoose || !isAnotherPlayers(sheetOf(state, defender), actor);

export function authorizeNamingPool(state: D10LarpState, defender: string, actor: Actor): void {
  if (mayNamePool(state, defender, actor)) return;
  const { name } = sheetOf(state, defender);
  forbid(`${name}'s player names their own pool. Ask them with d10LarpPutChallenge.`, 'd10.defenders');
}

/** Closes the open results of both, which must leave the one able to attack and the other alive. */
export function squareUp(draft: D10LarpDraft, character: string, opponent: string, secret = false): void {
  settleEarlier(draft, [character, opponent], secret);
  requireAble(draft, character);
  requireAlive(draft, opponent);
}

export function rollOpposed(
  draft: D10LarpDraft,
  { challenge: id, character, opponent, attack }: WaitingChallenge,
  defender: Approach,
  secret = false,
): void {
  const defense = strengthOf(sheetOf(draft.state, opponent), defender, 'DEFENSE');
  const { chanceRolls } = draft.state.houseRules;
  const terms = { kind: 'OPPOSED', chanceRolls, attack: attack.strength, defense, blow: attack.blow } as const;
  begin(draft, { ...attack, character }, terms, {
    id,
    opponent,
    secret,
    face: attack.face,
    opponentFace: defender.face,
  });
}

@Input('Rolls an attack against a defense. Unless secret, it reveals a hidden NPC in it. A dry run gives the odds.')
class D10LarpOpposedChallengeInput {
  @Nested(D10LarpAttackInput, 'Who begins it, and how.') attacker!: D10LarpAttackInput;
  @Nested(D10LarpDefenseInput, 'Who defends, and how.') defender!: D10LarpDefenseInput;
  @Flag(
    "Whether it spends one of the round's actions. By default, unless it is secret. Only a GM can waive it.",
    optional,
  )
  takesAction?: boolean;
  @Secret() secret!: boolean;
  @ChallengeId() id?: string;
}

export const opposedChallenge: D10LarpCommand<D10LarpOpposedChallengeInput> = {
  input: D10LarpOpposedChallengeInput,
  ...twoSided,
  authorize(state, input, actor) {
    authorizeRoll(state, actor, input.attacker.character, input.secret);
    authorizeSides(state, input, actor);
    authorizeNamingPool(state, input.defender.character, actor);
    authorizeAttack(state, twoSided.characters(input), input.takesAction, actor);
  },
  decide(draft, { id, attacker, defender, secret, takesAction = !secret }) {
    const [character, opponent] = [attacker.character, defender.character];
    requireTwo(draft.state, character, opponent);
    const attack = attackOf(draft.state, attacker);
    const { blow } = attack;
    if (secret && (takesAction || blow.calledShot || blow.damage + blow.exceptionalDamage > 0))
      refuse('dice.secret', 'A secret challenge takes no action and does no harm, since the table would see it.');
    squareUp(draft, character, opponent, secret);
    if (!secret) engage(draft, character, opponent);
    if (takesAction) spendAction(draft, character);
    rollOpposed(draft, { challenge: challengeId(draft, id), character, opponent, attack }, defender, secret);
  },
};
