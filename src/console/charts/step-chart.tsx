import { useState, type PointerEvent, type ReactNode } from 'react';
import { spelledOut } from '../ui/words.js';

export interface Line {
  readonly number: string;
  readonly points: readonly { readonly step: number; readonly value: number; readonly entryId: string }[];
}

interface StepChartProps {
  readonly title: string;
  /** The first is filled in. Any other is a dashed bound on it. */
  readonly lines: readonly [Line, ...Line[]];
  /** How many entries the timeline has. */
  readonly end: number;
}

/** A number holds until an entry moves it, so it is drawn in steps. The plot is 100 by 100, and stretched to fit. */
export function StepChart({ title, lines, end }: StepChartProps): ReactNode {
  const [{ points }, ...bounds] = lines;
  const [pointed, setPointed] = useState<number>();
  const values = lines.flatMap((line) => line.points.map(({ value }) => value));
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const x = (step: number): number => (100 * (step - 1)) / end;
  const y = (value: number): number => (100 * (most - value)) / (most - least);
  const pathOf = (drawn: Line['points']): string =>
    `${drawn.map(({ step, value }, index) => (index === 0 ? `M${x(step)} ${y(value)}` : `H${x(step)}V${y(value)}`)).join('')}H100`;

  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(1 + Math.floor((end * (clientX - left)) / width));
  };
  const shown = points.findLast(({ step }) => step <= (pointed ?? Infinity)) ?? points[0];
  if (!shown) return null;
  const told = lines.map(
    ({ number, points: all }) => `${spelledOut(number)} went from ${all[0]?.value ?? 0} to ${all.at(-1)?.value ?? 0}.`,
  );
  return (
    <figure className="chart">
      <figcaption>
        <span className="label">{title}</span> <b>{shown.value}</b>{' '}
        <span className="hint">since entry {shown.step.toLocaleString('en')}</span>
      </figcaption>
      <div className="scale hint" aria-hidden>
        <span>{most}</span>
        <span>{least}</span>
      </div>
      <a
        href={`#/timeline/${shown.entryId}`}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={told.join(' ')}>
          <path className="area" d={`${pathOf(points)}V${y(0)}H${x(points[0]?.step ?? 1)}z`} />
          {bounds.map((line) => (
            <path key={line.number} className="bound" d={pathOf(line.points)} />
          ))}
          <path d={pathOf(points)} />
          {pointed !== undefined && <path className="cursor" d={`M${x(shown.step)} 0V100`} />}
        </svg>
      </a>
    </figure>
  );
}
