import {
  ANN,
  attack,
  cast,
  foundGone,
  GM,
  inFight,
  knows,
  mage,
  pass,
  reactionsAwaited,
  spell,
  tableOf,
  wonBy,
} from '../../../../test/diceless/index.js';

function under(rule: string, sheets) {
  const t = tableOf(sheets);
  t.do('setHouseRules', { [rule]: true });
  return t;
}

describe('Under lockedSheets', () => {
  const edit = (changes, actor = ANN) =>
    under('lockedSheets', { a: { owner: 'ann' } }).refusal('editSheet', { character: 'a', ...changes }, actor);

  it('a player edits the words on a sheet, and may send the rest unchanged', () => {
    expect(edit({ name: 'Ada', notes: 'Owes', equipment: 'A fine sword', wealth: 'None', maxHp: 3 })).toBeUndefined();
  });

  it.each([{ maxHp: 30 }, { combatRating: 3 }, { age: 'SENIOR' }, { combatSkills: ['VIGILANCE'] }, { shield: true }])(
    'only a GM edits %j',
    (changes) => {
      expect([edit(changes), edit(changes, GM)]).toEqual([
        `FORBIDDEN sheet.locks: Sheets are locked, so only a GM can change A's ${Object.keys(changes)[0]}.`,
        undefined,
      ]);
    },
  );
});

test('under disengageIsAnAction a declared Disengage goes only with a pass, and is still a reaction', () => {
  const t = under('disengageIsAnAction', { a: knows('DISENGAGE'), b: knows('DISARMING') }).fight('a', 'b');
  expect([attack('a', 'b', 'DISENGAGE'), pass('a', 'DISENGAGE')].map((move) => t.refusal('declare', move))).toEqual([
    'skill.disengage: At this table, Disengage goes only with a pass.',
    undefined,
  ]);
  expect(t.turn(attack('a', 'b'), attack('b', 'a', 'DISARMING'))).toEqual([reactionsAwaited]);
});

describe('Under escapeOnTurnZero', () => {
  it('whoever can use Escape artist is asked on turn 0, and gets away before the first blow', () => {
    const t = under('escapeOnTurnZero', { a: knows('ESCAPE_ARTIST'), b: knows('INITIATIVE') }).fight('a', 'b');
    expect(t.options('a').options.map(({ input }) => [input.action, input.skill])).toEqual([
      ['PASS', undefined],
      ['PASS', 'ESCAPE_ARTIST'],
    ]);
    expect(t.turn(pass('a', 'ESCAPE_ARTIST'), attack('b', 'a', 'INITIATIVE'))).toEqual([
      inFight('FighterEscaped', 'skill.escape-artist', 'a'),
      foundGone('b', 'a'),
      wonBy('blue'),
    ]);
  });

  it('there is still no turn 0 without Initiative', () => {
    expect(
      under('escapeOnTurnZero', { a: knows('ESCAPE_ARTIST'), b: {} })
        .fight('a', 'b')
        .fightView().turn,
    ).toBe(1);
  });
});

test('under rageSparesCasters a caster pays on the turn of their Rage, and not after it', () => {
  const t = under('rageSparesCasters', { a: { ...mage('WARDING'), ...knows('RAGE'), wis: 8 }, b: {} }).fight('a', 'b');
  const sanityAfter = (skill?: string) => {
    t.turn(cast('a', spell('WARDING', 2), skill), pass('b'));
    return t.character('a').temporarySanity;
  };
  expect([sanityAfter('RAGE'), sanityAfter(), t.character('a').spellsLeft]).toEqual([10, 10, 1]);
});
