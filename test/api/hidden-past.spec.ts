import { THE_PUBLIC } from '../../src/engine/secrets/sight.js';
import { sheetOf, Table } from '../diceless/table.js';
import { amend, sheet } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const inPublic = (client) => client.with({ 'Annals-View': 'public' });

async function table() {
  const gm = await service.newCampaign();
  return { gm, player: await gm.join('PLAYER') };
}

describe('an NPC that was changed while it was hidden', () => {
  async function theDuke() {
    const { gm, player } = await table();
    const made = await gm.add('npc', {
      kind: 'NPC',
      hidden: true,
      name: 'Traitor Duke',
      combatRating: 3,
      notes: 'Poison',
    });
    await gm.do('editSheet', { character: 'npc', name: 'Stranger', combatRating: 1, notes: 'A pilgrim' });
    await gm.do('revealCharacter', { character: 'npc' });
    return { gm, player, made };
  }

  test('has, in the past, the looks that it was revealed with', async () => {
    const { gm, player, made } = await theDuke();
    await gm.do('editSheet', { character: 'npc', name: 'Old friend' });
    expect(await player.get(`/characters/npc?at=${made.id}`)).toMatchObject({ name: 'Stranger', guard: 1 });
    expect((await player.all('/characters/npc/explain/guard')).map(({ value }) => value)).toEqual([1]);
    expect(await gm.get(`/characters/npc?at=${made.id}`)).toMatchObject({ name: 'Traitor Duke', guard: 3 });
  });

  test('gives a player who comes to own it its sheet of today, and none from before', async () => {
    const { gm, player, made } = await theDuke();
    await gm.do('editSheet', { character: 'npc', owner: player.member });
    expect((await player.get('/characters/npc')).notes).toBe('A pilgrim');
    expect((await player.get(`/characters/npc?at=${made.id}`)).notes).toBeNull();
    expect(await player.get(`/entries/${made.id}`)).toMatchObject({ input: null, text: 'Stranger enters the story.' });
  });

  test('has no wounds of that time to explain, chart or count, even for a player who comes to own it', async () => {
    const { gm, player } = await table();
    await gm.add('spy', { kind: 'NPC', hidden: true, maxHp: 9, sanity: 10 });
    await gm.do('adjudicate', { character: 'spy', hp: -4, temporarySanity: -7, reason: 'Torture' });
    await gm.do('adjudicate', { character: 'spy', hp: 3, temporarySanity: 7, reason: 'Care' });
    const reveal = await gm.do('revealCharacter', { character: 'spy' });
    await gm.do('editSheet', { character: 'spy', owner: player.member });
    const fall = await gm.do('adjudicate', { character: 'spy', hp: -2, reason: 'A fall' });

    const causes = async (viewer, number) =>
      (await viewer.all(`/characters/spy/explain/${number}`)).map(({ entry, value }) => [entry, value]);
    expect(await causes(player, 'hp')).toEqual([
      [reveal.id, 8],
      [fall.id, 6],
    ]);
    expect(await causes(player, 'temporarySanity')).toEqual([[reveal.id, 10]]);
    expect((await causes(gm, 'hp')).map(([, value]) => value)).toEqual([9, 5, 8, 6]);

    const { nodes } = await player.get('/analytics/series?character=spy&numbers=hp&numbers=temporarySanity');
    expect(nodes.map(({ points }) => points.map(({ value }) => value))).toEqual([[8, 6], [10]]);
    const rows = (await player.send('GET', '/analytics/rows?format=CSV').expect(200)).text;
    expect(rows).toContain(fall.id);
    expect(rows).not.toMatch(/Torture|Care|SanityLost/);
  });

  test('keeps nothing from the player who owned it all along', async () => {
    const { gm, player } = await table();
    const made = await gm.add('npc', { kind: 'NPC', hidden: true, name: 'Familiar', owner: player.member });
    await gm.do('editSheet', { character: 'npc', name: 'Cat' });
    await gm.do('revealCharacter', { character: 'npc' });
    expect((await player.get(`/characters/npc?at=${made.id}`)).sheet.name).toBe('Familiar');
    expect((await player.get(`/entries/${made.id}`)).input.name).toBe('Familiar');
  });
});

describe('an amendment that makes an NPC', () => {
  const into = (entry, command) => [{ amend: { entry: entry.id, command } }];
  const npc = sheet('ann', { kind: 'NPC' });

  test("of a player's PC gives it to the amending GM, unless it names an owner", async () => {
    const { gm, player } = await table();
    const [other, made] = [await gm.join('GM'), await player.add('ann')];
    await other.retcon(into(made, { createDicelessCharacter: npc }));
    expect((await gm.get('/characters/ann')).owner).toBe(other.member);
    await gm.retcon(into(made, { createDicelessCharacter: npc }));
    expect((await gm.get('/characters/ann')).owner).toBe(other.member);
    await gm.retcon([amend(made, { kind: 'NPC' })]);
    expect((await gm.get('/characters/ann')).owner).toBe(player.member);
  });

  test("out of any other entry of a player's gives it to the GM too", async () => {
    const { gm, player } = await table();
    await player.add('ann');
    const [rest, edit] = [
      await player.do('rest', { characters: ['ann'], hours: 1 }),
      await player.do('editSheet', { character: 'ann', notes: 'Mine' }),
    ];
    await gm.retcon([...into(rest, { createGoons: { count: 1, sheet: sheet('goon') } }), amend(edit, { kind: 'NPC' })]);
    expect((await gm.all('/characters')).map(({ owner }) => owner)).toEqual([gm.member, gm.member]);
  });
});

test('the public view owns no character whose owner is empty', () => {
  const t = new Table();
  t.do('createDicelessCharacter', sheetOf('npc', { kind: 'NPC', hidden: true, owner: '' }));
  expect(t.character('npc', THE_PUBLIC)).toBeUndefined();
});

describe('a refusal in the public view', () => {
  const refusal = async (client, command, input) => {
    const { status, rule, detail } = await inPublic(client).refused('POST', `/commands/${command}`, input);
    return `${status} ${rule}: ${detail}`;
  };

  test('takes a hidden NPC for one that is not there, and so does a dry run', async () => {
    const { gm } = await table();
    await gm.add('npc', { kind: 'NPC', hidden: true });
    const absent = '404 table.references: There is no character "npc".';
    expect(await refusal(gm, 'declare', { character: 'npc', action: 'PASS' })).toBe(absent);
    expect(await refusal(gm, 'revealCharacter?dryRun=true', { character: 'npc' })).toBe(absent);
    expect((await inPublic(gm).do('revealCharacter', { character: 'npc' })).text).toBe('Npc appears.');
  });

  test('gives a reason that the whole table can see, and no other', async () => {
    const { gm, player } = await table();
    await gm.duel({ combatSkills: ['DISARMING'], sanity: 0 }, { heavyArmor: true });
    const attack = (skill) => refusal(gm, 'declare', { character: 'ann', action: 'ATTACK', target: 'bob', skill });
    const untold = '422 table.public-view: The rules do not allow that. The reason is not for the public view.';
    expect([await attack('DISARMING'), await attack('MEASURED_ADVANCE')]).toEqual([untold, untold]);
    expect(await attack('DIRTY_TRICK')).toBe(
      "422 skill.dirty-trick: Dirty trick doesn't work on Bob, who wears heavy armor.",
    );
    expect(await refusal(gm, 'declare', { character: 'bob', action: 'PASS' })).toBe(
      '422 fight.order: Ann declares first.',
    );
    expect(await refusal(gm, 'rest', { characters: ['ann'], hours: 1 })).toBe(
      "422 clock.rest: Ann can't rest in a fight.",
    );
    expect(await refusal(player, 'declare', { character: 'ann', action: 'PASS' })).toBe(
      '403 table.rights: Ann is not your character.',
    );
  });
});
