import type { ReactNode } from 'react';
import { Gauge } from '../../table/why.js';
import { spelledOut } from '../../ui/words.js';
import type { Diceless } from './diceless-card.js';
import { Holdings } from './holdings.js';

const MOST_PIPS = 16;

/** HP as a row of pips: held, lost, and withered. */
function Pips({ hp, maxHp, withering }: { hp: number; maxHp: number; withering: number }): ReactNode {
  const most = Math.max(hp, maxHp);
  const count = Math.min(most, MOST_PIPS);
  const kindOf = (point: number): string => (point < hp ? 'held' : point >= most - withering ? 'withered' : '');
  return (
    <div className="pips" aria-hidden>
      {Array.from({ length: count }, (_, index) => (
        <i key={index} className={kindOf((index * most) / count)} />
      ))}
    </div>
  );
}

export function Numbers({ character, at }: { character: Diceless; at?: string }): ReactNode {
  const { hp, maxHp, guard, temporarySanity, permanentSanity, withering, health } = character;
  const of = { character, at };
  return (
    <>
      {hp !== null && <Pips hp={hp} maxHp={maxHp ?? hp} withering={withering ?? 0} />}
      <div className="gauges">
        <Gauge {...of} number="hp" value={hp} outOf={maxHp} />
        {hp === null && (
          <p className="gauge">
            <b>{spelledOut(health)}</b> <span>Health</span>
          </p>
        )}
        <Gauge {...of} number="guard" value={guard} />
        <Gauge {...of} number="temporarySanity" label="Sanity" value={temporarySanity} />
        <Gauge {...of} number="permanentSanity" label="Permanent" value={permanentSanity} />
        <Gauge {...of} number="withering" value={withering} />
      </div>
      {character.skillPointsLeft !== null && (
        <div className="uses">
          <Gauge {...of} number="skillPointsLeft" value={character.skillPointsLeft} />
          {Boolean(character.magicalPotential) && <Gauge {...of} number="spellsLeft" value={character.spellsLeft} />}
        </div>
      )}
      <Holdings {...of} />
    </>
  );
}

export const troubleOf = ({ dead, health, sanityBand, kind }: Diceless): (string | false)[] => [
  dead ? 'Dead' : health === 'DOWN' && 'Down',
  kind === 'PC' && sanityBand !== 'STABLE' && spelledOut(sanityBand ?? ''),
];
