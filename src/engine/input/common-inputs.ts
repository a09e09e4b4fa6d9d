import { LARGEST_PAGE } from '../queries/page.js';
import { Id, optional, Text, Whole } from './fields.js';
import { Parameters } from './input-class.js';

export const revisionOptions = { optional: true, min: 0, limit: 'none' } as const;
export const pageSize = { optional: true, min: 1, max: LARGEST_PAGE } as const;
export const cursor = { optional: true, limit: 'reasonLength', mayBeBlank: true } as const;

@Parameters()
export class NoInput {}

@Parameters()
export class MomentParameters {
  @Id('Read the state just after this entry. By default, after the last.', optional)
  at?: string;

  @Whole('Read the log as it stood at this revision. By default, as it stands.', revisionOptions)
  revision?: number;
}

@Parameters()
export class LookupParameters extends MomentParameters {
  @Id('Its id.')
  id!: string;
}

@Parameters()
export class PageParameters extends MomentParameters {
  @Whole(`How many from the start, up to ${LARGEST_PAGE}, which is the default.`, pageSize)
  first?: number;

  @Text('Only those after this cursor. It carries its revision, so paging never straddles a retcon.', cursor)
  after?: string;

  @Whole(`How many from the end, up to ${LARGEST_PAGE}.`, pageSize)
  last?: number;

  @Text('Only those before this cursor.', cursor)
  before?: string;
}
