import {
  type Actor,
  authorizeRoll,
  authorizeTypedIn,
  Flag,
  Input,
  Nested,
  optional,
  type Origin,
  requireGm,
  requireTwo,
  Secret,
  sheetOf,
  type Sight,
  type Trim,
  trimExtras,
  type Trimming,
} from '../../engine/index.js';
import { begin, ChallengeId, engage, requireAble, requireAlive, settleEarlier, spendAction } from './begin.js';
import { type Blow, blowOf, D10LarpAttackInput, weaponOf } from './blow.js';
import type { D10LarpCommand } from './events.js';
import type { Strength } from './judge.js';
import { refuse } from './rule-texts.js';
import type { D10LarpState } from './state.js';
import { aidsIn, type Approach, D10LarpDefenseInput, strengthOf } from './strength.js';

export interface TwoSides {
  readonly id?: string;
  readonly attacker: D10LarpAttackInput;
  readonly defender: Approach;
}

/** Whether a side gives more than who it is and which pool it uses. */
function hasParticulars({ character, attribute, skill, face, ...particulars }: Approach): boolean {
  return Object.values<unknown>(particulars).some((value) =>
    Array.isArray(value) ? value.length > 0 : Boolean(value),
  );
}

export function authorizeSides(state: D10LarpState, { attacker, defender }: TwoSides, actor: Actor): void {
  for (const { character, face } of [attacker, defender]) authorizeTypedIn(state, actor, character, face);
  const { name, owner } = sheetOf(state, defender.character);
  if (hasParticulars(defender) && owner !== actor.id)
    requireGm(actor, `give more for ${name} than an attribute and a skill`);
}

/** What an opposed and a contested challenge have in common. */
export const twoSided = {
  characters: ({ attacker, defender }: TwoSides): string[] => [attacker.character, defender.character],
  complete: <Input extends TwoSides>(input: Input, { amends }: Origin<Input>): Input => ({
    ...input,
    id: input.id ?? amends?.id,
    attacker: { ...input.attacker, face: input.attacker.face ?? amends?.attacker.face },
    defender: { ...input.defender, face: input.defender.face ?? amends?.defender.face },
  }),
  isReadable: ({ attacker, defender, secret }: TwoSides & { secret?: boolean }, sight: Sight): boolean =>
    !secret && [attacker, defender].every((side) => !hasParticulars(side) || sight.sees('SHEET', side.character)),
  trim<Input extends TwoSides>(input: Input, trimming: Trimming<D10LarpState, Input>): Trim<Input> {
    const aids = (['attacker', 'defender'] as const).flatMap((side) =>
      aidsIn<Approach>(input[side]).map((aid) => ({
        name: `${trimming.nameOf(input[side].character)}'s ${aid.name}`,
        leftOutOf: (whole: Input) => ({ ...whole, [side]: aid.leftOutOf(whole[side]) }),
      })),
    );
    return trimExtras(input, trimming, aids);
  },
};

export function attackOf(state: D10LarpState, attack: D10LarpAttackInput): [Strength, Blow] {
  const sheet = sheetOf(state, attack.character);
  return [strengthOf(sheet, attack, 'ATTACK', weaponOf(sheet, attack)), blowOf(sheet, attack)];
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
    if (input.takesAction === false) requireGm(actor, 'let an attack take no action');
  },
  decide(draft, { id, attacker, defender, secret, takesAction = !secret }) {
    const [character, opponent] = [attacker.character, defender.character];
    requireTwo(draft.state, character, opponent);
    const [attack, blow] = attackOf(draft.state, attacker);
    if (secret && (takesAction || blow.calledShot || blow.damage + blow.exceptionalDamage > 0))
      refuse('dice.secret', 'A secret challenge takes no action and does no harm, since the table would see it.');
    settleEarlier(draft, [character, opponent], secret);
    requireAble(draft, character);
    requireAlive(draft, opponent);
    if (!secret) engage(draft, character, opponent);
    if (takesAction) spendAction(draft, character);
    const defense = strengthOf(sheetOf(draft.state, opponent), defender, 'DEFENSE');
    const terms = { kind: 'OPPOSED', chanceRolls: draft.state.houseRules.chanceRolls, attack, defense, blow } as const;
    begin(draft, attacker, terms, { id, opponent, secret, face: attacker.face, opponentFace: defender.face });
  },
};
