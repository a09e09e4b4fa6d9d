import { useState, type ReactNode } from 'react';
import type { MoveFragment } from '../../../generated/graphql.js';
import { Labelled } from '../../../ui/form.js';
import { listed } from '../../../ui/words.js';
import type { Fighter } from './bout.js';
import { spreadOver, targetOf, type Share } from './move.js';

interface TargetsProps {
  /** They differ only in their targets. */
  readonly moves: readonly MoveFragment[];
  /** "Cast Damage" */
  readonly action: string;
  readonly fighters: ReadonlyMap<string, Fighter>;
  readonly onPick: (move: MoveFragment) => void;
}

function evenly(characters: readonly string[], points: number | null): Share[] {
  if (points === null) return characters.map((character) => ({ character }));
  return characters.map((character, index) => ({ character, points: Math.ceil((points - index) / characters.length) }));
}

const Named = ({ fighter }: { fighter: Fighter | undefined }): ReactNode => (
  <>
    <b>{fighter?.name}</b> <small>{fighter?.numbers}</small>
  </>
);

function Several({
  moves,
  action,
  fighters,
  onPick,
  spread: { maxTargets, points },
}: TargetsProps & { spread: NonNullable<MoveFragment['spread']> }): ReactNode {
  const [shares, setShares] = useState<readonly Share[]>([]);
  const picked = shares.map(({ character }) => character);
  const toggle = (id: string): void =>
    setShares(evenly(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id], points));
  const nameOf = (id: string): string => fighters.get(id)?.name ?? 'someone';
  const first = moves.find((move) => targetOf(move) === picked[0]);
  const label = first ? `${action} on ${listed(picked.map(nameOf))}` : action;
  const given = shares.reduce((sum, share) => sum + (share.points ?? 0), 0);
  return (
    <>
      <p className="label">
        Choose up to {maxTargets}
        {points !== null && `, who share ${points} points`}
      </p>
      <div className="targets" role="group" aria-label="Targets">
        {moves
          .flatMap((move) => targetOf(move) ?? [])
          .map((id) => (
            <button
              key={id}
              aria-pressed={picked.includes(id)}
              disabled={!picked.includes(id) && picked.length >= maxTargets}
              onClick={() => toggle(id)}
            >
              <Named fighter={fighters.get(id)} />
            </button>
          ))}
      </div>
      {points !== null && shares.length > 1 && (
        <div className="inline-form">
          {shares.map((share, index) => (
            <Labelled key={share.character} label={`Points for ${nameOf(share.character)}`}>
              <input
                type="number"
                min={1}
                max={points}
                value={share.points ?? ''}
                onChange={({ target }) =>
                  setShares(shares.with(index, { ...share, points: target.value ? target.valueAsNumber : undefined }))
                }
              />
            </Labelled>
          ))}
        </div>
      )}
      <div className="row">
        <button
          className="primary"
          disabled={!first}
          onClick={() => first && onPick({ ...spreadOver(first, shares), label })}
        >
          {label}
        </button>
        {first && points !== null && given !== points && (
          <p className="refused">{`That is ${given} of ${points} points.`}</p>
        )}
      </div>
    </>
  );
}

/** The last step of a move: one tap on its target, or several targets and then a button. */
export function Targets(props: TargetsProps): ReactNode {
  const { moves, action, fighters, onPick } = props;
  const aimed = moves.filter((move) => targetOf(move));
  const unaimed = moves.find((move) => !targetOf(move));
  const spread = aimed.length > 1 && aimed[0]?.spread;
  return (
    <>
      {spread ? (
        <Several {...props} moves={aimed} spread={spread} />
      ) : (
        aimed.length > 0 && (
          <div className="targets" role="group" aria-label="Targets">
            {aimed.map((move) => (
              <button key={targetOf(move)} className="move" aria-label={move.label} onClick={() => onPick(move)}>
                <Named fighter={fighters.get(targetOf(move) ?? '')} />
              </button>
            ))}
          </div>
        )
      )}
      {unaimed && (
        <div className="row">
          <button className="move" onClick={() => onPick(unaimed)}>
            {unaimed.input.declare?.action === 'PASS' ? unaimed.label : action}
            {aimed.length > 0 && ' on nobody'}
          </button>
        </div>
      )}
    </>
  );
}
