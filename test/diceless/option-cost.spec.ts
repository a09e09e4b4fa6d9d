import { useService } from '../support/service.js';

describe('The cost of a listed spell', () => {
  const service = useService();
  const caster = { magicalPotential: 3, majorSpells: ['DAMAGE', 'CHAOS'], sanity: 3 };
  const cost = (temporarySanity, more = {}) => ({
    temporarySanity,
    permanentSanity: 0,
    withering: 0,
    beginsStrain: false,
    fails: false,
    ...more,
  });
  const fall = { permanentSanity: 1, withering: 1, beginsStrain: true };

  async function optionsOf(member, character) {
    const { options } = await member.get(`/characters/${character}/options`);
    return Object.fromEntries(options.map((option) => [option.label, option]));
  }

  it('is told to a player before the turn resolves, and is what they then pay', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await player.add('ann', caster);
    await gm.add('bob', { maxHp: 20 });
    await gm.fight('ann', 'bob');
    const options = await optionsOf(player, 'ann');
    const dearest = options['Cast Damage at power 3 on Bob'];
    expect(options['Attack Bob'].cost).toBeNull();
    expect(options['Cast Damage at power 2 on Bob'].cost).toEqual(cost(2));
    expect(dearest.cost).toEqual(cost(3, fall));
    expect(options['Cast the speciality of Damage on Bob'].cost).toEqual(cost(10, { ...fall, permanentSanity: 2 }));

    await player.do('declare', dearest.input);
    await gm.do('declare', { character: 'bob', action: 'PASS' });
    expect(await player.get('/characters/ann')).toMatchObject({ temporarySanity: 0, permanentSanity: 2, hp: 2 });

    const strained = await optionsOf(player, 'ann');
    expect(strained['Cast Damage at power 1 on Bob'].cost).toEqual(cost(1, fall));
    expect(strained['Cast Damage at power 3 on Bob'].cost).toEqual(cost(0, { fails: true }));
  });

  it('is told for a Chaos reaction', async () => {
    const gm = await service.newCampaign();
    await gm.duel(caster, caster);
    const spell = { name: 'DAMAGE', power: 2, targets: [{ character: 'bob' }] };
    await gm.do('declare', { character: 'ann', action: 'CAST', spell });
    await gm.do('declare', { character: 'bob', action: 'PASS' });
    expect(Object.values(await optionsOf(gm, 'bob')).map((option) => [option.label, option.cost])).toEqual([
      ['Chaos at power 2 against Ann', cost(2)],
      ['Chaos at power 3 against Ann', cost(3, fall)],
      ['Pass', null],
    ]);
  });
});
