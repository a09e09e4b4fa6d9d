import { stringify } from 'csv-stringify/sync';
import { parseSheet } from '../../src/games/diceless/sheet-text/parse-sheet.js';
import { ATTRIBUTES, faultOf, PAIRS, PLAIN, plainWith, read } from './plain.js';
import { DRAWINGS, transposed } from './drawings.js';

const zoe = parseSheet(PLAIN).sheet;
const SIX = PAIRS.slice(1, 7);
const modifier = (score) => `${score < 10 ? '' : '+'}${Math.floor((score - 10) / 2)}`;
const WITH_MODIFIERS = SIX.map(([label, score]) => [label, score, modifier(score)]);

describe.each(Object.entries(DRAWINGS))('a table of %s', (_, draw) => {
  test.each([
    ['down', PAIRS],
    ['down, under headings', [['Field', 'Value'], ...PAIRS]],
    ['down, under "Name" and "Value"', [['Name', 'Value'], ...PAIRS]],
    ['down, with colons', PAIRS.map(([label, value]) => [`${label}:`, value])],
    ['down, in two columns', PAIRS.slice(0, 7).map((pair, index) => [...pair, ...PAIRS[index + 7]])],
    ['across', transposed(PAIRS)],
    ['across, in two blocks', [...transposed(PAIRS.slice(0, 7)), ...transposed(PAIRS.slice(7))]],
  ])('is read %s', (_, rows) => {
    expect(parseSheet(draw(rows)).sheet).toEqual(zoe);
  });

  test.each([
    ['down', SIX],
    ['across', transposed(SIX)],
    ['down, with modifiers', WITH_MODIFIERS],
    [
      'down, with modifiers first',
      [['Stat', 'Mod', 'Score'], ...WITH_MODIFIERS.map(([label, score, mod]) => [label, mod, score])],
    ],
    ['across, with a row of modifiers', transposed(WITH_MODIFIERS)],
    ['across, with named rows', transposed([['Stat', 'Score', 'Mod'], ...WITH_MODIFIERS])],
    [
      'across, with modifiers in the cells',
      transposed(WITH_MODIFIERS.map(([label, score, mod]) => [label, `${score} (${mod})`])),
    ],
  ])('is read among typed lines, %s', (_, rows) => {
    expect(parseSheet(plainWith(ATTRIBUTES, draw(rows))).sheet).toEqual(zoe);
  });

  test('keeps a field that the form does not have as a note', () => {
    const rows = PAIRS.toSpliced(1, 0, ['Race', 'Human']);
    expect([rows, transposed(rows)].map((table) => parseSheet(draw(table)).sheet)).toEqual(
      [rows, rows].map(() => ({ ...zoe, notes: expect.stringMatching(/^Race\W+Human$/) })),
    );
  });

  test('with a column for what is left gives the full value', () => {
    const rows = [
      ['Stat', 'Current', 'Max'],
      ['HP', '1', '4'],
      ['Sanity', '5', '7'],
    ];
    expect(read(plainWith('HP|Sanity', draw(rows).replaceAll(/[,;]/g, '|')))).toEqual(zoe);
  });

  test('of two characters is refused', () => {
    const rows = PAIRS.map(([label, value]) => [label, value, label === 'Name' ? 'Ash' : value.replace('13', '15')]);
    expect(faultOf(draw(transposed(rows)))).toMatch(/^Line \d+: A second sheet begins here/);
    expect(faultOf(draw(rows))).toMatch(/^Line \d+: Strength \(STR\) is .* not clear which of these is the score/);
  });
});

describe.each([',', ';', '\t'])('a spreadsheet saved with %j', (delimiter) => {
  const saved = (rows, options) => {
    const width = Math.max(...rows.map((row) => row.length));
    return stringify(
      rows.map((row) => [...row, ...Array(width - row.length).fill('')]),
      { delimiter, ...options },
    );
  };
  const without = (label) => PAIRS.filter(([other]) => other !== label);
  const skillless = without('Combat skills');

  test.each([
    ['a title and empty rows', [['Character sheet'], [], ...PAIRS.flatMap((pair) => [pair, []])]],
    ['a title, across', [['Export of the party'], [], ...transposed(PAIRS), [], ['Saved on Friday']]],
    [
      'a row of dashes under the labels',
      transposed(PAIRS).toSpliced(
        1,
        0,
        PAIRS.map(() => '-'),
      ),
    ],
    ['an empty row under the labels', transposed(PAIRS).toSpliced(1, 0, [])],
    ['the name as its title', [['Zoë O’Hare'], [], ...without('Name')]],
    ['empty columns', PAIRS.map(([label, value]) => ['', label, '', value, ''])],
    ['numbered rows', PAIRS.map((pair, index) => [index, ...pair])],
    ['a numbered row, across', transposed([['', '0'], ...PAIRS])],
    ['a column of sections', PAIRS.map((pair, index) => [index === 1 ? 'Attributes' : '', ...pair])],
    ['a column of notes', [['Field', 'Value', 'Notes'], ...PAIRS.map((pair) => [...pair, 'checked with the GM'])]],
    ['blank cells', transposed([['Player', ''], ...PAIRS, ['Wealth', '']])],
    ['blank rows of the form', [['Player'], ['Ready!'], ...PAIRS, ['Wealth'], ['Age']]],
    ['decimal points', PAIRS.map(([label, value]) => [label, value.replace(/^\d+$/, '$&.0')])],
    ['typed lines in its first column', PAIRS.map(([label, value]) => [`${label}: ${value}`, '', ''])],
    ['a skill to a cell', [...skillless, ['SCS', 'Longer reach', 'Cover up']]],
    ['a skill to a row', [['SCS', 'Longer reach'], ['', 'Cover up'], ...skillless]],
    [
      'a skill to a row, across',
      [...transposed([...skillless, ['SCS', 'Longer reach']]), [...skillless.map(() => ''), 'Cover up']],
    ],
    [
      'a skill to a column',
      transposed([...skillless, ['Combat skill 1', 'Longer reach'], ['Combat skill 2', 'Cover up']]),
    ],
    ['a skill to a line of a cell', [['SCS', 'Longer reach\nCover up'], ...skillless]],
    [
      'skills beside the numbers',
      skillless.map((pair, index) => [...pair, '', ['SCS', 'Longer reach', 'Cover up'][index] ?? '']),
    ],
    [
      'tick boxes',
      [...skillless, ['Combat skills'], ['Longer reach', 'TRUE'], ['Rage', 'FALSE'], ['Cover up', 'TRUE']],
    ],
    ['crosses', [...skillless, ['Combat skill', 'Taken'], ['Longer reach', 'x'], ['Rage'], ['Cover up', 'x']]],
  ])('is read with %s', (_, rows) => {
    expect([saved(rows), saved(rows, { quoted: true, record_delimiter: 'windows' })].map(read)).toEqual([zoe, zoe]);
  });

  test('is read after a line that names its separator', () => {
    expect(parseSheet(`sep=${delimiter}\n${saved(PAIRS)}`).sheet).toEqual(zoe);
  });

  test('keeps the text of a cell whole, though it looks like a label', () => {
    const rows = [...PAIRS, ['Concept', 'Guard'], ['Gear', 'Shield'], ['Notes', 'Says "hush", often; hums.\nOwes 5.']];
    const expected = { ...zoe, concept: 'Guard', equipment: 'Shield', shield: true, notes: rows.at(-1)[1] };
    expect([rows, transposed(rows)].map((table) => parseSheet(saved(table)).sheet)).toEqual([expected, expected]);
  });

  test('is refused with the line of the file, below a cell of several lines', () => {
    expect(faultOf(saved([['Notes', 'one\ntwo'], ...PAIRS.with(1, ['STR', 'high'])]))).toBe(
      'Line 4: Strength (STR) is "high". Write one whole number.',
    );
  });
});

test.each([
  ['a cell to a line', transposed(SIX).flat().join('\n')],
  ['a cell wrapped over two rows', `${DRAWINGS['drawn boxes'](SIX)}\n│ Utility │ Mechanic, │\n│         │ Larceny   │`],
  ['labelled cells', '| STR: 13 | DEX: 12 | CON: 14 |\n| INT: 11 | WIS: 10 | CHA: 8 |'],
  ['single spaces', 'STR DEX CON INT WIS CHA\n13 (+1) 12 (+1) 14 (+2) 11 (+0) 10 (+0) 8 (-1)'],
  ['tabs that only align', 'STR\t\tDEX\tCON\tINT\tWIS\tCHA\n13\t12\t\t14\t11\t10\t8'],
])('a table is read with %s', (_, table) => {
  expect(parseSheet(plainWith(ATTRIBUTES, table)).sheet).toEqual(zoe);
});

test.each([
  [plainWith(ATTRIBUTES, 'STR DEX CON INT WIS CHA\n13 12 14 11 10'), 'Line 3: This row has 5 values under 6 labels.'],
  [transposed(PAIRS).join('\n'), 'Line 2: This row has 16 values under 14 labels. Give each label one cell.'],
  [PAIRS.with(11, ['SCS', '"Rage']).join('\n'), 'Line 12: A quote opens a cell in this row, and never closes it.'],
  [
    `${PAIRS.join('\n')}${'\na'.repeat(2000)}`,
    'Line 2001: A table of one sheet may have 2000 rows, and this has more.',
  ],
])('a broken table is refused %#', (text, message) => {
  expect(faultOf(text)?.slice(0, message.length)).toBe(message);
});
