import { amend, insert } from '../support/client.js';
import { useService } from '../support/service.js';
import { download, rowsOf } from './download.js';

let seconds = 0;
const service = useService({ now: () => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds)) });
beforeEach(() => (seconds = 0));

describe('a game night', () => {
  it('is opened and closed by a GM, one at a time, and once for each idempotency key', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    expect((await player.refused('POST', '/game-nights', {})).status).toBe(403);
    expect((await gm.refused('POST', '/game-nights/close', {})).detail).toBe('No game night is open.');
    const once = gm.with({ 'Idempotency-Key': 'k' });
    const opened = await once.post('/game-nights', { name: 'The heist' });
    expect((await gm.refused('POST', '/game-nights', {})).detail).toBe('Game night 1 is still open. Close it first.');
    expect((await player.refused('POST', '/game-nights/close', {})).status).toBe(403);
    seconds = 90;
    await gm.post('/game-nights/close');
    expect(await once.post('/game-nights', { name: 'The heist' })).toEqual(opened);
    expect(await player.all('/game-nights')).toEqual([
      {
        ...{ id: 'n3', number: 1, name: 'The heist', openedAt: '2030-01-01T00:00:00.000Z', openedRevision: 3 },
        ...{ closedAt: '2030-01-01T00:01:30.000Z', closedRevision: 4 },
      },
    ]);
    expect(await player.all('/game-nights?revision=3')).toEqual([opened.gameNight]);
  });

  it('outlasts an undo and a fork, and takes in what a retcon inserts into it', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    await gm.post('/game-nights');
    await gm.add('bob');
    const fight = await gm.fight('ann', 'bob');
    await gm.attack('ann', 'bob');
    seconds = 60;
    await gm.post('/game-nights/close');
    await gm.post('/undo', { scope: 'ENTRY' });
    await gm.retcon([insert(fight, 'loseSanity', { characters: ['ann'], points: 2 })]);
    await gm.do('loseSanity', { characters: ['ann'], points: 1 });
    const [{ gameNight, ...played }] = await gm.all('/analytics/game-nights');
    expect(played).toEqual({ seconds: 60, entries: 3, fights: 1 });
    expect((await gm.all(`/analytics/characters?gameNight=${gameNight.id}`))[0].sanityLostToHorror).toBe(2);
    const fork = new gm.constructor(gm.url, await gm.post('/forks'));
    expect(await fork.all('/game-nights')).toEqual([gameNight]);
  });
});

describe('the members', () => {
  it('have their share of the play, and the time that fights waited for them within a night', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await player.add('ann');
    await gm.add('bob');
    await gm.post('/game-nights');
    await gm.fight('ann', 'bob');
    const turn = async (annTakes, bobTakes) => {
      seconds += annTakes;
      await player.attack('ann', 'bob');
      seconds += bobTakes;
      await gm.attack('bob', 'ann');
    };
    await turn(10, 1);
    await turn(30, 2);
    await gm.post('/game-nights/close');
    await gm.post('/game-nights');
    await turn(600_000, 9);
    expect((await gm.all('/analytics/members')).map(({ share, waitSeconds }) => [share, waitSeconds])).toEqual([
      [
        { count: 5, of: 9, rate: 5 / 9 },
        { count: 3, mean: 4, median: 2, least: 1, most: 9 },
      ],
      [
        { count: 4, of: 9, rate: 4 / 9 },
        { count: 2, mean: 20, median: 20, least: 10, most: 30 },
      ],
    ]);
  });

  it("show each GM's corrections, to GMs alone", async () => {
    const gm = await service.newCampaign();
    const [deputy, player] = [await gm.join('GM'), await gm.join('PLAYER')];
    await gm.add('ann');
    await gm.add('bob');
    const ruling = await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'A fall' });
    await gm.post('/undo', { scope: 'ENTRY' });
    await deputy.post('/redo');
    const corrections = async (viewer, query = '') =>
      (await viewer.all(`/analytics/members?${query}`))
        .slice(0, 2)
        .map(({ overrides, undos, redos, retcons, reverts }) => [overrides, undos, redos, retcons, reverts]);
    expect(await corrections(gm)).toEqual([
      [1, 1, 0, 0, 0],
      [0, 0, 1, 0, 0],
    ]);
    seconds = 60;
    await deputy.retcon([insert(ruling, 'adjudicate', { character: 'bob', hp: -1, reason: 'He fell too' })]);
    expect(await corrections(gm)).toEqual([
      [1, 1, 0, 0, 0],
      [1, 0, 1, 1, 0],
    ]);
    expect(await corrections(gm, 'character=bob')).toEqual([
      [0, 0, 0, 0, 0],
      [1, 0, 0, 1, 0],
    ]);
    expect(await corrections(gm, 'until=2030-01-01T00:01:00Z')).toEqual([
      [1, 1, 0, 0, 0],
      [1, 0, 1, 0, 0],
    ]);
    expect((await corrections(player)).flat()).toEqual(Array(10).fill(null));
  });
});

describe('the dice', () => {
  it("are held to each roll's own odds, with typed-in dice apart and secret odds apart too", async () => {
    const gm = await service.newCampaign({ ruleset: 'SKILL_DIE' });
    const player = await gm.join('PLAYER');
    const names = ['fortitude', 'agility', 'perception', 'dexterity', 'intelligence', 'sociability', 'knowledge'];
    const skills = Object.fromEntries(names.map((name) => [name, 2]));
    await player.do('createSkillDieCharacter', { id: 'ann', name: 'Ann', skills });
    const roll = (difficulty, more) =>
      gm.do('skillDieTest', { character: 'ann', skill: 'AGILITY', difficulty, openThreshold: true, ...more });
    const first = await roll(4, { face: 'TWO' });
    await roll(6, { face: 'SUCCESS' });
    await roll(6, { face: 'FAILURE', openThreshold: false });
    await roll(5);
    const report = async (viewer) => (await viewer.get('/analytics/dice')).nodes;
    const [typed, rolled] = await report(gm);
    expect([typed.typedIn, typed.successes, rolled.typedIn, rolled.successes.of]).toEqual([
      true,
      { count: 2, of: 3, rate: 2 / 3 },
      false,
      1,
    ]);
    // The odds were 4/6, 2/6 and 2/6, each with a variance of 2/9.
    const near = (value) => expect.closeTo(value, 9);
    expect([typed.expectedSuccesses, typed.deviation]).toEqual([near(4 / 3), near(Math.sqrt(2 / 3))]);
    // A success by the number alone had 3/6, 1/6 and 1/6.
    expect(typed.outcomes.find(({ outcome }) => outcome === 'SUCCESS')).toEqual({
      outcome: 'SUCCESS',
      observed: 1,
      expected: near(5 / 6),
      deviation: near(1 / Math.sqrt(19)),
    });
    expect(rolled.expectedSuccesses).toBe(0.5);
    expect((await report(player))[0].successes).toEqual({ count: 2, of: 2, rate: 1 });
    const withoutOdds = async (viewer) => (await viewer.get('/analytics/dice')).withoutOdds;
    await roll(6, { face: 'FAILURE', secret: true, openThreshold: false });
    expect(await withoutOdds(player)).toEqual({
      successes: { count: 0, of: 1, rate: 0 },
      outcomes: [{ outcome: 'MISERABLE', observed: 1 }],
    });
    expect(await withoutOdds(gm)).toEqual({ successes: { count: 0, of: 0, rate: null }, outcomes: [] });
    await gm.post('/undo', { scope: 'ENTRY' });
    await gm.retcon([amend(first, { difficulty: 6 })]);
    expect((await report(gm))[0]).toMatchObject({ successes: { count: 1 }, expectedSuccesses: near(1) });
    expect((await rowsOf(gm)).filter(({ type }) => type === 'SkillDieTested')[0].outcome).toBe('FAILURE');
    expect((await gm.refused('GET', '/analytics/dice?sinceMinute=1')).detail).toBe('This game keeps no clock.');
  });
});

describe('the flat rows', () => {
  it('are CSV that a spreadsheet opens rightly, under the names of the data dictionary', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann', { name: '=Zoë, "la Brève"\rdu Lac' });
    await gm.add('bob', { name: '@Bob' });
    const { headers, text } = await download(gm);
    const columns = (await service.http.get('/v1/analytics/columns')).body.nodes;
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(headers.get('content-disposition')).toBe(`attachment; filename="annals-${gm.id}-3.csv"`);
    expect(text.split('\r\n')[0]).toBe(`\uFEFF${columns.map(({ name }) => name).join()}`);
    expect(text).toContain(
      `,false,CharacterCreated,${(await rowsOf(gm))[0].rule},ann,"'=Zoë, ""la Brève""\rdu Lac",PC,`,
    );
    expect(text).toContain(",bob,'@Bob,PC,");
    expect(Object.keys((await rowsOf(gm))[0])).toEqual(columns.map(({ name }) => name));
    expect((await rowsOf(gm))[0].characterName).toBe('=Zoë, "la Brève"\rdu Lac');
  });

  it("tell a hit in columns, and can replace members' names", async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER', { name: 'Margit' });
    await player.add('ann', { playerName: 'Margit' });
    await gm.add('bob');
    await gm.fight('ann', 'bob');
    await gm.attack('ann', 'bob');
    await gm.do('declare', { character: 'bob', action: 'PASS' });
    expect((await rowsOf(gm)).find(({ type }) => type === 'HitLanded')).toMatchObject({
      ...{ revision: 7, step: 5, entry: 'e7', eventNumber: 2, fight: 'f', turn: 1, character: 'bob', source: 'ann' },
      ...{ sourceName: 'Ann', guard: 1, hp: 0, text: 'Ann hits Bob for 1 Guard.' },
    });
    expect((await rowsOf(gm))[0].memberName).toBe('Margit');
    expect((await rowsOf(gm, 'pseudonyms=true'))[0].memberName).toBe('Member 2');
    expect((await download(gm, 'pseudonyms=true')).text).not.toContain('Margit');
  });

  it('hold nothing that the viewer may not see, and a bad request is refused before any is sent', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await gm.add('spy', { kind: 'NPC', hidden: true });
    await gm.add('bob', { notes: 'Owes the guild' });
    expect((await rowsOf(player)).map(({ details, member }) => [JSON.parse(details), member])).toEqual([
      [{ type: 'CharacterCreated', rule: (await rowsOf(gm))[0].rule, character: 'bob' }, null],
    ]);
    expect((await player.refused('GET', '/analytics/rows?character=spy')).status).toBe(404);
    expect((await player.refused('GET', '/analytics/rows?format=XLS')).status).toBe(400);
  });

  it('are paged in GraphQL, forwards or backwards, at the revision of the first page', async () => {
    const gm = await service.newCampaign();
    await gm.duel({ maxHp: 99 }, { maxHp: 99 });
    for (let turn = 0; turn < 45; turn++) await gm.trade();
    const all = (await rowsOf(gm)).map(({ entry, eventNumber }) => ({ entry, eventNumber }));
    const page = async (args) =>
      (
        await gm.query(
          `{ campaign { eventRows(${args}) { nodes { entry eventNumber } pageInfo { hasNextPage startCursor endCursor } } } }`,
        )
      ).campaign.eventRows;
    const last = await page('last: 30');
    const paged = [];
    for (let next = await page('first: 67'); ; next = await page(`first: 67, after: "${next.pageInfo.endCursor}"`)) {
      paged.push(...next.nodes);
      await gm.post('/undo', { scope: 'ENTRY' });
      if (!next.pageInfo.hasNextPage) break;
    }
    expect([all.length > 200, paged]).toEqual([true, all]);
    expect(last.nodes).toEqual(all.slice(-30));
    expect((await page(`last: 100, before: "${last.pageInfo.startCursor}"`)).nodes).toEqual(all.slice(-130, -30));
  });
});
