import { axisX, barX, gridX, ruleX, text, tickX } from '@observablehq/plot';
import { drawn, LETTER, ROW_HEIGHT, rowsOf, wholeTicks, type Row } from './plot.js';

export interface Bar extends Row {
  readonly first: number;
  /** Stacked on the first. */
  readonly second?: number;
  /** Marked by a stroke across the bar. */
  readonly expected?: number;
  /** Written at its end. */
  readonly told: string;
}

interface Bars {
  readonly rows: readonly Bar[];
  readonly unit: string;
  /** How far the axis goes at least, so that two charts can share a scale. */
  readonly reach?: number;
}

export function bars({ rows, unit, reach = 1 }: Bars, width: number): Element {
  const { options, marginLeft, axis } = rowsOf(rows, width);
  const data = rows.map((row, y) => {
    const end = row.first + (row.second ?? 0);
    return { ...row, y, end, far: Math.max(end, row.expected ?? 0) };
  });
  const most = Math.max(reach, ...data.map(({ far }) => far));
  const marginRight = Math.max(...rows.map(({ told }) => told.length)) * LETTER + 8;
  const ticks = Math.min(most, Math.max(2, (width - marginLeft - marginRight) / 70));
  const stacked = (isPlayed: boolean): ReturnType<typeof barX>[] =>
    [
      { x1: 0, x2: 'first', colour: 'var(--first)' },
      { x1: 'first', x2: 'end', colour: 'var(--second)' },
    ].map(({ x1, x2, colour }) =>
      barX(
        data.filter((row) => Boolean(row.isPlayed) === isPlayed && (x2 === 'first' ? row.first : row.second)),
        isPlayed
          ? { x1, x2, y: 'y', fill: colour, fillOpacity: 0.25, stroke: colour, strokeDasharray: '3 2', inset: 1 }
          : { x1, x2, y: 'y', fill: colour, insetRight: 1 },
      ),
    );
  return drawn({
    ...options,
    ...{ marginRight, marginTop: 4, marginBottom: 38, height: rows.length * ROW_HEIGHT + 42 },
    x: { domain: [0, most] },
    marks: [
      axis,
      axisX({ label: unit, labelAnchor: 'center', labelArrow: false, ticks, tickFormat: wholeTicks }),
      gridX({ ticks }),
      stacked(false),
      stacked(true),
      ruleX([0]),
      tickX(data, { x: 'expected', y: 'y', strokeWidth: 3, inset: -1 }),
      text(data, { x: 'far', y: 'y', text: 'told', textAnchor: 'start', dx: 6 }),
    ],
  });
}
