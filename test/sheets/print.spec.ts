import fc from 'fast-check';
import { CombatSkillName } from '../../src/games/diceless/combat-skills/names.js';
import { Age } from '../../src/games/diceless/enums.js';
import { parseSheet } from '../../src/games/diceless/sheet-text/parse-sheet.js';
import { printSheet } from '../../src/games/diceless/sheet-text/print-sheet.js';
import { SpellName } from '../../src/games/diceless/spells/names.js';
import { UtilitySkillName } from '../../src/games/diceless/utility-skills/names.js';
import { FORM } from './zoe.js';

const zoe = parseSheet(FORM).sheet;

test("a sheet is printed in the rulebook's form, with its age", () => {
  expect(printSheet(zoe)).toBe(
    FORM.replace('Hunter’s', "Hunter's").replace('\nNoteworthy', '\nAge: Prime\n\nNoteworthy'),
  );
});

test('what the form has no place for is printed only if there is any', () => {
  const ogre = { ...zoe, kind: 'NPC', attackDamage: 3, heavyArmor: false, waypoints: ['The Mill', 'Up, above'] };
  expect(printSheet(ogre)).toContain(
    'Kind: NPC\nAttack damage: 3\nEquipment counts as: two-handed\nWaypoint: The Mill\nWaypoint: "Up, above"\n',
  );
});

test('notes are quoted only if they would be misread', () => {
  expect(printSheet({ ...zoe, notes: 'One\n\n- two (HP: 1)' })).toMatch(/Other notes: One\n\n- two \(HP: 1\)\n$/);
  expect(printSheet({ ...zoe, notes: 'One\nHP: 1' })).toMatch(/Other notes: "One\\nHP: 1"\n$/);
});

const TRAPS = [
  ...[
    '\n',
    '\n',
    '\n\n',
    '\r',
    '\u2028',
    '\t',
    ' ',
    ' ',
    ', ',
    '; ',
    ' | ',
    ':',
    '"',
    '\\',
    '(',
    ')',
    '(a',
    '- ',
    '1. ',
  ],
  ...[
    'HP: 1',
    'Name: X',
    'Age: 3',
    'Age: x',
    'Kind: NPC',
    'Skills: Rage',
    'Spells: x',
    'Notes:',
    'Waypoint: y',
    'STR 9',
  ],
  ...[
    'STR DEX',
    '1 2',
    'none',
    '???',
    '---',
    '```',
    '**',
    '[b]',
    '[*]',
    '&amp;',
    'e\u0301',
    '\ufeff',
    'Stats',
    'a',
    'b',
  ],
  ...[
    '~~',
    '~a~',
    '[s]',
    '[/s]',
    '<tr>',
    '</tr>',
    '[x] ',
    '☐',
    '★',
    ' (edited)',
    '[1:00] a: ',
    'Race: x',
    'Max HP: 9',
    '𝐚',
  ],
  ...['STR,DEX,CON,INT,WIS,CHA', 'Abilities: (id: a)', ':a:', '[a](b)'],
  ...['greatsword', 'shield', 'plate', 'no ', 'Armor: x', FORM],
];

const text = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...TRAPS), maxLength: 5 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }).filter((any) => !any.includes('\0')) },
  { weight: 1, arbitrary: fc.string() },
);
const name = text.filter((any) => /\S/.test(any));
const from = (min, max = 1_000_000) => fc.integer({ min, max });
const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value]));

const sheets = fc.record(
  {
    name,
    ...each(['concept', 'playerName', 'equipment', 'wealth', 'belongings', 'notes'], text),
    kind: fc.constantFrom('PC', 'NPC'),
    attributes: fc.record(each(Object.keys(zoe.attributes), from(-1_000_000))),
    combatRating: from(1, 3),
    maxHp: from(1),
    sanity: from(0),
    magicalPotential: from(0, 3),
    age: fc.constantFrom(...Age.options),
    combatSkills: fc.shuffledSubarray(CombatSkillName.options),
    majorSpells: fc.shuffledSubarray(SpellName.options),
    utilitySkills: fc.shuffledSubarray(UtilitySkillName.options),
    weapon: fc.record(each(Object.keys(zoe.weapon), fc.boolean())),
    ...each(['heavyArmor', 'shield'], fc.boolean()),
    attackDamage: from(0),
    waypoints: fc.array(name, { maxLength: 3 }),
  },
  { noNullPrototype: true },
);

test('parsing any printed sheet gives that sheet', () => {
  const check = (sheet) => expect(parseSheet(printSheet(sheet)).sheet).toEqual(sheet);
  fc.assert(fc.property(sheets, check), { seed: 1, numRuns: 500 });
});
