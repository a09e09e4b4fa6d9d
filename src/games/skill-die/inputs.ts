import {
  BasicHouseRulesInput,
  BasicSheetInput,
  Choice,
  DiceCharacterInput,
  Flag,
  Hidden,
  Id,
  Input,
  Nested,
  NewCharacterId,
  no,
  OpenThreshold,
  optional,
  OptionalFieldsOf,
  Secret,
  Text,
  TYPED_IN,
  upTo,
  Whole,
} from '../../engine/index.js';
import { Die, Face } from './die.js';
import { TwoSuccesses } from './judge.js';
import { Skill, type Skills } from './sheet.js';

export const rating = { min: 0, max: 6 } as const;
export const difficulty = { min: 1, max: 10 } as const;

@Input('The seven skills, each from 0 to 6, or to 4 with the d6.')
class SkillDieSkillsInput implements Skills {
  @Whole('Strength and constitution.', rating) fortitude!: number;
  @Whole('Reflexes and coordination of the body.', rating) agility!: number;
  @Whole('Awareness by the senses.', rating) perception!: number;
  @Whole('Nimbleness of hand and eye.', rating) dexterity!: number;
  @Whole('Reasoning.', rating) intelligence!: number;
  @Whole('Getting on with people.', rating) sociability!: number;
  @Whole('General learning.', rating) knowledge!: number;
}

@Input('A sheet of the skill die game.')
class SkillDieSheetInput extends BasicSheetInput {
  @Nested(SkillDieSkillsInput, 'The seven skills.') skills!: SkillDieSkillsInput;
  @Text('Areas of expertise, up to one for each point of Knowledge.', upTo(100)) expertise!: readonly string[];
}

@Input('Creates a character of the skill die game.')
export class CreateSkillDieCharacterInput extends SkillDieSheetInput {
  @NewCharacterId() id?: string;
  @Hidden() hidden!: boolean;
}

@Input('Replaces the fields of a skill die sheet that are given.')
@OptionalFieldsOf(SkillDieSheetInput)
export class SkillDieEditSheetInput extends DiceCharacterInput {}

@Input('Makes a hidden NPC of the skill die game known to the table. For GMs only.')
export class SkillDieRevealCharacterInput extends DiceCharacterInput {}

@Input('Sets the house rules of a skill die campaign that are given, from here on. For GMs only.')
export class SkillDieSetHouseRulesInput extends BasicHouseRulesInput {
  @Choice(Die, 'In the skill die game: which die is rolled. The d6 needs every skill to be 4 or less.', optional)
  die?: Die;
}

@Input('Who tries, and with which skill.')
class SkillDieAttemptInput extends DiceCharacterInput {
  @Choice(Skill, 'The skill.') skill!: Skill;
  @Secret() secret!: boolean;
}

@Input('Lets a character pass a test that nobody should fail, with no roll. For GMs only.')
export class SkillDieTrivialTestInput extends SkillDieAttemptInput {}

@Input('Rolls the die and adds a skill, against a difficulty. A dry run gives the odds.')
export class SkillDieTestInput extends SkillDieAttemptInput {
  @Whole('The total that is needed.', difficulty) difficulty!: number;
  @Flag('Allows a test that no number could pass. For GMs only.', no) longShot!: boolean;
  @OpenThreshold() openThreshold?: boolean;
  @Choice(Face, `The face of a real die. ${TYPED_IN}`, optional) face?: Face;
}

@Input('Rolls for two characters against each other. A dry run gives the odds.')
export class SkillDieOpposedTestInput extends SkillDieAttemptInput {
  @Id('The other character.') opponent!: string;
  @Choice(Skill, "The opponent's skill. By default, the same.", optional) opponentSkill?: Skill;
  @Choice(TwoSuccesses, 'What two success symbols would mean. Only a GM can let both succeed.', { default: 'DRAW' })
  twoSuccesses!: TwoSuccesses;
  @Choice(Face, `The face of the character's real die. ${TYPED_IN}`, optional) face?: Face;
  @Choice(Face, `The face of the opponent's real die. ${TYPED_IN}`, optional) opponentFace?: Face;
}

@Input('Lets an area of expertise answer a question with no roll. For GMs only.')
export class SkillDieUseExpertiseInput extends DiceCharacterInput {
  @Text("One of the areas on the character's sheet.") expertise!: string;
  @Secret() secret!: boolean;
}
