import { Choice, Flag, Id, Input, Nested, no, optional, Text, Whole } from '../../../engine/index.js';
import { AttributeShiftsInput } from '../character/sheet-input.js';
import { Attributes } from '../character/sheet.js';
import { Attribute } from '../enums.js';
import {
  type AbilityDefinition,
  type AbilityEffect,
  type ConditionDefinition,
  type Described,
  type ItemDefinition,
  UsePeriod,
} from './definitions.js';
import { AbilityEffectInput } from './effects/index.js';

class DescribedInput implements Described {
  @Text('What it is called.') name!: string;
  @Text('What it looks like or does, in words. Players who know of it see this.', {
    default: '',
    limit: 'reasonLength',
  })
  description!: string;
}

@Input('How often one character can use an ability.')
class AbilityLimitInput {
  @Whole('How many uses.', { min: 1 }) uses!: number;
  @Choice(UsePeriod, "In what period. FIGHT doesn't bind a use outside one, and a day begins at dawn.") per!: UsePeriod;
}

@Input('What spares a target from an ability.')
class AbilityResistanceInput {
  @Choice(Attribute, 'The attribute.') attribute!: Attribute;
  @Whole('What it must meet.') threshold!: number;
}

@Input("A power of the table's own, such as a monster's.")
export class AbilityDefinitionInput extends DescribedInput implements AbilityDefinition {
  @Whole('How many it can be aimed at; 0 for the user alone.', { min: 0, default: 1, limit: 'namedCharacters' })
  maxTargets!: number;
  @Nested(AbilityLimitInput, 'How often it can be used. By default, at will.', optional) limit?: AbilityLimitInput;
  @Nested(AbilityResistanceInput, 'What spares a target. By default, nothing.', optional)
  resist?: AbilityResistanceInput;
  @Nested(AbilityEffectInput, 'What it does.', { list: { min: 1, limit: 'effects' } })
  effects!: readonly AbilityEffect[];
}

@Input("A state of the table's own that a character can be in, such as poisoned or blessed.")
export class ConditionDefinitionInput extends DescribedInput implements ConditionDefinition {
  @Nested(AbilityEffectInput, 'What it does to its bearer in each turn of a fight.', {
    list: { limit: 'effects' },
    default: [],
  })
  eachTurn!: readonly AbilityEffect[];
  @Flag("Whether its bearer can't act, and is not asked to declare or react.", no) losesAction!: boolean;
  @Flag('Whether its bearer can use no combat or utility skill.', no) barsSkills!: boolean;
  @Flag('Whether its bearer can cast no spell, major or minor.', no) barsSpells!: boolean;
  @Nested(AttributeShiftsInput, "What it adds to its bearer's attributes.", optional) attributes?: Partial<Attributes>;
  @Whole("What it adds to the damage of its bearer's attacks.", { default: 0 }) attackDamage!: number;
}

@Input("A thing of the table's own that a character can carry.")
export class ItemDefinitionInput extends DescribedInput implements ItemDefinition {
  @Id('An ability that its bearer can use.', optional) ability?: string;
  @Flag('Whether each use of that ability takes one.', no) consumed!: boolean;
  @Id('A condition that holds while it is carried.', optional) condition?: string;
}
