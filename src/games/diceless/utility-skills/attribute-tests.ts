import { gmOnly } from '../../../engine/index.js';
import { alive, theLiving } from '../character/fates.js';
import { faceHorror } from '../character/sanity.js';
import { harm } from '../character/wounds.js';
import type { DicelessCommand, DicelessDraft, ForCharacter } from '../command.js';
import { fightOf } from '../fight/fight.js';
import type { Attribute, Severity } from '../words.js';
import { scoreOf } from './use-skill.js';

export interface AttributeTest extends ForCharacter {
  readonly attribute: Attribute;
  readonly threshold: number;
  readonly task?: string;
}

export const testAttribute: DicelessCommand<AttributeTest> = {
  characters: ({ character }) => [character],
  authorize: gmOnly('set a test'),
  refusesOpenly: true,
  isReadable: () => false,
  decide(draft, { character, attribute, threshold, task }) {
    const isMet = scoreOf(draft.state, alive(draft.state, character).id, attribute) >= threshold;
    draft.emit({
      type: 'AttributeTested',
      rule: 'test.attribute',
      character,
      attribute,
      task,
      outcome: isMet ? 'SUCCESS' : 'FAILURE',
      threshold,
    });
  },
};

/** What befalls those whose attribute is under a threshold. */
export interface Peril {
  readonly threshold: number;
  readonly consequence?: string;
  readonly hp: number;
  readonly severity: Severity;
  readonly sanity: number;
  readonly losesTurn: boolean;
}

export interface ResistanceTest {
  readonly characters: readonly string[];
  readonly attribute: Attribute;
  readonly thresholds: readonly Peril[];
}

const rule = 'test.resistance';

function suffer(draft: DicelessDraft, character: string, { hp, severity, sanity, losesTurn }: Peril): void {
  const fight = fightOf(draft.state, character)?.id;
  harm(draft, character, hp, { rule, cause: 'HAZARD', severity });
  if (sanity > 0) faceHorror(draft, character, sanity);
  if (losesTurn && fight !== undefined) draft.emit({ type: 'ActionVoided', rule, fight, character });
}

export const testResistance: DicelessCommand<ResistanceTest> = {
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
};
