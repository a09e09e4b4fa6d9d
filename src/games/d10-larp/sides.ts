import {
  type Actor,
  authorizeTypedIn,
  type Origin,
  requireGm,
  sheetOf,
  type Sight,
  type Trim,
  trimExtras,
  type Trimming,
} from '../../engine/index.js';
import { blowOf, type D10LarpAttackInput, weaponOf } from './blow.js';
import type { D10LarpState, StatedAttack } from './state.js';
import { aidsIn, type Approach, strengthOf } from './strength.js';

export interface TwoSides {
  readonly id?: string;
  readonly attacker: D10LarpAttackInput;
  readonly defender: Approach;
}

/** Whether a side gives more than who it is and which pool it uses. */
export function hasParticulars({ character, attribute, skill, face, ...particulars }: Approach): boolean {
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

export function attackOf(state: D10LarpState, attack: D10LarpAttackInput): StatedAttack {
  const { character, attribute, skill, face } = attack;
  const sheet = sheetOf(state, character);
  const strength = strengthOf(sheet, attack, 'ATTACK', weaponOf(sheet, attack));
  return { attribute, skill, strength, blow: blowOf(sheet, attack), face };
}

/** What the table hears of an attack that is stated ahead of its roll. */
export const heardOf = ({
  attribute,
  skill,
  blow,
}: StatedAttack): Pick<D10LarpAttackInput, 'attribute' | 'skill' | 'calledShot'> => ({
  attribute,
  skill,
  calledShot: blow.calledShot,
});
