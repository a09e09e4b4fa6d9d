import { amend, strike } from '../support/client.js';
import { useService } from '../support/service.js';
import {
  describeInChromium,
  expectAccessible,
  fill,
  follow,
  named,
  PHONE,
  press,
  shows,
  submit,
  useBrowser,
} from './browser.js';

describeInChromium('A retcon in the console', () => {
  const service = useService();
  const open = useBrowser(service);
  const sit = (member, options = {}) => open(`/#/seat/${member.token}`, options);
  const pick = (page, { id }) => page.locator(`[data-entry="${id}"] .entry`).click();
  const ruling = (gm, reason) => gm.do('adjudicate', { character: 'ann', hp: -1, reason });
  const reasons = async (gm) => (await gm.all('/timeline')).flatMap(({ input }) => input.reason ?? []);

  async function onTheTimeline(member, options = {}) {
    const page = await sit(member, options);
    await follow(page, 'Timeline');
    return page;
  }

  /** Ann, with 4 HP, fells Bob, with 1, on turn 2, and an hour passes. */
  async function wonDuel() {
    const gm = await service.newCampaign();
    await gm.duel({ combatRating: 1, maxHp: 4 }, { combatRating: 1, maxHp: 1 });
    await gm.trade();
    const [blow, last] = await gm.trade();
    await gm.do('advanceTime', { hours: 1 });
    return { gm, blow, last };
  }

  it('offers each blow of a round, and of the turn that a reaction resolved, and misses the one that is named', async () => {
    const gm = await service.newCampaign();
    await gm.duel({ combatSkills: ['DIRTY_TRICK'] }, { combatSkills: ['VIGILANCE'] });
    const declarations = [
      { character: 'ann', action: 'ATTACK', target: 'bob', skill: 'DIRTY_TRICK' },
      { character: 'bob', action: 'ATTACK', target: 'ann' },
    ];
    const round = await gm.do('declareMany', { declarations });
    const reaction = await gm.do('react', { character: 'bob', reaction: 'VIGILANCE' });
    const page = await onTheTimeline(gm);
    const offered = () => named(page, 'group', 'Corrections').getByRole('button');
    const misses = ["Ann's attack on Bob misses", "Bob's attack on Ann misses"];
    await pick(page, round);
    await offered().first().waitFor();
    expect(await offered().allTextContents()).toEqual([...misses, "Ann doesn't use Dirty trick"]);
    await pick(page, reaction);
    await named(page, 'button', "Bob doesn't use Vigilance").waitFor();
    expect(await offered().allTextContents()).toEqual([...misses, "Bob doesn't use Vigilance"]);
    await press(page, misses[1]);
    await submit(page, 'Commit');
    expect((await gm.all('/timeline'))[3]).toMatchObject({ turn: 1, input: { character: 'bob', voidAction: true } });
    expect((await gm.all('/retcons')).map(({ reason }) => reason)).toEqual([misses[1]]);
  });

  it('shows the ways to settle an unfinished fight side by side, and commits the one that is chosen', async () => {
    const { gm, blow } = await wonDuel();
    const page = await onTheTimeline(gm);
    await pick(page, blow);
    await press(page, "Ann's attack on Bob misses");
    const choice = (name) => page.getByRole('radio', { name });
    await choice(/^Keep the ending.*Won by red, on turn 3/).waitFor();
    await choice(/^Call it off.*No winner/).waitFor();
    await choice(/^Play on.*Won by red, on turn 3.*Ann: HP 3 → 2/).check();
    await page.getByText('HP 3 → 2', { exact: true }).waitFor();
    await expectAccessible(page);
    await submit(page, 'Commit');
    expect((await gm.get('/characters/ann')).hp).toBe(2);
  });

  it('lets the GM play the fight out in the past, where nothing counts until it is committed', async () => {
    const { gm, blow } = await wonDuel();
    const revision = await gm.revision();
    const page = await onTheTimeline(gm, PHONE);
    const move = (name, button) => press(named(page, 'region', `${name}’s move`), button);
    async function playOut() {
      await pick(page, blow);
      await press(page, "Ann's attack on Bob misses");
      await press(page, 'Play it out myself');
      await named(page, 'region', 'You are playing in the past').waitFor();
    }
    await playOut();
    await press(page, 'Throw it away');
    await playOut();
    await move('Ann', 'Pass');
    await named(page, 'region', 'Bob’s move').waitFor();
    await page.keyboard.press('Control+z');
    await move('Ann', 'Attack Bob');
    await named(page, 'region', 'Bob’s move').waitFor();
    await page.reload();
    await shows(page, 'Bob', '1/1 HP');
    await expectAccessible(page);
    await move('Bob', 'Pass');
    await press(page, 'See what follows');
    await page.getByText('2 moves played out by hand').waitFor();
    expect(await gm.revision()).toBe(revision);
    await submit(page, 'Commit');
    await named(page, 'region', 'Entries').waitFor();
    expect((await gm.all('/timeline')).slice(-3)).toMatchObject([
      { turn: 3, isFilledIn: false, input: { character: 'ann', action: 'ATTACK' } },
      { turn: 3, isFilledIn: false, input: { character: 'bob', action: 'PASS' } },
      { command: 'advanceTime' },
    ]);
  });

  it('gathers an amendment, a strike and a moved stretch into one retcon', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { kind: 'NPC', maxHp: 9 });
    const made = {};
    for (const reason of ['One', 'Two', 'Three', 'Four', 'Five']) made[reason] = await ruling(gm, reason);
    const page = await onTheTimeline(gm);
    for (const values of [{ Reason: 'First' }, { HP: -2 }]) {
      await pick(page, made.One);
      await press(page, 'Amend');
      await fill(page, values);
      await submit(page, 'Add another edit');
    }
    await pick(page, made.Three);
    await press(page, 'Strike');
    await submit(page, 'Add another edit');
    await page.getByText('To be struck').waitFor();
    await pick(page, made.Five);
    await press(page, 'Move');
    await pick(page, made.Four);
    await press(page, 'Hold all up to here');
    await pick(page, made.Two);
    await expectAccessible(page);
    await press(page, 'Put before this');
    await submit(page, 'Commit');
    expect(await reasons(gm)).toEqual(['First', 'Four', 'Five', 'Two']);
    expect([(await gm.all('/retcons')).length, (await gm.get('/characters/ann')).hp]).toEqual([1, 4]);
    expect(await page.locator('.notice').count()).toBe(0);
  });

  it('offers a character whom only the draft makes, in the form of a later entry', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    const [one, two] = [await ruling(gm, 'One'), await ruling(gm, 'Two')];
    const page = await onTheTimeline(gm);
    await pick(page, one);
    await press(page, 'Insert before');
    await named(page, 'combobox', 'Command').selectOption({ label: 'New character' });
    await fill(page, { Name: 'Rat', 'Max HP': 3, Sanity: 5, 'Combat rating': 1 });
    await submit(page, 'Add another edit');
    await pick(page, two);
    await press(page, 'Amend');
    await fill(page, { Character: 'Rat' });
    await submit(page, 'Commit');
    expect((await gm.all('/characters')).map(({ name, hp }) => [name, hp])).toEqual([
      ['Ann', 2],
      ['Rat', 2],
    ]);
  });

  it('does not lead back to the timeline when the entry that was picked is found gone just as the GM leaves', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    const fall = await ruling(gm, 'A fall');
    const page = await onTheTimeline(gm);
    await pick(page, fall);
    await named(page, 'button', 'Strike').waitFor();
    const isSeek = (request) => request.postData()?.includes('query Seek');
    let reach;
    const reached = new Promise((resolve) => (reach = resolve));
    await page.route('**/graphql', (route) => (isSeek(route.request()) ? reach(route) : route.continue()));
    await gm.retcon([strike(fall)]);
    const seek = await reached;
    // The address has changed, and the page is yet to hear of it.
    await page.evaluate("history.pushState(null, '', '#/audit')");
    const answered = page.waitForEvent('requestfinished', isSeek);
    await seek.continue();
    await answered;
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    expect(new URL(page.url()).hash).toBe('#/audit');
  });

  it('tells a player what changed and why, and nothing of the reason', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await player.add('ann');
    const fall = await ruling(gm, 'A fall');
    const page = await onTheTimeline(player);
    await named(page, 'img', 'Live').waitFor();
    await gm.retcon([amend(fall, { reason: 'A trap' })], { reason: 'Secret', publicNote: '<b>It was no fall</b>' });
    await named(page, 'region', 'The GM changed the past').getByText('<b>It was no fall</b>').waitFor();
    await press(page, 'See what changed');
    await page.locator('del', { hasText: 'fall' }).waitFor();
    await page.locator('ins', { hasText: 'trap' }).waitFor();
    await press(page, 'Close');
    await press(page, 'Got it');
    await pick(page, fall);
    await page.getByText(`As first played: ${fall.text}`).waitFor();
    await page.getByText('The GM’s note: <b>It was no fall</b>').waitFor();
    expect(await page.getByText('Secret').count()).toBe(0);
  });

  it('offers to revert a retcon on Ctrl+Z, however much was played and undone since, and undoes once on a double click', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { kind: 'NPC', maxHp: 9 });
    const first = await ruling(gm, 'One');
    await ruling(gm, 'Two');
    await gm.retcon([strike(first)]);
    for (let times = 0; times < 15; times++) {
      await ruling(gm, 'A slip');
      await gm.post('/undo');
    }
    await ruling(gm, 'Three');
    const page = await sit(gm);
    await shows(page, 'Ann', '7/9 HP');
    await named(page, 'button', 'Undo').dblclick({ delay: 150 });
    await shows(page, 'Ann', '8/9 HP');
    expect([await reasons(gm), await page.getByRole('dialog').count()]).toEqual([['Two'], 0]);
    await page.keyboard.press('Control+z');
    await named(page, 'dialog', 'Revert a retcon').waitFor();
    await submit(page, 'Commit');
    expect(await reasons(gm)).toEqual(['One', 'Two']);

    await follow(page, 'Audit');
    await page.getByText('Reverted', { exact: true }).waitFor();
  });

  it('rewinds, says in the audit what that took back, and restores it after new play', async () => {
    const gm = await service.newCampaign();
    const ann = await gm.add('ann');
    const { text } = await ruling(gm, 'One');
    await ruling(gm, 'Two');
    const page = await onTheTimeline(gm);
    await pick(page, ann);
    await press(page, 'Rewind to here');
    await submit(page, 'Commit');
    await ruling(gm, 'Three');
    expect(await reasons(gm)).toEqual(['Three']);
    await follow(page, 'Audit');
    await page.getByLabel('Undos').check();
    await page.getByText('Took back 2 entries').click();
    await page.getByText(text).waitFor();
    await expectAccessible(page);
    await press(page, 'Restore…');
    await submit(page, 'Commit');
    expect(await reasons(gm)).toEqual(['One', 'Two']);
  });

  it('undoes a move once both players of a duel have asked', async () => {
    const gm = await service.newCampaign();
    const [ann, bob] = [await gm.join('PLAYER', { name: 'Pat' }), await gm.join('PLAYER')];
    await ann.add('ann');
    await bob.add('bob');
    await gm.fight('ann', 'bob');
    await ann.attack('ann', 'bob');
    const asker = await sit(ann, PHONE);
    await press(asker, 'Ask for an undo');
    await asker.getByRole('button', { name: /^Undo the last move/ }).click();
    await named(asker, 'region', 'You asked to undo the last move').waitFor();
    await press(named(await sit(bob), 'region', 'Pat asked to undo the last move'), 'Agree');
    await named(asker, 'region', 'Ann’s move').waitFor();
    expect((await gm.all('/timeline')).at(-1).command).toBe('startFight');
  });

  it('marks every entry of a drafted stretch, which replaces an edit within it, and keeps undo and redo to the draft', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { kind: 'NPC', maxHp: 9 });
    const made = {};
    for (const reason of ['One', 'Two', 'Three', 'Four', 'Undone']) made[reason] = await ruling(gm, reason);
    await gm.post('/undo');
    const page = await onTheTimeline(gm);
    await pick(page, made.Two);
    await press(page, 'Amend');
    await fill(page, { Reason: 'Second' });
    await submit(page, 'Add another edit');
    await pick(page, made.One);
    await press(page, 'Move');
    await pick(page, made.Three);
    await press(page, 'Hold all up to here');
    await press(page, 'Strike them all');
    await page.getByText('Replaced by this edit').waitFor();
    await submit(page, 'Add another edit');
    await page.locator(`[data-entry="${made.Two.id}"]`).getByText('To be struck').waitFor();
    expect(await page.getByText('To be struck').count()).toBe(3);
    await page.keyboard.press('Control+Shift+z');
    await page.getByText('No edit has been taken out').waitFor();
    await page.keyboard.press('Control+z');
    await page.getByText('A retcon in the making').waitFor({ state: 'detached' });
    await page.keyboard.press('Control+Shift+z');
    await press(page, 'Preview and commit');
    await submit(page, 'Commit');
    expect(await reasons(gm)).toEqual(['Four']);
  });

  it('lets a GM grant the undo that a player asked for', async () => {
    const gm = await service.newCampaign();
    const [ann, bob] = [await gm.join('PLAYER', { name: 'Pat' }), await gm.join('PLAYER')];
    await ann.add('ann');
    await bob.add('bob');
    await gm.fight('ann', 'bob');
    await ann.attack('ann', 'bob');
    await ann.query('mutation { requestUndo(input: { fight: "f", scope: ENTRY }) { undone } }');
    const wish = named(await sit(gm), 'region', 'Pat asked to undo the last move');
    await press(wish, 'Undo it');
    await wish.waitFor({ state: 'detached' });
    expect((await gm.all('/timeline')).at(-1).command).toBe('startFight');
  });

  it('makes a repaired attack miss on its own turn, however many were passed before it', async () => {
    const gm = await service.newCampaign();
    await gm.duel({ maxHp: 5 }, { maxHp: 5 });
    const earlier = [...(await gm.trade()), ...(await gm.trade())];
    const [blow] = await gm.trade();
    await gm.retcon(earlier.map(strike), { onConflict: 'REPAIR' });
    const page = await onTheTimeline(gm);
    await pick(page, blow);
    await page.locator('.picked').getByText('Repaired').waitFor();
    await press(page, "Ann's attack on Bob misses");
    await page.getByRole('button', { name: /^(Accept conflicts and commit|Commit)$/ }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect([await gm.standing('ann'), await gm.standing('bob')]).toEqual(['1/5', '2/5']);
  });
});
