import { strike } from '../support/client.js';
import { useService } from '../support/service.js';
import { describeInChromium, fill, follow, press, shows, submit, useBrowser } from './browser.js';

describeInChromium('A write from the console', () => {
  const service = useService();
  const open = useBrowser(service);
  const names = async (gm) => (await gm.all('/characters')).map(({ name }) => name);

  /** Does something while every answer to a write is lost, and then mends the connection. */
  async function unanswered(page, deed) {
    await page.route('/graphql', async (route) => {
      if (!route.request().postDataJSON()?.variables.key) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await deed();
    await page.getByText('No answer came').waitFor();
    await page.unrouteAll({ behavior: 'wait' });
  }

  async function makeIdaUnanswered() {
    const gm = await service.newCampaign({ ruleset: 'DICE_POOL' });
    const page = await open(`/#/seat/${gm.token}`);
    await press(page, 'New character');
    await fill(page, { Name: 'Ida' });
    await unanswered(page, () => press(page, 'Confirm'));
    return { gm, page };
  }

  it('counts once when its button is pressed again after a dropped connection', async () => {
    const { gm, page } = await makeIdaUnanswered();
    await submit(page);
    expect(await names(gm)).toEqual(['Ida']);
  });

  it('rolls once when Roll is pressed again', async () => {
    const gm = await service.newCampaign({ ruleset: 'DICE_POOL' });
    await gm.do('createDicePoolCharacter', { name: 'Ida', skills: [{ name: 'Climb', rank: 1 }] });
    const page = await open(`/#/seat/${gm.token}`);
    await press(page, 'Climb 1');
    await unanswered(page, () => press(page, 'Roll'));
    await submit(page, 'Roll');
    expect(await gm.all('/timeline')).toHaveLength(2);
  });

  it('commits a retcon once and ends its draft, when it is pressed again at once or after a reload', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { maxHp: 5 });
    const falls = [];
    for (const reason of ['One', 'Two']) falls.push(await gm.do('adjudicate', { character: 'ann', hp: -1, reason }));
    const page = await open(`/#/seat/${gm.token}`);
    await follow(page, 'Timeline');
    for (const { id } of falls) {
      await page.locator(`[data-entry="${id}"] .entry`).click();
      await press(page, 'Strike');
      await submit(page, 'Add another edit');
      await press(page, 'Preview and commit');
      await unanswered(page, () => press(page, 'Commit'));
      if (id === falls[1].id) {
        await page.reload();
        await press(page, 'Preview and commit');
      }
      await submit(page, 'Commit again');
      expect(await page.getByText('A retcon in the making').count()).toBe(0);
    }
    expect(await gm.all('/retcons')).toHaveLength(2);
  });

  it('undoes once, and offers no revert of the retcon that the undo uncovered', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    await gm.retcon([strike(await gm.add('bob'))]);
    await gm.add('cat');
    const page = await open(`/#/seat/${gm.token}`);
    await unanswered(page, () => press(page, 'Undo'));
    await press(page, 'Undo');
    await page.getByText(/^Undone: Cat/).waitFor();
    expect([await names(gm), await page.getByRole('dialog').count()]).toEqual([['Ann'], 0]);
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
