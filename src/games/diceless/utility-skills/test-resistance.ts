import {
  Choice,
  Flag,
  gmOnly,
  Id,
  Input,
  Nested,
  no,
  ofCharacters,
  optional,
  Reason,
  trimList,
  Whole,
} from '../../../engine/index.js';
import { scoreOf } from '../character/attributes.js';
import { isAlive, theLiving } from '../character/living.js';
import { faceHorror } from '../character/sanity.js';
import { harm } from '../character/wounds.js';
import type { DicelessCommand, DicelessDraft } from '../command.js';
import { Attribute, Severity } from '../enums.js';
import { fightOf } from '../fight/lookups.js';

@Input('What befalls those whose attribute is under a threshold.')
class PerilInput {
  @Whole('What it takes to resist.') threshold!: number;
  @Reason('What happens, in words.', optional) consequence?: string;
  @Whole('The HP that it takes.', { min: 0, default: 0 }) hp!: number;
  @Choice(Severity, 'How badly that wounds.', { default: 'SERIOUS' }) severity!: Severity;
  @Whole('The temporary Sanity that it takes.', { min: 0, default: 0 }) sanity!: number;
  @Flag("Whether it voids a fighter's action this turn.", no) losesTurn!: boolean;
}

@Input('Tests a group against a hazard. Each suffers the lowest threshold that they miss. For GMs only.')
export class TestResistanceInput {
  @Id('Who meets it.', ofCharacters) characters!: readonly string[];
  @Choice(Attribute, 'What they resist with.') attribute!: Attribute;
  @Nested(PerilInput, 'The thresholds, each with its consequence.', { list: { min: 1, max: 100 } })
  thresholds!: readonly PerilInput[];
}

const rule = 'test.resistance';

function suffer(draft: DicelessDraft, character: string, { hp, severity, sanity, losesTurn }: PerilInput): void {
  const fight = fightOf(draft.state, character)?.id;
  harm(draft, character, hp, { rule, cause: 'HAZARD', severity });
  if (sanity > 0) faceHorror(draft, character, sanity);
  if (losesTurn && fight !== undefined) draft.emit({ type: 'ActionVoided', rule, fight, character });
}

export const testResistance: DicelessCommand<TestResistanceInput> = {
  input: TestResistanceInput,
  isAside: true,
  characters: ({ characters }) => characters,
  authorize: gmOnly('set a test'),
  refusesOpenly: true,
  isReadable: () => false,
  decide(draft, { characters, attribute, thresholds }) {
    const worstFirst = thresholds.toSorted((a, b) => a.threshold - b.threshold);
    for (const { id: character } of theLiving(draft.state, characters)) {
      const peril = worstFirst.find(({ threshold }) => scoreOf(draft.state, character, attribute) < threshold);
      const { consequence, threshold } = peril ?? {};
      draft.emit({
        type: 'ResistanceTested',
        rule,
        character,
        attribute,
        outcome: peril ? 'FAILURE' : 'SUCCESS',
        consequence,
        threshold,
      });
      if (peril) suffer(draft, character, peril);
    }
  },
  trim: trimList('characters', isAlive),
};
