import supertest from 'supertest';
import { sheet } from './sheet.js';

export { sheet };

export const amend = (entry, change) => ({
  amend: { entry: entry.id, command: { [entry.command]: { ...entry.input, ...change } } },
});
export const strike = (entry) => ({ strike: { entry: entry.id } });
export const insert = (before, name, input) => ({ insert: { before: before?.id, command: { [name]: input } } });

/** One member of one campaign, over HTTP. */
export class Client {
  constructor(url, { id, member, token }, headers = {}) {
    Object.assign(this, { url, id, member, token, headers });
  }

  static async create(url, input = {}, adminKey = 'none') {
    const made = await supertest(url)
      .post('/v1/campaigns')
      .auth(adminKey, { type: 'bearer' })
      .send({ name: 'Test', ruleset: 'DICELESS', ...input });
    return new Client(url, succeeded(made));
  }

  with(headers) {
    return new Client(this.url, this, { ...this.headers, ...headers });
  }

  /** The response, whatever its status. */
  send(method, path, body) {
    return this.request(method, `/v1/campaigns/${this.id}${path}`).send(body);
  }

  request(method, path) {
    const request = supertest(this.url)[method.toLowerCase()](path);
    return request.auth(this.token, { type: 'bearer' }).set(this.headers);
  }

  async get(path) {
    return succeeded(await this.send('GET', path));
  }

  async post(path, body = {}) {
    return succeeded(await this.send('POST', path, body));
  }

  /** Every node of a connection. */
  async all(path, first = 100) {
    const nodes = [];
    for (let after = '', more = true; more;) {
      const page = await this.get(`${path}${path.includes('?') ? '&' : '?'}first=${first}${after}`);
      nodes.push(...page.nodes);
      [more, after] = [page.pageInfo.hasNextPage, `&after=${page.pageInfo.endCursor}`];
    }
    return nodes;
  }

  /** The problem that a request is refused with. It must have written nothing. */
  async refused(method, path, body) {
    const before = (await this.send('GET', '')).body.revision;
    const response = await this.send(method, path, body);
    expect([response.type, response.body.status]).toEqual(['application/problem+json', response.status]);
    expect((await this.send('GET', '')).body.revision).toBe(before);
    return response.body;
  }

  /** The whole GraphQL response. */
  async graphql(query, variables) {
    return (await this.request('POST', '/graphql').send({ query, variables })).body;
  }

  /** Its data, when there must be no errors. */
  async query(query, variables) {
    const { data, errors } = await this.graphql(query, variables);
    expect(errors).toBeUndefined();
    return data;
  }

  async revision() {
    return (await this.get('')).revision;
  }

  async join(role, more = {}) {
    const { id: member, token } = await this.post('/members', { name: role.toLowerCase(), role, ...more });
    return new Client(this.url, { id: this.id, member, token });
  }

  /** The same member with one more token. */
  async another(terms) {
    const { id: tokenId, token } = await this.post(`/members/${this.member}/tokens`, terms);
    return Object.assign(new Client(this.url, { ...this, token }), { tokenId });
  }

  async do(command, input) {
    return (await this.post(`/commands/${command}`, input)).entry;
  }

  add(id, more) {
    return this.do('createDicelessCharacter', sheet(id, more));
  }

  fight(red, blue, more = {}) {
    const sides = Object.entries({ red, blue }).map(([name, fighters]) => ({ name, fighters: [fighters].flat() }));
    return this.do('startFight', { id: 'f', sides, ...more });
  }

  /** Ann and Bob, who declare in that order. Gives the entries that created them. */
  async duel(ann, bob) {
    const made = [await this.add('ann', ann), await this.add('bob', bob)];
    await this.fight('ann', 'bob');
    return made;
  }

  attack(character, target, skill) {
    return this.do('declare', { character, action: 'ATTACK', target, skill });
  }

  async trade(first = 'ann', second = 'bob') {
    return [await this.attack(first, second), await this.attack(second, first)];
  }

  retcon(edits, more = {}) {
    return this.post('/retcons', { reason: 'A correction', edits, ...more });
  }

  /** Guard and HP, as "1/3". */
  async standing(id, query = '') {
    const { guard, hp } = await this.get(`/characters/${id}${query}`);
    return `${guard}/${hp}`;
  }
}

function succeeded(response) {
  if (!response.ok)
    throw new Error(`${response.request.method} ${response.request.url}: ${response.status} ${response.text}`);
  return response.body;
}
