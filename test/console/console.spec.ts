import { sheet } from '../support/client.js';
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

describeInChromium('The console', () => {
  const service = useService({ adminKey: 'the key' });
  const open = useBrowser(service);
  const sit = (member, options = {}) => open(`/#/seat/${member.token}`, options);
  const wound = (gm, character) => gm.do('adjudicate', { character, hp: -1, reason: 'A fall' });

  it('opens the demo once it has the admin key, and retcons it through a conflict', async () => {
    const page = await open('/');
    await press(page, 'Open the demo');
    await page.getByLabel('Admin key').fill('the key');
    await press(page, 'Open the demo');
    await named(page, 'region', 'The Sexton’s move').waitFor();
    await follow(page, 'Timeline');
    await page.getByText('The GM’s note: Maren').waitFor();
    await page.getByRole('button', { name: /^The fight is over.*Filled in$/ }).click();
    await press(page, 'Strike');
    await page.getByRole('radio', { name: /^Call it off.*No winner/ }).waitFor();
    expect(await page.getByRole('radio').count()).toBe(2);
    await page.getByRole('radio', { name: /^Play on.*Won by/ }).check();
    await expectAccessible(page);
    await submit(page, 'Commit');
    await page.getByText('Turn 4', { exact: true }).waitFor();

    await press(page, 'The Sexton enters the story.');
    await press(page, 'Strike');
    await page.getByText('in the story → not in the story').waitFor();
    await fill(page, { 'Why? Only GMs see this.': 'Nobody came' });
    await submit(page, 'Accept conflicts and commit');
    await page.getByRole('button', { name: /^Start a fight\. Void/ }).waitFor();
  });

  it('finds the first of ten fights, makes its last blow miss, and tells at a glance what follows', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    for (let number = 1; number <= 10; number++) {
      const foe = `foe-${number}`;
      await gm.add(foe, { name: `Foe ${number}`, kind: 'NPC', combatRating: 1, maxHp: 1 });
      await gm.fight('ann', foe, { id: `f${number}` });
      for (let turn = 1; turn <= 2; turn++) {
        await gm.attack('ann', foe);
        await gm.do('declare', { character: foe, action: 'PASS' });
      }
    }
    const page = await sit(gm);
    await follow(page, 'Timeline');
    await press(page, 'Fights');
    await press(page, 'Ann against Foe 1 2 turns, won by red');
    await page.getByText('3 of 61').waitFor();
    await named(page, 'button', /^Ann (attacks|goes for|sets upon|strikes at|comes at) Foe 1\.$/)
      .last()
      .click();
    await press(page, "Ann's attack on Foe 1 misses");
    const preview = named(page, 'region', 'Preview');
    await preview.getByRole('table').waitFor();
    expect(await preview.locator('.shift:visible').allTextContents()).toEqual(['HP 0 → 1']);
    expect(await preview.getByRole('rowheader').allTextContents()).toEqual(['Inserted', 'Follows', 'Filled in']);
    await fill(page, { 'Why? Only GMs see this.': 'It was out of reach', 'Note for the table': '<b>Too far</b>' });
    await submit(page, 'Commit');
    await page.getByText('The GM’s note: <b>Too far</b>').first().waitFor();
    expect((await gm.all('/fights')).map(({ winner }) => winner)).toEqual(Array(10).fill('red'));
  });

  it("offers the newest of a great many characters, and a character's own skills first", async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    for (const id of ['orc', 'elf', 'imp']) await gm.do('createGoons', { count: 70, sheet: sheet(id) });
    await gm.add('boss', { kind: 'NPC', utilitySkills: ['RESEARCH'] });
    const page = await sit(gm);
    await shows(page, 'Boss', '3/3 HP');
    const names = await page.locator('article h3').allTextContents();
    expect([names.length, ...names.slice(0, 3)]).toEqual([200, 'Ann', 'Boss', 'Imp 70']);
    await press(page, 'Show more characters');
    await page.locator('article').nth(211).waitFor();
    await press(page, 'Use a skill');
    await fill(page, { Character: 'Boss' });
    expect(await page.locator('optgroup[label="Boss’s"] option').allTextContents()).toEqual(['Research']);
  });

  it('undoes and redoes on the usual keys, and scrubs through the past', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    await wound(gm, 'ann');
    await wound(gm, 'ann');
    const page = await sit(gm);
    await shows(page, 'Ann', '1/3 HP');
    expect(page.url()).toBe(`${service.url}/#/table`);
    await page.keyboard.press('Control+z');
    await shows(page, 'Ann', '2/3 HP');
    await page.keyboard.press('Control+Shift+z');
    await shows(page, 'Ann', '1/3 HP');

    await follow(page, 'Timeline');
    await page.getByText('3 of 3').waitFor();
    await page.getByRole('slider').press('Home');
    await shows(page, 'Ann', '3/3 HP');
    await press(page, 'One entry on');
    await shows(page, 'Ann', '2/3 HP');
  });

  it('holds only a window of a long timeline, and slides it', async () => {
    const gm = await service.newCampaign();
    for (let minutes = 1; minutes <= 200; minutes++) await gm.do('advanceTime', { minutes });
    const ids = (await gm.all('/timeline')).map(({ id }) => id);
    const page = await sit(gm);
    const holds = async (from, to) => {
      await page.locator(`[data-entry="${ids[from]}"]`).waitFor();
      const held = await page.locator('[data-entry]').evaluateAll((rows) => rows.map((row) => row.dataset.entry));
      expect(held).toEqual(ids.slice(from, to));
    };
    await follow(page, 'Timeline');
    await holds(140, 200);
    await press(page, 'Earlier entries');
    await holds(81, 200);
    await page.getByRole('slider').press('Home');
    await holds(0, 60);
  });

  it('says when its connection is lost, and catches up when it is back', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    const network = { isUp: true, sockets: [] };
    const page = await sit(gm, {
      async prepare(page) {
        await page.route('/graphql', (route) => (network.isUp ? route.continue() : route.abort()));
        await page.routeWebSocket(/graphql/, (socket) =>
          network.isUp ? network.sockets.push(socket, socket.connectToServer()) : socket.close(),
        );
      },
    });
    await named(page, 'img', 'Live').waitFor();
    await shows(page, 'Ann', '3/3 HP');
    network.isUp = false;
    for (const socket of network.sockets) await socket.close();
    await wound(gm, 'ann');
    await page.getByText('The connection is lost').waitFor();
    await shows(page, 'Ann', '3/3 HP');
    network.isUp = true;
    await shows(page, 'Ann', '2/3 HP');
    await page.getByText('The connection is lost').waitFor({ state: 'detached' });
    await wound(gm, 'ann');
    await shows(page, 'Ann', '1/3 HP');
  });

  it('gives a command once when its answer is lost on the way', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    const page = await sit(gm);
    let lost = 0;
    await page.route('/graphql', async (route) => {
      if (!route.request().postDataJSON().variables.key || lost++ > 0) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await press(page, 'Make a ruling');
    await fill(page, { Character: 'Ann', Reason: 'A fall', HP: -1 });
    await submit(page);
    expect([lost, (await gm.get('/characters/ann')).hp]).toEqual([2, 2]);
  });

  it('shows names and notes as text, sends only what was edited, and tells a player whose token is revoked', async () => {
    const markup = '<img src=x onerror=alert(1)><b>Ann</b>';
    const gm = await service.newCampaign({ name: markup });
    const player = await gm.join('PLAYER');
    await player.add('ann', { name: markup, notes: markup, concept: 'A thief' });
    const page = await sit(player);
    await press(page, markup);
    await page.getByRole('definition').getByText(markup, { exact: true }).waitFor();
    expect([await page.title(), await page.locator('img[src=x]').count()]).toEqual([`Table · ${markup}`, 0]);
    await press(page, 'Edit sheet');
    await fill(page, { Concept: '' });
    await submit(page);
    expect((await gm.all('/timeline')).at(-1).input).toEqual({ character: 'ann', concept: '' });

    await gm.send('DELETE', `/members/${player.member}`);
    await page.getByText('This seat is gone').waitFor();
  });

  it.each([
    ['the GM, if no owner is chosen', {}, 'gm'],
    ['whoever is chosen', { Owner: 'Pat' }, 'player'],
  ])('gives a PC that is amended into an NPC to %s', async (_, chosen, owner) => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER', { name: 'Pat' });
    const { id } = await player.add('ann');
    const page = await sit(gm);
    await follow(page, 'Timeline');
    await page.locator(`[data-entry="${id}"] .entry`).click();
    await press(page, 'Amend');
    await fill(page, { Kind: 'NPC', Hidden: true, ...chosen, 'Why? Only GMs see this.': 'A spy all along' });
    await submit(page, 'Commit');
    expect(await gm.get('/characters/ann')).toMatchObject({ kind: 'NPC', owner: { gm, player }[owner].member });
  });

  it('offers the moves of a horde one fighter and one target at a time', async () => {
    const gm = await service.newCampaign({ houseRules: { declarationOrder: 'FREE' } });
    const horde = (id) => Array.from({ length: 30 }, (_, index) => `${id}-${index + 1}`);
    for (const id of ['orc', 'elf'])
      await gm.do('createGoons', { count: 30, sheet: sheet(id, { combatSkills: ['DIRTY_TRICK', 'DISARMING'] }) });
    await gm.fight(horde('orc'), horde('elf'));
    const page = await sit(gm);
    await press(named(page, 'region', 'Also awaited'), 'Orc 9');
    await submit(page, 'Attack Elf 4');
    expect((await gm.all('/timeline')).at(-1).input).toEqual({
      character: 'orc-9',
      action: 'ATTACK',
      target: 'elf-4',
      turn: 1,
    });
  });

  it('takes a sheet that a spreadsheet saved in Windows-1252', async () => {
    const page = await sit(await service.newCampaign());
    await press(page, 'Paste a sheet');
    const buffer = Buffer.from('Name;STR;DEX;CON;INT;WIS;CHA;CR;HP;Sanity\nZoë;9;9;9;9;9;9;1;2;8', 'latin1');
    await page.getByLabel('Or a file').setInputFiles({ name: 'zoe.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel('To check').waitFor();
    await submit(page);
    await shows(page, 'Zoë', '2/2 HP');
  });

  it('takes a pasted sheet, and charts the campaign, its skills and its pairings', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { combatRating: 3, maxHp: 2, kind: 'NPC' });
    await wound(gm, 'ann');
    const page = await sit(gm);
    await press(page, 'Paste a sheet');
    await fill(page, {
      'The sheet':
        'Name: Bob\nSTR 10 DEX 14 CON 10 INT 12 WIS 10 CHA 10\nCR: 1\nHP: 2\nSanity: 8\nUtility skills: Larceny',
    });
    await press(page, 'Read it');
    await submit(page);
    await shows(page, 'Bob', '2/2 HP', '1 Guard', '8 Sanity');

    await follow(page, 'Charts');
    await named(page, 'link', 'Over time').click();
    await named(page, 'img', 'HP went from 2 to 1. Max HP went from 2 to 2.').waitFor();
    await named(page, 'link', 'Skills').click();
    await named(page, 'row', 'Larceny Utility skill 0 1 of 2 — — —').waitFor();
    await named(page, 'link', 'Records').click();
    await named(page, 'row', 'Bob PC — 0 0 0 0 0 0').waitFor();
    await named(page, 'link', 'Duels').click();
    await press(page, 'Solve the duels');
    await named(page, 'row', 'Ann Wins in 3 turns — 1').waitFor();
    await expectAccessible(page);
  });

  it("copies for chat what the table may read, and none of the GM's secrets", async () => {
    const gm = await service.newCampaign();
    const { text } = await gm.add('ann');
    await gm.add('spy', { kind: 'NPC', hidden: true });
    const page = await sit(gm);
    await follow(page, 'Timeline');
    await press(page, 'Spy enters the story.');
    await press(page, 'Copy for chat');
    await page.getByText('This entry is a secret from the table.').waitFor();
    await press(page, 'Close');
    await press(page, text);
    await press(page, 'Copy for chat');
    await page.getByLabel('Format').selectOption('PLAIN');
    await page.getByLabel('What').selectOption('onwards');
    await page.locator('[aria-busy=false] textarea').waitFor();
    expect(await page.getByLabel('The text').inputValue()).toBe('Ann enters the story.');
  });
});
