import fc from 'fast-check';

import { parseSheet } from '../../src/games/diceless/sheet-text/parse-sheet.js';
import { hostileTexts } from './hostile.js';
import { faultOf } from './plain.js';
import { fixture, FORM, formWith, ZOE } from './zoe.js';

const sheetWith = (start, line) => parseSheet(formWith(start, line)).sheet;

describe('a sheet', () => {
  test.each(['form', 'chat', 'forum', 'document'])('is read from a %s', (name) => {
    expect(parseSheet(fixture(name)).sheet).toMatchObject(ZOE);
  });

  test('gives every field, and says what it assumed', () => {
    const { sheet, stated, warnings } = parseSheet(FORM);
    expect(stated).toEqual({
      ...ZOE,
      concept: 'Lamplighter with debts',
      playerName: 'moth',
      equipment: 'Halberd, plate',
      wealth: '2',
      belongings: 'A ladder',
      notes: 'Owes the guild.',
    });
    expect(sheet).toEqual({ ...stated, kind: 'PC', age: 'PRIME', attackDamage: 1, waypoints: [] });
    expect(warnings).toEqual([
      'Line 15: Inferred two-handed from "Halberd".',
      'Line 15: Inferred heavy armor from "plate".',
      'No age is given, so it was taken as Prime.',
    ]);
  });

  test('is the same with its lines in any order', () => {
    const lines = FORM.split('\n');
    const orders = fc.shuffledSubarray(lines, { minLength: lines.length });
    const check = (order) => expect(parseSheet(order.join('\n')).sheet).toEqual(parseSheet(FORM).sheet);
    fc.assert(fc.property(orders, check), { seed: 1, numRuns: 200 });
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['double spacing', (text) => text.replaceAll('\n', '\n\n')],
    ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['tabs for colons', (text) => text.replaceAll(': ', '\t')],
    ['labels in capitals', (text) => text.replace(/^[^:\n]+/gm, (label) => label.toUpperCase())],
    ['values under their labels', (text) => text.replaceAll(': ', ':\n')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['terminal colours', (text) => text.replace(/^.+$/gm, '\u001b[32m$&\u001b[0m')],
    ['a bullet on each line', (text) => text.replace(/^(?=.)/gm, '* ')],
  ])('is the same with %s', (_, change) => {
    expect(parseSheet(change(FORM)).sheet).toEqual(parseSheet(FORM).sheet);
  });

  test('that the rules will refuse is read, with a warning', () => {
    expect(parseSheet(formWith('Combat Rating', 'CR: 1')).warnings.slice(-3)).toEqual([
      'Guard is given as 2, but the rules make it 1.',
      'Skill points is given as 2, but the rules make it 3.',
      "The rules will refuse this sheet: Combat Rating 1 allows 1 combat skill, and Zoë O’Hare's sheet lists 2.",
    ]);
  });
});

test.each([
  ['Combat Rating', 'CR: master', { combatRating: 3 }],
  ['Combat Rating', 'CR: 32 (Master)', { combatRating: 3 }],
  ['Combat Rating', 'CR: Novice, 9 points', { combatRating: 1 }],
  ['Magical', 'MP: 14 (passive)', { magicalPotential: 0 }],
  ['Magical', 'MP: 2, passive', { magicalPotential: 0 }],
  ['Magical', 'MP: none', { magicalPotential: 0 }],
  ['Magical', 'MP: 30, active (Extreme Potential)', { magicalPotential: 3 }],
  ['Health', 'HP: 1/5', { maxHp: 5 }],
  ['Sanity', 'Sanity: 0', { sanity: 0 }],
  ['Major', 'Spells: none', { majorSpells: [] }],
  ['Major', 'Spells: -', { majorSpells: [] }],
  ['Major', 'Spells: 1) Ward 2) Chaos 3. Wards', { majorSpells: ['WARDING', 'CHAOS'] }],
  ['Major', 'Spells: Ward - a veil, Chaos - a shriek', { majorSpells: ['WARDING', 'CHAOS'] }],
  ['Major', 'Spells:\nDamage: sparks, and smoke\nIllusion', { majorSpells: ['DAMAGE', 'ILLUSION'] }],
  ['Guard', 'Age: 19', { age: 'TEEN' }],
  ['Guard', 'Age: 25 years', { age: 'PRIME' }],
  ['Guard', 'Age: 300 (young adult)', { age: 'YOUNG_ADULT' }],
  ['Concept', 'Concept: ex-guard, con artist', { concept: 'ex-guard, con artist' }],
  ['Character', 'Name: Sa Con (HP: 9)', { name: 'Sa Con', maxHp: 4, notes: '(HP: 9)\nOwes the guild.' }],
])('in place of %s, %j is read', (start, line, expected) => {
  expect(sheetWith(start, line)).toMatchObject(expected);
});

test.each([
  ['greatsword', ['twoHanded']],
  ['an old rifle and a knife', ['twoHanded', 'ranged']],
  ['dagger, quarterstaff', ['twoHanded', 'blunt']],
  ['longbow, mace, buckler', ['blunt', 'shield']],
  ['greataxe and shield', ['twoHanded']],
  ['bastard sword (two-handed), chain mail', ['twoHanded', 'heavyArmor']],
  ['heavy crossbow, light armor', ['twoHanded', 'ranged']],
  ['pistols, no shield or heavy armor', ['ranged']],
  ['a template for a rainbow', []],
])('%j counts as %j', (gear, expected) => {
  const { weapon, heavyArmor, shield } = sheetWith('Weapons', `Gear: ${gear}`);
  const kit = { ...weapon, heavyArmor, shield };
  expect(Object.keys(kit).filter((trait) => kit[trait])).toEqual(expected);
});

describe('notes', () => {
  test('keep unknown lines and what describes a spell', () => {
    expect(parseSheet(fixture('chat')).sheet.notes).toBe('ok, second try\nheal (warm lamplight, HP: 1 at a time)');
  });

  test.each(['Race: elf', 'Name-dropping is her vice', 'Con 3 merchants a day', 'Age: ageless', 'Type: brawler'])(
    'keep %j',
    (line) => expect(sheetWith('Guard', line)).toMatchObject({ ...ZOE, notes: `${line}\nOwes the guild.` }),
  );

  test('hold no fields, and a warning says so', () => {
    const { sheet, warnings } = parseSheet(`${FORM}HP: 1\n\nName: her cat`);
    expect(sheet).toMatchObject({ ...ZOE, notes: 'Owes the guild.\nHP: 1\n\nName: her cat' });
    expect(warnings).toContain('Line 27: This is within notes, so it was not read as Health Points (HP).');
  });

  test('that begin with a misspelt label get a warning', () => {
    expect(parseSheet(formWith('Utility', 'Utilty skills: Mechanic')).warnings).toContain(
      'Line 21: "Utilty skills" is not a label. The nearest is Utility skills.',
    );
  });
});

describe('a refusal names its cause', () => {
  test.each([
    ['Sanity', 'Sanity:', 'Line 19: Sanity (Sa) is blank. A sheet needs it.'],
    ['Sanity', 'Sanity: ???', 'Line 19: Sanity (Sa) is blank. A sheet needs it.'],
    ['Character', 'Name: -', 'Line 1: Character name is blank. A sheet needs it.'],
    ['Sanity', '', 'No line gives Sanity (Sa). A sheet needs it.'],
    ['Magical', 'MP:', 'Line 17: Magical Potential (MP) is blank. A sheet with major spells needs it.'],
    ['Strength', 'Strenght: 13', 'Line 5: "Strenght" is not a label. The nearest is Strength (STR).'],
    ['Strength', 'STR: 1.5', 'Line 5: Strength (STR) is "1.5". Write one whole number.'],
    ['Strength', 'STR: 13 or 14', 'Line 5: Strength (STR) is "13 or 14". Write one whole number.'],
    ['Guard', 'HP: 5', 'Line 16: Health Points (HP) is "4" here, and "5" on line 13. Keep one.'],
    ['Combat Rating', 'CR: Jorneyman', 'Line 12: Combat Rating (CR) is "Jorneyman". Did you mean Journeyman?'],
    ['Combat Rating', 'CR: 21', `Line 12: Combat Rating (CR) is "21". Points alone can't be converted. Write the tier`],
    ['Combat Rating', 'CR: 3 (Novice)', 'Line 12: Combat Rating (CR) is "3 (Novice)". That is two different tiers.'],
    ['Magical', 'MP: 18, active', `Line 17: Magical Potential (MP) is "18, active". Points alone can't be converted.`],
    [
      'Specialty',
      'SCS:\n- Rage\n- Dirty trik',
      'Line 16: "Dirty trik" is not a combat skill. The nearest combat skill is Dirty trick.',
    ],
    ['Specialty', 'SCS: Larceny', 'Line 14: "Larceny" is not a combat skill, but a utility skill.'],
    [
      'Major',
      'Spells: Healing\nIlusion',
      'Line 19: "Ilusion" is not a major spell. The nearest major spell is Illusion.',
    ],
  ])('in place of %s, %j', (start, line, message) => {
    expect(faultOf(formWith(start, line))?.slice(0, message.length)).toBe(message);
  });

  test('two sheets, though the second stands in the notes of the first', () => {
    expect(faultOf(FORM + fixture('chat'))).toBe('Line 30: A second sheet begins here. Paste one sheet at a time.');
  });

  test('a misspelt skill, though its list stands under the notes', () => {
    expect(faultOf(`${formWith('Utility', '')}Utility: Mecanic`)).toBe(
      'Line 27: "Mecanic" is not a utility skill. The nearest utility skill is Mechanic.',
    );
  });

  test('but a field may be given twice with one value', () => {
    expect(sheetWith('Guard', 'CR: Journeyman')).toMatchObject(ZOE);
  });
});

test('hostile text is read, or refused in a few words', () => {
  const faults = hostileTexts(1024).map(({ text }) => faultOf(text));
  expect(new Set(faults.map((fault) => typeof fault))).toEqual(new Set(['undefined', 'string']));
  expect(faults.filter((fault) => fault?.length > 250)).toEqual([]);
});
