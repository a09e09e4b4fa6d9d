import { dicePool } from '../../src/games/dice-pool/index.js';
import { useService } from '../support/service.js';
import { describeInChromium, expectAccessible, fill, follow, named, press, submit, useBrowser } from './browser.js';

describeInChromium('The console of a service with games of its own choice', () => {
  const service = useService({ games: [dicePool] });
  const open = useBrowser(service);

  it('asks nothing about the games that it lacks', async () => {
    const errors = [];
    const page = await open('/', {
      prepare: (page) =>
        page.on('response', (response) => response.status() >= 400 && errors.push(response.request().postData())),
    });
    await named(page, 'button', 'Create campaign').waitFor();
    expect(await page.getByRole('option').allTextContents()).toEqual(['Dice pool']);
    expect(await named(page, 'button', 'Open the demo').count()).toBe(0);
    await page.getByLabel('Campaign name').fill('Pools');
    await press(page, 'Create campaign');
    await press(page, 'New character');
    await fill(page, { Name: 'Ida' });
    await submit(page);
    await follow(page, 'Charts');
    await page.getByText('Nothing has been rolled yet.').waitFor();
    await follow(page, 'Timeline');
    await press(page, 'Ida enters the story.');
    await press(page, 'Strike');
    await fill(page, { 'Why? Only GMs see this.': 'She never came' });
    await submit(page, 'Commit');
    await follow(page, 'Audit');
    await press(page, 'What it changed');
    await page.getByRole('table').waitFor();
    await expectAccessible(page);
    expect(errors).toEqual([]);
  });
});
