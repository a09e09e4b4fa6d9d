import { Choice, Flag, Input, Nested, no, Text, upTo, Whole } from '../../engine/index.js';
import { Creature, Form, Quality } from './words.js';

export const none = { default: 0, min: 0 } as const;

@Input('The three attributes. A pool is one of them plus the dots in a skill.')
class D10LarpAttributesInput {
  @Whole('The base of physical pools.', { min: 0 }) physical!: number;
  @Whole('The base of social pools.', { min: 0 }) social!: number;
  @Whole('The base of mental pools.', { min: 0 }) mental!: number;
}

@Input('A skill or a power, and its dots.')
class D10LarpTraitInput {
  @Text('Any name. Case does not matter.') name!: string;
  @Whole('Its dots. For a gift or an Art, those of its ladder.', { min: 0 }) dots!: number;
}

@Input('A weapon.')
class D10LarpWeaponInput {
  @Text('Any name. Case does not matter.') name!: string;
  @Flag('False for a melee weapon.', no) ranged!: boolean;
  @Whole('What a hit deals, before Brutal.', { default: 1, min: 0 }) damage!: number;
  @Flag('Whether its damage is aggravated.', no) aggravated!: boolean;
  @Choice(Quality, 'Its qualities.', upTo(Quality.options.length)) qualities!: readonly Quality[];
}

export class D10LarpSheetInput {
  @Nested(D10LarpAttributesInput, 'The three attributes.') attributes!: D10LarpAttributesInput;
  @Nested(D10LarpTraitInput, 'The skills. Any other has no dots.', upTo(1000)) skills!: readonly D10LarpTraitInput[];
  @Nested(D10LarpTraitInput, 'The Disciplines, Arcanoi, gifts and Arts of mental and social challenges.', upTo(1000))
  powers!: readonly D10LarpTraitInput[];
  @Whole('Willpower when none is spent.', none) willpower!: number;
  @Choice(Creature, 'What the character is.', { default: 'MORTAL' }) creature!: Creature;
  @Choice(Form, 'The form that a shifter is in.', { default: 'OTHER' }) form!: Form;
  @Whole('Dots in Potence.', none) potence!: number;
  @Whole('Dots in Celerity. The actions that it grants go in extraActions.', none) celerity!: number;
  @Whole('The actions a round that active powers add to the first.', none) extraActions!: number;
  @Whole('The dots of a stock NPC, and 0 for anyone else.', none) stockRating!: number;
  @Flag('False for a vampire whom no stake can hold.', { default: true }) stakeable!: boolean;
  @Nested(D10LarpWeaponInput, 'The weapons, natural ones too.', upTo(100)) weapons!: readonly D10LarpWeaponInput[];
}
