import { useService } from '../support/service.js';
import { describeInChromium, fill, press, shows, submit, useBrowser } from './browser.js';

describeInChromium('A write from the console', () => {
  const service = useService();
  const open = useBrowser(service);
  const names = async (gm) => (await gm.all('/characters')).map(({ name }) => name);

  /** Makes Ida while every answer to a write is lost, and then mends the connection. */
  async function makeIdaUnanswered() {
    const gm = await service.newCampaign({ ruleset: 'DICE_POOL' });
    const page = await open(`/#/seat/${gm.token}`);
    await page.route('/graphql', async (route) => {
      if (!route.request().postDataJSON()?.variables.key) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await press(page, 'New character');
    await fill(page, { Name: 'Ida' });
    await press(page, 'Confirm');
    await page.getByText('No answer came').waitFor();
    await page.unrouteAll({ behavior: 'wait' });
    return { gm, page };
  }

  it('counts once when its button is pressed again after a dropped connection', async () => {
    const { gm, page } = await makeIdaUnanswered();
    await submit(page);
    expect(await names(gm)).toEqual(['Ida']);
  });

  it('is held back, once, if it was changed after a first try that did go through', async () => {
    const { gm, page } = await makeIdaUnanswered();
    await fill(page, { Name: 'Idris' });
    await press(page, 'Confirm');
    await page.getByText('did go through').waitFor();
    expect(await names(gm)).toEqual(['Ida']);
    await submit(page);
    expect(await names(gm)).toEqual(['Ida', 'Idris']);
  });

  it('is sent once by a double click, even if the answer comes between the clicks', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { maxHp: 5 });
    for (let falls = 0; falls < 4; falls++) await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'A fall' });
    const page = await open(`/#/seat/${gm.token}`);
    await shows(page, 'Ann', '1/5 HP');
    await press(page, 'Undo');
    await shows(page, 'Ann', '2/5 HP');
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await press(page, 'Redo');
    await shows(page, 'Ann', '1/5 HP');
    expect((await gm.get('')).canRedo).toBe(false);
  });
});
