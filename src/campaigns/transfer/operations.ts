import { Readable } from 'node:stream';
import { overLimit } from '../../engine/errors.js';
import { NoInput, revisionOptions } from '../../engine/input/common-inputs.js';
import { Id, optional, Text, Whole } from '../../engine/input/fields.js';
import { Input } from '../../engine/input/input-class.js';
import { WHOLESALE_COST } from '../../engine/queries/endpoint.js';
import { text } from '../../engine/shapes.js';
import { Admission } from '../members/admission.js';
import { campaignMutation, campaignQuery, type Operation, serviceOperation } from '../operations/operation.js';
import { exportFor } from './export.js';
import { Forks } from './fork.js';
import { Imports } from './import.js';

/* GraphQL can't stream, so it moves a campaign as one string. The streaming routes are in `rest/transfer.controller.ts`. */

const exportAsText = campaignQuery({
  name: 'export',
  cost: WHOLESALE_COST,
  description:
    'The whole history as NDJSON, for the owner only. One that is larger than a log record may be is refused: the REST route streams any size.',
  input: NoInput,
  output: text('NDJSON.'),
  async run({ access }) {
    const { limits } = access.campaign.host;
    let whole = '';
    for await (const lines of exportFor(access)) {
      whole += lines;
      if (whole.length > limits.get('recordBytes'))
        throw overLimit('TOO_LARGE', limits, 'recordBytes', 'Export this campaign over REST, which streams it.');
    }
    return whole;
  },
});

@Input('An export to make a campaign from.')
class ImportCampaignInput {
  @Text('The NDJSON of an export.', { limit: 'bodyBytes' })
  export!: string;
}

const importFromText = serviceOperation('mutation', {
  name: 'importCampaign',
  cost: WHOLESALE_COST,
  description:
    'Makes a new campaign from an export. It must fit in a request: the REST route streams any size. Needs the admin key, if there is one.',
  input: ImportCampaignInput,
  output: Admission,
  inject: Imports,
  run(input, { campaigns, bearer }, imports) {
    campaigns.requireAdmin(bearer);
    return imports.import(Readable.from([Buffer.from(input.export)]));
  },
});

@Input('Where to fork a campaign.')
class ForkCampaignInput {
  @Id('The last entry that the fork keeps. By default it keeps them all.', optional)
  at?: string;

  @Whole('The revision to fork from. By default, the latest.', revisionOptions)
  revision?: number;

  @Text("The new campaign's name. By default, the same.", optional)
  name?: string;
}

const fork = campaignMutation({
  name: 'forkCampaign',
  cost: WHOLESALE_COST,
  description:
    'Asks "what if": makes a new campaign that shares this one\'s history up to an entry. For the owner only. Its members have no tokens yet. It writes nothing here, so each call makes a new fork, whatever its idempotency key.',
  route: 'POST /forks',
  creates: true,
  input: ForkCampaignInput,
  output: Admission,
  inject: Forks,
  run: (access, input, _call, forks) => forks.fork(access, input),
});

export const transferOperations: readonly Operation[] = [exportAsText, importFromText, fork];
