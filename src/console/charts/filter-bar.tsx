import { useEffect, type ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { useCampaign } from '../session/campaign.js';
import type { Card } from '../session/game.js';
import { Labelled, Select, type Choice } from '../ui/form.js';
import { changeOutlook, useOutlook } from './filters.js';
import { nightTitle, useNights } from './nights.js';
import { RowsButtons } from './rows-buttons.js';
import { fightTitle, MOST_SPANS, Spans, spansIn } from './spans.js';

const KINDS = ['PC', 'NPC'] as const;

interface NarrowingProps {
  readonly label: string;
  /** What it is called to pick none of the choices. */
  readonly all: string;
  readonly choices: readonly Choice[];
  readonly value: string | undefined;
  readonly onChange: (value: string | undefined) => void;
}

function Narrowing({ label, all, choices, value = '', onChange }: NarrowingProps): ReactNode {
  return (
    <Labelled label={label}>
      <Select
        {...{ label, value }}
        choices={[{ value: '', label: all }, ...choices]}
        onChange={(picked) => onChange(picked === '' ? undefined : picked)}
      />
    </Labelled>
  );
}

const dayOf = (time: string): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

export function FilterBar({ cast }: { cast: readonly Card[] }): ReactNode {
  const { token } = useCampaign();
  const { filter, isCompared, narrow } = useOutlook();
  const { gameNight, fight, character, kind, sparring } = filter;
  const nights = useNights() ?? [];
  const spans = useRead(Spans, { of: 'FIGHTS', last: MOST_SPANS, gameNight, sparring });
  const fights = (spans.data ? spansIn(spans.data) : []).toReversed().flatMap((span) => {
    const group = span.gameNight ? nightTitle(span.gameNight) : undefined;
    return span.fight ? [{ value: span.fight.id, label: fightTitle(span), group }] : [];
  });

  // An undo or a retcon can take away what a filter names.
  const isGone =
    hasCode(spans.error, 'NOT_FOUND') ||
    (character !== undefined && !cast.some(({ id }) => id === character)) ||
    (fight !== undefined && spans.isSuccess && !fights.some(({ value }) => value === fight));
  useEffect(() => {
    if (isGone) changeOutlook(token, { filter: {} });
  }, [isGone, token]);

  return (
    <section className="card filters" aria-label="Filters">
      <Narrowing
        label="Who"
        all="Everyone"
        choices={[
          ...KINDS.map((value) => ({ value: `every ${value}`, label: `The ${value}s` })),
          ...cast.map(({ id, name, kind: its }) => ({ value: id, label: name, group: `${its}s` })),
        ]}
        value={character ?? (kind && `every ${kind}`)}
        onChange={(value) => {
          const picked = KINDS.find((each) => value === `every ${each}`);
          narrow({ kind: picked, character: picked ? undefined : value });
        }}
      />
      {nights.length > 0 && (
        <Narrowing
          label="Game night"
          all="Every night"
          choices={nights
            .toReversed()
            .map((night) => ({ value: night.id, label: `${nightTitle(night)} (${dayOf(night.openedAt)})` }))}
          value={gameNight}
          onChange={(value) => narrow({ gameNight: value, fight: undefined })}
        />
      )}
      {(fights.length > 0 || sparring !== undefined) && (
        <>
          <Narrowing
            label="Fight"
            all="All play"
            choices={fights}
            value={fight}
            onChange={(value) => narrow({ fight: value })}
          />
          <Narrowing
            label="Sparring"
            all="Counted"
            choices={[
              { value: 'false', label: 'Left out' },
              { value: 'true', label: 'Only sparring' },
            ]}
            value={sparring?.toString()}
            onChange={(value) => narrow({ sparring: value === undefined ? value : value === 'true', fight: undefined })}
          />
        </>
      )}
      <div className="row">
        <div className="check">
          <label>
            <input
              type="checkbox"
              checked={isCompared}
              onChange={({ target }) => changeOutlook(token, { isCompared: target.checked })}
            />
            Show what retcons changed
          </label>
        </div>
        <RowsButtons />
      </div>
    </section>
  );
}
