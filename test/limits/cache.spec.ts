import { mint, parseToken } from '../../src/campaigns/members/tokens.js';
import { giveCommand } from '../../src/campaigns/play/commands.js';
import { StoreUnavailable } from '../../src/store/event-log.js';
import { call } from '../support/in-process.js';
import { openCampaigns } from '../support/service.js';

const TICK = { name: 'advanceTime', input: { days: 0, hours: 0, minutes: 1 } };

let campaigns;
afterEach(() => campaigns.host.log.close());

async function open(limits = {}) {
  ({ campaigns } = await openCampaigns({ limits }));
  return campaigns.host.log;
}

async function found(entries = 0) {
  const { id, token } = await campaigns.create({ name: 'Test', ruleset: 'DICELESS', ownerName: 'GM' });
  const access = () => campaigns.access({ token: parseToken('annals', token) });
  for (let count = 0; count < entries; count++) await giveCommand(await access(), TICK);
  return { id, access };
}

test('the cache keeps to its budget, and what it let go of comes back whole', async () => {
  await open({ cacheBytes: 200_000 });
  const tables = [];
  for (let count = 0; count < 30; count++) {
    tables.push(await found(20));
    expect(campaigns.cache.usage.bytes).toBeLessThanOrEqual(200_000);
  }
  expect(tables.map(({ id }) => campaigns.cache.has(id))).toMatchObject({ 0: false, 29: true });
  for (const { access } of tables) expect((await access()).aggregate.revision).toBe(21);
});

test('a campaign that is larger than the whole budget is still served', async () => {
  await open({ cacheBytes: 1 });
  const { access } = await found(5);
  expect((await access()).aggregate.history.timeline.length).toBe(5);
});

test('a token that was never issued costs the read of one record, and loads nothing', async () => {
  const log = await open();
  const { id } = await found(10);
  campaigns.cache.drop(id);
  const read = jest.spyOn(log, 'read');
  await expect(campaigns.access({ token: mint('annals', id, 1) })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  await expect(
    call(campaigns, 'none', 'acceptInvite', { code: mint('invite', id, 5).text, name: 'Eve' }),
  ).rejects.toMatchObject({
    code: 'UNAUTHENTICATED',
  });
  expect(read.mock.calls).toEqual([
    [id, 0, 1],
    [id, 4, 1],
  ]);
  expect(campaigns.cache.has(id)).toBe(false);
});

test('500 commands can wait for a campaign, and the next is told to come back', async () => {
  await open();
  const access = await (await found()).access();
  const answers = await Promise.allSettled(Array.from({ length: 501 }, () => giveCommand(access, TICK)));
  expect(answers[499].value.revision).toBe(501);
  expect(answers[500].reason).toMatchObject({ code: 'TOO_MANY_REQUESTS', details: { limit: 'queuedCommands' } });
});

test('when the store fails a write, those in line behind it fail without a wait of their own', async () => {
  const log = await open();
  const access = await (await found()).access();
  const append = jest.spyOn(log, 'append').mockRejectedValue(new StoreUnavailable('no answer'));
  const answers = await Promise.allSettled(Array.from({ length: 10 }, () => giveCommand(access, TICK)));
  expect(answers.map(({ reason }) => reason.message)).toEqual(Array(10).fill('no answer'));
  expect(append).toHaveBeenCalledTimes(2);
  append.mockRestore();
  expect((await giveCommand(access, TICK)).revision).toBe(2);
});

test('an entry with many events and no text weighs little, and long notes weigh their length', async () => {
  await open();
  const { access } = await found();
  const attributes = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
  const { token } = (await access()).caller;
  async function weightOf(name, input) {
    const { campaign } = await access();
    const before = campaign.weight;
    await call(campaigns, token.text, name, input);
    return campaign.weight - before;
  }
  const sheet = { name: 'Ann', attributes, combatRating: 1, maxHp: 3, sanity: 10 };
  const characters = Array.from({ length: 20 }, (_, index) => `c${index}`);
  for (const id of characters) await weightOf('createDicelessCharacter', { ...sheet, id });
  expect(await weightOf('rest', { characters, hours: 1 })).toBeLessThan(600);
  expect(await weightOf('createDicelessCharacter', { ...sheet, notes: 'ж'.repeat(10_000) })).toBeGreaterThan(20_000);
});
