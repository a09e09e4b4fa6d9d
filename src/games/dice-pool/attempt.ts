import {
  CharacterInput,
  findNamed,
  Input,
  type InputOptions,
  Nested,
  Secret,
  sheetOf,
  sum,
  Text,
  TYPED_IN,
  upTo,
  Whole,
} from '../../engine/index.js';
import { type DicePoolState, sidesOfDie } from './sheet.js';

const faces = { optional: true, min: 1, limit: 'sides', list: { limit: 'dice' } } as const;

export const Sides = (): PropertyDecorator =>
  Whole('The sides of each die; 2 is a coin. By default, the house rule.', { ...sidesOfDie, optional: true });
export const Faces = (whose: string): PropertyDecorator =>
  Whole(`The faces of ${whose} real dice, with 2 for heads. ${TYPED_IN}`, faces);

@Input('A circumstance that raises or lowers a rank.')
export class DicePoolModifierInput {
  @Text('What it is.') name!: string;
  @Whole('By how much.', { limit: 'dice' }) value!: number;
}

export const Modifiers = (description: string): PropertyDecorator =>
  Nested(DicePoolModifierInput, description, upTo(20));

/** The pool itself is held to the limit once its rank is known. This bounds the work until then. */
export const withinLimit: InputOptions<
  Partial<Record<'modifiers' | 'opponentModifiers', readonly DicePoolModifierInput[]>>
> = {
  check(input, limits) {
    const field = (['modifiers', 'opponentModifiers'] as const).find(
      (name) => sum(input[name]?.map(({ value }) => value) ?? []) > limits.get('dice'),
    );
    return field && { field, message: `${field} add too many dice. ${limits.describe('dice')}` };
  },
};

@Input('Who tries, with which skill and modifiers.')
export class DicePoolAttemptInput extends CharacterInput {
  @Text('The skill. One that is not on the sheet has rank 0.') skill!: string;
  @Modifiers('What raises or lowers its rank.') modifiers!: readonly DicePoolModifierInput[];
  @Secret() secret!: boolean;
}

export type Attempt = Omit<DicePoolAttemptInput, 'secret'>;

export function modifiedRank(state: DicePoolState, { character, skill, modifiers }: Attempt): number {
  return (findNamed(sheetOf(state, character).skills, skill)?.rank ?? 0) + sum(modifiers.map(({ value }) => value));
}
