import { request } from '../api/client.js';
import { graphql } from '../generated/gql.js';
import { isValues } from '../forms/values.js';
import { redirect } from './route.js';
import { Store, useStore } from './store.js';

const WhoAmI = graphql(`
  query WhoAmI {
    campaign {
      id
      name
      isReadOnly
      me {
        name
      }
    }
  }
`);

/** A token that this browser remembers. */
export interface Seat {
  readonly token: string;
  readonly campaignId: string;
  readonly campaign: string;
  readonly member: string;
  /** The code of the invite that gave it, if one did. */
  readonly invite?: string;
}

/** Two services behind one proxy share a browser's storage, and neither is to be sent the other's tokens. */
const PLACE = location.pathname.slice(0, -1);
const [SEATS, CURRENT] = [`annals.seats${PLACE}`, `annals.seat${PLACE}`];

const isSeat = (value: unknown): value is Seat =>
  isValues(value) && ['token', 'campaignId', 'campaign', 'member'].every((name) => typeof value[name] === 'string');

function stored(): readonly Seat[] {
  try {
    const parsed: unknown = JSON.parse(localStorage.getItem(SEATS) ?? '[]');
    return Array.isArray(parsed) ? parsed.filter(isSeat) : [];
  } catch {
    return [];
  }
}

const seats = new Store(stored());
addEventListener('storage', () => {
  seats.set(stored());
});

/** Each tab has its own, so that a GM can keep a player's view beside theirs. A new tab takes the latest. */
const current = new Store(sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT));

function keep(kept: readonly Seat[]): void {
  localStorage.setItem(SEATS, JSON.stringify(kept));
  seats.set(kept);
}

export const useSeats = (): readonly Seat[] => useStore(seats);

export function useCurrentSeat(): Seat | undefined {
  const token = useStore(current);
  return useSeats().find((seat) => seat.token === token);
}

export function forget(token: string): void {
  for (const storage of [sessionStorage, localStorage]) {
    if (storage.getItem(CURRENT) === token) storage.removeItem(CURRENT);
  }
  keep(stored().filter((seat) => seat.token !== token));
}

export async function remember(token: string, invite?: string): Promise<void> {
  const { campaign } = await request(token, WhoAmI, {});
  const known = stored().find((seat) => seat.token === token);
  const member = campaign.isReadOnly ? `${campaign.me.name} (read-only)` : campaign.me.name;
  const seat = { token, campaignId: campaign.id, campaign: campaign.name, member, invite: invite ?? known?.invite };
  keep([seat, ...stored().filter((other) => other.token !== token)]);
}

export function sitAt(token: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(CURRENT, token);
  current.set(token);
  redirect('table');
}

export async function enter(token: string): Promise<void> {
  await remember(token);
  sitAt(token);
}
