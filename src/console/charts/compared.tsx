import type { ReactNode } from 'react';
import { mapTellings, type Tellings } from './filters.js';

export const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 1 });

/** A figure, and what it was as played if a retcon has changed it. */
export function Compared({ now, played }: { now: number | null; played: number | null | undefined }): ReactNode {
  if (now === null) return '—';
  return (
    <>
      {figure(now)}
      {typeof played === 'number' && played !== now && (
        <>
          {' '}
          <span className="badge magic">{figure(played)} as played</span>
        </>
      )}
    </>
  );
}

type FiguresOf<Item> = { [Name in keyof Item]: Item[Name] extends number | null ? Name : never }[keyof Item];

interface Pair<Item> {
  /** As corrected, or as played if a retcon has taken it away. */
  readonly item: Item;
  readonly now: Item | undefined;
  readonly played: Item | undefined;
  readonly cells: (...names: FiguresOf<Item>[]) => ReactNode[];
}

/** The rows of a table in both tellings. One that a telling lacks is all noughts there, unless the lists are cut short. */
export function paired<Item>(
  lists: Tellings<readonly Item[]>,
  keyOf: (item: Item) => string,
  isCut = false,
): Pair<Item>[] {
  const { corrected, played: first } = mapTellings(lists, (items) => new Map(items.map((item) => [keyOf(item), item])));
  const gone = [...(isCut ? [] : (first ?? []))].filter(([key]) => !corrected.has(key));
  return [...corrected, ...gone].map(([key, item]) => {
    const [now, played] = [corrected.get(key), first?.get(key)];
    const isPlayedKnown = first !== undefined && (played !== undefined || !isCut);
    const figureIn = (told: Item | undefined, name: keyof Item): number | null => {
      const value = told ? told[name] : 0;
      return typeof value === 'number' ? value : null;
    };
    const cells: Pair<Item>['cells'] = (...names) =>
      names.map((name) => (
        <Compared now={figureIn(now, name)} played={isPlayedKnown ? figureIn(played, name) : null} />
      ));
    return { item, now, played, cells };
  });
}
