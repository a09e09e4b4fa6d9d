import { Client } from '../support/client.js';
import { useService } from '../support/service.js';
import {
  describeInChromium,
  expectAccessible,
  fill,
  follow,
  named,
  PHONE,
  press,
  submit,
  useBrowser,
} from './browser.js';

describeInChromium("The console's forms", () => {
  const service = useService();
  const open = useBrowser(service);
  const sit = (member, options = {}) => open(`/#/seat/${member.token}`, options);
  const lastInput = async (gm) => (await gm.all('/timeline')).at(-1).input;
  const control = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });

  async function command(page, title) {
    await page.getByRole('button', { name: /^All commands/ }).click();
    await page
      .getByRole('dialog')
      .getByRole('button')
      .filter({ has: page.getByText(title, { exact: true }) })
      .click();
  }

  async function amend(page, entry) {
    await follow(page, 'Timeline');
    await page.locator(`[data-entry="${entry.id}"] .entry`).click();
    await press(page, 'Amend');
  }

  it('edit the sheet of whoever is chosen last, in only what was touched', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { concept: 'A thief', shield: true, waypoints: ['Rye, the docks'] });
    await gm.add('bob', { concept: 'A guard', shield: true, waypoints: ['Ely, the crypt'] });
    const page = await sit(gm);
    await command(page, 'Edit sheet');
    await fill(page, { Character: 'Ann' });
    await fill(page, { Name: 'Annie' });
    await fill(page, { Character: 'Bob' });
    await page.locator('input[value="A guard"]').waitFor();
    expect(await named(page, 'button', 'Confirm').isDisabled()).toBe(true);
    await fill(page, { 'Max HP': 0 });
    await page.getByText('Max HP must not be less than 1.').waitFor();
    await fill(page, { 'Max HP': 3, Waypoints: `${await control(page, 'Waypoints').inputValue()} Rye` });
    await control(page, 'Shield').uncheck();
    await submit(page);
    expect(await lastInput(gm)).toEqual({ character: 'bob', shield: false, waypoints: ['Ely, the crypt', 'Rye'] });
  });

  it("follow another's edit of the sheet, and ask whose change stands where both changed the same", async () => {
    const gm = await service.newCampaign({ ruleset: 'D10_LARP' });
    const attributes = { physical: 3, social: 3, mental: 3 };
    await gm.do('createD10LarpCharacter', { id: 'ida', name: 'Ida', attributes });
    const page = await sit(gm, PHONE);
    await press(page, 'Ida');
    await press(page, 'Edit sheet');
    await fill(page, { Physical: 5, Concept: 'A poet' });
    await gm.do('d10LarpEditSheet', { character: 'ida', concept: 'A spy', attributes: { ...attributes, mental: 7 } });
    await page.getByText('Someone else has meanwhile changed Concept to: A spy').waitFor();
    expect(await named(page, 'button', 'Confirm').isDisabled()).toBe(true);
    await expectAccessible(page);
    await press(page, 'Take theirs');
    await submit(page);
    expect(await lastInput(gm)).toEqual({ character: 'ida', attributes: { physical: 5, social: 3, mental: 7 } });
  });

  it('save past an unrelated write that they have not heard of, but not over an edit of the same field', async () => {
    const gm = await service.newCampaign({ ruleset: 'DICE_POOL' });
    await gm.do('createDicePoolCharacter', { id: 'ida', name: 'Ida' });
    const page = await sit(gm, { prepare: (page) => page.routeWebSocket(/graphql/, () => undefined) });
    await press(page, 'Ida');
    await press(page, 'Edit sheet');
    await fill(page, { Concept: 'A poet' });
    await gm.do('dicePoolEditSheet', { character: 'ida', concept: 'A spy' });
    await press(page, 'Confirm');
    await press(page, 'Keep mine');
    expect(await lastInput(gm)).toEqual({ character: 'ida', concept: 'A spy' });
    await gm.do('createDicePoolCharacter', { name: 'Max' });
    await submit(page);
    expect(await lastInput(gm)).toEqual({ character: 'ida', concept: 'A poet' });
  });

  it('show the house rules that stand, and turn one off', async () => {
    const gm = await service.newCampaign({ ruleset: 'DICE_POOL', houseRules: { typedDice: true, sides: 8 } });
    const page = await sit(gm);
    await command(page, 'Set house rules');
    expect(await control(page, 'Sides').inputValue()).toBe('8');
    await control(page, 'Typed dice').uncheck();
    await page.getByText('House rules: “typed dice” is off.').waitFor();
    await submit(page);
    expect(await lastInput(gm)).toEqual({ typedDice: false });
  });

  it.each([
    ['Diceless', { timekeeping: 'GM' }],
    ['d10 LARP', { retestsWait: true, defendersChoose: true }],
  ])('begin a campaign of %s with the house rules for a live table', async (game, rules) => {
    const page = await open('/');
    await page.getByLabel('Campaign name').fill('Tonight');
    await page.getByRole('combobox').selectOption({ label: game });
    await press(page, 'Create campaign');
    await named(page, 'heading', 'Tonight').waitFor();
    const [{ token, campaignId: id }] = JSON.parse(await page.evaluate("localStorage.getItem('annals.seats')"));
    expect(await lastInput(new Client(service.url, { id, token }))).toEqual(rules);
  });

  it("give a lone target all of a spell's points when its Power is raised, in casting and in amending", async () => {
    const gm = await service.newCampaign();
    const attributes = { str: 10, dex: 10, con: 10, int: 16, wis: 16, cha: 10 };
    await gm.duel({ attributes, magicalPotential: 3, majorSpells: ['DAMAGE'] }, { maxHp: 9 });
    const page = await sit(gm);
    await page.getByRole('radio', { name: /Damage/ }).check();
    await page.getByRole('button', { name: /details…$/i }).click();
    expect(await control(page, 'Points').inputValue()).toBe('2');
    await fill(page, { Power: 2 });
    await submit(page);
    await amend(page, (await gm.all('/timeline')).at(-1));
    expect(await control(page, 'Points').inputValue()).toBe('4');
    await fill(page, { Power: 3, 'Why? Only GMs see this.': 'She gave it her all' });
    await submit(page, 'Commit');
    expect((await lastInput(gm)).spell).toMatchObject({ power: 3, targets: [{ character: 'bob', points: 6 }] });
  });

  it('take one of several kinds of effect, and amend it into another', async () => {
    const gm = await service.newCampaign();
    await gm.do('defineCondition', { id: 'sick', name: 'Poisoned' });
    const bite = await gm.do('defineAbility', { name: 'Bite', effects: [{ hit: { points: 2 } }] });
    const page = await sit(gm);
    await amend(page, bite);
    expect(await control(page, 'Points').inputValue()).toBe('2');
    await fill(page, { Kind: 'Condition' });
    await fill(page, { Which: 'Poisoned', Turns: 2, 'Why? Only GMs see this.': 'It was venom' });
    await expectAccessible(page);
    await submit(page, 'Commit');
    expect((await lastInput(gm)).effects).toEqual([{ condition: { id: 'sick', turns: 2, onSelf: false } }]);
  });

  it('start from what stands now, however lately they were open', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { kind: 'NPC', maxHp: 9 });
    const fall = await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'A fall' });
    const page = await sit(gm);
    for (const maxHp of [9, 7]) {
      await gm.do('editSheet', { character: 'ann', maxHp, concept: `Of ${maxHp}` });
      await press(page, 'Actions for Ann');
      await press(page, 'Copy…');
      expect(await control(page, 'Max HP').inputValue()).toBe(String(maxHp));
      await press(page, 'Close');
    }
    await amend(page, fall);
    await fill(page, { Reason: 'A trap' });
    await submit(page, 'Commit');
    await press(page, 'Amend');
    await fill(page, { HP: -2 });
    await submit(page, 'Commit');
    expect((await gm.get(`/entries/${fall.id}`)).input).toMatchObject({ hp: -2, reason: 'A trap' });
  });

  it('offer, in the past, who and what was there at the time', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    await gm.add('orc', { kind: 'NPC' });
    await gm.do('challenge', { character: 'orc', opponent: 'ann' });
    const accepted = await gm.do('acceptChallenge', { challenge: (await gm.all('/challenges'))[0].id });
    await gm.do('endFight', { fight: (await gm.all('/fights'))[0].id });
    const fall = await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'A fall' });
    await gm.do('retireCharacter', { character: 'orc' });
    await gm.add('cat');
    const page = await sit(gm);
    await amend(page, accepted);
    await control(page, 'Challenge').locator('option:checked', { hasText: 'From Orc' }).waitFor({ state: 'attached' });
    await press(page, 'Close');
    await amend(page, fall);
    await fill(page, { Character: 'Orc' });
    expect(await control(page, 'Character').getByRole('option').allTextContents()).toEqual(['—', 'Ann', 'Orc']);
    await submit(page, 'Commit');
    expect((await gm.get(`/entries/${fall.id}`)).input.character).toBe('orc');
  });

  it('offer the oldest of more than a hundred items', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    for (let count = 1; count <= 101; count++) await gm.do('defineItem', { id: `gem-${count}`, name: `Gem ${count}` });
    const page = await sit(gm);
    await command(page, 'Give or take an item');
    await fill(page, { Item: 'Gem 1', To: 'Ann' });
    await submit(page);
    expect(await lastInput(gm)).toMatchObject({ item: 'gem-1', to: 'ann' });
  });

  it('offer the serious wounds of whoever is chosen, in words', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { maxHp: 9 });
    await gm.add('bob');
    const hurt = (character, hp, reason, severity) => gm.do('adjudicate', { character, hp, reason, severity });
    const fall = await hurt('ann', -2, 'A fall', 'SERIOUS');
    await hurt('ann', -1, 'A bite', 'SERIOUS');
    await hurt('ann', -3, 'A punch', 'BLUNT');
    await hurt('bob', -1, 'A burn', 'SERIOUS');
    const page = await sit(gm);
    await command(page, 'Prolong wound');
    const offered = () => control(page, 'Wound').getByRole('option').allTextContents();
    await fill(page, { Character: 'Bob', Days: 3 });
    await control(page, 'Wound').selectOption({ index: 1 });
    await fill(page, { Character: 'Ann' });
    await control(page, 'Wound').selectOption(fall.id);
    expect(await offered()).toEqual(['—', expect.stringMatching(/^1 HP.*bite/), expect.stringMatching(/^2 HP.*fall/)]);
    await submit(page);
    expect(await lastInput(gm)).toEqual({ character: 'ann', wound: fall.id, days: 3 });
  });

  it("grant a power and change its definition without erasing another's edit that they have not heard of", async () => {
    const gm = await service.newCampaign();
    const define = (id, more = {}) =>
      gm.do('defineAbility', { id, name: id, effects: [{ hit: { points: 1 } }], ...more });
    for (const id of ['howl', 'bite']) await define(id);
    await gm.add('ann');
    const page = await sit(gm, { prepare: (page) => page.routeWebSocket(/graphql/, () => undefined) });
    await press(page, 'Actions for Ann');
    await control(page, 'bite').waitFor();
    await gm.do('editSheet', { character: 'ann', abilities: ['howl'] });
    await control(page, 'bite').click();
    await page.getByText('Someone else got there first').waitFor();
    await define('sting');
    await control(page, 'bite').click();
    await page.getByRole('checkbox', { name: 'bite', checked: true }).waitFor();
    expect((await gm.get('/characters/ann')).abilities).toEqual(['howl', 'bite']);
    await press(page, 'Close');

    await press(page, 'Powers and items');
    await press(named(page, 'listitem', 'bite'), 'Change…');
    await fill(page, { Points: 3, Name: 'Maul' });
    await define('bite', { name: 'Nip', maxTargets: 2 });
    await press(page, 'Confirm');
    await press(page, 'Keep mine');
    await press(page, 'Confirm');
    await named(page, 'listitem', 'Maul').getByText('3 damage · Up to 2 targets').waitFor();
  });
});
