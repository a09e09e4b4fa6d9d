import type { ReactNode } from 'react';
import { Fortunes } from '../../charts/fortunes.js';
import type { DicelessCardFragment, DicelessSheetFragment } from '../../generated/graphql.js';
import { useCampaign } from '../../session/campaign.js';
import type { Card, Game } from '../../session/game.js';
import { Opener } from '../../ui/dialog.js';
import { card, Numbers, troubleOf } from './card.js';
import { FightFinder } from './fight-finder.js';
import { Fights } from './fight/fights.js';
import { forms } from './forms.js';
import { MakeItMiss } from './make-it-miss.js';
import { Pairings } from './pairings.js';
import { PasteSheet } from './paste-sheet.js';
import { Prompts, useAwaitedCount } from './prompts.js';
import { Records } from './records.js';
import { useReferences } from './references.js';
import { Scene } from './scene.js';
import { factsOf, sheet } from './sheet.js';
import { Skills } from './skills.js';

const CHARTED = {
  numbers: ['hp', 'maxHp', 'guard', 'temporarySanity', 'permanentSanity'],
  bounds: { hp: 'maxHp', temporarySanity: 'permanentSanity' },
};

function Charts({ cast }: { cast: readonly Card[] }): ReactNode {
  const { isGm } = useCampaign();
  return (
    <>
      <Fortunes cast={cast} {...CHARTED} />
      <Records />
      <Skills />
      {isGm && <Pairings cast={cast} />}
    </>
  );
}

export const diceless: Game<DicelessCardFragment, DicelessSheetFragment> = {
  id: 'DICELESS',
  name: 'Diceless',
  ...forms,
  ...{ card, Numbers, troubleOf, sheet, factsOf, useReferences, useAwaitedCount, Scene, Charts },
  talentsOf: ({ combatSkills, majorSpells, utilitySkills }) => [combatSkills, majorSpells, utilitySkills].flat(),
  Awaited: Prompts,
  Action: Fights,
  Retcons: MakeItMiss,
  Newcomer: () => (
    <Opener className="small" dialog={<PasteSheet />}>
      Paste a sheet
    </Opener>
  ),
  Finder: ({ onPick }) => (
    <Opener className="small" dialog={<FightFinder onPick={onPick} />}>
      Go to a fight
    </Opener>
  ),
};
