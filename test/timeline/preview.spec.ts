import { isDeepStrictEqual } from 'node:util';
import { amend, insert, strike } from '../support/client.js';
import { randomGames } from '../support/random-games.js';
import { useService } from '../support/service.js';
import { RandomHistory } from './random-history.js';

const service = useService();

describe('after a fight, a death, some loot, a rest and a ward', () => {
  let gm, player, made;
  const preview = (edit, more) => gm.retcon([edit], { dryRun: true, onConflict: 'KEEP_ENDINGS', ...more });

  beforeAll(async () => {
    gm = await service.newCampaign();
    player = await gm.join('PLAYER', { name: 'Pat' });
    const mage = { magicalPotential: 1, majorSpells: ['WARDING'] };
    made = {
      ann: await gm.add('ann', { maxHp: 6, combatSkills: ['DIRTY_TRICK'], belongings: 'A rope', ...mage }),
      bob: await gm.add('bob', { kind: 'NPC' }),
      cy: await gm.add('cy'),
      test: await gm.do('testAttribute', { character: 'ann', attribute: 'STR', threshold: 12 }),
      fight: await gm.fight('ann', 'bob'),
      trick: await gm.attack('ann', 'bob', 'DIRTY_TRICK'),
    };
    await gm.attack('bob', 'ann');
    for (let turn = 2; turn <= 5; turn++) await gm.trade();
    made.death = await gm.do('recordDeath', { character: 'bob' });
    made.loot = await gm.do('editSheet', { character: 'ann', belongings: 'A rope and a key' });
    made.rest = await gm.do('rest', { characters: ['ann', 'cy'], hours: 4 });
    const spell = { name: 'WARDING', power: 1, targets: [{ character: 'cy' }] };
    made.ward = await gm.do('castSpell', { character: 'ann', spell });
  });

  test.each([
    ['a struck death', () => strike(made.death), 'Bob is no longer dead. No conflicts. 1 entry changes.'],
    ['lost belongings', () => strike(made.loot), 'Ann: belongings “A rope and a key” → “A rope”.'],
    ['a moved clock', () => amend(made.rest, { hours: 8 }), 'The clock: 4 hours into day 1 → 8 hours into day 1.'],
    ['an effect that was never cast', () => strike(made.ward), "Ann's ward on Cy is gone."],
    ['a test that now fails', () => amend(made.test, { threshold: 15 }), "Ann's test of STR: success → failure."],
    ['a new owner', () => amend(made.cy, { owner: player.member }), 'Cy is played by Pat, not GM.'],
    ['a house rule', () => insert(made.fight, 'setHouseRules', { openSheets: true }), 'open sheets no → yes.'],
    ['what is trimmed', () => amend(made.ann, { combatSkills: [] }), '1 entry is trimmed, to go without Dirty trick.'],
    [
      'a shorter fight, with its void moves as one',
      () => amend(made.bob, { maxHp: 1 }),
      /^The fight of Ann and Bob ends four turns sooner\..* 8 entries are void: the fight is over by then\./,
    ],
    [
      'a death and a new winner before all else',
      () => amend(made.ann, { maxHp: 1 }),
      /^Bob is no longer dead\. The fight of Ann and Bob is now won by blue, not red, and ends two turns sooner\./,
    ],
    [
      'a kept ending, which makes the fight no longer',
      () => amend(made.bob, { maxHp: 5 }),
      'Bob is no longer dead. Bob: HP 0 → 2, max HP 3 → 5. The ending of the fight of Ann and Bob is kept.',
    ],
  ])('a summary tells of %s', async (_, edit, told) => {
    expect((await preview(edit())).summary).toMatch(told);
  });

  test('a summary tells of the moves that are filled in', async () => {
    const { summary } = await preview(amend(made.bob, { maxHp: 5 }), { onConflict: 'PLAY_ON' });
    expect(summary).toMatch(/ends two turns later\..* 4 moves are filled in for the fight of Ann and Bob\./);
  });

  test('each difference is listed beside the numbers, which list only those whose numbers change', async () => {
    const { changes, totals } = await preview(strike(made.death));
    expect([changes.characters, totals.differences]).toEqual([[], 1]);
    expect(changes.differences).toMatchObject([{ kind: 'LIFE', characters: ['bob'], before: 'dead', after: 'alive' }]);
  });

  test('a rehearsal shows whoever differs in anything, and a fight that is only shorter', async () => {
    const rehearse = async (edit) => {
      const { characters, fights } = await gm.post('/rehearsals', { edits: [edit] });
      return [...fights, ...characters].map(({ id }) => id);
    };
    expect(await rehearse(strike(made.loot))).toEqual(['ann']);
    expect(await rehearse(amend(made.bob, { maxHp: 2 }))).toEqual(['f', 'ann', 'bob']);
  });

  test('the report of a restore tells what changes', async () => {
    const revision = Number(made.death.id.slice(1)) - 1;
    const { summary } = await gm.post('/restore', { revision, reason: 'Again', dryRun: true });
    expect(summary).toMatch(/^Bob is no longer dead\..*The clock: 4 hours into day 1 → dawn of day 1\./);
  });
});

test('a summary stays short however many characters change', async () => {
  const gm = await service.newCampaign();
  const made = [];
  for (let number = 0; number < 20; number++) made.push(await gm.add(`guard-${number}`));
  const edits = made.map((entry, index) => (index % 2 ? strike(entry) : amend(entry, { notes: 'Long. '.repeat(99) })));
  const { summary, totals } = await gm.retcon(edits, { dryRun: true });
  expect(summary).toMatch(/^Guard-1, Guard-3 and 8 others are gone\. Guard-0: notes .* And 6 more differences\./);
  expect([summary.length < 500, totals.differences]).toEqual([true, 20]);
});

/** Where and when something was recorded, and what follows from other fields. */
const BOOKKEEPING = ['origin', 'entry', 'begunBy', 'hiding', 'firstSeen', 'waitingSince', 'recovering'];
const withoutBookkeeping = (value) =>
  value && JSON.parse(JSON.stringify(value, (key, part) => (BOOKKEEPING.includes(key) ? undefined : part)));
const differ = (a, b) => !isDeepStrictEqual(withoutBookkeeping(a), withoutBookkeeping(b));
const outcomesIn = ({ events }) =>
  events.filter(({ type }) => !/Accepted/.test(type)).flatMap(({ outcome }) => outcome ?? []);

/** Who was created first is no part of the story. */
const inAnyOrder = (state) =>
  withoutBookkeeping({ ...state, characters: Object.fromEntries(state.characters.map((one) => [one.id, one])) });

function expectAllTold({ summary, changes, totals }, before, after) {
  const [first] = changes.differences;
  if (!first) expect(inAnyOrder(after.state)).toEqual(inAnyOrder(before.state));
  if (first) expect(summary).toContain(first.subject);
  expect(summary.length).toBeLessThan(1000);
  if (totals.differences > changes.differences.length) return;

  const told = changes.differences.flatMap(({ characters, entry }) => [...characters, entry]);
  const sheetIn = ({ state }, id) => state.characters.find((character) => character.id === id)?.sheet;
  for (const { id } of [...before.state.characters, ...after.state.characters])
    if (differ(sheetIn(before, id), sheetIn(after, id))) expect(told).toContain(id);
  for (const was of before.entries) {
    const is = after.entries.find(({ id }) => id === was.id);
    if (is && differ(outcomesIn(was).sort(), outcomesIn(is).sort())) expect(told).toContain(was.id);
  }
}

test.each(randomGames)('in $ruleset, a report names whatever ends or comes out differently', async (game) => {
  for (let seed = 1; seed <= Number(process.env.PROMISE_SEEDS ?? 1); seed++) {
    const history = await RandomHistory.begin(game, seed);
    await history.play(70);
    for (let round = 0; round < 12; round++) {
      const before = await history.now();
      const { answer } = await history.rewrite();
      if (answer) expectAllTold(answer, before, await history.now());
      await history.play(2);
    }
    await history.end();
  }
});
