import {
  Choice,
  DiceCharacterInput,
  Flag,
  Id,
  Input,
  Nested,
  no,
  OpenThreshold,
  optional,
  Secret,
  Text,
  TYPED_IN,
  upTo,
  Whole,
} from '../../engine/index.js';
import { SIDES } from './judge.js';
import { none } from './sheet-inputs.js';
import { Attribute, CalledShot, RetestCause } from './words.js';

const Face = (whose: string): PropertyDecorator =>
  Whole(`The face of ${whose} real die. ${TYPED_IN}`, { optional: true, min: 1, max: SIDES });

@Input("A defender's pool. A player who attacks someone else's character gives only its attribute and skill.")
class D10LarpDefenseInput extends DiceCharacterInput {
  @Choice(Attribute, 'The attribute of the pool.') attribute!: Attribute;
  @Text('The skill whose dots are added to it, and break a tie.', optional) skill?: string;
  @Whole('The sum of the bonuses that are not wildcards.', { default: 0 }) bonus!: number;
  @Whole('Wildcard bonuses. Their sum is held to 5 either way.', upTo(20)) wildcards!: readonly number[];
  @Whole(
    "In a physical challenge: what each further effect adds to the Exceptional comparison. Up to 4 is a wildcard, and more widens an attacker's threat range by one.",
    upTo(20),
  )
  effects!: readonly number[];
  @Face("the character's") face?: number;
}

@Input('A pool that can succeed exceptionally.')
class D10LarpApproachInput extends D10LarpDefenseInput {
  @Text('In a mental or social challenge: the power on the sheet whose dots set the threat range.', optional)
  power?: string;
  @Flag('Whether a power or merit makes a success exceptional. That lands no called shot.', no)
  automaticExceptional!: boolean;
}

@Input('An attack.')
class D10LarpAttackInput extends D10LarpApproachInput {
  @Text('One of the weapons on the sheet.', optional) weapon?: string;
  @Whole("What a hit deals, before Brutal. By default, the weapon's damage, or none.", { optional: true, min: 0 })
  damage?: number;
  @Whole('What an exceptional success adds to it.', none) exceptionalDamage!: number;
  @Flag("Whether the damage is aggravated. By default, if the weapon's is.", optional) aggravated?: boolean;
  @Choice(CalledShot, 'A called shot, which does no damage unless the die is in the threat range.', optional)
  calledShot?: CalledShot;
  @Whole('How many steps away the target is, to stake or sever with a ranged weapon.', { optional: true, min: 0 })
  steps?: number;
}

@Input('Rolls a d10 and adds a pool, against a fixed target. A dry run gives the odds.')
export class D10LarpStaticChallengeInput extends D10LarpApproachInput {
  @Whole('The target number.') target!: number;
  @Flag("Whether it spends one of the round's actions.", no) takesAction!: boolean;
  @OpenThreshold() openThreshold?: boolean;
  @Secret() secret!: boolean;
}

@Input('Rolls an attack against a defense. Unless secret, it reveals a hidden NPC in it. A dry run gives the odds.')
export class D10LarpOpposedChallengeInput {
  @Nested(D10LarpAttackInput, 'Who begins it, and how.') attacker!: D10LarpAttackInput;
  @Nested(D10LarpDefenseInput, 'Who defends, and how.') defender!: D10LarpDefenseInput;
  @Flag(
    "Whether it spends one of the round's actions. By default, unless it is secret. Only a GM can waive it.",
    optional,
  )
  takesAction?: boolean;
  @Secret() secret!: boolean;
}

@Input(
  "Rolls attack against attack. It takes both characters' consent and an action of each. A dry run gives the odds.",
)
export class D10LarpContestedChallengeInput {
  @Nested(D10LarpAttackInput, 'Who begins it, and how.') attacker!: D10LarpAttackInput;
  @Nested(D10LarpAttackInput, 'Who attacks in return, and how.') defender!: D10LarpAttackInput;
}

@Input("Agrees to one contested challenge this round. Only the character's own player can, or a GM for an NPC.")
export class D10LarpConsentInput extends DiceCharacterInput {
  @Id('With whom.') opponent!: string;
  @Flag('False withdraws it.', { default: true }) given!: boolean;
}

@Input("Names a character's open result.")
class ForOpenResultInput extends DiceCharacterInput {
  @Id('The challenge. By default, the one that is open for the character.', optional) challenge?: string;
  @Flag("Whether it is the character's secret challenge that is meant. For GMs only.", no) secret!: boolean;
}

@Input("Makes a character's open result final, and deals its damage. It is for the loser's player, or a GM.")
export class D10LarpAcceptResultInput extends ForOpenResultInput {}

@Input('Has everyone roll again, for the loser of an open result. A dry run gives the odds.')
export class D10LarpRetestInput extends ForOpenResultInput {
  @Choice(RetestCause, 'What allows it. Only a GM grants one.', { default: 'WILLPOWER' }) cause!: RetestCause;
  @Face("the attacker's") face?: number;
  @Face("the defender's") opponentFace?: number;
}

@Input('A note on a round.')
class RoundNoteInput {
  @Text('What is going on, for the record.', { optional: true, limit: 'reasonLength' }) note?: string;
}

@Input('Begins the first or the next round, in which actions and attackers are counted. For GMs only.')
export class D10LarpBeginRoundInput extends RoundNoteInput {}

@Input('Ends the rounds, so that actions and attackers are no longer counted. For GMs only.')
export class D10LarpEndRoundsInput extends RoundNoteInput {}

@Input('Settles what two 10s or a hit to a limb left open. For GMs only.')
export class D10LarpAnswerQuestionInput {
  @Id('The question.') question!: string;
  @Text('The answer.', { limit: 'reasonLength' }) answer!: string;
}
