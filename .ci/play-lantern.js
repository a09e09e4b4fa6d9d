// Plays the example game at the URL that is given, over both APIs.
import assert from 'node:assert/strict';

const [url] = process.argv.slice(2);

async function send(path, token, body) {
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  return { status: response.status, text: await response.text() };
}

async function ask(...request) {
  const { status, text } = await send(...request);
  assert.ok(status < 300, `${request[0]} answered ${status}: ${text}`);
  return JSON.parse(text);
}

const { id, token: gm } = await ask('/v1/campaigns', undefined, { name: 'The cellar', ruleset: 'LANTERN' });
const at = (path) => `/v1/campaigns/${id}/${path}`;
const { token: ann } = await ask(at('members'), gm, { name: 'Ann', role: 'PLAYER' });
const { token: bob } = await ask(at('members'), gm, { name: 'Bob', role: 'PLAYER' });
const coinsSeenBy = async (token) => (await ask(at('characters/ann'), token)).coins;

await ask(at('commands/createLanternCharacter'), ann, { id: 'ann', name: 'Ann', nerve: 5 });
const delve = `mutation { lanternDelve(input: { character: "ann" }) { __typename } }`;
assert.equal((await ask('/graphql', ann, { query: delve })).errors, undefined);
const [{ id: delved }] = (await ask(at('timeline?last=1'), gm)).nodes;
assert.deepEqual([await coinsSeenBy(ann), await coinsSeenBy(bob)], [1, null]);

const omen = { character: 'ann', omen: 'Go left' };
await ask(at('commands/lanternSellOmen'), gm, omen);
assert.match((await send(at('commands/lanternSellOmen'), gm, omen)).text, /An omen costs a coin/);
assert.match((await send(at('replay'), ann)).text, /Go left/);
const told = JSON.stringify(await ask(at('replay'), bob));
assert.ok(told.includes('a whisper') && !told.includes('Go left'), told);

await ask(at('undo'), gm, {});
assert.equal(await coinsSeenBy(ann), 1);

const darker = { insert: { before: delved, command: { lanternSetHouseRules: { dark: 12 } } } };
await ask(at('retcons'), gm, { reason: 'The lamp was out', edits: [darker] });
const coins = '{ campaign { character(id: "ann") { ... on LanternCharacter { coins } } } }';
assert.deepEqual(await ask('/graphql', ann, { query: coins }), { data: { campaign: { character: { coins: 0 } } } });

assert.match((await send(at('export'), gm)).text, /LanternOmenBought/);
