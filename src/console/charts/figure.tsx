import { Suspense, use, useEffect, useRef, useState, type ReactNode } from 'react';
import { Grid } from '../ui/grid.js';
import { Loading } from '../ui/states.js';
import type * as Drawings from './drawings/index.js';

export type Draw = (drawings: typeof Drawings, width: number) => Element;

let loading: Promise<typeof Drawings> | undefined;

/** The plotting library is large, so it is fetched when the first chart is shown. */
const loadDrawings = (): Promise<typeof Drawings> => (loading ??= import('./drawings/index.js'));

function Canvas({ draw, summary }: { draw: Draw; summary: string }): ReactNode {
  const drawings = use(loadDrawings());
  const canvas = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([box]) => setWidth(box?.contentRect.width ?? 0));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width > 0) canvas.current?.replaceChildren(draw(drawings, width));
  }, [draw, drawings, width]);
  return <div ref={canvas} className="canvas" role="img" aria-label={summary} />;
}

interface FigureProps {
  readonly title: string;
  /** More of the caption. */
  readonly aside?: ReactNode;
  /** What a screen reader says in the picture's place. */
  readonly summary: string;
  readonly draw: Draw;
  /** All that is drawn, as a table. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly ReactNode[])[];
  readonly children?: ReactNode;
}

/** A chart, with its figures as a table for whoever can't see it or can't point at it. */
export function Figure({ title, aside, summary, draw, columns, rows, children }: FigureProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <figure className="chart" aria-label={title}>
      <figcaption className="row">
        <h3>{title}</h3>
        {aside}
      </figcaption>
      <Suspense fallback={<Loading />}>
        <Canvas {...{ draw, summary }} />
      </Suspense>
      {children}
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>As a table</summary>
        {isOpen && <Grid label={title} {...{ columns, rows }} />}
      </details>
    </figure>
  );
}

/** Says what each kind of mark is. The names are classes of the style sheet. */
export function Legend({ of }: { of: Readonly<Record<string, string | false>> }): ReactNode {
  return (
    <ul className="row legend hint" aria-hidden>
      {Object.entries(of).map(
        ([mark, meaning]) =>
          meaning && (
            <li key={mark}>
              <i className={mark} /> {meaning}
            </li>
          ),
      )}
    </ul>
  );
}
