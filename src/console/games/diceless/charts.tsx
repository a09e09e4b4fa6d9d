import type { ReactNode } from 'react';
import { Fortunes } from '../../charts/fortunes.js';
import { Views } from '../../charts/views.js';
import { useCampaign } from '../../session/campaign.js';
import type { Card } from '../../session/game.js';
import { DamageCharts } from './damage.js';
import { HomebrewRecords } from './homebrew-records.js';
import { Pairings } from './pairings.js';
import { Records } from './records.js';
import { Skills } from './skills.js';

const CHARTED = {
  numbers: ['hp', 'guard', 'temporarySanity'],
  bounds: { hp: 'maxHp', temporarySanity: 'permanentSanity' },
};

export function Charts({ cast }: { cast: readonly Card[] }): ReactNode {
  const { isGm } = useCampaign();
  const skills = (
    <>
      <HomebrewRecords />
      <Skills />
    </>
  );
  return (
    <Views
      views={[
        { path: 'damage', title: 'Damage', content: <DamageCharts /> },
        { path: 'over-time', title: 'Over time', content: <Fortunes cast={cast} {...CHARTED} /> },
        { path: 'records', title: 'Records', content: <Records /> },
        { path: 'skills', title: 'Skills', content: skills },
        ...(isGm ? [{ path: 'duels', title: 'Duels', content: <Pairings /> }] : []),
      ]}
    />
  );
}
