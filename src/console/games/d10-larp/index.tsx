import type { ReactNode } from 'react';
import { Fortunes } from '../../charts/fortunes.js';
import { Luck } from '../../charts/luck.js';
import type { D10LarpCardFragment, D10LarpSheetFragment } from '../../generated/graphql.js';
import type { Card, Game } from '../../session/game.js';
import { fixedTraits, Traits } from '../../table/traits.js';
import { Gauge } from '../../table/why.js';
import { each, namesOf, spelledOut } from '../../ui/words.js';
import { forms } from './forms.js';
import { card, sheet } from './fragments.js';
import { OpenResults } from './open-results.js';

function Numbers(of: { character: Card<D10LarpCardFragment>; at?: string }): ReactNode {
  const { character } = of;
  const { attributes, skills = [] } = character.sheet ?? {};
  const traits = [
    ...fixedTraits('attribute', attributes),
    ...skills.map(({ name, dots }) => ({ name, rating: dots, values: { skill: name } })),
  ];
  return (
    <div className="stack">
      <div className="gauges">
        <Gauge {...of} number="damage" value={character.damage} />
        <Gauge {...of} number="aggravatedDamage" label="Aggravated" value={character.aggravatedDamage} />
        <Gauge
          {...of}
          number="willpowerLeft"
          label="Willpower"
          value={character.willpowerLeft}
          outOf={character.sheet?.willpower}
        />
        {character.actionsLeft !== null && (
          <p className="gauge">
            <b>{character.actionsLeft}</b> <span>Actions left</span>
          </p>
        )}
      </div>
      <Traits {...of} command="d10LarpStaticChallenge" traits={traits} />
    </div>
  );
}

const dotted = ({ name, dots }: { name: string; dots: number }): string => `${name} ${dots}`;

export const d10Larp: Game<D10LarpCardFragment, D10LarpSheetFragment> = {
  id: 'D10_LARP',
  name: 'd10 LARP',
  ...forms,
  card,
  sheet,
  Numbers,
  troubleOf: ({ dead, staked, hurt, damage }) => [
    dead && 'Dead',
    staked && 'Staked',
    hurt && damage === null && 'Hurt',
  ],
  factsOf({ concept, sheet, severedLimbs }) {
    const facts = {
      concept,
      creature: sheet && spelledOut(sheet.creature),
      willpower: sheet?.willpower,
      skills: each(sheet?.skills, dotted),
      powers: each(sheet?.powers, dotted),
      weapons: each(sheet?.weapons, ({ name, damage }) => `${name} (${damage} damage)`),
      severedLimbs: severedLimbs || null,
      notes: sheet?.notes,
    };
    return { sheet, ratings: sheet?.attributes, facts };
  },
  namesOn: ({ sheet }) => ({
    skill: namesOf(sheet?.skills),
    power: namesOf(sheet?.powers),
    weapon: namesOf(sheet?.weapons),
  }),
  // These are no characters, and are filled in by the prompt that is answered.
  useReferences: () => ({ ids: { challenge: [], question: [] } }),
  Awaited: OpenResults,
  Charts: ({ cast }) => (
    <>
      <Fortunes cast={cast} numbers={['damage', 'aggravatedDamage', 'willpowerLeft']} />
      <Luck />
    </>
  ),
};
