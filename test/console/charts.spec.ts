import { readFile } from 'node:fs/promises';
import { strike } from '../support/client.js';
import { useService } from '../support/service.js';
import { describeInChromium, expectAccessible, follow, named, PHONE, press, useBrowser } from './browser.js';

describeInChromium("The console's charts", () => {
  const service = useService();
  const open = useBrowser(service);

  async function chartsOf(member, options = {}) {
    const page = await open(`/#/seat/${member.token}`, options);
    await follow(page, 'Charts');
    return page;
  }

  const view = (page, title) => named(named(page, 'list', 'Charts'), 'link', title).click();
  const pictured = (page, title, summary) =>
    named(named(page, 'figure', title), 'img', summary)
      .locator('svg')
      .waitFor();
  const choose = (page, filter, option) => named(page, 'combobox', filter).selectOption(option);

  /** On the first night Ann takes the ogre's Guard and 1 HP. On the second the ogre takes her Guard. */
  async function twoNights() {
    const gm = await service.newCampaign();
    const blow = async (attacker, character) => [
      await gm.attack(attacker, character),
      await gm.do('declare', { character, action: 'PASS' }),
    ];
    await gm.add('ann', { combatRating: 1 });
    await gm.add('ogre', { name: '<b>Ogre</b>', combatRating: 1, kind: 'NPC' });
    await gm.post('/game-nights', { name: 'The bridge' });
    await gm.fight('ann', 'ogre');
    await blow('ann', 'ogre');
    const wounding = await blow('ann', 'ogre');
    await gm.do('endFight', { fight: 'f' });
    await gm.post('/game-nights/close');
    const { gameNight: second } = await gm.post('/game-nights');
    await gm.fight('ogre', 'ann', { id: 'g' });
    await blow('ogre', 'ann');
    return { gm, second, wounding };
  }

  it('tell who dealt and took what on which night, filter it, and give its rows', async () => {
    const { gm, second } = await twoNights();
    const scripts = [];
    const page = await open(`/#/seat/${gm.token}`, {
      prepare: (page) => page.on('request', (request) => scripts.push(request.url())),
    });
    await named(page, 'article', 'Ann').waitFor();
    const hasLibrary = () => scripts.some((url) => url.includes('/drawings-'));
    expect(hasLibrary()).toBe(false);
    await follow(page, 'Charts');
    await pictured(page, 'Dealt', 'Ann: 1 HP and 1 Guard. <b>Ogre</b> (NPC): 0 HP and 1 Guard.');
    await pictured(page, 'Taken', 'Ann: 0 HP and 1 Guard. <b>Ogre</b> (NPC): 1 HP and 1 Guard.');
    expect(hasLibrary()).toBe(true);
    const nightly = named(page, 'figure', 'Dealt by night');
    await nightly.getByText('As a table').click();
    await named(nightly, 'row', 'Character Night 1: The bridge Night 2').waitFor();
    await named(nightly, 'row', 'Ann 2 0').waitFor();
    await named(nightly, 'row', '<b>Ogre</b> (NPC) 0 1').waitFor();
    await expectAccessible(page);

    await choose(page, 'Who', { label: 'Ann' });
    await named(page, 'row', '<b>Ogre</b> 1 0 1 0').waitFor();
    await choose(page, 'Who', { label: 'The NPCs' });
    await choose(page, 'Game night', second.id);
    await pictured(page, 'Taken', '<b>Ogre</b> (NPC): 0 HP and 0 Guard.');
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the rows')]);
    const { text } = await gm.send('GET', `/analytics/rows?kind=NPC&gameNight=${second.id}`);
    expect([file.suggestedFilename(), await readFile(await file.path(), 'utf8')]).toEqual(['Test.csv', text]);

    await choose(page, 'Fight', 'g');
    await gm.post('/undo', { scope: 'ENTRY' });
    await gm.post('/undo', { scope: 'ENTRY' });
    await gm.post('/undo', { scope: 'ENTRY' });
    await pictured(page, 'Dealt', 'Ann: 1 HP and 1 Guard. <b>Ogre</b> (NPC): 0 HP and 0 Guard.');
  });

  it('mark fights and nights along the timeline, of the retired too, and lead from a point to its entry', async () => {
    const { gm, wounding } = await twoNights();
    await gm.do('endFight', { fight: 'g' });
    await gm.do('retireCharacter', { character: 'ogre' });
    const page = await chartsOf(gm);
    await choose(page, 'Who', { label: '<b>Ogre</b>' });
    await view(page, 'Over time');
    const chart = named(page, 'figure', '<b>Ogre</b>: HP');
    for (const mark of ['Entry', 'Night 1: The bridge', 'Night 2', 'Ann'])
      await chart.locator('svg').getByText(mark, { exact: true }).first().waitFor();
    const wound = chart.locator('[aria-label=dot] circle').nth(1);
    await wound.hover({ force: true });
    await chart.getByText(`HP 2 · Entry 7 · ${wounding[1].text}`).waitFor();
    await wound.click({ force: true });
    await page.waitForURL(`**/#/timeline/${wounding[1].id}`);
  });

  it('show what a retcon changed, as played beside as corrected, on a phone', async () => {
    const { gm, wounding } = await twoNights();
    const page = await chartsOf(gm, PHONE);
    await page.getByLabel('Show what retcons changed').check();
    await page.getByText('No retcon has changed this damage.').waitFor();
    await gm.retcon(wounding.map(strike), { onConflict: 'KEEP_ENDINGS' });
    const dealt = 'Ann: 0 HP and 1 Guard. As played: 1 HP and 1 Guard. <b>Ogre</b> (NPC): 0 HP and 1 Guard.';
    await pictured(page, 'Dealt', dealt);
    await view(page, 'Records');
    await named(page, 'row', 'Ann PC 0 of 2 0 1 as played 1 0 1 0 0').waitFor();
    await view(page, 'Over time');
    await pictured(page, '<b>Ogre</b>: HP, as played', 'HP went from 3 to 2. Max HP went from 3 to 3.');
    await pictured(page, '<b>Ogre</b>: HP, as corrected', 'HP went from 3 to 3. Max HP went from 3 to 3.');
    const played = named(page, 'figure', '<b>Ogre</b>: HP, as played');
    // The clicks so far have left a mouse over the page, which a phone doesn't have.
    await page.mouse.move(0, 0);
    await played.locator('[aria-label=dot] circle').nth(1).tap({ force: true });
    await played.getByText('HP 2 · A retcon has struck this entry.').waitFor();
    await played.getByText('As a table').click();
    await named(played, 'row', 'Entry 7 2 Changed Night 1: The bridge Ann').waitFor();
    await expectAccessible(page);
  });

  it("solve the duels again after an edit, and tell of the table's own abilities", async () => {
    const gm = await service.newCampaign();
    await gm.do('defineAbility', { id: 'sting', name: 'Sting', effects: [{ hit: { points: 1 } }] });
    await gm.add('ann', { combatRating: 2, maxHp: 1 });
    await gm.add('bob', { combatRating: 1, maxHp: 1 });
    await gm.add('wasp', { kind: 'NPC', abilities: ['sting'] });
    await gm.add('cat', { kind: 'NPC' });
    await gm.do('useAbility', { character: 'wasp', ability: 'sting', targets: ['cat'] });
    const page = await chartsOf(gm);
    await view(page, 'Skills');
    await named(page, 'row', 'Sting Power 1 0 1 0 0 0').waitFor();
    await view(page, 'Duels');
    expect(await named(page, 'checkbox', 'Wasp').isChecked()).toBe(false);
    await named(page, 'checkbox', 'Wasp').check();
    await press(page, 'Solve the duels');
    await page.getByRole('alert').getByText("Wasp has an ability of the table's own.").waitFor();
    await page.getByText('Take them out of the duellists to solve the rest').waitFor();
    for (const name of ['Wasp', 'Cat']) await named(page, 'checkbox', name).uncheck();
    await press(page, 'Solve the duels');
    await page.getByRole('row', { name: /^Ann — Wins in/ }).waitFor();
    await gm.do('editSheet', { character: 'bob', combatRating: 3, maxHp: 3 });
    await page.getByRole('row', { name: /^Bob Wins in \d+ turns? — 1$/ }).waitFor();
  });

  it('count for a player the rolls that they saw, though the odds are secret', async () => {
    const gm = await service.newCampaign({ ruleset: 'DICE_POOL' });
    const player = await gm.join('PLAYER');
    await gm.do('createDicePoolCharacter', { id: 'spy', name: 'Spy', kind: 'NPC', skills: [{ name: 'Lie', rank: 1 }] });
    for (const face of [6, 1]) await gm.do('dicePoolCheck', { character: 'spy', skill: 'Lie', faces: [face] });
    const page = await chartsOf(player, PHONE);
    await pictured(page, 'Rolls whose odds are secret', '1 of 2 rolls succeeded.');
    await expectAccessible(page);
    await choose(page, 'Who', { label: 'The PCs' });
    await page.getByText('No roll fits these filters.').waitFor();
  });
});
