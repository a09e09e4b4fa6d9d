import { parseSheet } from '../../src/games/diceless/sheet-text/parse-sheet.js';
import { ATTRIBUTES, eachLine, faultOf, PLAIN, plainWith, read } from './plain.js';

const zoe = parseSheet(PLAIN).sheet;
const SKILLS = 'Combat skills';

const inPlaceOf = (labels, texts, changes = {}) =>
  test.each(texts)('%j', (text) => expect(read(plainWith(labels, text))).toEqual({ ...zoe, ...changes }));
const warns = (rows) =>
  test.each(rows)('in place of %s, %j gets a warning', (labels, text, warning) => {
    expect(parseSheet(plainWith(labels, text)).warnings).toContainEqual(expect.stringContaining(warning));
  });
const refuses = (rows) =>
  test.each(rows)('in place of %s, %j is refused', (labels, text, message) => {
    expect(faultOf(plainWith(labels, text))).toContain(message);
  });

describe('a number goes on in a line of figures under it', () => {
  inPlaceOf('CHA', ['CHA: -1\n(8)', 'CHA\n-1\n8', 'CHA: 8\n(-1)']);
  inPlaceOf('STR', ['STR\n+1\n13', 'STR\n13\n+1']);
  inPlaceOf('HP', ['HP\n2\n/\n4', 'HP: 2\n/ 4', 'HP: 4\n12/03/2031', 'HP: 4\n\n1']);
  warns([['CHA', 'CHA: -1', 'Line 7: Took -1 for Charisma (CHA), though it looks like a modifier.']]);
  refuses([
    ['HP', 'HP: 2\n4', 'Line 9: Health Points (HP) is "2 4".'],
    [
      ATTRIBUTES,
      '13 12 14 11 10 8\nSTR\tDEX\tCON\tINT\tWIS\tCHA',
      'on line 2 follows no label. Write each number after',
    ],
    [ATTRIBUTES, '13\nSTR\n12\nDEX\n14\nCON\n11\nINT\n10\nWIS\n8\nCHA', '"13" on line 2 follows no label.'],
  ]);
});

describe('a total or a maximum outranks the other numbers', () => {
  inPlaceOf('HP', [
    'Hit Points: 2\nHit Point Maximum: 4',
    'HP: 2\nMaximum Hit Pts: 4',
    'HP: 2 (base 4)',
    'HP: 4 (base 3)',
    'HP: 2 (cap 4)',
  ]);
  inPlaceOf('STR', [
    'STR: 13 (base 11)',
    'STR: 9 (base 13)',
    '| Stat | Base | Bonus | Total |\n| STR | 11 | 2 | 13 |',
    '| Stat | Base | Bonus | Final |\n| STR | 15 | -2 | 13 |',
  ]);
  warns([
    ['STR', 'STR: 13 (base 11)', 'Took 13 for Strength (STR) from "13 (base 11)".'],
    ['Sanity', 'Sanity: 7 (was 9)', 'Took 7 for Sanity (Sa) from "7 (was 9)", and left out the rest.'],
  ]);
});

describe('gear that is denied is not granted', () => {
  test.each([
    'Gear: mace, ~shield~',
    'Gear:\n- mace\n- ~shield~',
    'Gear: mace and shield (dropped)',
    'Gear: mace, shield (lost in the river), plate (sold)',
    'Gear:\n- Mace\n- Heavy armor: no\n- Shield: no',
    ...['N', 'nope', 'none (sold it)', 'lost', 'buckler (lost)', 'yes (lost)'].map(
      (said) => `Weapon: mace\nShield: ${said}`,
    ),
  ])('%j', (gear) => {
    expect(read(`${PLAIN}\n${gear}`)).toMatchObject({ weapon: { blunt: true }, shield: false, heavyArmor: false });
  });
  test.each([
    'Shield: Y',
    '~Shield~ yes',
    'Shield: yes (oak)',
    'Gear: shield (no crest)',
    'Gear: shield (crest: none)',
  ])('but %j is', (gear) => {
    expect(read(`${PLAIN}\n${gear}`).shield).toBe(true);
  });
  inPlaceOf(SKILLS, [
    'SCS:\nLonger reach\tWAHR\nRage\tFALSCH\nCover up\tWAHR',
    'SCS: Longer reach, Cover up, Rage (next level)',
  ]);
  warns([['HP', 'HP: 4\nGear: mace, shield (lost)', 'Line 10: Inferred nothing from "shield (lost)".']]);
});

describe('what a label has in parentheses', () => {
  inPlaceOf('STR', ['STR (bonus included): 13']);
  inPlaceOf('HP', ['Health (current HP): 2\nHealth (max HP): 4']);
  inPlaceOf('Spells', [
    'Spells: Healing\nSpells (not learned yet): Chaos',
    'Spells: Healing | Spells (planned): Chaos',
    'Spells: Healing\nSpells (planned):\n- Chaos',
    'Spells: Healing\nShield (lost): buckler',
  ]);
  warns([['HP', 'HP (after the ambush): 4', 'Line 9: Read the label as if it did not say "after the ambush".']]);
  refuses([
    ['HP', 'Health (current HP): 2', 'That is only what is left.'],
    ['HP', 'HP (currently wounded): 2', 'That is only what is left.'],
    ['STR', 'STR (mod only): 1', 'That is a modifier.'],
  ]);
});

describe('a remark does not overrule Magical Potential', () => {
  inPlaceOf('MP', [
    ...[
      '1 (not passive)',
      '1 (Passive: no)',
      '1 (was passive)',
      '1 (no longer dormant)',
      '0 (1 when rested)',
      '0/1',
      '0 (1 max)',
    ].map((value) => `MP: ${value}`),
  ]);
  test.each([
    ['1 (2 max)', 2],
    ['1/2 spells left', 2],
    ['1/2 (Moderate)', 2],
    ['3 (1 left)', 3],
    ['2 (1 of 2 left)', 2],
    ['2 (not yet active)', 0],
    ['1 left of 3', 3],
    ['2 (not active)', 0],
    ['2 (Passive: yes)', 0],
    ['2, Active: N', 0],
    ['0/3 (passive)', 0],
    ['passive (was active)', 0],
  ])('%j is %i', (value, tier) => expect(read(plainWith('MP', `MP: ${value}`)).magicalPotential).toBe(tier));
  warns([
    ['MP', 'MP: 1 (was passive)', 'Took 1 for Magical Potential (MP) from "1 (was passive)", and left out the rest.'],
    ['MP', 'MP: 0 (2)', 'Took passive for Magical Potential (MP) from "0 (2)", and left out the rest.'],
  ]);
  refuses([['MP', 'MP: 0 (max 3)', 'Line 11: Magical Potential (MP) is "0 (max 3)". That is two different tiers.']]);
});

describe('a name in a list is told from the same word elsewhere', () => {
  inPlaceOf(SKILLS, [
    'SCS: Longer reach, Cover up\nInitiative: +1',
    'SCS:\nLonger reach\nCover up\nInitiative +1',
    'SCS:\nLonger reach: 1\nCover up: 1',
    'SCS: Longer reach – Cover up',
    'SCS: Longer reach - a pole, Cover up',
  ]);
  inPlaceOf('Spells', [
    'Spells: Healing\nDamage: 1',
    'Spells:\n- Healing: mends burns, damage, and cold',
    'Spells:\n- Healing: mends burns and damage',
    'Spells:\n- Healing - Damage',
  ]);
});

describe('a name with a yes or a no needs no label', () => {
  inPlaceOf(`HP|Sanity|${SKILLS}|Spells`, [
    '| HP | Sanity | Longer reach | Rage | Cover up | Healing | Chaos |\n| 4 | 7 | TRUE | FALSE | TRUE | x | |',
  ]);
  test.each([
    ['yes', true],
    ['no', false],
  ])('Heavy armor: %s', (answer, heavyArmor) => {
    expect(read(`${PLAIN}\nWeapon: mace\nHeavy armor: ${answer}`)).toMatchObject({
      heavyArmor,
      weapon: { blunt: true },
    });
  });
});

describe('a mark that may say no is heeded', () => {
  const marked = ([yes, no]) => `SCS:\n${yes} Longer reach\n${no} Rage\n${yes} Cover up`;
  inPlaceOf(SKILLS, [
    ...[
      ['', ':heavy_multiplication_x:'],
      [':large_green_circle:', ':red_circle:'],
      ['<:yes:123>', '<:no:456>'],
      ['\uf0fe\t', '\uf0a8\t'],
      ['▪️', '▫️'],
      ['👍', '👎'],
    ].map(marked),
    'SCS: Longer reach, Cover up 👍',
    'SCS: :crossed_swords: Longer reach :shield: Cover up',
    'SCS:<ul><li>Longer reach</li><li style="text-decoration:line-through">Rage</li><li>Cover up</li></ul>',
  ]);
  warns([
    ...[
      ['+', '-'],
      ['🌞', '🌚'],
      ['', '💤'],
    ].map((marks) => [
      SKILLS,
      marked(marks),
      'Line 12: Took every combat skill listed here, though their marks differ.',
    ]),
    [SKILLS, 'Skills: Longer reach, Rage 💤', 'Line 12: Took every skill listed here'],
    [SKILLS, marked(['', '<:nah:456>']), 'Line 14: Kept "(emoji nah) Rage" as a note.'],
  ]);
  refuses([
    [SKILLS, 'SCS:<li style="text-decoration:line-through">Rage<li>Cover up', 'Line 12: A crossing-out begins here'],
  ]);
});

describe('what follows a name is not part of it', () => {
  inPlaceOf(
    'Name',
    [
      '—lamplighter',
      ' @moth',
      ' <@1234>',
      ' Lv. 3',
      ' Age 34',
      ' she/her',
      ' https://example.org/z.png',
      '. Human. 34 years old.',
    ]
      .map((rest) => `Name: Zoë O’Hare${rest}`)
      .concat('Name: Zoë  O’Hare'),
  );
  inPlaceOf('Name', ['Name: Zoë        Human Fighter', 'Name:\tZoë\t\tHuman'], { name: 'Zoë' });
  inPlaceOf('Name', ['Name: Capt. Zoë'], { name: 'Capt. Zoë' });
  warns(
    [
      'Zoë O’Hare Race Human',
      'Zoë O’Hare lamplighter',
      'Zoë O’Hare 34',
      'Bram. Human',
      'Bram Human Fighter',
      'Zoë O’Hare Half-Elf',
    ].map((name) => ['Name', `Name: ${name}`, `Took "${name}" as the name.`]),
  );
});

describe('a label or a speaker is not the title', () => {
  inPlaceOf('Name', [
    ...['PC: ', 'Char: ', '**Hero:** ', 'Name/Alias: ', 'Referee: Tom\n', '**GM:** Tom\n', 'Old Moth\n  9:14 PM\n'].map(
      (lead) => `${lead}Zoë O’Hare`,
    ),
  ]);
  refuses([
    ['Name', 'Referee: Tom', 'Line 1: The name may be'],
    ['Name', 'Old Moth\n  9:14 PM\nzoë o’hare', 'Line 3: The name may be "zoë o’hare". Write "Name:" before it.'],
  ]);
});

describe('any tag that is closed is markup', () => {
  inPlaceOf(
    'Name',
    ['[highlight]N[/highlight]', '[glow=red,2,300]N[/glow]', 'N[img]https://example.org/z.png[/img]'].map(
      (form) => `Name: ${form.replace('N', 'Zoë O’Hare')}`,
    ),
  );
  inPlaceOf('Name|STR', ['[justify]Name: Zoë O’Hare\nSTR: 13[/justify]']);
  inPlaceOf(SKILLS, [
    '[spoiler=Combat skills]\n[list][*]Longer reach[*]Cover up[/list]\n[/spoiler]',
    '[spoiler="SCS"]Longer reach, Cover up[/spoiler]',
  ]);
});

describe('a paste from', () => {
  test.each([
    ['WhatsApp Web', (label, value) => `[21:14, 12/03/2031] +44 7700 900123: ${label}: ${value}`],
    ['WhatsApp Web in America', (label, value) => `[9:14 PM, 3/12/2031] Moth: ${label} - ${value}`],
    ['a table in Google Docs', (label, value) => `\t${label}\n\t${value}`],
    ['a list in Word', (label, value) => `${label}:\no\t${value}`],
  ])('%s is read', (_, write) => expect(parseSheet(eachLine(write)).sheet).toEqual(zoe));
});
