import { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService({ adminKey: 'the key' });
const CLOSED = "default-src 'none';base-uri 'none';form-action 'none';frame-ancestors 'none'";

describe("The console's files", () => {
  it('are served under a policy that allows only themselves', async () => {
    const { headers } = await service.http.get('/').expect(200);
    expect(headers).toMatchObject({
      'content-security-policy': `${CLOSED};script-src 'self';style-src 'self';img-src 'self';connect-src 'self';require-trusted-types-for 'script';trusted-types 'none'`,
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-cache',
      'referrer-policy': 'no-referrer',
    });
  });

  it('are cached for good, and compressed for whoever takes that', async () => {
    const [path] = /\/assets\/[^"]+\.css/.exec((await service.http.get('/')).text);
    const get = (encoding) => service.http.get(path).set('Accept-Encoding', encoding).expect(200);
    const answers = await Promise.all(['br, gzip', 'identity', 'gzip;q=0'].map(get));
    expect(answers.map(({ headers }) => headers['content-encoding'])).toEqual(['gzip', undefined, undefined]);
    expect(answers[0].text).toBe(answers[1].text);
    expect(answers[0].headers['cache-control']).toBe('public, max-age=31536000, immutable');
  });

  it('include the schema that the forms are drawn from, which a browser that has it is not sent again', async () => {
    const { body, headers } = await service.http.get('/assets/schema.json').expect(200);
    expect(body.__schema.types.find(({ name }) => name === 'AbilityEffectInput').isOneOf).toBe(true);
    expect([headers['content-encoding'], headers['ratelimit-limit']]).toEqual(['gzip', undefined]);
    await service.http.get('/assets/schema.json').set('If-None-Match', headers.etag).expect(304);
  });

  it.each(['missing.js', '..%2Findex.html', '..%2F..%2Fmain.js'])('do not include %s', async (name) => {
    expect((await service.http.get(`/assets/${name}`).expect(404)).body.code).toBe('NOT_FOUND');
  });

  it('leave every other answer unable to run or be framed', async () => {
    for (const request of [
      service.http.get('/nowhere'),
      service.http.post('/graphql').send({ query: '{ __typename }' }),
    ]) {
      expect((await request).headers).toMatchObject({
        'content-security-policy': CLOSED,
        'x-content-type-options': 'nosniff',
      });
    }
  });
});

describe('The demo campaign', () => {
  it('takes the admin key, and gives a seat to the GM and each player', async () => {
    await service.http.post('/v1/campaigns/demo').expect(401);
    const { body } = await service.http.post('/v1/campaigns/demo').auth('the key', { type: 'bearer' }).expect(201);
    const seats = await Promise.all(
      [body, ...body.players].map(({ token }) => new Client(service.url, { id: body.id, token }).get('')),
    );
    expect(seats.map(({ me }) => `${me.name}: ${me.role}`)).toEqual([
      'GM: GM',
      "Maren's player: PLAYER",
      "Odo's player: PLAYER",
    ]);
  });
});

describe('Seeking on the timeline', () => {
  it('finds the last entry that the viewer sees at or before a position', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    const hidden = { kind: 'NPC', hidden: true };
    const ids = [
      await gm.add('ann'),
      await gm.add('spy', hidden),
      await gm.add('bob'),
      await gm.add('mole', hidden),
    ].map(({ id }) => id);
    const seek = async (member, query) => {
      const { position, entry } = await member.get(`/timeline/seek?${query}`);
      return [position, entry?.id];
    };
    expect(await seek(gm, 'position=2')).toEqual([2, ids[1]]);
    expect(await seek(gm, 'position=99')).toEqual([4, ids[3]]);
    expect(await seek(gm, 'position=0')).toEqual([0, undefined]);
    expect(await seek(gm, `at=${ids[2]}`)).toEqual([3, ids[2]]);
    expect(await seek(player, 'position=2')).toEqual([1, ids[0]]);
    expect(await seek(player, '')).toEqual([3, ids[2]]);
  });
});
