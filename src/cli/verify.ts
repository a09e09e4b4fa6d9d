import type { Campaigns } from '../campaigns/campaigns.js';
import { driftedEntries, driftOfSnapshot } from '../campaigns/history/verify.js';
import { messageOf } from '../engine/errors.js';
import { counted } from '../engine/wording.js';
import { requireStore, withCampaigns } from './open-campaigns.js';
import type { StoreSettings } from './settings.js';

/** Prints what it finds of one campaign, and says whether all is well. */
async function verifyOne({ cache }: Campaigns, id: string): Promise<boolean> {
  const campaign = cache.blank(id);
  try {
    await campaign.refresh();
    const { name, revision, secret } = campaign.aggregate;
    const drifted = await driftedEntries(campaign);
    const unlike = await driftOfSnapshot(cache, campaign);
    const faults = [
      ...(unlike.length > 0
        ? [`its snapshot differs from its log in ${unlike.join(', ')}, so have a GM call rebuildProjections`]
        : []),
      ...(secret === undefined ? ['it is an unfinished import or fork, which `annals discard` deletes'] : []),
      ...(drifted.length > 0 ? [`today's rules would resolve these entries differently: ${drifted.join(', ')}`] : []),
    ];
    console.log(`${id} ${JSON.stringify(name)}, ${counted(revision, 'record')}: ${faults.join('; ') || 'ok'}`);
    return faults.length === 0;
  } catch (error) {
    console.log(`${id}: ${messageOf(error)}`);
    return false;
  }
}

export function verify(ids: readonly string[], settings: StoreSettings): Promise<void> {
  requireStore(settings);
  return withCampaigns(settings, async (campaigns) => {
    const stored = await campaigns.host.log.list();
    const missing = ids.find((id) => !stored.includes(id));
    if (missing !== undefined) throw new Error(`The store has no campaign "${missing}".`);
    const wanted = ids.length > 0 ? ids : stored;
    let faulty = 0;
    for (const id of wanted) if (!(await verifyOne(campaigns, id))) faulty++;
    console.log(`${counted(wanted.length, 'campaign')} checked, ${faulty} with something to look at.`);
    if (faulty > 0) process.exitCode = 1;
  });
}
