import { strike } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const damage = (hpDamageDealt, guardDamageDealt, hpDamageTaken, guardDamageTaken) => ({
  ...{ hpDamageDealt, guardDamageDealt, hpDamageTaken, guardDamageTaken },
});

/** On the first night Ann takes Bob's Guard and 1 HP. On the second Cat takes Ann's Guard, and after it 1 HP. */
async function twoNights() {
  const gm = await service.newCampaign();
  const pass = (character) => gm.do('declare', { character, action: 'PASS' });
  const blow = async (attacker, target) => [await gm.attack(attacker, target), await pass(target)];
  const open = async () => (await gm.post('/game-nights')).gameNight.id;
  await gm.add('cat', { combatRating: 1, kind: 'NPC' });
  await gm.add('ann', { combatRating: 1 });
  await gm.add('bob', { combatRating: 1 });
  const first = await open();
  await gm.fight('ann', 'bob');
  await blow('ann', 'bob');
  const wounding = await blow('ann', 'bob');
  await gm.do('endFight', { fight: 'f' });
  await gm.post('/game-nights/close');
  const second = await open();
  await gm.fight('cat', 'ann', { id: 'g' });
  await blow('cat', 'ann');
  await gm.post('/game-nights/close');
  await blow('cat', 'ann');
  return { gm, first, second, wounding };
}

describe('damage', () => {
  it('is ranked, and told night by night, with what fell between nights in the totals alone', async () => {
    const { gm, first, second } = await twoNights();
    const anns = [
      { gameNight: first, ...damage(1, 1, 0, 0) },
      { gameNight: second, ...damage(0, 0, 0, 1) },
    ];
    const cat = { character: 'cat', name: 'Cat', ...damage(1, 1, 0, 0) };
    expect(await gm.all('/analytics/damage')).toEqual([
      { character: 'ann', name: 'Ann', ...damage(1, 1, 1, 1), gameNights: anns },
      {
        character: 'bob',
        name: 'Bob',
        ...damage(0, 0, 1, 1),
        gameNights: [{ gameNight: first, ...damage(0, 0, 1, 1) }],
      },
      { ...cat, gameNights: [{ gameNight: second, ...damage(0, 1, 0, 0) }] },
    ]);
    expect((await gm.all('/analytics/damage?maxNights=1'))[0].gameNights).toEqual(anns.slice(1));
    expect(await gm.all('/analytics/damage?maxNights=0&kind=NPC')).toEqual([{ ...cat, gameNights: [] }]);
  });

  it('follows a retcon, and is still told as first played', async () => {
    const { gm, wounding } = await twoNights();
    await gm.retcon(wounding.map(strike), { onConflict: 'KEEP_ENDINGS' });
    const bobs = (telling) => gm.all(`/analytics/damage?character=bob&telling=${telling}`);
    expect(await bobs('AS_CORRECTED')).toMatchObject([damage(0, 0, 0, 1)]);
    expect(await bobs('AS_FIRST_PLAYED')).toMatchObject([damage(0, 0, 1, 1)]);
  });
});

describe('spans', () => {
  it('place each fight and night, and all that the filters keep, in the steps of a series', async () => {
    const { gm, first, second } = await twoNights();
    const spans = async (query) => {
      const { firstStep, lastStep, nodes } = await gm.get(`/analytics/spans?${query}`);
      return [firstStep, lastStep, ...nodes.map((it) => [it.fight, it.gameNight.id, it.firstStep, it.lastStep])];
    };
    expect(await spans('')).toEqual([1, 14, ['f', first, 4, 9], ['g', second, 10, 14]]);
    expect(await spans('of=GAME_NIGHTS')).toEqual([1, 14, [null, first, 4, 9], [null, second, 10, 12]]);
    expect(await spans(`gameNight=${second}`)).toEqual([10, 12, ['g', second, 10, 12]]);
    expect(await spans('sparring=true')).toEqual([null, null]);
    const [{ entry }] = await gm.all('/analytics/spans');
    expect(entry).toBe((await gm.all('/timeline'))[3].id);
  });
});
