import {
  BasicHouseRulesInput,
  BasicSheetInput,
  Choice,
  DiceCharacterInput,
  Flag,
  Hidden,
  Id,
  Input,
  type InputOptions,
  Nested,
  NewCharacterId,
  optional,
  OptionalFieldsOf,
  Secret,
  sum,
  Text,
  TYPED_IN,
  upTo,
  Whole,
} from '../../engine/index.js';
import { Needs } from './judge.js';

const sides = { optional: true, min: 2, limit: 'sides' } as const;
export const checks = { min: 1, limit: 'prolongedChecks' } as const;
const faces = { optional: true, min: 1, limit: 'sides', list: { limit: 'dice' } } as const;

const Sides = (): PropertyDecorator => Whole('The sides of each die; 2 is a coin. By default, the house rule.', sides);
const Faces = (whose: string): PropertyDecorator =>
  Whole(`The faces of ${whose} real dice, with 2 for heads. ${TYPED_IN}`, faces);

@Input('A skill and its rank.')
class DicePoolSkillInput {
  @Text('Any name. Case does not matter.') name!: string;
  @Whole('0 is average, and -1 is rank x.', { min: -1, limit: 'dice' }) rank!: number;
}

@Input('A circumstance that raises or lowers a rank.')
class DicePoolModifierInput {
  @Text('What it is.') name!: string;
  @Whole('By how much.', { limit: 'dice' }) value!: number;
}

const Modifiers = (description: string): PropertyDecorator => Nested(DicePoolModifierInput, description, upTo(20));

/** The pool itself is held to the limit once its rank is known. This bounds the work until then. */
const withinLimit: InputOptions<Partial<Record<'modifiers' | 'opponentModifiers', readonly DicePoolModifierInput[]>>> =
  {
    check(input, limits) {
      const field = (['modifiers', 'opponentModifiers'] as const).find(
        (name) => sum(input[name]?.map(({ value }) => value) ?? []) > limits.get('dice'),
      );
      return field && { field, message: `${field} add too many dice. ${limits.describe('dice')}` };
    },
  };

@Input('A sheet of the dice pool game.')
class DicePoolSheetInput extends BasicSheetInput {
  @Nested(DicePoolSkillInput, 'The skills. Any other has rank 0.', upTo(1000)) skills!: readonly DicePoolSkillInput[];
}

@Input('Creates a character of the dice pool game.')
export class CreateDicePoolCharacterInput extends DicePoolSheetInput {
  @NewCharacterId() id?: string;
  @Hidden() hidden!: boolean;
}

@Input('Replaces the fields of a dice pool sheet that are given.')
@OptionalFieldsOf(DicePoolSheetInput)
export class DicePoolEditSheetInput extends DiceCharacterInput {}

@Input('Makes a hidden NPC of the dice pool game known to the table. For GMs only.')
export class DicePoolRevealCharacterInput extends DiceCharacterInput {}

@Input('Sets the house rules of a dice pool campaign that are given, from here on. For GMs only.')
export class DicePoolSetHouseRulesInput extends BasicHouseRulesInput {
  @Whole('In the dice pool game: the sides of the usual die, which are 6 at first. 2 is a coin.', sides) sides?: number;
}

@Input('Who tries, with which skill and modifiers.')
class DicePoolAttemptInput extends DiceCharacterInput {
  @Text('The skill. One that is not on the sheet has rank 0.') skill!: string;
  @Modifiers('What raises or lowers its rank.') modifiers!: readonly DicePoolModifierInput[];
  @Secret() secret!: boolean;
}

@Input('Has a character try what needs no check. It is blundered below a modified rank of 0. For GMs only.')
export class DicePoolTrivialActionInput extends DicePoolAttemptInput {}

@Input('Rolls one die for each rank in a skill, after modifiers. A dry run gives the odds.', withinLimit)
export class DicePoolCheckInput extends DicePoolAttemptInput {
  @Sides() sides?: number;
  @Faces("the character's") faces?: readonly number[];
}

@Input("Rolls a check whose successes an opponent's cancel. A dry run gives the odds.", withinLimit)
export class DicePoolResistedCheckInput extends DicePoolCheckInput {
  @Id('Who resists.') opponent!: string;
  @Text("The opponent's skill. By default, the same.", optional) opponentSkill?: string;
  @Modifiers("What raises or lowers the opponent's rank. For GMs and the opponent's player.")
  opponentModifiers!: readonly DicePoolModifierInput[];
  @Faces("the opponent's") opponentFaces?: readonly number[];
}

@Input(
  'Sets a task of several checks, and rolls it unless told not to. A dry run gives the odds. For GMs only.',
  withinLimit,
)
export class DicePoolProlongedCheckInput extends DicePoolAttemptInput {
  @Whole('How many checks.', checks) checks!: number;
  @Choice(Needs, 'How many of them must pass.', { default: 'MOST' }) needs!: Needs;
  @Flag('False leaves each check to dicePoolContinueProlongedCheck.', { default: true }) atOnce!: boolean;
  @Sides() sides?: number;
}

@Input("Names a character's prolonged check.")
class ForProlongedCheckInput extends DiceCharacterInput {
  @Id('The entry that began it. By default, that of the one under way.', optional) begunBy?: string;
}

@Input('Gives up the prolonged check that a character has under way.')
export class DicePoolAbandonProlongedCheckInput extends ForProlongedCheckInput {}

@Input(
  'Rolls the next check of the prolonged check that a character has under way. A dry run gives its odds.',
  withinLimit,
)
export class DicePoolContinueProlongedCheckInput extends ForProlongedCheckInput {
  @Modifiers('What raises or lowers the rank for this check alone.') modifiers!: readonly DicePoolModifierInput[];
  @Faces("the character's") faces?: readonly number[];
}
