import { newDuel } from '../../src/games/diceless/solver/duels.js';
import { Solver } from '../../src/games/diceless/solver/solver.js';
import { tableOf } from '../diceless/table.js';
import { useService } from '../support/service.js';

const service = useService({ limits: { solverPositions: 2000, pairingPositions: 2500, pairedCharacters: 4 } });

const NOVICE = { combatRating: 1, maxHp: 1 };
const GIANT = { maxHp: 1_000_000 };

async function campaignOf(sheets, input) {
  const gm = await service.newCampaign(input);
  for (const [id, sheet] of Object.entries(sheets)) await gm.add(id, sheet);
  return gm;
}

const DUEL = '/solver/duel?character=ann&opponent=bob';

describe('a duel between two sheets', () => {
  it('gives the winner and a line that can be sent as it is, and writes nothing', async () => {
    const gm = await campaignOf({ ann: { ...NOVICE, combatSkills: ['DIRTY_TRICK'] }, bob: NOVICE });
    const { winner, turns, isStandOff, line } = await gm.get(DUEL);
    expect([winner, turns, isStandOff, await gm.revision()]).toEqual(['ann', 1, false, 3]);
    expect(line[0].text).toBe('Ann attacks Bob, using Dirty trick.');
    await gm.fight('ann', 'bob');
    for (const { command, input } of line) await gm.do(command, input);
    expect((await gm.get('/fights/f')).winner).toBe('red');
  });

  it('is a draw between equals, who fall together', async () => {
    const { winner, turns, isStandOff, line } = await (await campaignOf({ ann: NOVICE, bob: NOVICE })).get(DUEL);
    expect([winner, turns, isStandOff, line.length]).toEqual([null, null, false, 4]);
  });

  it('counts an endless stand-off as a draw', async () => {
    const harmless = { kind: 'NPC', attackDamage: 0 };
    const { winner, isStandOff, line } = await (await campaignOf({ ann: harmless, bob: harmless })).get(DUEL);
    expect([winner, isStandOff, line.length]).toEqual([null, true, 2]);
  });

  it('leaves wounds out unless it is asked for the current condition', async () => {
    const gm = await campaignOf({ ann: { maxHp: 4 }, bob: {} });
    await gm.do('adjudicate', { character: 'ann', hp: -2, reason: 'A fall' });
    expect(await gm.get(DUEL)).toMatchObject({ winner: 'ann', turns: 5 });
    expect(await gm.get(`${DUEL}&condition=CURRENT`)).toMatchObject({ winner: 'bob', turns: 4 });
  });

  it('is not won by carrying off an opponent who would not consent', async () => {
    const porter = { ...NOVICE, kind: 'NPC', magicalPotential: 1, majorSpells: ['TRANSPORTATION'] };
    const gm = await campaignOf({ ann: porter, bob: { kind: 'NPC' } });
    expect((await gm.get(DUEL)).winner).toBe('bob');
  });

  it('is refused, naming the limit, when it has too many positions', async () => {
    const gm = await campaignOf({ ann: GIANT, bob: GIANT });
    expect(await gm.refused('GET', DUEL)).toMatchObject({
      code: 'LIMIT_REACHED',
      detail:
        'That duel is too large to solve. The limit is 2,000 positions that the solver looks at for one duel (solverPositions).',
    });
  });

  it("does not wait for all of another campaign's searches", async () => {
    const [busy, quiet] = [
      await campaignOf({ ann: GIANT, bob: GIANT }),
      await campaignOf({ ann: NOVICE, bob: NOVICE }),
    ];
    let answered = 0;
    const searches = Array.from({ length: 8 }, () => busy.refused('GET', DUEL).then(() => answered++));
    await Promise.race(searches);
    await quiet.get(DUEL);
    const answeredBefore = answered;
    await Promise.all(searches);
    expect(answeredBefore).toBeLessThan(6);
  });

  it('needs two different characters who are there', async () => {
    const gm = await campaignOf({ ann: {} });
    expect((await gm.refused('GET', DUEL)).detail).toBe('There is no character "bob".');
    expect((await gm.refused('GET', '/solver/duel?character=ann&opponent=ann')).status).toBe(422);
  });

  it('pauses as it searches, so that other work can run', async () => {
    const table = tableOf({ a: {}, b: {} });
    const pause = jest.fn(async () => {});
    const solver = new Solver(newDuel(table.state, ['a', 'b'], true, table.sight()), { positions: 1000, pause });
    await solver.verdict();
    expect(pause.mock.calls.length).toBeGreaterThan(solver.positions / 4);
  });
});

describe('who may ask', () => {
  it('is whoever may see both sheets, and a hidden NPC is not there', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await player.add('ann', NOVICE);
    await gm.add('bob', { ...NOVICE, maxHp: 2 });
    await gm.add('spy', { kind: 'NPC', hidden: true });
    expect((await player.refused('GET', DUEL)).status).toBe(403);
    expect((await player.refused('GET', '/solver/pairings?characters=ann,bob')).status).toBe(403);
    expect((await player.refused('GET', '/solver/duel?character=ann&opponent=spy')).status).toBe(404);
    await gm.fight('ann', 'bob');
    expect((await player.refused('GET', '/solver/fights/f')).status).toBe(403);
    await gm.do('setHouseRules', { openSheets: true });
    expect((await player.get('/solver/fights/f')).winner).toBe('bob');
  });

  it("learns nothing of the GM's veto unless they are a GM", async () => {
    const mage = { ...NOVICE, magicalPotential: 1, majorSpells: ['DAMAGE'] };
    const gm = await campaignOf({ ann: mage, bob: NOVICE }, { houseRules: { openSheets: true } });
    const player = await gm.join('PLAYER');
    await gm.fight('ann', 'bob');
    const before = await player.get('/solver/fights/f');
    await gm.do('adjudicate', { character: 'ann', failSpell: true, reason: 'Dead magic' });
    expect([before.winner, before.turns]).toEqual(['ann', 1]);
    expect(await player.get('/solver/fights/f')).toEqual(before);
    expect((await gm.get('/solver/fights/f')).turns).toBeNull();
  });
});

describe('a live position', () => {
  it('rates each legal move, the best first, now or in the past', async () => {
    const gm = await campaignOf({ ann: { ...NOVICE, combatSkills: ['DIRTY_TRICK'] }, bob: NOVICE });
    const start = await gm.fight('ann', 'bob');
    await gm.do('declare', { character: 'ann', action: 'YIELD' });
    const { moves } = await gm.get(`/solver/fights/f?at=${start.id}`);
    expect(moves.map(({ text, result, turns, isBest }) => [text, result, turns, isBest])).toEqual([
      ['Ann attacks Bob, using Dirty trick.', 'WIN', 1, true],
      ['Ann attacks Bob.', 'DRAW', null, false],
      ['Ann passes.', 'DRAW', null, false],
      ['Ann yields.', 'LOSS', 1, false],
    ]);
    const { campaign } = await gm.query('{ campaign { solveFight(fight: "f") { winner { name } turns } } }');
    expect(campaign.solveFight).toEqual({ winner: { name: 'Bob' }, turns: 1 });
  });

  it('must have two left standing, and be waiting for whoever is asked about', async () => {
    const gm = await campaignOf({ ann: {}, bob: {}, cat: {} });
    const why = async (query = '') => (await gm.refused('GET', `/solver/fights/f${query}`)).detail;
    await gm.fight('ann', ['bob', 'cat']);
    expect(await why()).toBe('The solver takes a fight with two left standing, and this has 3.');
    await gm.do('adjudicate', { character: 'cat', hp: -3, reason: 'A falling rock' });
    expect(await why('?character=bob')).toBe('The fight is not waiting for "bob".');
    await gm.do('endFight', { fight: 'f' });
    expect(await why()).toBe('That fight is over. Ask for it at an earlier entry.');
  });
});

describe('a table of pairings', () => {
  it('has each pair once, and the standings', async () => {
    const gm = await campaignOf({ ann: NOVICE, bob: NOVICE, cat: {} });
    expect(await gm.get('/solver/pairings?characters=ann,bob,cat')).toEqual({
      pairings: [
        { character: 'ann', opponent: 'bob', isSolved: true, winner: null, turns: null },
        { character: 'ann', opponent: 'cat', isSolved: true, winner: 'cat', turns: 2 },
        { character: 'bob', opponent: 'cat', isSolved: true, winner: 'cat', turns: 2 },
      ],
      standings: [
        { character: 'ann', wins: 0, draws: 1, losses: 1, unsolved: 0 },
        { character: 'bob', wins: 0, draws: 1, losses: 1, unsolved: 0 },
        { character: 'cat', wins: 2, draws: 0, losses: 0, unsolved: 0 },
      ],
    });
  });

  it('goes on past a duel that is too large, until the table has used up its own limit', async () => {
    const gm = await campaignOf({ ann: GIANT, bob: GIANT, cat: NOVICE, dan: GIANT });
    const { pairings } = await gm.get('/solver/pairings?characters=ann,bob,cat,dan');
    expect(pairings.map(({ isSolved }) => isSolved)).toEqual([false, true, false, false, false, false]);
  });

  it('refuses a roster that is too long, or names someone twice', async () => {
    const gm = await campaignOf({ ann: {} });
    expect((await gm.refused('GET', '/solver/pairings?characters=a,b,c,d,e')).detail).toContain('pairedCharacters');
    expect((await gm.refused('GET', '/solver/pairings?characters=ann,ann')).detail).toBe('"ann" is named twice.');
  });
});
