import type { ReactNode } from 'react';
import { Fortunes } from '../../charts/fortunes.js';
import { Luck } from '../../charts/luck.js';
import { CommandButton } from '../../forms/command-dialog.js';
import type { D10LarpCardFragment, D10LarpSheetFragment } from '../../generated/graphql.js';
import { useCampaign } from '../../session/campaign.js';
import type { Card, Game } from '../../session/game.js';
import { fixedTraits, Traits, useMayAct } from '../../table/traits.js';
import { Gauge } from '../../table/why.js';
import { each, namesOf, spelledOut } from '../../ui/words.js';
import { useAwaitedCount, useReferences } from './asked.js';
import { forms } from './forms.js';
import { card, sheet } from './fragments.js';
import { canAct, useIsWaiting, useWithheld } from './offered.js';
import { Prompts } from './prompts.js';
import { Round } from './round.js';

function Numbers(of: { character: Card<D10LarpCardFragment>; at?: string }): ReactNode {
  const { character } = of;
  const mayChallenge = useMayAct(character, of.at) && canAct(character);
  const isWaiting = useIsWaiting(character.id);
  // A GM can waive the action.
  const hasAction = useCampaign().isGm || character.actionsLeft !== 0;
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
      <Traits {...of} command={mayChallenge ? 'd10LarpStaticChallenge' : undefined} traits={traits} />
      {mayChallenge && hasAction && !isWaiting && (
        <div className="row">
          <CommandButton className="small move" name="d10LarpPutChallenge" values={{ character: character.id }}>
            Challenge…
          </CommandButton>
        </div>
      )}
    </div>
  );
}

const dotted = ({ name, dots }: { name: string; dots: number }): string => `${name} ${dots}`;

type Weapon = NonNullable<D10LarpSheetFragment['sheet']>['weapons'][number];

function weaponTold({ name, damage, aggravated, ranged, qualities }: Weapon): string {
  const terms = [
    `${damage} ${aggravated ? 'aggravated ' : ''}damage`,
    ranged && 'ranged',
    ...qualities.map(spelledOut),
  ];
  return `${name} (${terms.filter(Boolean).join(', ')})`;
}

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
      form: sheet && sheet.form !== 'OTHER' ? spelledOut(sheet.form) : null,
      willpower: sheet?.willpower,
      potence: sheet?.potence || null,
      celerity: sheet?.celerity || null,
      extraActions: sheet?.extraActions || null,
      stockRating: sheet?.stockRating || null,
      skills: each(sheet?.skills, dotted),
      powers: each(sheet?.powers, dotted),
      weapons: sheet?.weapons.map(weaponTold).join('\n'),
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
  ...{ useReferences, useAwaitedCount, useWithheld },
  Awaited: Prompts,
  Action: Round,
  Charts: ({ cast }) => (
    <>
      <Fortunes cast={cast} numbers={['damage', 'aggravatedDamage', 'willpowerLeft']} />
      <Luck />
    </>
  ),
};
