import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { FORMATS } from '../../src/campaigns/history/narration/formats.js';
import { asName, packed, SHORTEST_LINE, typeset } from '../../src/campaigns/history/narration/typeset.js';

const { PLAIN, MARKDOWN, BBCODE } = FORMATS;
const FAMILY = '👨‍👩‍👧‍👦';

/** With ° for each word joiner. */
const set = (...given) => typeset(...given).map((line) => line.replaceAll('\u2060', '°'));

test.each([
  ['PLAIN', '°/me @°everyone <°@°1> says *hi* [b]'],
  ['MARKDOWN', '**/me @°everyone \\<°@°1\\>** says \\*hi\\* \\[b\\]'],
  ['BBCODE', '[b]/me @°everyone <°@°1>[/b] says *hi* [°b]'],
])('%s escapes names and other text, and defuses mentions', (format, expected) => {
  expect(set(`${asName(' /me\n@everyone <@1>')} says\u202e\u0007*hi* [b]`, FORMATS[format])).toEqual([expected]);
});

test('a name that is cut is closed, and opened again on the next line', () => {
  expect(set(`Then ${asName('Ann of the Long and Winding Road')}'s Guard falls.`, BBCODE, 32)).toEqual([
    'Then [b]Ann of the Long and[/b]',
    "[b]Winding Road[/b]'s Guard",
    'falls.',
  ]);
});

test('a cut puts no command at the start of a line', () => {
  expect(set(`${'a'.repeat(30)} /kick Bob`, PLAIN, 32)).toEqual(['a'.repeat(30), '°/kick Bob']);
});

test('a long word is cut between graphemes, and one that no line holds is replaced', () => {
  expect(set(FAMILY.repeat(3), PLAIN, 32)).toEqual([FAMILY.repeat(2), FAMILY]);
  expect(set(`az${'\u0301'.repeat(40)}b`, PLAIN, 32)).toEqual(['a\ufffdb']);
});

test('lines are packed for as long as they fit', () => {
  expect(packed(['aa', 'bb', 'cc', 'ddd'], 5)).toEqual(['aa bb', 'cc', 'ddd']);
});

test('a forum that strips zero-width spaces finds no tag and no mention', () => {
  const [line] = typeset('[b] [\u200bi] @here @\u200bann', BBCODE);
  expect(line.replaceAll('\u200b', '')).not.toMatch(/[[@]\w/);
});

test("a chat link of Guild Wars 2 is defused, and a guild's tag is left alone", () => {
  expect(set(`[TAG] [&AgH1WQAA] [\u202e&BDAEAAA=] ${asName('[')}&BDAEAAA=]`, PLAIN)).toEqual([
    '[TAG] [°&AgH1WQAA] [°&BDAEAAA=] [°&BDAEAAA=]',
  ]);
  expect(set('[&AgH1WQAA]', BBCODE)).toEqual(['[°&AgH1WQAA]']);
});

describe.each([
  'https://wiki.example.com/Divinity_Reach?a=1&b=2#Points_of_interest',
  'https://example.com/wiki/Norn_(race)',
  'http://example.com:8080/~ann/_notes_/a*b*c',
  'https://example.com/@ann?x&amp;y',
  'https://example.com/wiki/Götterfels_Süd',
])('the address %s', (address) => {
  test.each(['PLAIN', 'BBCODE'])('stays as it is in %s', (format) => {
    expect(set(`See (${address}).`, FORMATS[format])).toEqual([`See (${address}).`]);
  });

  test('is a link to the same place in Markdown', () => {
    const [line] = typeset(`See ${address}, *now*.`, MARKDOWN);
    const { children } = new MarkdownIt({ linkify: true }).parseInline(line, {})[0];
    expect(children.map((token) => token.attrGet('href') ?? token.content)).toEqual([
      'See ',
      encodeURI(address),
      address,
      '',
      ', *now*.',
    ]);
  });
});

test.each([
  ['PLAIN', 'https://a.example/@everyone', 'https://a.example/@°everyone'],
  ['PLAIN', 'https://a.example/<@1>[&AgH1WQAA]', 'https://a.example/<°@°1>[°&AgH1WQAA]'],
  ['BBCODE', '[img]https://a.example/b[/img]', '[°img]https://a.example/b[°/img]'],
  ['MARKDOWN', '[a](https://a.example/b_c)', '\\[a\\](https://a.example/b_c)'],
  ['MARKDOWN', 'www.a.example/b_c www.a.example/*b*c', 'www.a.example/b_c www.a.example/\\*b\\*c'],
])('in %s, nothing live rides on the address in %s', (format, written, expected) => {
  expect(set(written, FORMATS[format])).toEqual([expected]);
});

const TRAPS = [
  ...'\\`*_~|[]()<>#&!-+=/@: \n.a1',
  '**',
  '1. ',
  '[b]',
  '[/b]',
  '&amp;',
  '[&',
  'https://a.b/',
  'www.a.b/',
  '@here',
  '<@1>',
  'e\u0301',
  FAMILY,
];
const hostile = fc.string({ unit: fc.constantFrom(...TRAPS), maxLength: 60, size: 'max' });
const lengths = fc.integer({ min: SHORTEST_LINE, max: 80 });
const markdown = new MarkdownIt({ html: true });

/** What a reader sees of a line, which must have no markup but bold. */
const shownBy = {
  PLAIN: (line) => line,
  MARKDOWN(line) {
    const blocks = markdown.parse(line, {});
    expect(blocks.map(({ type }) => type)).toEqual(['paragraph_open', 'inline', 'paragraph_close']);
    expect(
      blocks[1].children.filter(({ type, markup }) => !/^(text|strong_)/.test(type) && markup !== 'autolink'),
    ).toEqual([]);
    return blocks[1].children.map(({ content }) => content).join('');
  },
  BBCODE(line) {
    const shown = line.replace(/\[b\](.*?)\[\/b\]/g, '$1');
    expect(shown).not.toMatch(/\[(?!\u2060)/);
    return shown;
  },
};

const graphemesOf = (text) =>
  Array.from(new Intl.Segmenter().segment(text.replace(/[\s\u2060]/g, '')), (g) => g.segment);

test.each(Object.keys(FORMATS))('in %s every line fits, stands by itself and shows what was told', (format) => {
  const check = (name, reason, length) => {
    const lines = typeset(`${asName(name)} says: ${reason}`, FORMATS[format], length);
    expect(lines.filter((line) => line.length > length || /^\/|@here|<[@#!]|\[&|\n/.test(line))).toEqual([]);
    expect(lines.filter((line) => /@\w/.test(line.replace(/(https:|www\.)\S*/g, '')))).toEqual([]);
    expect(lines.map(shownBy[format]).flatMap(graphemesOf)).toEqual(graphemesOf(`${name} says: ${reason}`));
  };
  fc.assert(fc.property(hostile, hostile, lengths, check), { seed: 1, numRuns: 300 });
});
