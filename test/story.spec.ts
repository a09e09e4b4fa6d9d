import supertest from 'supertest';
import { Client, sheet } from './support/client.js';
import { scratchStore, serve } from './support/process.js';

const TABLE = `query ($revision: Int) { campaign { characters(revision: $revision) { nodes { id
  ... on DicelessCharacter { guard hp temporarySanity permanentSanity withering } } } } }`;
const STORY = '{ campaign { revision timeline { nodes { id text events { type rule } } } } }';

test('a GM plays a fight through GraphQL, finds it as it was after a crash, and retcons a declaration', async () => {
  const store = scratchStore();
  const first = await serve(store);
  const created = await supertest(first.url)
    .post('/graphql')
    .send({ query: 'mutation { createCampaign(input: {name: "Harbour", ruleset: DICELESS}) { id member token } }' });
  let gm = new Client(first.url, created.body.data.createCampaign);
  const give = async (command, input) => {
    const type = `${command[0].toUpperCase()}${command.slice(1)}Input`;
    const data = await gm.query(
      `mutation ($input: ${type}!) { ${command}(input: $input) { entry { id text } userErrors { message } } }`,
      { input },
    );
    expect(data[command].userErrors).toEqual([]);
    return data[command].entry;
  };
  const table = async (revision) => (await gm.query(TABLE, { revision })).campaign.characters.nodes;

  await give('createDicelessCharacter', sheet('ann', { dex: 10, combatSkills: ['DIRTY_TRICK'] }));
  await give('createDicelessCharacter', sheet('bob', { sanity: 2, magicalPotential: 2, majorSpells: ['DAMAGE'] }));
  await give('startFight', {
    id: 'pier',
    sides: [
      { name: 'red', fighters: ['ann'] },
      { name: 'blue', fighters: ['bob'] },
    ],
  });
  const opening = await give('declare', { character: 'ann', action: 'ATTACK', target: 'bob' });
  await give('declare', { character: 'bob', action: 'ATTACK', target: 'ann' });
  await give('declare', { character: 'ann', action: 'ATTACK', target: 'bob' });
  const blast = await give('declare', {
    character: 'bob',
    action: 'CAST',
    spell: { name: 'DAMAGE', power: 2, targets: [{ character: 'ann' }] },
  });
  expect(blast.text).toBe(
    'Bob casts Damage at power 2 on Ann, withers by 1 HP and pays 2 Sanity. ' +
      "Bob loses 1 permanent Sanity and begins a week of strain. Bob's spell catches Ann for 1 Guard and 3 HP. " +
      'Ann hits Bob for 1 Guard. Ann falls. The fight is over, and the field is left to blue.',
  );
  await give('rest', { characters: ['bob'], hours: 4 });
  const asPlayed = [
    { id: 'ann', guard: 2, hp: 0, temporarySanity: 10, permanentSanity: 10, withering: 0 },
    { id: 'bob', guard: 2, hp: 2, temporarySanity: 1, permanentSanity: 1, withering: 1 },
  ];
  expect(await table()).toEqual(asPlayed);
  const story = await gm.query(STORY);

  await first.stop('SIGKILL');
  const second = await serve(store);
  gm = new Client(second.url, gm);
  expect(await table()).toEqual(asPlayed);
  expect(await gm.query(STORY)).toEqual(story);

  const { retcon } = await gm.query(
    `mutation ($entry: ID!) { retcon(input: {reason: "The trick was called in chat", edits: [{amend: {entry: $entry,
       command: {declare: {character: "ann", action: ATTACK, target: "bob", skill: DIRTY_TRICK}}}}]}) {
       conflicts { reason } changes { characters { character { name } numbers { number before after } } } userErrors { code } } }`,
    { entry: opening.id },
  );
  expect(retcon).toEqual({
    conflicts: [],
    changes: { characters: [{ character: { name: 'Bob' }, numbers: [{ number: 'hp', before: 2, after: 1 }] }] },
    userErrors: [],
  });
  expect(await table()).toEqual([asPlayed[0], { ...asPlayed[1], hp: 1 }]);
  expect(await table(story.campaign.revision)).toEqual(asPlayed);

  await gm.query('mutation { undo { revision } }');
  expect((await table())[1]).toMatchObject({ temporarySanity: 0, permanentSanity: 1 });
  expect(await second.stop()).toBe(0);
});
