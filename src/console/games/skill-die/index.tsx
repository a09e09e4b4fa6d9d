import { Luck } from '../../charts/luck.js';
import type { SkillDieCardFragment, SkillDieSheetFragment } from '../../generated/graphql.js';
import type { Game } from '../../session/game.js';
import { fixedTraits, Traits } from '../../table/traits.js';
import { each } from '../../ui/words.js';
import { forms } from './forms.js';
import { card, sheet } from './fragments.js';

export const skillDie: Game<SkillDieCardFragment, SkillDieSheetFragment> = {
  id: 'SKILL_DIE',
  name: 'Skill die',
  ...forms,
  card,
  sheet,
  Numbers: (of) => (
    <div className="stack">
      <Traits {...of} command="skillDieTest" traits={fixedTraits('skill', of.character.sheet?.skills)} />
    </div>
  ),
  factsOf: ({ concept, sheet }) => ({
    sheet,
    ratings: sheet?.skills,
    facts: { concept, expertise: each(sheet?.expertise, String), notes: sheet?.notes },
  }),
  namesOn: ({ sheet }) => ({ expertise: sheet?.expertise }),
  Charts: Luck,
};
