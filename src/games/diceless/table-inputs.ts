import { Choice, Decimal, Flag, Id, Input, ofCharacters, optional, Reason, Text, Whole } from '../../engine/index.js';
import type { Rest, Span } from './rest/commands.js';
import type { Ruling } from './rulings/adjudicate.js';
import type { HouseRules } from './rulings/events.js';
import type { Answer } from './rulings/questions.js';
import { ForCharacterInput } from './sheet-inputs.js';
import { DeclarationOrder, Severity } from './words.js';

@Input<RestInput>('Rests characters together, and moves the clock once for everyone.', {
  check: ({ hours, overnight = false }) =>
    overnight === (hours === undefined)
      ? undefined
      : { field: 'hours', message: 'A rest has either `hours`, or `overnight`.' },
})
export class RestInput implements Rest {
  @Id('Who rests.', ofCharacters) characters!: readonly string[];
  @Decimal('For how long. Four restore Sanity, and eight heal blunt wounds.', { optional: true, min: 0 })
  hours?: number;
  @Flag('Until the next dawn, and at least eight hours.', optional) overnight?: boolean;
}

const span = { min: 0, default: 0 } as const;

@Input('Moves the game clock, with all that time brings. For GMs only.')
export class AdvanceTimeInput implements Span {
  @Whole('Days.', span) days!: number;
  @Whole('Hours.', span) hours!: number;
  @Whole('Minutes.', span) minutes!: number;
}

@Input('Records a ruling on one character. Each number is a signed change, which stops at its bounds. For GMs only.')
export class AdjudicateInput extends ForCharacterInput implements Ruling {
  @Reason("Why. The character's player sees it.") reason!: string;
  @Whole('The turn that it is meant for. If the fight is on another, it is refused.', { optional: true, min: 0 })
  turn?: number;
  @Flag("Voids the fighter's action this turn, whether or not they have declared it. A skill stays spent.", optional)
  voidAction?: boolean;
  @Flag("Makes the character's spell fail at no cost: this turn's in a fight, and otherwise their next.", optional)
  failSpell?: boolean;
  @Whole('HP.', optional) hp?: number;
  @Choice(Severity, 'Which kind of wound the change in HP makes or closes. By default a loss is serious.', optional)
  severity?: Severity;
  @Whole('Withering, which takes or gives back as much HP.', optional) withering?: number;
  @Whole('How many wounds become permanent.', { optional: true, min: 1 }) permanentWounds?: number;
  @Whole("A fighter's Guard.", optional) guard?: number;
  @Whole('Temporary Sanity.', optional) temporarySanity?: number;
  @Whole('Permanent Sanity. This is how it is regained.', optional) permanentSanity?: number;
  @Flag('Whether the character has adapted to permanent Sanity 0, and can use skills again.', optional)
  adapted?: boolean;
  @Whole("Today's major spells.", optional) spellsLeft?: number;
  @Whole("Today's skill points.", optional) skillPointsLeft?: number;
  @Flag('Whether Escape artist counts as used today.', optional) escapeSpent?: boolean;
}

@Input("Settles an open question. Only GMs and the caster's player see the answer. For GMs only.")
export class AnswerQuestionInput implements Answer {
  @Id('The question.') question!: string;
  @Text('The answer.', { limit: 'notesLength' }) answer!: string;
}

@Input('Sets the house rules that are given, from here on. For GMs only.')
export class SetHouseRulesInput implements Partial<HouseRules> {
  @Choice(DeclarationOrder, 'Whether fighters declare in ascending DEX, or as they like.', optional)
  declarationOrder?: DeclarationOrder;
  @Flag("Whether everyone sees every PC's sheet.", optional) openSheets?: boolean;
}
