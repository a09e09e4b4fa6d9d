import { noSuch } from '../../engine/commands/refusal.js';
import { invalid, unauthenticated } from '../../engine/errors.js';
import type { Access } from '../access.js';
import type { Campaigns } from '../campaigns.js';
import { parseToken } from '../members/tokens.js';

export const ACT_AS_HEADER = 'Annals-Act-As';
export const KEY_HEADER = 'Idempotency-Key';
export const VIEW_HEADER = 'Annals-View';

/** By their names in lower case. */
export type RequestHeaders = Readonly<Record<string, unknown>>;

export const bearerIn = (authorization = ''): string | undefined =>
  /^Bearer +(\S.*)$/i.exec(authorization)?.[1]?.trim();

/** One request, over either API, and whom its headers say that it is from. */
export class ApiRequest {
  private taken: Promise<Access> | undefined;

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
  access(): Promise<Access> {
    return (this.taken ??= this.findAccess());
  }

  /** After a write, what comes next in the same request must see it. */
  forgetAccess(): void {
    this.taken = undefined;
  }

  private async findAccess(): Promise<Access> {
    const token = parseToken('annals', this.bearer);
    if (!token) throw unauthenticated();
    const view = this.header(VIEW_HEADER)?.toLowerCase();
    if (view !== undefined && view !== 'public') throw invalid(`The header ${VIEW_HEADER} can only be "public".`);
    const access = await this.campaigns.access({
      token,
      actAs: this.header(ACT_AS_HEADER),
      publicView: view === 'public',
    });
    if (this.campaign !== undefined && this.campaign !== token.campaign)
      throw noSuch('campaign for this token with the id', this.campaign);
    return access;
  }
}
