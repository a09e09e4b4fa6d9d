import {
  Choice,
  Flag,
  Id,
  Input,
  Nested,
  no,
  ofAnyCharacters,
  ofCharacters,
  optional,
  Reason,
  Whole,
} from '../../engine/index.js';
import { ForCharacterInput } from './sheet-inputs.js';
import type { AttributeTest, Peril, ResistanceTest } from './utility-skills/attribute-tests.js';
import type { NewProposal, ProposalAnswer } from './utility-skills/proposals.js';
import type { SkillUse } from './utility-skills/use-skill.js';
import { Attribute, Severity, UtilitySkillName } from './words.js';

const THRESHOLD = "What the skill's attribute must meet, which only GMs see. A free task has none.";

@Input("Proposes a use of a utility skill for a GM to accept or deny. The proposal's id is the entry's.")
export class ProposeSkillInput extends ForCharacterInput implements NewProposal {
  @Choice(UtilitySkillName, 'The skill.') skill!: UtilitySkillName;
  @Reason('What for.', optional) task?: string;
  @Id(
    'Who each pay for a further use, which lowers the threshold by 2. Anyone can be named again, the user too.',
    ofAnyCharacters,
  )
  helpers!: readonly string[];
  @Id("Whom it is contested against, or a Physician's patients.", ofAnyCharacters) targets!: readonly string[];
  @Flag("Whether to leave out a Hunter's trap, or the Sanity that Elder's wisdom restores.", no)
  contestOnly!: boolean;
}

@Input('Settles a use of a utility skill at once. For GMs only: a player proposes one.')
export class UseSkillInput extends ProposeSkillInput implements SkillUse {
  @Whole(THRESHOLD, optional) threshold?: number;
}

@Input('Accepts or denies a proposed use of a skill. For GMs only.')
export class AnswerProposalInput implements ProposalAnswer {
  @Id('The proposal.') proposal!: string;
  @Flag('False denies it, at no cost.') accept!: boolean;
  @Whole(THRESHOLD, optional) threshold?: number;
  @Reason("Why, for the character's player.", optional) reason?: string;
}

@Input('Tests an attribute against a threshold, at no cost. For GMs only.')
export class TestAttributeInput extends ForCharacterInput implements AttributeTest {
  @Choice(Attribute, 'The attribute.') attribute!: Attribute;
  @Whole('What it must meet.') threshold!: number;
  @Reason('The task.', optional) task?: string;
}

@Input('What befalls those whose attribute is under a threshold.')
class PerilInput implements Peril {
  @Whole('What it takes to resist.') threshold!: number;
  @Reason('What happens, in words.', optional) consequence?: string;
  @Whole('The HP that it takes.', { min: 0, default: 0 }) hp!: number;
  @Choice(Severity, 'How badly that wounds.', { default: 'SERIOUS' }) severity!: Severity;
  @Whole('The temporary Sanity that it takes.', { min: 0, default: 0 }) sanity!: number;
  @Flag("Whether it voids a fighter's action this turn.", no) losesTurn!: boolean;
}

@Input('Tests a group against a hazard. Each suffers the lowest threshold that they miss. For GMs only.')
export class TestResistanceInput implements ResistanceTest {
  @Id('Who meets it.', ofCharacters) characters!: readonly string[];
  @Choice(Attribute, 'What they resist with.') attribute!: Attribute;
  @Nested(PerilInput, 'The thresholds, each with its consequence.', { list: { min: 1, max: 100 } })
  thresholds!: readonly PerilInput[];
}
