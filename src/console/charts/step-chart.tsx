import { useCallback, useState, type ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { useSettled } from '../ui/use-settled.js';
import { spelledOut } from '../ui/words.js';
import { figure } from './compared.js';
import type { Backdrop, Marked, Point } from './drawings/steps.js';
import { Figure, type Draw } from './figure.js';

const PointedEntry = graphql(`
  query PointedEntry($id: ID!) {
    campaign {
      entry(id: $id) {
        text
      }
    }
  }
`);

export interface Line {
  readonly number: string;
  readonly totalPoints: number;
  readonly points: readonly Point[];
}

const addressOf = ({ entryId }: Point): string => `#/timeline/${entryId}`;

const entryLink = (point: Point): ReactNode => <a href={addressOf(point)}>Entry {figure(point.step)}</a>;

const titleAt = (marked: readonly Marked[], { step }: Point): string =>
  marked.find(({ firstStep, lastStep }) => firstStep <= step && step <= lastStep)?.title ?? '—';

function goTo(point: Point): void {
  location.assign(addressOf(point));
}

/** What the entry at a point tells, as it stands today. */
function Readout({ point, unit, isPlayed }: { point: Point; unit: string; isPlayed: boolean }): ReactNode {
  const [id] = useSettled(point.entryId, 120);
  const { data, error, isPlaceholderData } = useRead(PointedEntry, { id });
  const isKnown = id === point.entryId && !isPlaceholderData;
  const isStruck = isKnown && (hasCode(error, 'NOT_FOUND') || data?.campaign.entry === null);
  const text = isKnown && data?.campaign.entry?.text;
  return (
    <>
      <b>
        {unit} {figure(point.value)}
      </b>{' '}
      · {isStruck ? 'A retcon has struck this entry.' : entryLink(point)}
      {text && ` · ${isPlayed ? 'It now reads: ' : ''}${text}`}
    </>
  );
}

interface StepChartProps {
  readonly title: string;
  readonly aside?: ReactNode;
  readonly line: Line;
  readonly bound: Line | undefined;
  readonly backdrop: Backdrop;
  readonly scale: readonly number[];
  /** Those of its points that the other telling lacks. */
  readonly changed: readonly Point[];
  readonly isPlayed: boolean;
}

export function StepChart(props: StepChartProps): ReactNode {
  const { title, aside, line, bound, backdrop, scale, changed, isPlayed } = props;
  const { points } = line;
  const unit = spelledOut(line.number);
  const [pointed, onPoint] = useState<Point>();
  // Pointing must not draw it again.
  const draw = useCallback<Draw>(
    ({ steps }, width) =>
      steps({ points, changed, bound: bound?.points ?? [], backdrop, unit, scale, onPoint, onPick: goTo }, width),
    [points, changed, bound, backdrop, unit, scale],
  );
  const summary = [line, ...(bound ? [bound] : [])].map(
    ({ number, points: all }) => `${spelledOut(number)} went from ${all[0]?.value ?? 0} to ${all.at(-1)?.value ?? 0}.`,
  );
  return (
    <Figure
      {...{ title, aside, draw }}
      summary={summary.join(' ')}
      columns={['Entry', unit, 'Game night', 'Fighting']}
      rows={points.map((point) => [
        entryLink(point),
        <>
          {figure(point.value)} {changed.includes(point) && <span className="badge magic">Changed</span>}
        </>,
        titleAt(backdrop.nights, point),
        titleAt(backdrop.fights, point),
      ])}
    >
      <p className="readout hint">
        {pointed && points.includes(pointed) && <Readout point={pointed} {...{ unit, isPlayed }} />}
      </p>
    </Figure>
  );
}
