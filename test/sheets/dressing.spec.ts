import fc from 'fast-check';
import { parseSheet } from '../../src/games/diceless/sheet-text/parse-sheet.js';
import { COMBAT_SKILLS, SPELLS, UTILITY_SKILLS } from '../../src/games/diceless/sheet-text/vocabulary.js';
import { DRAWINGS, transposed } from './drawings.js';
import { faultOf } from './plain.js';

const SEED = Number(process.env.SHEET_SEED ?? 1);
const RUNS = Number(process.env.SHEET_RUNS ?? 300);

const from = (min, max) => fc.integer({ min, max });
const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];
const LISTS = { combatSkills: COMBAT_SKILLS, majorSpells: SPELLS, utilitySkills: UTILITY_SKILLS };

const sheets = fc.record(
  {
    name: fc.constantFrom('Zoë O’Hare', 'Max', 'Con Ward', 'Ash of the Mill', 'Jean-Luc Sa', 'Ñuño', 'Old Rage'),
    attributes: fc.record(Object.fromEntries(ATTRIBUTES.map((key) => [key, from(3, 20)])), { noNullPrototype: true }),
    combatRating: from(1, 3),
    maxHp: from(1, 12),
    sanity: from(1, 20),
    magicalPotential: from(1, 3),
    ...Object.fromEntries(
      Object.entries(LISTS).map(([key, { values }]) => [key, fc.shuffledSubarray([...values], { maxLength: 3 })]),
    ),
  },
  { noNullPrototype: true },
);

const STRIKES = [
  (a) => `~~${a}~~`,
  (a) => `~${a}~`,
  (a) => `[s]${a}[/s]`,
  (a) => `<del>${a}</del>`,
  (a) => `<em style=text-decoration:line-through>${a}</em>`,
  (a) => `${a}`.replace(/./g, '$&\u0336'),
];
const BOXES = [
  ['[x]', '[ ]'],
  ['☑', '☐'],
  ['✅', '❌'],
  ['👍', '👎'],
  ['<:yes:12>', '<:no:34>'],
  ['\uf0fe', '\uf0a8'],
  ['●', '○'],
];
const LABELS = [
  ...[
    (a) => a,
    (a) => a,
    (a) => a.toUpperCase(),
    (a) => `**${a}**`,
    (a) => `[b]${a}[/b]`,
    (a) => `[glow=red]${a}[/glow]`,
    (a) => `⚔️ ${a}`,
    (a) => `${a} 🎲`,
    (a) => `【${a}】`,
  ],
  (a) => a.replace(/[A-Z]/g, (letter) => String.fromCodePoint(letter.charCodeAt(0) + 0x1d400 - 65)),
];
const MARKS = [': ', ': ', ':', ' = ', ' - ', ' → ', ' :: ', '\t', ' » ', ' ... ', ':\n'];
const TITLES = [
  (a) => `PC: ${a}`,
  (a) => `# ${a}`,
  (a) => `**${a}**`,
  (a) => a,
  (a) => `=== ${a} ===`,
  (a) => `${a} — character sheet`,
];
const CHATS = [
  (a) => `[21:41] moth: ${a}`,
  (a) => `21:41 <moth> ${a}`,
  (a) => `5/1/31, 9:41 PM - Moth: ${a}`,
  (a) => `[21:41, 05/01/2031] Moth: ${a}`,
  (a) => `> ${a}`,
];

/** Writes a sheet in one of the ways that players do. `pick` makes each choice. */
function dressed(sheet, pick) {
  const struck = (text) => pick(STRIKES)(text);
  const corrected = (value) => pick([value, value, value, `${struck(pick([1, 2, 3, 15]))} ${value}`]);
  const score = (value) => {
    const modifier = `${value < 10 ? '' : '+'}${Math.floor((value - 10) / 2)}`;
    return pick([
      corrected(value),
      `${value} (${modifier})`,
      `${modifier} (${value})`,
      `${value} [mod ${modifier}]`,
      ...(isTall ? [`${modifier}\n${value}`, `${modifier}\n(${value})`] : []),
    ]);
  };
  const full = (value) => {
    const left = pick([0, 1, value - 1, value]);
    return pick([
      corrected(value),
      `${left}/${value}`,
      `${left} (max ${value})`,
      `${value} (now ${left})`,
      `${left} current, ${value} max`,
    ]);
  };
  const list = (key, canBeTall) => {
    const names = sheet[key].map((id) => LISTS[key].nameOf(id));
    const other = LISTS[key].nameOf(pick(LISTS[key].values.filter((id) => !sheet[key].includes(id))));
    const [yes, no] = pick(BOXES.slice(0, names.length > 0 ? undefined : -1));
    const at = pick([0, names.length]);
    const items = pick([
      names,
      names.length > 0 ? names.toSpliced(at, 0, struck(other)) : names,
      names.map((name) => `${yes} ${name}`).toSpliced(at, 0, `${no} ${other}`),
      names.map((name) => `${name} ${yes}`).toSpliced(at, 0, `${other} ${no}`),
    ]);
    if (items.length === 0) return 'none';
    return canBeTall && pick([true, false])
      ? items.map((item) => `\n- ${item}`).join('')
      : items.join(pick([', ', ' / ', items === names ? ' – ' : '; ']));
  };

  const drawing = pick([undefined, pick(Object.values(DRAWINGS))]);
  const isTall = !drawing && pick([true, false, false]);
  const label = pick(LABELS);
  const title = pick([undefined, undefined, pick(TITLES)]);
  const rest = pick([
    '',
    '',
    ' (she/her)',
    '—lamplighter',
    ' @moth',
    ' Lv. 3',
    ...(drawing ? [] : [' (edited)', '    Race: Human', ' | Class: Witch']),
  ]);
  const pairs = [
    ...(title ? [] : [['Name', pick([sheet.name, `${struck('Bob')} ${sheet.name}`]) + rest]]),
    ...ATTRIBUTES.map((key) => [key.toUpperCase(), score(sheet.attributes[key])]),
    [
      pick(['CR', 'Combat Rating']),
      corrected(pick([sheet.combatRating, ['Novice', 'Journeyman', 'Master'][sheet.combatRating - 1]])),
    ],
    [pick(['HP', 'Health Points (HP)']), full(sheet.maxHp)],
    ['Sanity', full(sheet.sanity)],
    ['MP', `${corrected(sheet.magicalPotential)}${pick(['', '', ' (not passive)', ' (0 left)'])}`],
    ['Combat skills', list('combatSkills', !drawing)],
    ['Spells', list('majorSpells', !drawing)],
    ['Utility skills', list('utilitySkills', !drawing)],
  ].map(([name, value]) => [label(name), `${value}`]);

  const typed = () => {
    const mark = pick(MARKS);
    const lines = pairs.map((pair) => pair.join(mark));
    if (lines.slice(0, 7).join().includes('\n') || pick([true, false])) return lines.join('\n');
    const start = title ? 0 : 1;
    const stats =
      pick(['', 'Stats: ', 'Attributes - ']) + lines.slice(start, start + 6).join(pick([', ', ' | ', '   ']));
    return lines.toSpliced(start, 6, stats).join('\n');
  };
  const body = drawing ? drawing(pick([pairs, [['Field', 'Value'], ...pairs], transposed(pairs)])) : typed();
  const lines = [...pick([[], ['here is mine!', '']]), ...(title ? [title(sheet.name)] : []), ...body.split('\n')];
  return lines.map(pick([(line) => line, pick(CHATS)])).join(pick(['\n', '\r\n']));
}

const dressings = fc.tuple(sheets, fc.array(fc.nat(), { minLength: 150, maxLength: 150 })).map(([sheet, choices]) => {
  let next = 0;
  return { sheet, text: dressed(sheet, (options) => options[choices[next++ % choices.length] % options.length]) };
});

test('a sheet in any dress is read as that sheet, or refused with a line', () => {
  const refusals = [];
  const check = ({ sheet, text }) => {
    const fault = faultOf(text);
    if (fault === undefined) expect(parseSheet(text).sheet).toMatchObject(sheet);
    else expect(fault).toMatch(/^Line \d+: /);
    if (fault !== undefined) refusals.push(fault);
  };
  fc.assert(fc.property(dressings, check), { seed: SEED, numRuns: RUNS, endOnFailure: true });
  // A reader that refused everything would pass the above.
  expect(refusals.length).toBeLessThan(RUNS / 50);
});
