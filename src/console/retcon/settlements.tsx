import { useId, type ReactNode } from 'react';
import type { OnConflict, RewrittenFragment } from '../generated/graphql.js';
import { resultOf } from '../table/matchup.js';
import { counted } from '../ui/words.js';
import type { Stage } from './draft.js';
import type { Preview } from './preview.js';

type Mode = Exclude<OnConflict, 'ABORT'>;

/** Whether anything that follows a change no longer fits, so that it matters how that is settled. */
export const needsSettling = ({ unfinishedFights, totals, changes }: RewrittenFragment): boolean =>
  Boolean(unfinishedFights?.length) ||
  Boolean(totals?.conflicts) ||
  Boolean(changes?.entries.some(({ change, after }) => change === 'INSERTED' && after?.isFilledIn));

type Wording = readonly [title: string, about: string];

const OF_A_FIGHT: Readonly<Record<Mode, Wording>> = {
  KEEP_ENDINGS: ['Keep the ending', 'It ends where it did, as it did.'],
  PLAY_ON: ['Play on', 'They trade plain attacks to the end.'],
  REPAIR: ['Call it off', 'It stops, and nobody wins.'],
};
const LEFT_OPEN: Wording = ['Leave it open', 'Nothing later needs it over, so the table can go on with it.'];
const OF_LATER_PLAY: Readonly<Record<Mode, Wording>> = {
  KEEP_ENDINGS: ['Keep what still fits', 'Whoever is left without a move passes.'],
  PLAY_ON: ['Press the attack', 'Whoever is left without a move attacks.'],
  REPAIR: ['Void what does not fit', 'An entry applies whole or not at all.'],
};
const MODES = ['KEEP_ENDINGS', 'PLAY_ON', 'REPAIR'] as const;
const MOST_TOLD = 2;
const LONGEST_TOLD = 90;
const MOST_STAGES = 4;

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A choice's result in a few lines: how the fights end, what else comes of it, and what it costs in conflicts. */
function Result({ unfinishedFights, changes, totals }: RewrittenFragment): ReactNode {
  const fights = unfinishedFights ?? [];
  const endings = fights
    .slice(0, MOST_TOLD)
    .flatMap(({ fight }) => fight ?? [])
    .map(({ phase, winner, turn }) => `${resultOf({ isOver: phase === 'OVER', winner })}, on turn ${turn}`);
  const others = (changes?.differences ?? []).filter(
    ({ kind, fightId }) => kind !== 'DETAIL' && !fights.some((fight) => fight.fightId === fightId),
  );
  return (
    <>
      {endings.length > 0 && <b>{capitalised(endings.join('; '))}</b>}
      {others.slice(0, MOST_TOLD).map(({ text, subject, aspect }, index) => (
        <span key={index}>{text.length > LONGEST_TOLD ? `${subject}: a change in ${aspect}.` : text}</span>
      ))}
      <span className="quiet">
        {others.length > MOST_TOLD && `${counted(others.length - MOST_TOLD, 'more difference')}. `}
        {totals?.conflicts ? counted(totals.conflicts, 'conflict') : 'No conflicts'}.
      </span>
    </>
  );
}

interface SettlementsProps {
  readonly previews: Readonly<Record<Mode, Preview>>;
  readonly chosen: Mode;
  readonly onChoose: (mode: Mode) => void;
  readonly onPlayOut?: (stage: Stage) => void;
}

/** The ways to settle what a change leaves behind, side by side, each with its result. */
export function Settlements({ previews, chosen, onChoose, onPlayOut }: SettlementsProps): ReactNode {
  const group = useId();
  const fights = previews.KEEP_ENDINGS.data?.unfinishedFights ?? [];
  const [first] = fights;
  const storyOf = (mode: Mode): string => JSON.stringify(previews[mode].data?.changes);
  const differs = (mode: Mode): boolean => previews[mode].isSuccess && storyOf(mode) !== storyOf('KEEP_ENDINGS');
  // An ending that is itself struck can't be kept, so the fight is called off in either mode.
  const isEndingLost = fights.every(({ fightId }) =>
    previews.KEEP_ENDINGS.data?.changes?.fights.some((changed) => changed.fightId === fightId),
  );
  const isOffered = (mode: Mode): boolean => (first ? mode !== 'REPAIR' || !isEndingLost : differs(mode));
  const modes = MODES.filter((mode) => mode === 'KEEP_ENDINGS' || mode === chosen || isOffered(mode));
  if (modes.length === 1) return null;

  function wordingOf(mode: Mode): Wording {
    if (!first) return OF_LATER_PLAY[mode];
    if (mode === 'PLAY_ON' || (mode === 'KEEP_ENDINGS' && !isEndingLost)) return OF_A_FIGHT[mode];
    const isOpen = previews[mode].data?.unfinishedFights?.every(({ fight }) => fight?.phase !== 'OVER');
    return isOpen ? LEFT_OPEN : OF_A_FIGHT.REPAIR;
  }
  const what = fights.length > 1 ? `${fights.length} fights are` : first && `${capitalised(first.name)} is`;
  return (
    <fieldset>
      <legend>
        <h3>{what ? `${what} left unfinished` : 'Some later play no longer fits'}</h3>
      </legend>
      <div className="settlements">
        {modes.map((mode) => {
          const [title, about] = wordingOf(mode);
          const { data, error } = previews[mode];
          return (
            <label key={mode} className="settlement">
              <span className="title">
                <input type="radio" name={group} checked={mode === chosen} onChange={() => onChoose(mode)} />
                {title}
              </span>
              <span className="hint">{about}</span>
              {error ? <span className="refused">{error.message}</span> : data ? <Result {...data} /> : '…'}
            </label>
          );
        })}
        {first && onPlayOut && (
          <div className="settlement by-hand">
            {fights.slice(0, MOST_STAGES).map(({ fightId, name, resumesBeforeId }) => (
              <button
                key={fightId}
                type="button"
                className="move"
                onClick={() => onPlayOut({ fightId, name, resumesBeforeId })}
              >
                {fights.length > 1 ? `Play out ${name}` : 'Play it out myself'}
              </button>
            ))}
            <span className="hint">
              You move for everyone, at the table as it stood. Nothing counts until you commit.
            </span>
          </div>
        )}
      </div>
    </fieldset>
  );
}
