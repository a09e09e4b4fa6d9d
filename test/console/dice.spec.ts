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

describeInChromium('The console in a dice campaign', () => {
  const service = useService();
  const open = useBrowser(service);

  async function sitAt(ruleset, options = {}) {
    const gm = await service.newCampaign({ ruleset });
    return { gm, page: await open(`/#/seat/${gm.token}`, options) };
  }

  async function oddsOn(page) {
    await page.locator('[aria-busy=false] .odds').waitFor();
    return Object.fromEntries(
      await page
        .locator('.odds > div')
        .evaluateAll((rows) => rows.map(({ children: [name, odds] }) => [name.textContent, odds.textContent])),
    );
  }

  it('makes a pool sheet, shows the odds of a check with nothing written, and then rolls it', async () => {
    const { gm, page } = await sitAt('DICE_POOL', PHONE);
    await press(page, 'New character');
    await fill(page, { Name: 'Ida' });
    await press(page, 'Add to Skills');
    await named(page, 'group', 'Skills 1').getByLabel('Name').fill('Climb');
    await fill(page, { Rank: 1 });
    await submit(page);
    await press(page, 'Climb 1');
    const { outcomes } = (await service.http.get('/v1/odds/dice-pool?rank=1')).body;
    expect(Object.values(await oddsOn(page)).map((odds) => odds.split(' ').at(-1))).toEqual(
      outcomes.map(({ fraction }) => fraction),
    );
    await expectAccessible(page);
    expect((await gm.all('/timeline')).map(({ command }) => command)).toEqual(['createDicePoolCharacter']);
    await submit(page, 'Roll');
    expect((await gm.all('/timeline')).at(-1).input).toMatchObject({ skill: 'Climb' });
    await follow(page, 'Charts');
    await named(page, 'figure', 'Check')
      .getByRole('img', { name: 'of 1 roll succeeded, where the odds gave' })
      .waitFor();
  });

  it('gives the odds of a skill die test from the sheet', async () => {
    const { gm, page } = await sitAt('SKILL_DIE');
    const skills = {
      agility: 3,
      dexterity: 2,
      fortitude: 2,
      intelligence: 2,
      knowledge: 2,
      perception: 2,
      sociability: 2,
    };
    await gm.do('createSkillDieCharacter', { name: 'Ida', skills });
    await press(page, 'Agility 3');
    await fill(page, { Difficulty: 6 });
    expect(await oddsOn(page)).toEqual({
      Miserable: '16.7% 1/6',
      Failure: '33.3% 1/3',
      Success: '33.3% 1/3',
      Superb: '16.7% 1/6',
    });
  });

  it('takes a LARP challenge from a real die to a result that its loser accepts', async () => {
    const { gm, page } = await sitAt('D10_LARP');
    const attributes = { physical: 5, social: 3, mental: 3 };
    await gm.do('createD10LarpCharacter', { name: 'Ida', attributes, willpower: 3 });
    await gm.do('createD10LarpCharacter', { name: 'Max', attributes, willpower: 3 });
    await press(page, 'Opposed challenge');
    for (const [side, name, face] of [
      ['Attacker', 'Ida', '7'],
      ['Defender', 'Max', '2'],
    ]) {
      const pool = named(page, 'group', `${side} 1`);
      await pool.getByLabel('Character').selectOption({ label: name });
      await pool.getByLabel('Attribute').selectOption('PHYSICAL');
      await pool.getByText('More options').click();
      await pool.getByLabel('Face').fill(face);
    }
    await fill(page, { Damage: 2 });
    await submit(page, 'Roll');
    await press(page, 'Accept the result');
    await shows(page, 'Max', '2 Damage', '3/3 Willpower');
  });
});
