import type { DicelessCardFragment, DicelessSheetFragment } from '../../generated/graphql.js';
import type { Game } from '../../session/game.js';
import { Opener } from '../../ui/dialog.js';
import { Numbers, troubleOf } from './card.js';
import { Charts } from './charts.js';
import { card } from './diceless-card.js';
import { FightFinder } from './fight-finder.js';
import { Rehearsal } from './fight/rehearsal.js';
import { forms } from './forms.js';
import { Newcomer } from './newcomer.js';
import { Prompts, UnderWay, useAwaitedCount } from './prompts.js';
import { useReferences } from './references.js';
import { Retired } from './retired.js';
import { Scene } from './scene.js';
import { factsOf, sheet } from './sheet.js';

export const diceless: Game<DicelessCardFragment, DicelessSheetFragment> = {
  id: 'DICELESS',
  name: 'Diceless',
  ...forms,
  ...{ card, Numbers, troubleOf, sheet, factsOf, useReferences, useAwaitedCount, Scene, Charts },
  talentsOf: ({ combatSkills, majorSpells, utilitySkills }) => [combatSkills, majorSpells, utilitySkills].flat(),
  useWithheld: (own) => (own?.fightId ? ['castSpell', 'rest', 'challenge'] : []),
  Awaited: Prompts,
  Action: UnderWay,
  Rehearsal,
  Newcomer,
  Retired,
  Finder: ({ onPick }) => (
    <Opener className="small" dialog={<FightFinder onPick={onPick} />}>
      Fights
    </Opener>
  ),
};
