import type { Socket } from 'node:net';
import { noSuch } from '../../engine/commands/refusal.js';
import { invalid, unauthenticated } from '../../engine/errors.js';
import type { Access, Caller } from '../access.js';
import type { Campaigns } from '../campaigns.js';
import { redeemTicket } from '../members/tickets.js';
import { parseToken } from '../members/tokens.js';

export const ACT_AS_HEADER = 'Annals-Act-As';
export const KEY_HEADER = 'Idempotency-Key';
export const VIEW_HEADER = 'Annals-View';

/** By their names in lower case. */
export type RequestHeaders = Readonly<Record<string, unknown>>;

export const bearerIn = (authorization = ''): string | undefined =>
  /^Bearer +(\S.*)$/i.exec(authorization)?.[1]?.trim();

export type Connection = Pick<Socket, 'destroyed' | 'once'>;

/** What a request has beside its headers. */
interface Circumstances {
  /** The campaign that it names. In GraphQL the token alone says which. */
  readonly campaign?: string;
  /** Only where it opens a feed. */
  readonly ticket?: string;
  readonly connection?: Connection;
}

/** One request, over either API, and whom its headers say that it is from. */
export class ApiRequest {
  private taken: Promise<Access> | undefined;
  private readonly began = performance.now();

  constructor(
    readonly campaigns: Campaigns,
    private readonly headers: RequestHeaders,
    private readonly circumstances: Circumstances = {},
  ) {}

  get ageMs(): number {
    return performance.now() - this.began;
  }

  get connection(): Connection | undefined {
    return this.circumstances.connection;
  }

  /** A token or the admin key. */
  get bearer(): string | undefined {
    return bearerIn(this.header('Authorization'));
  }

  header(name: string): string | undefined {
    const value = this.headers[name.toLowerCase()];
    return typeof value === 'string' ? value : undefined;
  }

  /** Taken once, so that all of one query reads one revision. */
  access(): Promise<Access> {
    return (this.taken ??= this.findAccess());
  }

  /** After a write, what comes next in the same request must see it. */
  forgetAccess(): void {
    this.taken = undefined;
  }

  /** Whose token it has, or has a ticket of. Whether that token still works is for the campaign to say. */
  async holder(): Promise<Caller> {
    const { ticket } = this.circumstances;
    if (ticket !== undefined) return redeemTicket(this.campaigns, ticket);
    const token = parseToken('annals', this.bearer);
    if (!token) throw unauthenticated();
    return { token };
  }

  private async findAccess(): Promise<Access> {
    const { campaign, ticket } = this.circumstances;
    const [actAs, view] = [this.header(ACT_AS_HEADER), this.header(VIEW_HEADER)?.toLowerCase()];
    if (ticket !== undefined && (this.bearer ?? actAs ?? view) !== undefined)
      throw invalid('A ticket stands for a token and its headers. Send one or the other.', 'ticket');
    const holder = await this.holder();
    if (view !== undefined && view !== 'public') throw invalid(`The header ${VIEW_HEADER} can only be "public".`);
    const access = await this.campaigns.access({ actAs, publicView: view === 'public', ...holder });
    if (campaign !== undefined && campaign !== holder.token.campaign)
      throw noSuch('campaign for this token with the id', campaign);
    return access;
  }
}
