import type { Campaigns } from '../campaigns.js';
import { invalid, unauthenticated } from '../../engine/errors.js';
import { parsePass } from '../members/tokens.js';
import type { Seat } from '../access.js';
import { noSuch } from '../../engine/commands/refusal.js';

export const ACT_AS_HEADER = 'Annals-Act-As';
export const KEY_HEADER = 'Idempotency-Key';
export const VIEW_HEADER = 'Annals-View';

/** By their names in lower case. */
export type RequestHeaders = Readonly<Record<string, unknown>>;

export const bearerIn = (authorization = ''): string | undefined =>
  /^Bearer +(\S.*)$/i.exec(authorization)?.[1]?.trim();

/** One request, over either API, and whom its headers say that it is from. */
export class Visit {
  private taken: Promise<Seat> | undefined;

  constructor(
    readonly campaigns: Campaigns,
    private readonly headers: RequestHeaders,
    /** The campaign that the request names. In GraphQL the token alone says which. */
    private readonly campaign?: string,
  ) {}

  /** A token or the admin key. */
  get bearer(): string | undefined {
    return bearerIn(this.header('Authorization'));
  }

  header(name: string): string | undefined {
    const value = this.headers[name.toLowerCase()];
    return typeof value === 'string' ? value : undefined;
  }

  /** Taken once, so that all of one query reads one revision. */
  seat(): Promise<Seat> {
    return (this.taken ??= this.takeSeat());
  }

  /** After a write, what comes next in the same request must see it. */
  leaveSeat(): void {
    this.taken = undefined;
  }

  private async takeSeat(): Promise<Seat> {
    const token = parsePass('annals', this.bearer);
    if (!token) throw unauthenticated();
    const view = this.header(VIEW_HEADER)?.toLowerCase();
    if (view !== undefined && view !== 'public') throw invalid(`The header ${VIEW_HEADER} can only be "public".`);
    const seat = await this.campaigns.seat({ token, actAs: this.header(ACT_AS_HEADER), publicView: view === 'public' });
    if (this.campaign !== undefined && this.campaign !== token.campaign)
      throw noSuch('campaign for this token with the id', this.campaign);
    return seat;
  }
}
