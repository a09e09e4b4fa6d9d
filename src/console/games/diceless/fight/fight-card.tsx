import type { ReactNode } from 'react';
import type { BoutFragment } from '../../../generated/graphql.js';
import { listed, spelledOut } from '../../../ui/words.js';
import { fightersOf, type Fighter } from './bout.js';

type Declaration = BoutFragment['declarations'][number];

function told(declaration: Declaration, fighters: ReadonlyMap<string, Fighter>): string {
  const { action, spell, skill, targetId, abilityName, abilityTargetIds } = declaration;
  const named = (ids: readonly string[]): string => listed(ids.flatMap((id) => fighters.get(id)?.name ?? []));
  return [
    abilityName ? `Use ${abilityName}` : spelledOut(action),
    spell && spelledOut(spell),
    targetId && named([targetId]),
    abilityTargetIds?.length && `on ${named(abilityTargetIds)}`,
    skill && `with ${spelledOut(skill)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Standing({ fighter: { status, heldOff, barred, offersTruce } }: { fighter: Fighter }): ReactNode {
  if (status !== 'STANDING') return <span className="badge">{spelledOut(status)}</span>;
  return (
    <>
      {heldOff && <span className="badge warning">Held off</span>}
      {barred && <span className="badge warning">No skills</span>}
      {offersTruce && <span className="badge">Offers a truce</span>}
    </>
  );
}

interface FightCardProps {
  readonly fight: BoutFragment;
  /** What goes by the heading, by each fighter who is awaited, and at the foot. */
  readonly status?: ReactNode;
  readonly byAwaited?: (fighter: Fighter) => ReactNode;
  readonly children?: ReactNode;
}

/** A fight as it stands: who is on which side, and what they have declared. It reads and sends nothing. */
export function FightCard({ fight, status, byAwaited, children }: FightCardProps): ReactNode {
  const fighters = fightersOf(fight);
  const row = (fighter: Fighter): ReactNode => {
    const { characterId: id } = fighter;
    const declaration = fight.declarations.find(({ characterId }) => characterId === id);
    const isAwaited = fight.awaitingIds.includes(id);
    return (
      <li key={id} className={fighter.status === 'STANDING' ? 'fighter' : 'fighter out'}>
        <div className="row">
          <strong>{fighter.name}</strong>
          <Standing fighter={fighter} />
          {isAwaited && <span className="badge accent">Awaited</span>}
          {isAwaited && byAwaited?.(fighter)}
        </div>
        <span className="quiet numbers">{fighter.numbers}</span>
        {declaration && (
          <p className={declaration.voided ? 'declared struck' : 'declared'}>{told(declaration, fighters)}</p>
        )}
      </li>
    );
  };
  const phase = fight.phase === 'REACTING' ? 'Waiting for reactions' : spelledOut(fight.phase);
  return (
    <section className="card stack fight" aria-label={`Fight: ${fight.sides.join(' against ')}`}>
      <div className="row">
        <h2>
          {fight.sparring ? 'Sparring' : 'Fight'}, turn {fight.turn}
        </h2>
        <span className="badge">{fight.isStalled ? 'Nobody can act' : phase}</span>
        {status}
      </div>
      <div className="sides">
        {fight.sides.map((side) => (
          <div key={side}>
            <h3 className="label">{side}</h3>
            <ul>{[...fighters.values()].filter((fighter) => fighter.side === side).map(row)}</ul>
          </div>
        ))}
      </div>
      {children}
    </section>
  );
}
