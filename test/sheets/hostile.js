const SHEET = 'Name: A\nSTR 9 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nCR 1 HP 1 SAN 1\n';

const SAVED = 'Name,A\nSTR,9\nDEX,9\nCON,9\nINT,9\nWIS,9\nCHA,9\nCR,1\nHP,1\nSAN,1\n';

const STARTS = [
  'Name: ',
  '| Wealth | ',
  `${SAVED}Spells,`,
  '',
  'Concept: ',
  'Guard: ',
  'MP: ',
  'Spells: ',
  'Gear: ',
  'Notes: ',
  'Age: ',
  'Concept: "',
];

const UNITS = [
  ...[
    '~~a ',
    '~a~',
    '[s]',
    'a[s]',
    '<s>a</s>',
    'a\u0336',
    '<!--',
    '<a line-through>',
    '[a=hp][/a]',
    'ward :a: ',
    'ward - ',
    '\nrage: y',
    '\n1',
    ' (lost in ',
    '[a](',
    '\\*',
    '<tr>',
    '<td>a',
    '☑ ',
    '☐ a,',
    '🎲',
    'ꜱ',
    ':a:',
  ],
  ...[
    '[1:00] a: ',
    '\n[1:00] a: hp 1',
    '\n|a|b|',
    '\nstr|dex',
    '\nstr',
    '\nstr|dex\n1|2',
    'max 1 ',
    '\nmax hp 1',
    ' race: a',
    ',a',
    '\na,"b',
  ],
  ...[' ', '\t ', '\n', '\r', 'a', 'a\n', '1', '1 ', '1 1\n', '1.', '.', ',', '|', '-', '*', '_a', '"', '\\', ':'],
  ...['(', '(a', '(a\n', ')', '[', '[b]', '[url=', '[*]', '<', '<br>', '&', '&#1', '&amp;', '> ', '\u0316\u0301'],
  ...['str ', 'str x\n', 'hp 1 ', 'age: x\n', 'ward ', 'ward\n', 'notes:\n', 'a: "\\x"\n', 'heavy ', 'no ', 'sword,'],
];

/** Texts of about so many characters, each of which repeats one thing that a careless parser would trip on. */
export function hostileTexts(length) {
  return STARTS.flatMap((start) =>
    UNITS.map((unit) => ({
      name: JSON.stringify([start, unit]),
      text: `${SHEET}${start}${unit.repeat(length / unit.length)}!`,
    })),
  );
}
