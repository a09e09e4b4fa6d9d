import type { List } from 'immutable';
import { uphold } from '../../engine/commands/refusal.js';
import { bisect } from '../../engine/timeline/bisect.js';
import type { Reading } from '../reading/reading.js';
import type { Seat } from '../access.js';
import { write, type Idempotency, type Written } from '../log/write.js';
import { openNightOf, type GameNight } from './game-night.js';

/** The nights as they stood at a revision. */
function nightsAt(nights: List<GameNight>, revision: number): List<GameNight> {
  const begun = nights.setSize(bisect(nights, ({ openedRevision }) => openedRevision > revision));
  const last = begun.last();
  return last && (last.closedRevision ?? 0) > revision
    ? begun.set(-1, { ...last, closedAt: null, closedRevision: null })
    : begun;
}

export const nightsOf = ({ seat, revision }: Reading): List<GameNight> => nightsAt(seat.snapshot.nights, revision);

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

function answer({ seat, kept: { revision } }: Written): NightWritten {
  const gameNight = nightsAt(seat.snapshot.nights, revision).last();
  if (!gameNight) throw new Error('No game night was written.');
  return { gameNight, revision };
}

const rule = 'table.timeline';

export async function openGameNight(seat: Seat, name?: string, idempotency?: Idempotency): Promise<NightWritten> {
  const written = await write(seat, idempotency, (current) => {
    current.requireGm('open a game night');
    const open = openNightOf(current.snapshot.nights);
    uphold(open && { rule, message: `Game night ${open.number} is still open. Close it first.` });
    return { fact: { type: 'GameNightOpened', name } };
  });
  return answer(written);
}

export async function closeGameNight(seat: Seat, idempotency?: Idempotency): Promise<NightWritten> {
  const written = await write(seat, idempotency, (current) => {
    current.requireGm('close a game night');
    uphold(openNightOf(current.snapshot.nights) ? undefined : { rule, message: 'No game night is open.' });
    return { fact: { type: 'GameNightClosed' } };
  });
  return answer(written);
}
