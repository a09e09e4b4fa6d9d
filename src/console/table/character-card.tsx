import type { ReactNode } from 'react';
import { DiceNumbers } from '../dice/dice-numbers.js';
import type { CardFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Opener } from '../ui/dialog.js';
import { spelledOut } from '../ui/words.js';
import { SheetDialog } from './sheet-dialog.js';
import { Gauge } from './why.js';

type Diceless = Extract<CardFragment, { __typename: 'DicelessCharacter' }>;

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

function DicelessNumbers({ character, at }: { character: Diceless; at?: string }): ReactNode {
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
    </>
  );
}

function troubleOf(character: CardFragment): (string | false)[] {
  if (character.__typename === 'D10LarpCharacter') {
    const { dead, staked, hurt, damage } = character;
    return [dead && 'Dead', staked && 'Staked', hurt && damage === null && 'Hurt'];
  }
  if (character.__typename !== 'DicelessCharacter') return [];
  const { dead, health, sanityBand, kind } = character;
  return [
    dead ? 'Dead' : health === 'DOWN' && 'Down',
    kind === 'PC' && sanityBand !== 'STABLE' && spelledOut(sanityBand ?? ''),
  ];
}

export function CharacterCard({ character, at }: { character: CardFragment; at?: string }): ReactNode {
  const { me, isGm } = useCampaign();
  const { id, name, kind, owner, hidden } = character;
  return (
    <article className="card character" aria-label={name}>
      <div className="row">
        <h3>
          <Opener className="link" dialog={<SheetDialog id={id} name={name} at={at} />}>
            {name}
          </Opener>
        </h3>
        {owner === me.id && !isGm && <span className="badge accent">Yours</span>}
        {kind === 'NPC' && <span className="badge">NPC</span>}
        {hidden && <span className="badge warning">Hidden</span>}
        {troubleOf(character)
          .flatMap((trouble) => trouble || [])
          .map((trouble) => (
            <span key={trouble} className="badge danger">
              {trouble}
            </span>
          ))}
      </div>
      <p className="quiet concept">{character.concept}</p>
      {character.__typename === 'DicelessCharacter' ? (
        <DicelessNumbers {...{ character, at }} />
      ) : (
        <DiceNumbers {...{ character, at }} />
      )}
    </article>
  );
}
