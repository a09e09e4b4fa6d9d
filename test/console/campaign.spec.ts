import { readFile } from 'node:fs/promises';
import { useService } from '../support/service.js';
import {
  describeInChromium,
  expectAccessible,
  fill,
  follow,
  named,
  press,
  shows,
  submit,
  useBrowser,
} from './browser.js';

describeInChromium('A campaign in the console', () => {
  const service = useService({ adminKey: 'the key' });
  const open = useBrowser(service);

  it('is renamed, forked at an entry, exported, deleted and imported again', async () => {
    const gm = await service.newCampaign();
    const { text } = await gm.add('ann');
    await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'A fall' });
    const page = await open(`/#/seat/${gm.token}`);
    await follow(page, 'Campaign');
    await page.getByLabel('Campaign name').fill('Saltmarsh');
    await press(page, 'Rename');
    await named(page, 'heading', 'Saltmarsh').waitFor();
    await expectAccessible(page);
    const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
    expect(saved.suggestedFilename()).toBe('Saltmarsh.ndjson');
    const buffer = await readFile(await saved.path());

    await follow(page, 'Timeline');
    await press(page, text);
    await press(page, 'Fork');
    await submit(page, 'Fork and open');
    await named(page, 'heading', 'Saltmarsh: what if').waitFor();
    await shows(page, 'Ann', '3/3 HP');

    await follow(page, 'Campaign');
    await press(page, 'Delete');
    expect(await named(page, 'button', 'Delete for good').isDisabled()).toBe(true);
    await fill(page, { 'Type “delete” to go on': 'Delete' });
    await submit(page, 'Delete for good');
    await named(page, 'heading', 'Your seats').waitFor();
    expect(await page.locator('.seats strong').allTextContents()).toEqual(['Saltmarsh']);

    async function upload(contents) {
      await page
        .getByLabel('An exported file')
        .setInputFiles({ name: 'a.ndjson', mimeType: 'text/plain', buffer: contents });
      await press(page, 'Import');
    }
    await upload(buffer);
    await page.getByLabel('Admin key for the import').fill('the key');
    await upload(Buffer.from('A shopping list'));
    await page
      .getByRole('alert')
      .getByText(/line 1/i)
      .waitFor();
    await upload(buffer);
    await shows(page, 'Ann', '2/3 HP');
  });
});
