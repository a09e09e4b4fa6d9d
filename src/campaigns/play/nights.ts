import type { List } from 'immutable';
import { uphold } from '../../engine/commands/refusal.js';
import { notFound } from '../../engine/errors.js';
import { bisect } from '../../engine/timeline/bisect.js';
import type { Access } from '../access.js';
import { type Idempotency, write, type Written } from '../log/write.js';
import type { Reading } from '../reading/reading.js';
import { type GameNight, openNightOf } from './game-night.js';

/** The nights as they stood at a revision. */
export function nightsAt(nights: List<GameNight>, revision: number): List<GameNight> {
  const begun = nights.setSize(bisect(nights, ({ openedRevision }) => openedRevision > revision));
  const last = begun.last();
  return last && (last.closedRevision ?? 0) > revision
    ? begun.set(-1, { ...last, closedAt: null, closedRevision: null })
    : begun;
}

export const nightsOf = ({ access, revision }: Reading): List<GameNight> => nightsAt(access.aggregate.nights, revision);

export function nightNamed(reading: Reading, id: string): GameNight {
  const night = nightsOf(reading).find((each) => each.id === id);
  if (!night) throw notFound('game night', id, 'gameNight');
  return night;
}

/** The night during which a revision was written. */
export function nightDuring(nights: List<GameNight>, revision: number): GameNight | undefined {
  const begun = bisect(nights, ({ openedRevision }) => openedRevision >= revision);
  const night = begun === 0 ? undefined : nights.get(begun - 1);
  return night && revision <= (night.closedRevision ?? Infinity) ? night : undefined;
}

export interface NightWritten {
  readonly gameNight: GameNight;
  readonly revision: number;
}

function answer({ access, logged: { revision } }: Written): NightWritten {
  const gameNight = nightsAt(access.aggregate.nights, revision).last();
  if (!gameNight) throw new Error('No game night was written.');
  return { gameNight, revision };
}

const rule = 'table.timeline';

export async function openGameNight(access: Access, name?: string, idempotency?: Idempotency): Promise<NightWritten> {
  const written = await write(access, idempotency, (current) => {
    current.requireGm('open a game night');
    const open = openNightOf(current.aggregate.nights);
    uphold(open && { rule, message: `Game night ${open.number} is still open. Close it first.` });
    return { fact: { type: 'GameNightOpened', name } };
  });
  return answer(written);
}

export async function closeGameNight(access: Access, idempotency?: Idempotency): Promise<NightWritten> {
  const written = await write(access, idempotency, (current) => {
    current.requireGm('close a game night');
    uphold(openNightOf(current.aggregate.nights) ? undefined : { rule, message: 'No game night is open.' });
    return { fact: { type: 'GameNightClosed' } };
  });
  return answer(written);
}
