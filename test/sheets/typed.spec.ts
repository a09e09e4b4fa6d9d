import { parseSheet } from '../../src/games/diceless/sheet-text/parse-sheet.js';
import { ATTRIBUTES, eachLine, faultOf, PLAIN, plainWith, read } from './plain.js';

const { sheet: zoe, warnings: usual } = parseSheet(PLAIN);
const SKILLS = 'Combat skills';

const inPlaceOf = (labels, texts) =>
  test.each(texts)('%j', (text) => expect(read(plainWith(labels, text))).toEqual(zoe));
const warningsOn = (text) => parseSheet(text).warnings.filter((warning) => !usual.includes(warning));

describe('of two numbers, a sheet takes the full value', () => {
  inPlaceOf('HP', [
    ...[
      '1 (max 4)',
      '1 (4 max)',
      '1 (maximum: 4)',
      '1 (of 4)',
      '1 (out of 4)',
      '1 (4)',
      '4 (1)',
      '1 [4]',
      '1 / 4 HP',
      '1∕4',
    ].map((value) => `HP: ${value}`),
    ...[
      'HP: 4 (currently 1)',
      'HP: 1 (4 when healed)',
      'HP: 1 (down from 4)',
      'HP: 4 (1 left)',
      'HP: 4 max, 1 current',
      'HP: current 1, max 4',
      'HP: 1 current / 4 max',
    ],
    ...[
      'HP: 1, max 4',
      'HP: 1 max 4',
      'HP: 1/4 left',
      'HP: -1/4',
      'HP: 0 of 4',
      'HP: 1 (wounded, normally 4)',
      'HP: 4 (max)',
    ],
    ...[
      'HP (current/max): 1/4',
      'HP (max/current): 4/1',
      'HP (max 4): 1',
      'HP: 4/1 (max/current)',
      'HP: 1 (max HP 4)',
      'HP: 1 (1/4)',
    ],
    ...['Current HP: 1\nMax HP: 4', 'HP: 1\nMax HP: 4', 'Max. HP: 4 | Current HP: 1', 'HP (current): 1\nHP (max): 4'],
    ...[
      'HP: 1   Max: 4',
      'HP: 1\nMax: 4',
      'HP:\n- Current: 1\n- Maximum: 4',
      'HP: 4\nTemp HP: 5',
      'Current HP: 1/4',
      'HP max 4',
    ],
    ...[
      'HP: 4 ❤️❤️❤️❤️',
      'HP: ♥♡♡♡ (1/4)',
      'HP: 4 - never been hit',
      'HP: 4 (+1 from a charm)',
      'HP: 1 (max. 4)',
      'HP: 1 - max 4',
    ],
  ]);
  inPlaceOf('Sanity', [
    ...['Sanity: 5 (permanent 7)', 'Sanity: 7 (temp 5)', 'Sanity: 5 temporary, 7 permanent', 'Sanity: 7 perm / 5 temp'],
    ...['Permanent Sanity: 7\nTemporary Sanity: 5', 'Sanity (permanent/temporary): 7/5', 'Sanity: 5 now, 7 normally'],
  ]);
  inPlaceOf('MP', ['MP: 1 (0 left today)', 'MP: 1, Active: yes']);
});

describe('of a score and a modifier, it takes the score', () => {
  inPlaceOf('STR', [
    ...['STR: +1 (13)', 'STR: 13 (+1)', 'STR: 13 +1', 'STR: 13/+1', 'STR: +1 / 13', 'STR: 1 (13)', 'STR +1 [13]'],
    ...[
      'STR: 13 (mod +1)',
      'STR: 13, modifier 1',
      'STR (13): +1',
      'STR (+1): 13',
      'STR: 13\nSTR mod: +1',
      'STR: 13 → +1',
    ],
    ...['STR score: 13', 'STR (1-20): 13', 'STR: 13 (15 with her belt)', 'STR: 13 <- her best but one'],
  ]);
  inPlaceOf('CHA', ['CHA: -1 (8)', 'CHA -1 (8)', 'CHA: −1 (8)', 'CHA: 8 (–1)', 'CHA → -1 (8)', 'CHA - 8']);
  inPlaceOf('WIS', ['WIS: 0 (10)', 'WIS: 10 (0)', 'WIS: +0 (10)', 'WIS: 10 (±0)']);
});

describe('what is crossed out is left out', () => {
  const stroked = (text) => text.replace(/./g, '$&\u0336');
  const STRIKES = [
    '~~$~~',
    '~$~',
    '[s]$[/s]',
    '[STRIKE]$[/STRIKE]',
    '<del>$</del>',
    '<s>$</s>',
    '**~~$~~**',
    '~~**$**~~',
  ];
  describe.each([...STRIKES, '<span style="text-decoration: line-through">$</span>', '<!-- $ -->', stroked])(
    '%s',
    (form) => {
      const struck = (text) => (typeof form === 'string' ? form.replace('$', text) : form(text));
      test('from a number, a name, a list, or the sheet', () => {
        const texts = [
          plainWith('Sanity', `Sanity: ${struck('10')} 7`),
          plainWith('Sanity', `Sanity: ${struck('10')} → 7`),
          plainWith('CR', `CR: ${struck('Novice')} Journeyman`),
          plainWith('Name', `Name: Zoë ${struck('Smith')} O’Hare`),
          plainWith(SKILLS, `SCS: Longer reach, ${struck('Rage,')} Cover up, ${struck('Vigilance')}`),
          plainWith(SKILLS, `SCS:\n- ${struck('Rage')}\n- Longer reach\n- Cover up`),
          plainWith('HP', `${struck('HP: 3')}\nHP: 4`),
        ];
        expect(texts.map(read)).toEqual(texts.map(() => zoe));
      });
    },
  );
  inPlaceOf(SKILLS, ['SCS:\n[s]Rage\nVigilance[/s]\nLonger reach\nCover up', 'SCS: ~~Rage,~~Longer reach, Cover up']);
  inPlaceOf('Spells', ['Spells: Healing\n~~Spells: Chaos\nHP: 9~~']);

  test('from gear too, and a warning says so', () => {
    const text = `${PLAIN}\nGear: ~~shield~~, rapier`;
    expect(read(text)).toEqual({ ...zoe, equipment: 'rapier' });
    expect(warningsOn(text)).toEqual(['Line 15: Left out "shield", which is crossed out.']);
  });
});

describe('what is not ticked is left out', () => {
  inPlaceOf(
    SKILLS,
    ['Has', 'Learned?', 'Y/N'].map(
      (column) => `Combat skills:\n| Skill | ${column} |\n|-|-|\n| Longer reach | x |\n| Rage | |\n| Cover up | x |`,
    ),
  );
  const BOXES = [
    '[x] [ ]',
    '[X] []',
    '[✓] [x]',
    '(x) ( )',
    '☑ ☐',
    '☒ ☐',
    '✅ ❌',
    '✔️ ✘',
    '✅ ⬜',
    '● ○',
    '■ □',
    '◆ ◇',
    '🟩 🟥',
    '✗ ☐',
  ];
  test.each(BOXES)('%s, before or after, in a line or down the page', (boxes) => {
    const [yes, no] = [boxes.slice(0, boxes.indexOf(' ')), boxes.slice(boxes.indexOf(' ') + 1)];
    const texts = [
      `SCS:\n- ${yes} Longer reach\n- ${no} Rage\n- ${yes} Cover up`,
      `SCS\n${no} Rage\n${yes} Longer reach\n${yes} Cover up`,
      `SCS: ${no} Rage ${yes} Longer reach ${yes} Cover up`,
      `SCS: Longer reach ${yes}, Rage ${no}, Cover up ${yes}`,
      `SCS:\nLonger reach ${yes}\nRage ${no}\nCover up ${yes}`,
    ];
    expect(texts.map((text) => read(plainWith(SKILLS, text)))).toEqual(texts.map(() => zoe));
  });
  inPlaceOf(SKILLS, [
    'SCS: Longer reach, Rage (dropped), Cover up',
    'SCS:\nLonger reach\tTRUE\nRage\tFALSE\nCover up\tTRUE',
    'SCS → ○ Rage ● Longer reach ● Cover up',
    'SCS:\nLonger reach: yes\nRage: no\nCover up: yes',
    'SCS:\n- Longer reach ✓\n- Rage\n- Cover up ✓',
    'SCS:\n- [x] Longer reach\n- [ ] Rage - hits hard, and often\n- [x] Cover up',
    'SCS:\n○ Longer reach\n○ Cover up',
    'SCS: :white_check_mark: Longer reach :x: Rage :white_check_mark: Cover up',
    'SCS: <input type="checkbox" checked> Longer reach <input type="checkbox"> Rage <input checked> Cover up',
  ]);
  inPlaceOf('CR', ['CR: ★★☆ (2)', 'CR: [ ] Novice [x] Journeyman [ ] Master', 'CR:\n- [ ] Novice\n- [x] Journeyman']);
  inPlaceOf('MP', ['MP: 1 ☑ active ☐ passive']);

  test('from gear too', () => {
    expect(read(`${PLAIN}\nGear:\n- [x] Mace\n- [ ] Plate\n- [x] Shield`)).toMatchObject({
      equipment: 'Mace, Shield',
      heavyArmor: false,
      shield: true,
    });
    expect(['[x]', '[ ]'].map((box) => read(`${PLAIN}\nShield: ${box}`).shield)).toEqual([true, false]);
  });
});

describe('what else is on a line is kept as a note', () => {
  test.each([
    ['Name', 'Name: Zoë O’Hare    Race: Human', 'Race: Human'],
    ['Name', 'Name: Zoë O’Hare Race: Human', 'Race: Human'],
    ['Name', 'Name: Zoë O’Hare, Star sign: Crab', 'Star sign: Crab'],
    ['Name', 'Name: Zoë O’Hare | Home town: Ash | Class: Thief', 'Home town: Ash | Class: Thief'],
    ['Name', 'Race: Human    Name: Zoë O’Hare', 'Race: Human'],
    ['Name', 'Name: Zoë O’Hare (she/her)', '(she/her)'],
    ['Name', 'Name: Zoë O’Hare Home town: Ash', 'Home town: Ash'],
    ['Name', 'Name: Zoë O’Hare, Human', 'Human'],
    ['Name', 'Name: Zoë O’Hare [WIP]', '[WIP]'],
    ['Name', 'Name: Zoë O’Hare, a lamplighter', 'a lamplighter'],
    ['Name', 'Name: Zoë O’Hare — Lamplighter', 'Lamplighter'],
    ['Name', 'Name: Zoë O’Hare // may change', 'may change'],
    ['Name', 'Name: Zoë O’Hare      Human', 'Human'],
    ['Name', 'Name: [Zoë O’Hare](https://example.org/zoe)', '(https://example.org/zoe)'],
    ['Name', 'Name: Zoë O’Hare (edited)', ''],
    ['Name', 'Name: “Zoë O’Hare” 🔮', ''],
    ['Name', 'Name: Zoë O’Hare.', ''],
    ['Name|STR', 'Name: Zoë O’Hare STR: 13', ''],
    ['HP', 'HP: 4  Grit: 2', 'Grit: 2'],
    ['HP|Sanity', 'HP 4, AC 12, Sanity 7', 'AC 12'],
    ['Spells', 'Spells: Healing    Familiar: a moth', 'Familiar: a moth'],
    ['Spells', 'Class: Witch | Spells: Healing', 'Class: Witch'],
    ['Spells', 'Spells: Healing (edited)', ''],
    ['HP', 'HP: 4\nHer dog: STR 3, DEX 15, HP 1', 'Her dog: STR 3, DEX 15, HP 1'],
    ['HP', 'HP: 4\nMentor: Age: 70', 'Mentor: Age: 70'],
  ])('in place of %s, %j', (labels, text, notes) => {
    expect(parseSheet(plainWith(labels, text)).sheet).toEqual({ ...zoe, notes });
  });

  test.each([
    'Jean-Luc d’Arc',
    'Sam Smith Jr.',
    'Sam Smith, Jr.',
    'Robert "Bob" Ash',
    'Al (Red) Ash',
    'Aldric, Duke of Ash',
    'Max',
    'R2',
    '李小龍',
  ])('but %j is a whole name', (name) => expect(read(plainWith('Name', `Name: ${name}`)).name).toBe(name));
});

describe('ornament changes nothing', () => {
  const styled = (text, capital, small) =>
    text.replace(/[a-z]/gi, (letter) =>
      String.fromCodePoint(letter.charCodeAt(0) + (letter < 'a' ? capital - 65 : small - 97)),
    );
  const smallCapitals = (text) =>
    text.replace(/[a-z]/gi, (letter) => 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ'[parseInt(letter, 36) - 10]);

  test.each([
    ...[
      '🧙‍♀️ L: V',
      '⚔️L: V',
      'L 🎲: V',
      '★ L ★ V',
      '╰┈➤ L: V',
      '【L】V',
      '「L」: V',
      '[L] V',
      '[L: V]',
      '<L> V',
      '~L~ V',
    ],
    ...[
      ':game_die: L: V',
      '<:die:1234567> L: V',
      '1️⃣ L: V',
      '- [x] L: V',
      '☐ L: V',
      '-# L: V',
      '>>> L: V',
      'L: ||V||',
      'L: V ✨',
    ],
    ...[
      'L → V',
      'L_____V',
      '**L**V',
      'L ⇒ V',
      'L --> V',
      'L :: V',
      'L » V',
      'L >> V',
      'L ~ V',
      'L • V',
      'L … V',
      'L . . . . V',
      'L ─── V',
      'L—V',
      'L // V',
    ],
    ...[
      'L:- V',
      'L ; V',
      'L：V',
      'L ┃ V',
      '**L** V',
      '**L:**V',
      '__**L**__ — V',
      '`L` : V',
      '<p><b>L:</b> V</p>',
      'L: [V]',
      '"L: V"',
    ],
    ...[
      '[21:41] moth: L: V',
      '[9:41 PM]moth: L: V',
      '21:41 <@moth> L: V',
      '<moth> L: V',
      'moth> L: V',
      '21:41 moth L: V',
      '21:41\tmoth\tL: V',
      '[21.41] [Party] moth: L: V',
      'L ● V',
      'moth: L: V',
      '[21:41] L: V',
    ],
    ...[
      '[2031-01-05 21:41:03] Old Moth: L: V',
      '05/01/2031, 21:41 - Moth: L: V',
      '[1/5/31, 9:41:03\u202fPM] Moth: L: V',
    ],
    ...[
      'moth (21:41): L: V',
      '(21:41:03) moth: L: V',
      '**[21:41] moth:** L: V',
      '[21:41] moth#1234: **L:** V (edited)',
    ],
    ...[
      'moth — Today at 9:41 PM\nL: V',
      'Moth, [05.01.2031 21:41]\nL: V',
      'moth  9:41 PM\nL: V',
      'Jan 5 21:41:03 <moth> L: V',
    ],
  ])('%j', (form) => {
    expect(parseSheet(eachLine((label, value) => form.replace(/L(.*)V/s, `${label}$1${value}`))).sheet).toEqual(zoe);
  });

  test.each([
    ['bold letters', (label) => styled(label, 0x1d400, 0x1d41a)],
    ['wide letters', (label) => styled(label, 0xff21, 0xff41)],
    ['circled letters', (label) => styled(label, 0x24b6, 0x24d0)],
    ['black squares', (label) => styled(label, 0x1f170, 0x1f170)],
    ['small capitals', smallCapitals],
    ['underlines', (label) => label.replace(/./g, '$&\u0332')],
    ['spaced letters', (label) => [...label.replace(' ', '')].join(' ')],
    ['underscores', (label) => label.toLowerCase().replace(' ', '_')],
  ])('labels in %s', (_, style) => {
    expect(parseSheet(eachLine((label, value) => `${style(label)}: ${value}`)).sheet).toEqual(zoe);
  });

  inPlaceOf(ATTRIBUTES, [
    '💪 STR 13 🏃 DEX 12 🛡️ CON 14 🧠 INT 11 🦉 WIS 10 🎭 CHA 8',
    '[STR: 13] [DEX: 12] [CON: 14] [INT: 11] [WIS: 10] [CHA: 8]',
    'STR→13 DEX→12 CON→14 INT→11 WIS→10 CHA→8',
    'STR(13) DEX(12) CON(14) INT(11) WIS(10) CHA(8)',
    '[STR] 13 [DEX] 12 [CON] 14 [INT] 11 [WIS] 10 [CHA] 8',
  ]);
  inPlaceOf('STR', ['STR: 𝟏𝟑', 'STR: 1️⃣3️⃣', 'S.T.R.: 13', 'STR (13)', 'STR,13']);
  inPlaceOf(SKILLS, [
    'SCS: 🗡️ Longer reach 🛡️ Cover up',
    'Skill 1: Longer reach\nSkill 2: Cover up',
    'SCS: [Longer reach] [Cover up]',
  ]);

  test('but notes keep their symbols and their times', () => {
    const notes = '★ Half… is ½ ™\n21:41 met Ash: owes 5';
    expect(parseSheet(`${PLAIN}\nNotes: ${notes}`).sheet.notes).toBe(notes);
  });
});

describe('a lead-in is passed over', () => {
  const SIX = 'STR 13, DEX 12, CON 14, INT 11, WIS 10, CHA 8';
  inPlaceOf(ATTRIBUTES, [
    ...[
      'Stats: ',
      'Attributes - ',
      '📊 **Ability scores** ',
      'Abilities: ',
      'Abilities\n',
      'my rolls are ',
      'Zoë’s numbers: ',
    ].map((lead) => lead + SIX),
    `Stats (${SIX})`,
    'My stats are STR 13, DEX 12, CON 14, INT 11, WIS 10 and CHA 8.',
    'STR 13 & DEX 12, CON 14, INT 11, WIS 10, and CHA 8',
    '**Str**ength: 13\n**DEX**TERITY: 12\nCON 14, INT 11, WIS 10, CHA 8',
    'Stats: 13 STR, 12 DEX, 14 CON, 11 INT, 10 WIS, 8 CHA',
    'STR/DEX/CON/INT/WIS/CHA: 13/12/14/11/10/8',
    'Stats (Str, Dex, Con, Int, Wis, Cha): 13, 12, 14, 11, 10, 8',
  ]);
  inPlaceOf('CR|HP', ['Combat: CR 2, HP 4', 'Combat — CR: Journeyman; HP: 4', 'CR/HP: 2/4']);
  inPlaceOf('MP|Spells', ['Magic: MP 1, Spells: Healing']);
  inPlaceOf('Name', ['Here is my sheet: Name: Zoë O’Hare']);
});

describe('a title is the name, if no label gives one', () => {
  inPlaceOf(
    'Name',
    [
      ...[
        '# N',
        '**N**',
        'N',
        'N\n=====',
        '=== N ===',
        '✨ N ✨',
        '[size=150][b]N[/b][/size]',
        '<h1>N</h1>',
        '【N】',
        '╔══ N ══╗',
      ],
      ...[
        '# N, lamplighter',
        '# N (she/her)',
        '# N: Lamplighter',
        '# N #',
        'N — Character Sheet',
        'N’s character sheet',
        'Character sheet: N',
        'Name N',
      ],
      ...['# Character sheet\n## N', 'hi all, here she is!\n\n**N**', '# N\n*Lamplighter with debts*\n## Basic info'],
    ].map((form) => form.replace(/N\b/, 'Zoë O’Hare')),
  );

  test('and a warning says so', () => {
    expect(warningsOn(plainWith('Name', '# Zoë O’Hare'))).toEqual(['Line 1: Took the title "Zoë O’Hare" as the name.']);
  });
});

test.each([
  [
    'HP',
    'HP: 1 (max 4)',
    'Line 9: Took 4 for Health Points (HP). A sheet holds the full value, and not what is left of it.',
  ],
  [
    'STR',
    'STR: 13 (15 with her belt)',
    'Line 2: Took 13 for Strength (STR) from "13 (15 with her belt)", and left out the rest.',
  ],
  ['STR', 'STR: 13 (+4)', 'Line 2: Took 13 for Strength (STR) from "13 (+4)".'],
  ['CR', 'CR: 2 (Master soon)', 'Line 8: Took 2 for Combat Rating (CR) from "2 (Master soon)", and left out the rest.'],
  ['Spells', 'Spells: Healing (or Chaos)', 'Line 13: Kept "Healing (or Chaos)" as a note.'],
  ['Spells', 'Spells: ☑ Healing ☐ Chaos', 'Line 13: Left out "Chaos", which is not ticked.'],
  [
    'Name',
    'Name: Zoë, Thief',
    'Line 1: Took "Zoë, Thief" as the name. To have it exactly as you write it, put it in "quotes".',
  ],
  [
    'STR|DEX',
    '[21:41] moth: STR: 13\n[21:42] ash: DEX: 12',
    'Line 3: Read what "ash" says as part of the sheet that "moth" began.',
  ],
])('in place of %s, %j gets a warning', (labels, text, warning) => {
  expect(warningsOn(plainWith(labels, text))).toContain(warning);
});

test.each([
  ['HP', 'HP: 4/1', 'Line 9: Health Points (HP) is "4/1". Write one whole number. It is not clear which'],
  ['HP', 'HP: 3 → 4', 'Line 9: Health Points (HP) is "3 → 4". Write one whole number. It is not clear which'],
  ['HP', 'HP: 3+1', 'Line 9: Health Points (HP) is "3+1". Write one whole number.'],
  ['HP', 'HP: 5 (max 4)', `Line 9: Health Points (HP) is "5 (max 4)". Write one whole number. What is left can't`],
  ['HP', 'HP: 1 (max is 4 when rested)', 'Line 9: Health Points (HP) is "1 (max is 4 when rested)". Write one'],
  ['HP', 'Current HP: 1', 'Line 9: Health Points (HP) is "Current 1". That is only what is left.'],
  ['HP', 'HP: ~~ 3 ~~ 4', 'Line 9: Health Points (HP) is "~~ 3 ~~ 4". Write one whole number.'],
  ['HP', 'HP: ~~4~~', 'Line 9: Health Points (HP) is blank.'],
  [
    'HP',
    'she has 4 whole hit points',
    'Line 9: "she has 4 whole hit points" looks like Health Points (HP), but was not',
  ],
  ['HP', 'her dog has HP 1', 'Line 9: "her dog has HP 1" looks like Health Points (HP), but was not read as it.'],
  ['STR', 'STR: +1', 'Line 2: Strength (STR) is "+1". That is a modifier. Write the score.'],
  ['STR', 'STR: 13 (15)', 'Line 2: Strength (STR) is "13 (15)". Write one whole number. It is not clear which'],
  ['STR', 'STR: 5/20', 'Line 2: Strength (STR) is "5/20". Write one whole number.'],
  ['STR', 'SRT: 13', 'Line 2: "SRT: 13" looks like Strength (STR)'],
  ['MP', 'MP: 1 (max 3)', 'Line 11: Magical Potential (MP) is "1 (max 3)". That is two different tiers.'],
  ['MP', 'MP: 1 active/passive', 'Line 11: Magical Potential (MP) is "1 active/passive". Write active or passive'],
  [ATTRIBUTES, 'Stats: 13/12/14/11/10/8', 'Line 2: "Stats: 13/12/14/11/10/8" does not say which attribute is which.'],
  [SKILLS, 'SCS: Cover up, ~~ Rage ~~', 'Line 12: "~~ Rage ~~" may be crossed out.'],
  [SKILLS, 'SCS: Rage → Cover up', 'Line 12: "Rage → Cover up" may put one name in place of another.'],
  [SKILLS, 'SCS: Cover up, -Rage-', 'Line 12: "-Rage-" may be crossed out.'],
  [SKILLS, 'SCS: Cover up, [s]Rage', 'Line 12: A crossing-out begins here, and never ends.'],
  [SKILLS, 'SCS: Cover up ✓, Rage', 'Line 12: "Rage" has no tick, and others beside it have.'],
  ['Name', '# Friday Game\n# Zoë O’Hare', 'Line 1: The name may be "Friday Game", or "Zoë O’Hare" on line 2.'],
  ['Name', 'here is mine!', 'No line gives Character name.'],
])('in place of %s, %j is refused', (labels, text, message) => {
  expect(faultOf(plainWith(labels, text))?.slice(0, message.length)).toBe(message);
});

describe('"Abilities"', () => {
  test('with no id is a note, and what stands under it is read', () => {
    const text = plainWith('STR|Spells', 'Abilities:\nSTR: 13\nAbilities: climbing\nSpells: Healing');
    expect(parseSheet(text).sheet).toEqual({ ...zoe, notes: 'Abilities:\nAbilities: climbing' });
  });

  test('with ids gives them, and then each needs one', () => {
    expect(read(`${PLAIN}\nNotes: Hums.\n**Abilities:** Glow (id: glow), (id: a7)`).abilities).toEqual(['glow', 'a7']);
    expect(faultOf(`${PLAIN}\nAbilities: Glow (id: glow), Flight`)).toBe(
      'Line 15: "Flight" has no id. Write an ability as "Fire breath (id: breath)".',
    );
  });
});
