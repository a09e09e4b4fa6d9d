import { thin } from '../../src/engine/analytics/series.js';
import { Random } from '../diceless/random.js';
import { insert, strike } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const NOVICE = { combatRating: 1, maxHp: 2 };

async function statsOf(viewer, id, query = '') {
  return (await viewer.all(`/analytics/characters?${query}`)).find(({ character }) => character === id);
}

/** Ann's dirty trick takes 1 HP, her next blow the Guard, and her third the last HP. Bob only passes. */
async function bout(gm, more) {
  await gm.fight('ann', 'bob', more);
  const blows = [];
  for (const skill of ['DIRTY_TRICK', undefined, undefined]) {
    blows.push(await gm.attack('ann', 'bob', skill));
    await gm.do('declare', { character: 'bob', action: 'PASS' });
  }
  return blows;
}

async function campaign(bob = {}) {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  await player.add('ann', { ...NOVICE, combatSkills: ['DIRTY_TRICK'] });
  await gm.add('bob', { ...NOVICE, ...bob });
  return { gm, player };
}

describe("a character's totals", () => {
  it('count what hits really took, and keep Disarming, overkill, withering and rulings apart', async () => {
    const gm = await service.newCampaign();
    const mage = { sanity: 2, magicalPotential: 2, majorSpells: ['DAMAGE'], combatSkills: ['DISARMING'] };
    await gm.duel(mage, {});
    await gm.attack('ann', 'bob', 'DISARMING');
    await gm.attack('bob', 'ann');
    await gm.do('adjudicate', { character: 'bob', hp: -1, reason: 'A nail' });
    const spell = { name: 'DAMAGE', power: 2, targets: [{ character: 'bob' }] };
    await gm.do('declare', { character: 'ann', action: 'CAST', spell });
    await gm.attack('bob', 'ann');
    const nonZero = async (id) =>
      Object.fromEntries(Object.entries(await statsOf(gm, id)).filter(([, value]) => value));
    expect(await nonZero('ann')).toEqual({
      ...{ character: 'ann', fights: 1, wins: 1, hpDamageDealt: 2, overkillDealt: 2, guardDamageTaken: 2 },
      ...{ witheringTaken: 1, sanitySpent: 2, permanentSanityLost: 1 },
    });
    expect(await nonZero('bob')).toEqual({
      ...{ character: 'bob', fights: 1, losses: 1, defeats: 1, guardDamageDealt: 2 },
      ...{ hpDamageTaken: 2, overkillTaken: 2, hpAdjusted: -1 },
    });
  });

  it('follow a retcon, and still tell the story as first played or at an earlier revision', async () => {
    const { gm } = await campaign();
    const [trick] = await bout(gm);
    await gm.do('advanceTime', { hours: 1 });
    const revision = await gm.revision();
    const result = async (query) => {
      const { wins, calledOff, hpDamageDealt, guardDamageDealt } = await statsOf(gm, 'ann', query);
      return [wins, calledOff, hpDamageDealt, guardDamageDealt];
    };
    expect(await result()).toEqual([1, 0, 2, 1]);
    const miss = insert(trick, 'adjudicate', { character: 'ann', voidAction: true, reason: 'A miss' });
    const { id } = await gm.retcon([miss], { onConflict: 'REPAIR' });
    expect(await result()).toEqual([0, 1, 1, 1]);
    expect(await result('telling=AS_FIRST_PLAYED')).toEqual([1, 0, 2, 1]);
    expect(await result(`revision=${revision}`)).toEqual([1, 0, 2, 1]);
    expect(await result(`at=${trick.id}`)).toEqual([0, 0, 0, 0]);
    await gm.post(`/retcons/${id}/revert`, { reason: 'It hit after all' });
    expect(await result()).toEqual([1, 0, 2, 1]);
  });

  it('as first played hold those who were struck since, and play that built on a retcon', async () => {
    const gm = await service.newCampaign();
    const ghost = await gm.add('ghost');
    const fall = await gm.do('adjudicate', { character: 'ghost', hp: -1, reason: 'A fall' });
    const late = insert(ghost, 'createDicelessCharacter', { ...ghost.input, id: 'late' });
    await gm.retcon([late, strike(ghost), strike(fall)]);
    await gm.do('adjudicate', { character: 'late', hp: -2, reason: 'A worse fall' });
    const adjusted = async (telling) =>
      (await gm.all(`/analytics/characters?telling=${telling}`)).map((stats) => [stats.character, stats.hpAdjusted]);
    expect(await adjusted('AS_CORRECTED')).toEqual([['late', -2]]);
    expect(await adjusted('AS_FIRST_PLAYED')).toEqual([
      ['late', -2],
      ['ghost', -1],
    ]);
    await gm.do('adjudicate', { character: 'late', hp: 1, reason: 'A tonic' });
    expect(await adjusted('AS_FIRST_PLAYED')).toEqual([
      ['late', -1],
      ['ghost', -1],
    ]);
  });

  it('can be narrowed to a character, a kind or sparring, and a filter that names nothing is refused', async () => {
    const { gm } = await campaign({ kind: 'NPC' });
    await bout(gm, { id: 'spar', sparring: true });
    await bout(gm);
    const wins = async (query) =>
      (await gm.all(`/analytics/characters?${query}`)).map(({ character, wins }) => `${character} ${wins}`);
    expect(await wins('')).toEqual(['ann 2', 'bob 0']);
    expect(await wins('kind=NPC')).toEqual(['bob 0']);
    expect(await wins('character=ann&sparring=true')).toEqual(['ann 1']);
    expect(await wins('kind=PC&fight=f')).toEqual(['ann 1']);
    expect(await wins('kind=PC&since=2000-01-31&until=2999-01-31T19:00:00%2B02:00')).toEqual(['ann 2']);
    for (const query of ['character=x', 'fight=x', 'gameNight=x', 'revision=99'])
      expect((await gm.refused('GET', `/analytics/characters?${query}`)).status).toBe(404);
    for (const query of ['since=soon', 'until=2030-W05-4', 'since=2030-01-31T19:00', 'kind=ELF', 'colour=red'])
      expect((await gm.refused('GET', `/analytics/characters?${query}`)).status).toBe(400);
  });
});

describe('a player', () => {
  it("gets null for an NPC's health and another's Sanity, and no overkill that would tell its HP", async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await gm.duel({ kind: 'NPC', attackDamage: 9 }, { kind: 'NPC' });
    await gm.trade();
    expect(await statsOf(gm, 'ann')).toMatchObject({ hpDamageDealt: 3, overkillDealt: 4, sanitySpent: 0 });
    expect(await statsOf(player, 'ann')).toMatchObject({ hpDamageDealt: 3, overkillDealt: 0, sanitySpent: null });
    expect(await statsOf(player, 'bob')).toMatchObject({ hpDamageTaken: 3, overkillTaken: null });
    expect((await player.all('/analytics/series?character=bob')).map(({ number }) => number)).toEqual(['guard']);
  });

  it('counts nothing of a hidden NPC until it is revealed, and then counts its past', async () => {
    const { gm, player } = await campaign({ kind: 'NPC', hidden: true, utilitySkills: ['LARCENY'] });
    await gm.do('useSkill', { character: 'bob', skill: 'LARCENY', threshold: 5 });
    const larceny = async () => (await player.get('/analytics/skills')).nodes.find(({ name }) => name === 'LARCENY');
    expect([await statsOf(player, 'bob'), (await larceny()).uses]).toEqual([undefined, 0]);
    expect((await player.refused('GET', '/analytics/characters?character=bob')).status).toBe(404);
    await gm.do('revealCharacter', { character: 'bob' });
    expect(await larceny()).toMatchObject({ uses: 1, picked: { count: 0, of: 1 }, succeeded: { count: 1, of: 1 } });
  });
});

describe('skills and fights', () => {
  it('give each count with its denominator, in one GraphQL query', async () => {
    const { gm } = await campaign();
    await bout(gm, { id: 'spar', sparring: true });
    await gm.fight('ann', 'bob');
    await gm.do('endFight', { fight: 'f' });
    const { campaign: answer } = await gm.query(`{ campaign {
      skillStats { nodes { name uses picked { count of } used { count of rate } countered { of rate } won { rate } } }
      headToHead(character: "bob", opponent: "ann") { nodes { opponent { name } fights losses calledOff } }
      fightStats { turns { count mean median least most } nodes { fightId ending } }
    } }`);
    expect(answer.skillStats.nodes.find(({ name }) => name === 'DIRTY_TRICK')).toEqual({
      ...{ name: 'DIRTY_TRICK', uses: 1, picked: { count: 1, of: 2 }, used: { count: 1, of: 2, rate: 0.5 } },
      ...{ countered: { of: 1, rate: 0 }, won: { rate: 1 } },
    });
    expect(answer.skillStats.nodes.find(({ name }) => name === 'RAGE').won).toEqual({ rate: null });
    expect(answer.headToHead.nodes).toEqual([{ opponent: { name: 'Ann' }, fights: 2, losses: 1, calledOff: 1 }]);
    expect(answer.fightStats).toEqual({
      turns: { count: 2, mean: 2, median: 2, least: 1, most: 3 },
      nodes: [
        { fightId: 'spar', ending: 'LAST_STANDING' },
        { fightId: 'f', ending: 'CALLED_OFF' },
      ],
    });
  });
});

describe('a series', () => {
  it('keeps a low that the same entry makes good, and starts from the value that a filter finds', async () => {
    const { gm } = await campaign();
    await gm.do('advanceTime', { hours: 2 });
    await bout(gm, { sparring: true });
    const [hp] = await gm.all('/analytics/series?character=bob&numbers=hp&fight=f');
    expect(hp.points.map(({ step, minute, value }) => [step, minute, value])).toEqual([
      [4, 120, 2],
      [6, 120, 1],
      [10, 120, 0],
      [10, 120, 2],
    ]);
    expect((await gm.refused('GET', '/analytics/series?numbers=luck')).detail).toMatch(/^There is no number "luck"/);
  });

  it.each([4, 5, 20, 99])('thinned to %i points keeps its order, its ends and its extremes', (most) => {
    const random = new Random(most);
    const points = Array.from({ length: 500 }, (_, step) => ({ step, minute: 0, value: random.between(-999, 999) }));
    const values = (some) => some.map(({ value }) => value);
    const landmarks = (some) => [some[0], some.at(-1), Math.min(...values(some)), Math.max(...values(some))];
    for (const axis of ['step', 'minute']) {
      const kept = thin(points, most, (point) => point[axis]);
      expect(landmarks(kept)).toEqual(landmarks(points));
      expect(kept).toEqual(points.filter((point) => kept.includes(point)).slice(0, most));
    }
  });
});
