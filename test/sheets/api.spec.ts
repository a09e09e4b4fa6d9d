import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';
import { useService } from '../support/service.js';
import { PAIRS, PLAIN } from './plain.js';
import { FORM, formWith, ZOE } from './zoe.js';

const service = useService();

const parse = (body, type = 'text/plain') => service.http.post('/v1/sheets/parse').type(type).send(body);
const graphql = async (query, variables) => (await service.http.post('/graphql').send({ query, variables })).body;

describe('parsing, with no token', () => {
  test.each([
    ['utf-8', false, ''],
    ['utf-8', true, ''],
    ['utf-16le', true, ''],
    ['utf-16be', true, '; charset=utf-8'],
    ['utf-16le', false, ''],
    ['utf-16be', false, '; charset=utf-16'],
    ['windows-1252', false, ''],
    ['windows-1252', false, '; charset=ISO-8859-1'],
    ['windows-1252', false, '; charset=utf-8'],
    ['macintosh', false, '; charset="macintosh"'],
  ])('reads %s (byte-order mark: %s) as text/plain%s', async (encoding, addBOM, charset) => {
    const { body } = await parse(iconv.encode(FORM, encoding, { addBOM }), `text/plain${charset}`);
    expect(body.sheet).toMatchObject(ZOE);
  });

  test.each([
    [FORM, 'text/plain; charset=runes', 'The Content-Type names a charset that is not known.'],
    [Buffer.from('fffe410042', 'hex'), 'text/plain', 'The body is not valid UTF-16.'],
    [`${FORM}\0`, 'text/plain', 'text has NUL or ill-formed Unicode in it.'],
    ['', 'text/plain', 'text is required.'],
    [formWith('Health', 'HP: 0'), 'text/plain', 'Line 16: maxHp must not be less than 1.'],
    [formWith('Wisdom', 'WIS: 9999999'), 'text/plain', 'Line 9: attributes.wis is too large.'],
    [formWith('Player', 'Player: "\\u0000"'), 'text/plain', 'Line 3: playerName has NUL'],
  ])('refuses bad input %#', async (text, type, detail) => {
    expect((await parse(text, type)).body).toMatchObject({ status: 400, detail: expect.stringContaining(detail) });
  });

  test.each([
    ['text/csv', ',', 'utf-8'],
    ['application/vnd.ms-excel', ';', 'windows-1252'],
    ['text/tab-separated-values', '\t', 'utf-16le'],
    ['application/x-www-form-urlencoded', ',', 'utf-8'],
    ['application/octet-stream', ';', 'utf-8'],
  ])('reads a spreadsheet that is sent as %s', async (type, delimiter, encoding) => {
    const saved = iconv.encode(stringify(PAIRS, { delimiter }), encoding, { addBOM: true });
    const { body } = await parse(saved, type).serialize((bytes) => bytes);
    expect(body.sheet).toEqual((await parse(PLAIN)).body.sheet);
  });

  test.each([
    ['utf-16be', '漢字'.repeat(250)],
    ['utf-16le', '漢字'.repeat(2500)],
    ['utf-16be', '🎲'.repeat(400)],
    ['utf-16le', '─'.repeat(200)],
  ])('refuses unmarked %s that opens with little Latin, and reads it with a mark (%#)', async (encoding, opening) => {
    const sent = async (addBOM) =>
      (await parse(iconv.encode(`${opening.slice(0, 4500)}\n${FORM}`, encoding, { addBOM }))).body;
    expect(await sent(false)).toMatchObject({
      status: 400,
      detail: expect.stringContaining('UTF-16 with no byte-order mark'),
    });
    expect((await sent(true)).sheet).toMatchObject(ZOE);
  });

  test('takes 128 KiB and no more', async () => {
    const padded = FORM + '\n'.repeat(128 * 1024 - Buffer.byteLength(FORM));
    expect((await parse(padded)).status).toBe(200);
    expect((await parse(`${padded}\n`)).body).toMatchObject({ status: 413, limit: 'sheetBytes' });
    expect((await parse({ text: `${padded}\n` }, 'json')).body).toMatchObject({ status: 413, limit: 'sheetBytes' });
  });

  test('is the same in GraphQL, and both name the line of a refusal', async () => {
    const query = 'query ($text: String!) { parseSheet(text: $text) { sheet { name } stated { age } warnings } }';
    const { warnings } = (await parse(FORM)).body;
    expect((await graphql(query, { text: FORM })).data).toEqual({
      parseSheet: { sheet: { name: ZOE.name }, stated: { age: null }, warnings },
    });
    const text = formWith('Major', 'Spells: Heeling');
    const message = 'Line 18: "Heeling" is not a major spell. The nearest major spell is Healing.';
    expect((await parse(text)).body).toMatchObject({ status: 400, line: 18, detail: message });
    expect((await graphql(query, { text })).errors).toMatchObject([{ message, extensions: { line: 18 } }]);
  });
});

test('a character is created from a paste, printed, and updated from another', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  const { sheet } = (await parse(formWith('Guard', 'Age: Senior'))).body;
  const made = await player.do('createDicelessCharacter', { ...sheet, id: 'zoe' });
  const { text } = await player.get('/characters/zoe/sheet');
  expect((await parse(text)).body.sheet).toEqual(sheet);

  const { stated } = (await parse(formWith('Health', 'HP: 6'))).body;
  await player.do('editSheet', { ...stated, character: 'zoe' });
  expect((await player.get('/characters/zoe')).sheet).toEqual({ ...sheet, owner: player.member, maxHp: 6 });
  expect(await gm.query(`{ campaign { printedSheet(character: "zoe", at: "${made.id}") { text } } }`)).toEqual({
    campaign: { printedSheet: { text } },
  });
});

test('a sheet is printed only for those who may see it', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  await gm.add('ann');
  await gm.add('spy', { kind: 'NPC', hidden: true });
  const statuses = () =>
    Promise.all(['ann', 'spy'].map(async (id) => (await player.send('GET', `/characters/${id}/sheet`)).status));
  expect(await statuses()).toEqual([403, 404]);
  await gm.do('setHouseRules', { openSheets: true });
  expect(await statuses()).toEqual([200, 404]);
});

test('a printed sheet keeps its abilities, and names them only to those who know them', async () => {
  const gm = await service.newCampaign();
  const player = await gm.join('PLAYER');
  const effects = [{ heal: { points: 1 } }];
  await gm.do('defineAbility', { id: 'glow', name: 'Lamp light', effects });
  await gm.do('defineAbility', { id: 'hum', name: 'Hum, (id: glow)\n[s]HP: 1', effects });
  await gm.add('ann', { abilities: ['glow', 'hum'] });
  await gm.do('setHouseRules', { openSheets: true });
  const [known, unknown] = await Promise.all(
    [gm, player].map(async (reader) => (await reader.get('/characters/ann/sheet')).text),
  );
  expect(known).toContain('\nAbilities: Lamp light (id: glow), Hum id glow s HP 1 (id: hum)\n');
  expect(unknown).toContain('\nAbilities: (id: glow), (id: hum)\n');

  const { sheet } = (await parse(known)).body;
  expect((await parse(unknown)).body.sheet).toEqual(sheet);
  await gm.do('createDicelessCharacter', { ...sheet, id: 'twin' });
  expect((await gm.get('/characters/twin')).abilities).toEqual(['glow', 'hum']);
});
