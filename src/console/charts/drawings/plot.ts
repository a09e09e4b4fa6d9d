import { axisY, plot, type Markish, type PlotOptions } from '@observablehq/plot';

export const FONT_SIZE = 12;
/** About how wide a letter is. */
export const LETTER = 6.6;
export const ROW_HEIGHT = 26;

export function drawn(options: PlotOptions): ReturnType<typeof plot> {
  const svg = plot({ className: 'plot', ...options });
  // The content security policy forbids its inline style sheet, so charts.css stands in for that.
  svg.querySelector('style')?.remove();
  svg.ariaHidden = 'true';
  return svg;
}

/** Ticks for what is counted, which has no halves. */
export const wholeTicks = (value: number): string => (Number.isInteger(value) ? value.toLocaleString('en') : '');

export interface Row {
  readonly label: string;
  /** Whether it tells the row above as it was first played. */
  readonly isPlayed?: boolean;
}

/** Rows are placed by their index, since two can have one name. */
export function rowsOf(
  rows: readonly Row[],
  width: number,
): { options: PlotOptions; marginLeft: number; axis: Markish } {
  const longest = Math.max(...rows.map(({ label }) => label.length));
  // With room for wide letters, and on a phone for the number that tells one goon from the next.
  const marginLeft = Math.min(width * 0.44, (longest + 3) * LETTER + 10);
  return {
    marginLeft,
    options: { width, marginLeft, y: { type: 'band', domain: rows.map((_, index) => index), padding: 0.18 } },
    axis: axisY({
      label: null,
      tickSize: 0,
      tickFormat: (index: number) => rows[index]?.label ?? '',
      fill: (index: number) => (rows[index]?.isPlayed ? 'var(--magic)' : 'var(--ink)'),
      lineWidth: (marginLeft - 10) / FONT_SIZE / 1.08,
      textOverflow: 'ellipsis-middle',
    }),
  };
}
