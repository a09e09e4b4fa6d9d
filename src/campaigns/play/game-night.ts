import type { List } from 'immutable';

/** One sitting at the table. It is in the log but not on the timeline, so no undo takes it back. */
export interface GameNight {
  readonly id: string;
  /** Counted from 1. */
  readonly number: number;
  readonly name: string | null;
  readonly openedAt: string;
  readonly openedRevision: number;
  readonly closedAt: string | null;
  readonly closedRevision: number | null;
}

export type GameNightFact =
  { readonly type: 'GameNightOpened'; readonly name?: string } | { readonly type: 'GameNightClosed' };

const gameNightId = (revision: number): string => `n${revision}`;

export function openNightOf(nights: List<GameNight>): GameNight | undefined {
  const last = nights.last();
  return last?.closedAt === null ? last : undefined;
}

export function applyToNights(
  nights: List<GameNight>,
  fact: GameNightFact & { readonly time: string },
  revision: number,
): List<GameNight> {
  const open = openNightOf(nights);
  if (fact.type === 'GameNightClosed') {
    if (!open) throw new Error('no game night is open');
    return nights.set(-1, { ...open, closedAt: fact.time, closedRevision: revision });
  }
  if (open) throw new Error('a game night is already open');
  return nights.push({
    id: gameNightId(revision),
    number: nights.size + 1,
    name: fact.name ?? null,
    openedAt: fact.time,
    openedRevision: revision,
    closedAt: null,
    closedRevision: null,
  });
}
