import { Client } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { openSse, subscribe } from '../support/feeds.js';

/** What must hold of two instances on one store. `start` gives a new instance, with its `url` and `stop`. */
export function sharesOneStore(start) {
  let instances;
  let here: Client;
  let there: Client;

  const startBoth = async () => (instances = await Promise.all([start(), start()]));
  const stopBoth = () => Promise.all(instances.map((instance) => instance.stop()));
  const onBoth = (client) => instances.map(({ url }) => new Client(url, client));
  const tick = (client, minutes = 1) => client.post('/commands/advanceTime', { minutes });
  const upTo = (length, from = 1) => Array.from({ length }, (_, index) => from + index);

  beforeAll(startBoth, 120_000);
  afterAll(stopBoth);
  beforeEach(async () => ([here, there] = onBoth(await Client.create(instances[0].url))));

  test('racing writes all land, once each', async () => {
    const answers = await Promise.all(upTo(40).map((minutes) => tick(minutes % 2 ? here : there, minutes)));
    const told = answers.sort((a, b) => a.revision - b.revision);
    expect(told.map(({ revision }) => revision)).toEqual(upTo(40, 2));
    for (const client of [here, there]) expect(await client.all('/timeline')).toEqual(told.map(({ entry }) => entry));
  });

  test('one write that is sent to both lands once, and both give its answer', async () => {
    for (const round of upTo(5)) {
      const [first, second] = await Promise.all(
        [here, there].map((client) => tick(client.with({ 'Idempotency-Key': `k${round}` }))),
      );
      expect([first.revision, second]).toEqual([round + 1, first]);
    }
    expect(await here.revision()).toBe(6);
  });

  test('a read on one sees what the other has just acknowledged', async () => {
    for (const [writer, reader] of upTo(10).map((round) => (round % 2 ? [here, there] : [there, here])))
      expect((await tick(writer)).revision).toBe(await reader.revision());
  });

  test('a token that is revoked on one is dead on the other, where its feed ends', async () => {
    const [, player] = onBoth(await here.join('PLAYER'));
    const feed = await openSse(player);
    await here.send('DELETE', `/members/${player.member}`);
    expect((await player.send('GET', '')).status).toBe(401);
    expect([(await feed.next()).data.code, await feed.next()]).toEqual(['UNAUTHENTICATED', undefined]);
  });

  test('a wait for changes on one is answered by a write on the other, and a ticket of one opens a feed on the other', async () => {
    const { ticket } = await here.post('/feed-tickets');
    const feed = await openSse({ url: there.url, id: there.id }, `?ticket=${ticket}`);
    const waiting = there.get('/changes?after=1&wait=30');
    await eventually(async () =>
      expect(await (await fetch(`${there.url}/metrics`)).text()).toMatch(/^annals_feeds 2$/m),
    );
    await tick(here);
    expect([(await waiting).revision, (await feed.next()).id]).toEqual([2, '2']);
    feed.close();
  });

  test('of two writes that race on both, one wins a revision or an externalId, and one joinKey makes one seat', async () => {
    const onEach = (send) => Promise.all([here, there].map(send));
    const statuses = async (path, body) =>
      (await onEach((it) => it.send('POST', path, body))).map((it) => it.status).sort();
    expect(await statuses('/commands/advanceTime?expectedRevision=1', { minutes: 1 })).toEqual([200, 409]);
    expect(await statuses('/members', { name: 'Wren', role: 'PLAYER', externalId: 'chat:1' })).toEqual([201, 422]);
    const acceptance = { code: (await here.post('/invites')).code, name: 'Pat', joinKey: 'a key that only Pat has' };
    const [first, second] = await onEach((it) => it.request('POST', '/v1/invites/accept').send(acceptance));
    expect([first.status, second.body]).toEqual([201, first.body]);
  });

  test('a campaign that is deleted on one is gone on the other', async () => {
    await tick(there);
    expect((await here.send('DELETE', '')).ok).toBe(true);
    expect((await there.send('POST', '/commands/advanceTime', { minutes: 1 })).status).toBe(401);
  });

  test("feeds carry everyone's writes, in order", async () => {
    const [events, socket] = [await openSse(here), subscribe(there, 'subscription { feed(after: 1) { revision } }')];
    await Promise.all(upTo(10).map((round) => tick(round % 2 ? here : there)));
    expect((await events.take(10)).map(({ data }) => data.revision)).toEqual(upTo(10, 2));
    expect((await socket.take(10)).map(({ data }) => data.feed.revision)).toEqual(upTo(10, 2));
    events.close();
    await socket.close();
  });

  test('each deadline is recorded once, while both watch it and when both start again', async () => {
    const timeOuts = async () => (await here.all('/timeline')).filter(({ command }) => command === 'timeOut').length;
    await here.duel();
    const feeds = [await openSse(here), await openSse(there)];
    await there.do('setDeadline', { fight: 'f', seconds: 1 });
    for (const feed of feeds) expect((await feed.take(2))[1].data.entry.command).toBe('timeOut');

    const before = await timeOuts();
    await stopBoth();
    await startBoth();
    [here, there] = onBoth(here);
    await eventually(async () => {
      await Promise.all([here.revision(), there.revision()]);
      expect(await timeOuts()).toBeGreaterThan(before);
    });
    await here.do('endFight', { fight: 'f' });
    // Were one deadline recorded twice, two entries would be less than its length apart.
    const times = (await there.all('/timeline'))
      .filter(({ command }) => command === 'timeOut')
      .map(({ time }) => Date.parse(time));
    expect(times.slice(1).filter((time, index) => time - times[index] < 1000)).toEqual([]);
  }, 120_000);
}
