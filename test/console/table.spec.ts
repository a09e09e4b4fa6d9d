import { sheet } from '../support/client.js';
import { useService } from '../support/service.js';
import {
  describeInChromium,
  expectAccessible,
  fill,
  named,
  PHONE,
  press,
  shows,
  submit,
  useBrowser,
} from './browser.js';

describeInChromium('The table', () => {
  const service = useService();
  const open = useBrowser(service);
  const sit = (member, options = {}) => open(`/#/seat/${member.token}`, options);
  const choose = (page, name) => named(page, 'radio', name).check();
  const lastOf = async (gm, count = 1) => (await gm.all('/timeline')).slice(-count).map(({ input }) => input);
  const bears = (page, character, text) => named(page, 'article', character).getByText(text, { exact: true }).waitFor();

  async function gather(terms = {}) {
    const gm = await service.newCampaign(terms);
    return { gm, kit: await gm.join('PLAYER', { name: 'Kit' }) };
  }

  it('takes scenes, secret notes and speech where the story is shown, and keeps them text', async () => {
    const { gm, kit } = await gather();
    await kit.add('ann');
    const page = await sit(gm);
    await bears(page, 'Ann', 'Played by Kit');
    const tell = async (voice, text) => {
      await page.getByLabel('Told as').selectOption({ label: voice });
      await page.getByLabel('Add to the story').fill(text);
      await page.keyboard.press('Enter');
      await page.getByRole('log').getByText(text).waitFor();
    };
    await tell('New scene', 'The salt cellars');
    await tell('Ann says', '<b>Who</b> is there?');
    await page.getByLabel('GMs only').check();
    await tell('Narration', 'A rat listens.');
    expect(await page.getByLabel('Add to the story').inputValue()).toBe('');
    expect(await lastOf(gm, 3)).toMatchObject([
      { kind: 'SCENE', text: 'The salt cellars', secret: false },
      { kind: 'SPEECH', character: 'ann', text: '<b>Who</b> is there?', secret: false },
      { kind: 'NOTE', text: 'A rat listens.', secret: true },
    ]);

    const tooLong = 'A long title. '.repeat(200).trim();
    await page.getByLabel('Told as').selectOption({ label: 'New scene' });
    await page.getByLabel('Add to the story').fill(tooLong);
    await press(page, 'Tell');
    await named(page, 'region', 'The story so far').getByRole('alert').waitFor();
    await page.locator('textarea', { hasText: tooLong }).waitFor();
  });

  it('builds a monster with a new power, condition and item, changes them, and copies it', async () => {
    const gm = await service.newCampaign();
    const page = await sit(gm);
    const confirm = async (next) => {
      await press(page, 'Confirm');
      await named(page, 'dialog', next).waitFor();
    };
    await press(page, 'New monster');
    await fill(page, { Name: 'Wasp', 'Combat rating': 1, 'Max HP': 2, Sanity: 5, 'Attack damage': 2 });
    await press(page, 'Make a new power for it…');
    await fill(page, { Name: 'Sting', Kind: 'Hit', Points: 1 });
    await press(page, 'Make a new condition for it…');
    await fill(page, { Name: 'Numb', 'No spells': true });
    await confirm('New power');
    await fill(page, { Turns: 2 });
    await expectAccessible(page);
    await confirm('New monster');
    await submit(page);

    await press(page, 'Actions for Wasp');
    await press(page, 'Give an item…');
    await press(page, 'Make a new item for it…');
    await fill(page, { Name: 'Barb', Power: 'Sting', 'Used up': true });
    await confirm('Give an item');
    await fill(page, { Count: 2 });
    await submit(page);
    await bears(page, 'Wasp', 'Barb ×2');

    await press(page, 'Powers and items');
    await press(page, 'Change…');
    await fill(page, { Points: 3 });
    await confirm('Powers, conditions and items');
    await page.getByText('3 damage · Numb, 2 turns').waitFor();
    await choose(page, 'Conditions');
    await press(page, 'Apply…');
    await fill(page, { Wasp: true, Minutes: 90 });
    await submit(page);
    await bears(page, 'Wasp', 'Numb, 1 h 30 min');

    await press(page, 'Actions for Wasp');
    await press(page, 'End it');
    await named(page, 'button', 'End it').waitFor({ state: 'detached' });
    await expectAccessible(page);
    await press(page, 'Copy…');
    await page.getByText('What they carry is not copied: Barb ×2.').waitFor();
    await fill(page, { 'How many': 2 });
    await submit(page);
    const [sting, ...others] = await gm.all('/abilities');
    expect(others).toEqual([]);
    expect(await gm.all('/characters')).toMatchObject(
      ['Wasp', 'Wasp 1', 'Wasp 2'].map((name) => ({
        name,
        kind: 'NPC',
        abilities: [sting.id],
        conditions: [],
        sheet: { attackDamage: 2, maxHp: 2 },
      })),
    );
  });

  it('puts a new condition into the effect that waits for one, and makes ids of the names', async () => {
    const gm = await service.newCampaign();
    const page = await sit(gm);
    await press(page, 'New monster');
    await press(page, 'Make a new power for it…');
    await fill(page, { Name: 'Éel’s sting', Kind: 'Condition', Turns: 2 });
    await page.getByText('Still needed: Condition.').waitFor();
    await press(page, 'Make a new condition for it…');
    await fill(page, { Name: '麻痺' });
    for (const next of ['New power', 'New monster']) {
      await press(page, 'Confirm');
      await named(page, 'dialog', next).waitFor();
    }
    const [condition, power] = await lastOf(gm, 2);
    expect([condition.id, power.id].map((id) => id.replace(/\w+$/, ''))).toEqual(['condition-', 'eel-s-sting-']);
    expect(power.effects).toMatchObject([{ condition: { id: condition.id, turns: 2 } }]);
  });

  it('copies a group, retires the fallen and brings one back', async () => {
    const gm = await service.newCampaign();
    await gm.do('createGoons', { count: 2, sheet: sheet('orc') });
    for (const character of ['orc-1', 'orc-2']) await gm.do('adjudicate', { character, hp: -3, reason: 'A rockfall' });
    const page = await sit(gm);
    await press(page, 'Actions for Orc 1');
    await press(page, 'Copy…');
    await submit(page);
    await shows(page, 'Orc 4', '3/3 HP');
    await press(page, 'Retire 2 fallen NPCs');
    await press(page, 'The retired…');
    await press(named(page, 'listitem', 'Orc 2'), 'Bring back');
    await named(page, 'listitem', 'Orc 2').waitFor({ state: 'detached' });
    await press(page, 'Close');
    await shows(page, 'Orc 2', '0/3 HP');
    expect(await page.locator('article h3').allTextContents()).toEqual(['Orc 4', 'Orc 3', 'Orc 2']);
  });

  it('spreads a spell on a phone, and asks before it costs permanent Sanity and before a yield', async () => {
    const { gm, kit } = await gather({ houseRules: { declarationOrder: 'FREE' } });
    await kit.add('ann', { magicalPotential: 2, majorSpells: ['DAMAGE'], sanity: 2, combatRating: 1 });
    await gm.do('createGoons', { count: 3, sheet: sheet('orc', { maxHp: 9 }) });
    const orcs = ['orc-1', 'orc-2', 'orc-3'];
    await gm.fight('ann', orcs, { deadlineSeconds: 600 });
    for (const character of orcs) await gm.do('declare', { character, action: 'PASS' });
    const page = await sit(kit, PHONE);
    await named(page, 'region', 'Ann’s move')
      .getByRole('timer')
      .filter({ hasText: /^\d+:\d\d left to move$/ })
      .waitFor();
    const targets = named(page, 'group', 'Targets').getByRole('button');
    await choose(page, 'Cast Damage');
    await page.getByText('This costs 1 Sanity.').waitFor();
    await choose(page, '2');
    await targets.nth(0).click();
    await targets.nth(2).click();
    await page.getByLabel('Points for Orc 1').fill('3');
    await page.getByLabel('Points for Orc 3').fill('1');
    await expectAccessible(page);
    const before = await gm.revision();
    await press(page, 'Cast Damage on Orc 1 and Orc 3');
    expect(await page.getByRole('alert').locator('p').textContent()).toBe(
      'Cast Damage on Orc 1 and Orc 3? This costs 2 Sanity, 1 permanent Sanity and 1 HP of withering. A week of strain begins.',
    );
    expect(await gm.revision()).toBe(before);
    await press(page, 'Yes, cast it');
    await bears(page, 'Ann', 'Strain, 7 days left');
    expect((await lastOf(gm))[0].spell.targets).toEqual([
      { character: 'orc-1', points: 3 },
      { character: 'orc-3', points: 1 },
    ]);

    await press(page, 'Yield');
    await press(page, 'Back');
    expect(await gm.revision()).toBe(before + 1);
    await press(page, 'Yield');
    await press(page, 'Yes, yield');
    await page.locator('.declared', { hasText: 'Yield' }).waitFor();
  });

  it('lets a player use an item, consent, challenge someone, and use a power in the duel', async () => {
    const { gm, kit } = await gather({ houseRules: { declarationOrder: 'FREE' } });
    await gm.do('defineAbility', { id: 'mend', name: 'Mend', maxTargets: 0, effects: [{ heal: { points: 1 } }] });
    await gm.do('defineAbility', { id: 'howl', name: 'Howl', maxTargets: 2, effects: [{ guard: { points: -1 } }] });
    await gm.do('defineItem', { id: 'tonic', name: 'Tonic', ability: 'mend', consumed: true });
    await kit.add('ann');
    await gm.add('bob', { kind: 'NPC' });
    await gm.do('editSheet', { character: 'ann', abilities: ['howl'] });
    await gm.do('moveItem', { item: 'tonic', to: 'ann' });
    await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'A fall' });
    const page = await sit(kit, PHONE);
    await press(page, 'Use Tonic');
    await submit(page);
    await shows(page, 'Ann', '3/3 HP');
    await press(page, 'Actions for Ann');
    await press(page.getByRole('listitem').filter({ hasText: 'Dying' }), 'Consent…');
    await submit(page);
    expect((await gm.get('/characters/ann')).consents).toEqual([{ deed: 'DEATH', caster: null }]);

    await press(page, 'Duel');
    await fill(page, { Opponent: 'Bob' });
    await submit(page);
    await named(page, 'region', 'Ann challenges Bob').getByText('Waiting for Bob').waitFor();
    await gm.do('acceptChallenge', { challenge: (await gm.all('/challenges'))[0].id });
    await choose(page, 'Use Howl');
    for (const refused of ['Cast a spell', 'Rest', 'Duel'])
      await named(named(page, 'group', 'Commands'), 'button', refused).waitFor({ state: 'detached' });
    await page.getByRole('button', { name: /^Bob Unhurt/ }).click();
    await press(page, 'Use Howl on Bob');
    await page.locator('.declared', { hasText: 'Use Howl on Bob' }).waitFor();
  });

  it('prompts the GM with who is resting and with a stalled fight', async () => {
    const gm = await service.newCampaign({ houseRules: { timekeeping: 'GM' } });
    await gm.duel();
    await gm.do('defineCondition', { id: 'ice', name: 'Frozen', losesAction: true });
    await gm.do('applyCondition', { characters: ['ann', 'bob'], condition: 'ice', turns: 1 });
    await gm.add('cat');
    await gm.do('rest', { characters: ['cat'], hours: 4 });
    const page = await sit(gm);
    await press(named(page, 'region', 'Nobody can act'), 'Let the turn pass');
    await named(page, 'heading', 'Fight, turn 2').waitFor();
    await bears(page, 'Cat', 'Resting, 4 h left');
    await page.getByText('Cat until day 1, 4 h after dawn').waitFor();
    await expectAccessible(page);
    await press(page, 'Let 4 h pass');
    await named(page, 'region', 'Resting').waitFor({ state: 'detached' });
    expect((await gm.get('/clock')).totalMinutes).toBe(240);
  });

  it('asks a LARP defender for their own pool or attack, and offers nothing that would be refused', async () => {
    const { gm, kit } = await gather({ ruleset: 'D10_LARP', houseRules: { defendersChoose: true, typedDice: true } });
    const attributes = { physical: 5, social: 3, mental: 3 };
    const weapons = [{ name: 'Stake', damage: 1, qualities: ['STAKING', 'BRUTAL'] }];
    await kit.do('createD10LarpCharacter', { id: 'ida', name: 'Ida', attributes, potence: 4, weapons });
    await gm.do('createD10LarpCharacter', { id: 'max', name: 'Max', kind: 'NPC', attributes });
    const attack = { character: 'max', opponent: 'ida', attribute: 'PHYSICAL' };
    await gm.do('d10LarpPutChallenge', { ...attack, face: 9 });
    const page = await sit(kit, PHONE);
    const buttonsOf = (within) => within.getByRole('button').allTextContents();
    await named(page, 'button', 'Defend…').waitFor();
    await named(page, 'button', 'Challenge someone').waitFor();
    expect(await buttonsOf(named(page, 'region', 'Ida is challenged'))).toEqual(['Defend…']);
    expect(await buttonsOf(named(page, 'group', 'Commands'))).toEqual([
      'Static challenge',
      'Challenge someone',
      'All commands…',
    ]);
    await expectAccessible(page);
    await press(page, 'Defend…');
    await page.getByText('More options').click();
    await fill(page, { Attribute: 'Mental', Face: 2 });
    await submit(page, 'Roll');
    await named(page, 'button', 'Accept the result').waitFor();
    expect(await lastOf(gm)).toMatchObject([{ character: 'ida', attribute: 'MENTAL', face: 2 }]);
    expect(await buttonsOf(named(page, 'region', 'Ida lost'))).toEqual(['Accept the result']);
    await press(page, 'Accept the result');
    await named(page, 'region', 'Ida lost').waitFor({ state: 'detached' });

    await gm.do('d10LarpBeginRound', {});
    await gm.do('d10LarpPutChallenge', attack);
    await press(page, 'Offer a contest…');
    await fill(page, { Weapon: 'Stake' });
    await submit(page);
    await named(page, 'button', 'Withdraw the offer').waitFor();
    expect(await lastOf(gm)).toMatchObject([{ character: 'ida', opponent: 'max', weapon: 'Stake' }]);

    await kit.do('d10LarpPutChallenge', { character: 'ida', opponent: 'max', attribute: 'SOCIAL' });
    await named(page, 'region', 'Ida waits for Max').waitFor();
    await named(page, 'button', 'Offer a contest').waitFor({ state: 'detached' });
    expect(await page.getByRole('button', { name: /^Challenge/ }).count()).toBe(0);
    await kit.do('d10LarpWithdrawChallenge', { character: 'ida' });
    await named(page, 'region', 'Ida waits for Max').waitFor({ state: 'detached' });
    // Her action stays spent.
    expect(await page.getByRole('button', { name: /^Challenge/ }).count()).toBe(0);

    await press(named(page, 'article', 'Ida'), 'Ida');
    await page.getByText('Stake (1 damage, Staking, Brutal)').waitFor();
    expect(await page.locator('.facts > div').allTextContents()).toContain('Potence4');
  });
});
