import { strike } from '../support/client.js';
import { useService } from '../support/service.js';
import { describeInChromium, expectAccessible, follow, named, PHONE, press, shows, useBrowser } from './browser.js';

describeInChromium('The timeline in the console', () => {
  // A search must go on through pages that hold nothing.
  const service = useService({ limits: { searchedEntries: 40 } });
  const open = useBrowser(service);
  const rowOf = (page, { id }) => page.locator(`[data-entry="${id}"]`);
  let gm;
  let notes;

  beforeAll(async () => {
    gm = await service.newCampaign();
    await gm.add('ann');
    await gm.do('narrate', { kind: 'SCENE', text: 'The old mill' });
    await gm.do('narrate', { kind: 'SPEECH', character: 'ann', text: 'Who oiled the wheel?' });
    await gm.do('narrate', { kind: 'SCENE', text: 'The long road' });
    notes = [];
    for (let mile = 1; mile <= 150; mile++) notes.push(await gm.do('narrate', { kind: 'NOTE', text: `Mile ${mile}.` }));
    await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'Blisters' });
  });

  async function onTheTimeline(options = {}) {
    const page = await open(`/#/seat/${gm.token}`, options);
    await follow(page, 'Timeline');
    await rowOf(page, notes.at(-1)).waitFor();
    return page;
  }

  it('is told under its scenes, is searched to its start, and is copied whole', async () => {
    const page = await onTheTimeline();
    await page.getByText('The long road continued').waitFor();
    await page.getByLabel('Search the story').fill('oiled');
    await named(page, 'region', 'What was found').getByRole('button').click();
    await page.locator('.picked', { hasText: 'Who oiled the wheel?' }).waitFor();
    await press(page, 'Scenes');
    await press(page.getByRole('dialog'), 'The long road');
    await press(page.locator('.picked', { hasText: 'The long road' }), 'Copy for chat');
    await page.getByLabel('What').selectOption('scene');
    await page.getByText('All 152 entries.').waitFor();
    expect((await page.getByLabel('The text').inputValue()).match(/Mile \d+\./g)).toEqual(
      notes.map(({ text }) => text),
    );
  });

  it('has the story, the scrubber and the table on one screen of a phone', async () => {
    const page = await onTheTimeline(PHONE);
    await shows(page, 'Ann', '2/3 HP');
    await press(page, 'One entry back');
    await shows(page, 'Ann', '3/3 HP');
    const { y: foot } = await page.getByRole('navigation').boundingBox();
    for (const part of [rowOf(page, notes.at(-1)), page.getByRole('slider'), named(page, 'button', '3/3 HP')]) {
      const { y, height } = await part.boundingBox();
      expect([y > 0, y + height < foot]).toEqual([true, true]);
    }
    await expectAccessible(page);
  });

  it('keeps its place and a half-typed line over a visit to another page, and when the picked entry is struck', async () => {
    const page = await onTheTimeline();
    await page.getByLabel('Add to the story').fill('A rat lis');
    await page.getByLabel('GMs only').check();
    await rowOf(page, notes[110]).click();
    await page.locator('.entries').evaluate(
      (pane) =>
        new Promise((scrolled) => {
          pane.addEventListener('scrollend', scrolled);
          pane.scrollBy(0, 50);
        }),
    );
    const top = async () => (await rowOf(page, notes[110]).boundingBox()).y;
    const before = await top();
    await follow(page, 'Audit');
    await follow(page, 'Timeline');
    await page.locator('.picked', { hasText: 'Mile 111.' }).waitFor();
    expect(Math.abs((await top()) - before)).toBeLessThan(2);
    await gm.retcon([strike(notes[110])]);
    await page.locator('.picked', { hasText: 'Mile 110.' }).waitFor();
    await page.goto('/#/timeline/now');
    expect(await page.getByLabel('Add to the story').inputValue()).toBe('A rat lis');
    expect(await page.getByLabel('GMs only').isChecked()).toBe(true);
  });
});
