import { axisX, axisY, dot, gridY, lineY, pointerX, rectX, ruleX, ruleY, text } from '@observablehq/plot';
import { drawn, LETTER, wholeTicks } from './plot.js';

export interface Point {
  readonly step: number;
  readonly value: number;
  readonly entryId: string;
}

export interface Marked {
  readonly firstStep: number;
  readonly lastStep: number;
  readonly title: string;
  /** What will do where the title doesn't fit, the longest first. */
  readonly shorter?: readonly string[];
}

/** What a chart of one telling is drawn on. */
export interface Backdrop {
  readonly firstStep: number;
  readonly lastStep: number;
  readonly fights: readonly Marked[];
  readonly nights: readonly Marked[];
}

interface Steps {
  readonly points: readonly Point[];
  /** Those of them that a retcon changed. */
  readonly changed: readonly Point[];
  /** A ceiling on them, drawn dashed. */
  readonly bound: readonly Point[];
  readonly backdrop: Backdrop;
  readonly unit: string;
  /** Values that the axis must hold, so that two charts can share a scale. */
  readonly scale: readonly number[];
  readonly onPoint: (point: Point) => void;
  readonly onPick: (point: Point) => void;
}

const MARGINS = { marginLeft: 42, marginRight: 18, marginTop: 34, marginBottom: 38 };
const FEWEST_LETTERS = 7;

/** A number holds until an entry moves it, so it is drawn in steps. */
export function steps(chart: Steps, width: number): Element {
  const { points, changed, bound, backdrop, unit, scale, onPoint, onPick } = chart;
  const [from, to] = [backdrop.firstStep - 0.5, backdrop.lastStep + 0.5];
  const inner = width - MARGINS.marginLeft - MARGINS.marginRight;
  const [least, most] = [Math.min(0, ...scale), Math.max(1, ...scale)];
  const yTicks = Math.min(3, most - least);
  const along = { x: 'step', y: 'value' };
  const held = (line: readonly Point[]): Point[] => [...line, ...line.slice(-1).map((last) => ({ ...last, step: to }))];
  const start = ({ firstStep }: Marked): number => firstStep - 0.5;

  /** Each title has the room up to the next, and is cut short or left out to fit it. */
  const titles = (marked: readonly Marked[], dy: number, fill: string): ReturnType<typeof text> =>
    text(marked, {
      ...{ x: start, frameAnchor: 'top', textAnchor: 'start', dx: 3, dy, fill },
      text({ firstStep, title, shorter = [] }: Marked, index: number) {
        const room = Math.floor(
          (((marked[index + 1]?.firstStep ?? to) - firstStep) * inner) / (to - from) / LETTER - 0.3,
        );
        const fitting = [title, ...shorter].find(({ length }) => length <= room);
        if (fitting) return fitting;
        return room < FEWEST_LETTERS ? '' : `${title.slice(0, room - 1).trimEnd()}…`;
      },
    });

  const svg = drawn({
    ...{ width, height: 170, ...MARGINS },
    x: { domain: [from, to] },
    y: { domain: [least, most], insetTop: 4 },
    marks: [
      rectX(backdrop.fights, {
        ...{ x1: start, x2: ({ lastStep }: Marked) => lastStep + 0.5 },
        ...{ fill: 'var(--fight)', insetTop: -18, insetRight: 0.5 },
      }),
      ruleX(backdrop.nights, { x: start, stroke: 'var(--edge)', insetTop: -34 }),
      titles(backdrop.nights, -32, 'var(--ink)'),
      titles(backdrop.fights, -15, 'var(--quiet)'),
      gridY({ ticks: yTicks }),
      axisY({ label: unit, labelAnchor: 'center', labelArrow: false, ticks: yTicks, tickFormat: wholeTicks }),
      axisX({
        ...{ label: 'Entry', labelAnchor: 'center', labelArrow: false, tickFormat: wholeTicks },
        ticks: Math.min(to - from, inner / 90),
      }),
      ruleY([0], { stroke: 'var(--edge)' }),

      lineY(held(bound), { ...along, curve: 'step-after', stroke: 'var(--quiet)', strokeDasharray: '4 3' }),
      lineY(held(points), { ...along, curve: 'step-after', stroke: 'var(--first)', strokeWidth: 2 }),
      points.length < inner / 10 ? dot(points, { ...along, r: 3, fill: 'var(--first)' }) : null,
      dot(changed, { ...along, r: 5.5, symbol: 'diamond2', fill: 'var(--magic)', stroke: 'var(--card)' }),
      dot(points, pointerX({ ...along, r: 6, strokeWidth: 2, maxRadius: width, pointerEvents: 'none' })),
    ],
  });

  const tell = (listener: (point: Point) => void): void => {
    const point = points.find((each) => each === svg.value);
    if (point) listener(point);
  };
  svg.addEventListener('input', () => tell(onPoint));
  // A finger can't hover, so its tap only points.
  svg.addEventListener('pointerup', (event) => {
    if (event instanceof PointerEvent && event.pointerType === 'mouse' && event.button === 0) tell(onPick);
  });
  svg.classList.add('leading');
  return svg;
}
