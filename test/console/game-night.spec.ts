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

describeInChromium('A game night in the console', () => {
  const open = useBrowser(useService());

  async function gather() {
    const gm = await open('/');
    await gm.getByLabel('Campaign name').fill('The Salt Road');
    await expectAccessible(gm);
    await press(gm, 'Create campaign');
    await follow(gm, 'Members');
    await press(gm, 'Make a link');
    const player = await open(await gm.getByLabel('Invite link').inputValue(), PHONE);
    await expectAccessible(gm);
    await player.getByLabel('Your name').fill('Kit');
    await press(player, 'Join');
    await named(gm, 'region', 'Members').getByText('Kit').waitFor();
    await follow(gm, 'Table');
    await press(gm, 'Open game night 1');
    return { gm, player };
  }

  it('has a GM and a player fight with a reaction, retcon it, and both see the change', async () => {
    const { gm, player } = await gather();
    const journeyman = { 'Combat rating': 2, 'Max HP': 3, Sanity: 10 };
    await press(player, 'New character');
    await fill(player, { Name: 'Ysolde', ...journeyman, DEX: 14, Vigilance: true });
    await expectAccessible(player);
    await submit(player);
    expect(await named(player, 'group', 'Commands').getByRole('button').allTextContents()).toEqual([
      'Ask to use a skill',
      'Cast a spell',
      'Rest',
      'Duel',
      'Consent',
      'All commands…',
    ]);
    await press(gm, 'New character');
    await fill(gm, { Name: 'Cutpurse', Kind: 'NPC', ...journeyman, DEX: 13, INT: 14, 'Dirty trick': true });
    await submit(gm);

    await press(gm, 'Start a fight');
    await named(gm, 'group', 'Sides 1').getByLabel('Ysolde').check();
    await named(gm, 'group', 'Sides 2').getByLabel('Cutpurse').check();
    await submit(gm);
    await named(gm, 'radio', 'Dirty trick').check();
    await press(gm, 'Attack Ysolde with Dirty trick');
    await press(player, 'Attack Cutpurse');
    await named(player, 'region', 'Ysolde can react').waitFor();
    await expectAccessible(player);
    await press(player, 'Vigilance');
    for (const page of [gm, player]) await shows(page, 'Ysolde', '3/3 HP', '1 Guard');
    await shows(gm, 'Cutpurse', '3/3 HP', '10 Sanity');
    expect(await named(player, 'article', 'Cutpurse').locator('.gauge').allTextContents()).toEqual([
      'Unhurt Health',
      '1 Guard',
    ]);
    await expectAccessible(gm);

    await follow(gm, 'Timeline');
    await gm.getByRole('button', { name: /Vigilance/ }).click();
    await press(gm, 'Amend');
    await fill(gm, { Reaction: 'Pass', 'Why? Only GMs see this.': 'She was looking the other way' });
    const preview = named(gm, 'region', 'Preview');
    await preview.getByRole('table').waitFor();
    expect(await preview.locator('.shift').allTextContents()).toEqual([
      'HP 3 → 2',
      'Guard 1 → 2',
      "Ysolde's Guard 1 → 2",
      "Ysolde's skills spent Vigilance → none",
    ]);
    await expectAccessible(gm);
    await shows(player, 'Ysolde', '3/3 HP');
    await submit(gm, 'Commit');
    for (const page of [gm, player]) {
      await shows(page, 'Ysolde', '2/3 HP', '2 Guard');
      await page.getByText('Retconned').waitFor();
    }
    await expectAccessible(gm);

    await press(named(player, 'article', 'Ysolde'), '2/3 HP');
    await player.locator('.causes').waitFor();
    expect(await player.locator('.causes b').allTextContents()).toEqual(['−1', '= 2', '+3', '= 3']);
    await press(player, 'Close');

    await follow(gm, 'Audit');
    await gm.getByText('She was looking the other way').waitFor();
    await press(gm, 'Revert');
    await fill(gm, { 'Why? Only GMs see this.': 'She was not' });
    await submit(gm, 'Commit');
    await shows(player, 'Ysolde', '3/3 HP', '1 Guard');

    await follow(gm, 'Table');
    await press(gm, 'Close game night 1');
    await named(gm, 'button', 'Open game night 2').waitFor();
  });
});
