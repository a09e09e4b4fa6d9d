import {
  attack,
  cast,
  commandOf,
  doing,
  duel,
  has,
  knows,
  mage,
  minorSpell,
  pass,
  shares,
  sheetOf,
  spell,
  Table,
  tableOf,
  tableWith,
  use,
} from '../../../test/diceless/index.js';
import { resolveOrVoid } from '../../engine/timeline/resolve.js';
import { diceless } from './index.js';

const given = (table, name, input) => table.preview(commandOf(name, input));

/** Expects an entry, at a table where the past went otherwise, to do just what a plainer input would there. */
function expectTrimmed(entry, table, plainer, leftOut, trims = 'KEEP_ENDINGS') {
  const { resolution } = resolveOrVoid(diceless, table.state, { ...entry, trims });
  const command = commandOf(entry.command.name, plainer);
  const { events } = resolveOrVoid(diceless, table.state, {
    ...entry,
    command: table.preview(command).command,
    trims,
  }).resolution;
  expect(resolution.void).toBeUndefined();
  expect({ events: resolution.events, leftOut: resolution.trimmed.leftOut }).toEqual({ events, leftOut });
}

const voidBy = (entry, { state }) =>
  resolveOrVoid(diceless, state, { ...entry, trims: 'KEEP_ENDINGS' }).resolution.void?.message;

function after(table: Table, name, input): Table {
  table.do(name, input);
  return table;
}

const felled = (table, character) => after(table, 'adjudicate', { character, hp: -9, reason: 'A trap' });
const killed = (table, character) => after(table, 'recordDeath', { character });
const three = (a = {}, b = {}) => tableOf({ a, b, c: {} });
const brawl = (a = {}) => three(a).fight('a', ['b', 'c']);

describe('A declaration is trimmed', () => {
  test('of a skill that no longer works, and keeps its minor spell', () => {
    const sorcerer = mage('DAMAGE');
    const entry = given(
      duel({ ...sorcerer, ...knows('COVER_UP'), heavyArmor: true }),
      'declare',
      minorSpell('a', 'b', 'COVER_UP'),
    );
    expectTrimmed(entry, duel(sorcerer), minorSpell('a', 'b'), ['Cover up']);
    expectTrimmed(entry, duel(), attack('a', 'b'), ['the minor spell', 'Cover up']);
  });

  test('to a pass when its target has fallen, or when playing on to an attack on the next, with its skill', () => {
    const trickster = knows('DIRTY_TRICK');
    const entry = given(brawl(trickster), 'declare', attack('a', 'b', 'DIRTY_TRICK'));
    const table = felled(brawl(trickster), 'b');
    expectTrimmed(entry, table, pass('a'), ['the attack on B', 'Dirty trick']);
    expectTrimmed(entry, table, attack('a', 'c', 'DIRTY_TRICK'), ['the attack on B'], 'PLAY_ON');
  });

  test('of the targets of a spell who have fallen, and to a pass if all have', () => {
    const blast = (points) => cast('a', { name: 'DAMAGE', power: 1, targets: shares(points) });
    const table = felled(brawl(mage('DAMAGE')), 'b');
    expectTrimmed(given(brawl(mage('DAMAGE')), 'declare', blast({ b: 1, c: 1 })), table, blast({ c: 1 }), ['B']);
    expectTrimmed(given(brawl(mage('DAMAGE')), 'declare', blast({ b: 2 })), table, pass('a'), ['Damage']);
  });

  test('not at all if it is illegal in itself', () => {
    expect(voidBy(given(duel(mage('DAMAGE')), 'declare', cast('a', spell('DAMAGE', 1, 'b'))), duel())).toBe(
      "A doesn't know Damage.",
    );
  });

  test("among others, and those who can't declare are left out", () => {
    const declarations = [attack('b', 'a'), attack('a', 'c', 'DIRTY_TRICK'), attack('c', 'a')];
    const entry = given(brawl(knows('DIRTY_TRICK')), 'declareMany', { declarations });
    expectTrimmed(entry, felled(brawl(), 'b'), { declarations: [attack('a', 'c'), attack('c', 'a')] }, [
      'B',
      'Dirty trick (A)',
    ]);
  });

  test('among others that would each be legal alone', () => {
    const sharing = (usesPerDay) =>
      after(three({ dex: 14 }), 'enchant', {
        name: 'Wand',
        bearers: ['b', 'c'],
        grant: { spell: 'DAMAGE', power: 1, usesPerDay },
      }).fight('a', ['b', 'c']);
    const zap = (character) => cast(character, { ...spell('DAMAGE', 1, 'a'), source: 'e4' });
    const entry = given(sharing(2), 'declareMany', { declarations: [zap('b'), zap('c')] });
    expectTrimmed(entry, sharing(1), { declarations: [zap('b')] }, ['C']);
  });
});

describe('A fight starts', () => {
  const sides = (...blue) => ({
    id: 'f',
    sides: [
      { name: 'red', fighters: ['a'] },
      { name: 'blue', fighters: blue },
    ],
  });
  const entry = given(three(), 'startFight', sides('b', 'c'));

  test('without a fighter who is down, or who is someone else now', () => {
    expectTrimmed(entry, felled(three(), 'c'), sides('b'), ['C']);
    const { resolution } = resolveOrVoid(diceless, tableOf({ a: {}, b: {}, x: {}, c: {} }).state, {
      ...entry,
      trims: 'PLAY_ON',
    });
    expect(resolution.trimmed).toEqual({ command: commandOf('startFight', sides('b')), leftOut: ['"c"'] });
  });

  test('only while each side has a fighter', () => {
    expect(voidBy(entry, felled(three(), 'a'))).toBe("A is at 0 HP, and can't fight.");
  });
});

test.each([
  ['rest', 'characters', { hours: 4 }],
  ['loseSanity', 'characters', { points: 1 }],
  ['testResistance', 'characters', { attribute: 'CON', thresholds: [{ threshold: 14, hp: 1 }] }],
  ['hintAtMagic', 'characters', { hint: 'A hum' }],
  ['enchant', 'bearers', { name: 'The grove' }],
  ['useSkill', 'targets', { character: 'c', skill: 'PHYSICIAN' }],
  ['proposeSkill', 'targets', { character: 'c', skill: 'PHYSICIAN' }],
])('%s goes on without the dead among its %s', (name, list, more) => {
  const table = () => tableOf({ a: mage('DAMAGE'), b: {}, c: { utilitySkills: ['PHYSICIAN'] } });
  expectTrimmed(
    given(table(), name, { ...more, [list]: ['a', 'b'] }),
    killed(table(), 'b'),
    { ...more, [list]: ['a'] },
    ['B'],
  );
});

describe('A skill is used', () => {
  const scholar = { utilitySkills: ['RESEARCH'] };
  const use = { character: 'a', skill: 'RESEARCH', helpers: ['b'] };
  const proposed = (b) => after(three(scholar, b), 'proposeSkill', use);

  test("without a helper who can't pay", () => {
    const entry = given(three(scholar, scholar), 'useSkill', { ...use, threshold: 14 });
    expectTrimmed(entry, three(scholar), { ...use, helpers: [], threshold: 14 }, ['B']);
  });

  test('without such a helper when it was proposed, and an answer can add nobody', () => {
    const answer = { proposal: 'e4', accept: true, threshold: 14 };
    expectTrimmed(given(proposed(scholar), 'answerProposal', answer), proposed({}), { ...answer, helpers: [] }, ['B']);
    expect(proposed(scholar).refusal('answerProposal', { ...answer, helpers: ['b', 'b'] })).toBe(
      'test.skill: An answer can leave out helpers and targets of a proposal, but add none.',
    );
  });
});

describe('A spell is cast', () => {
  const ward = { character: 'a', spell: spell('WARDING', 1, 'a') };

  test('without a donor who is no longer linked', () => {
    const table = () => three(mage('CHANNELING', 'WARDING'), { kind: 'NPC' });
    const linked = after(table(), 'castSpell', { character: 'a', spell: spell('CHANNELING', 1, 'b') });
    const entry = given(linked, 'castSpell', { ...ward, spell: { ...ward.spell, channel: shares({ b: 1 }) } });
    expectTrimmed(entry, table(), ward, ['B']);
  });

  test('without a counter that is no longer possible', () => {
    const entry = given(three(mage('WARDING'), mage('CHAOS')), 'castSpell', {
      ...ward,
      counteredBy: { character: 'b' },
    });
    expectTrimmed(entry, three(mage('WARDING')), ward, ["B's Chaos"]);
  });
});

describe('A ruling', () => {
  const ruling = (changes) => ({ character: 'b', reason: 'So be it', ...changes });

  test('makes permanent as many wounds as there now are', () => {
    const entry = given(after(three(), 'adjudicate', ruling({ hp: -3 })), 'adjudicate', ruling({ permanentWounds: 3 }));
    expectTrimmed(entry, after(three(), 'adjudicate', ruling({ hp: -2 })), ruling({ permanentWounds: 2 }), [
      '1 permanent wound',
    ]);
  });

  test('on a fighter who has fallen keeps what is not about the turn', () => {
    const entry = given(brawl(), 'adjudicate', ruling({ voidAction: true, guard: 1, temporarySanity: -1 }));
    expectTrimmed(entry, felled(brawl(), 'b'), ruling({ temporarySanity: -1 }), [
      'the lost action',
      'the change of Guard',
    ]);
  });

  test("that a turn's spell fails is void, and no veto of the next, once its fighter is not in the fight", () => {
    const entry = given(brawl(), 'adjudicate', ruling({ failSpell: true }));
    expect(voidBy(entry, three().fight('a', 'c'))).toBe('The fighter is not in the fight "f".');
  });
});

test('an edit of a sheet keeps the changes that are still legal', () => {
  const entry = given(three(), 'editSheet', { character: 'a', notes: 'Owes Bob', shield: true });
  const challenged = after(three(), 'challenge', { character: 'a', opponent: 'b' });
  expectTrimmed(entry, challenged, { character: 'a', notes: 'Owes Bob' }, ['the change of shield']);
});

describe('An entry is void once what it names is of another kind:', () => {
  const having = (casting) =>
    after(three(mage('ILLUSION', 'WARDING', 'DAMAGE')), 'castSpell', { character: 'a', spell: casting });

  test('the dismissal of an effect', () => {
    const entry = given(having(spell('WARDING', 1)), 'dismissEffect', { effect: 'e4' });
    expect([voidBy(entry, having(spell('WARDING', 2))), voidBy(entry, having(spell('ILLUSION', 1)))]).toEqual([
      undefined,
      'That was for a lasting effect of another kind.',
    ]);
  });

  test('the answer to a question', () => {
    const asking = (name, more = {}) =>
      after(three(mage(name)), 'castSpell', { character: 'a', spell: { name, power: 1, ...more } });
    const entry = given(asking('DIVINATION', { question: 'Who?' }), 'answerQuestion', {
      question: 'e4',
      answer: 'The cook',
    });
    expect(voidBy(entry, asking('DAMAGE'))).toBe('That was the answer to a question of another kind.');
  });
});

test("a challenge takes its caller's id, which no other can have had, and a default steps aside for it", () => {
  const table = three();
  const issue = (id) => table.do('challenge', { character: 'a', opponent: 'b', id })[0].challenge;
  expect(issue('e6')).toBe('e6');
  table.do('declineChallenge', { challenge: 'e6' });
  expect(table.refusal('challenge', { character: 'a', opponent: 'b', id: 'e6' })).toBe(
    'table.references: The id "e6" is taken.',
  );
  expect(issue(undefined)).toBe('e6-x2');
});

describe("Of the table's own rules", () => {
  const sweeping = (maxTargets) =>
    tableWith({ abilities: { sweep: { maxTargets, ...doing({ hit: { points: 1 } }) } } }).add({
      a: has('sweep'),
      b: {},
      c: {},
    });
  const melee = (maxTargets) => sweeping(maxTargets).fight('a', ['b', 'c']);

  test('an ability loses the targets who have fallen, or whom it no longer reaches', () => {
    const entry = given(melee(2), 'declare', use('a', 'sweep', 'b', 'c'));
    expectTrimmed(entry, felled(melee(2), 'b'), use('a', 'sweep', 'c'), ['B']);
    expectTrimmed(entry, melee(1), use('a', 'sweep', 'b'), ['C']);
  });

  test('an ability that is now for its user alone is never turned on a user who aimed it only at others', () => {
    const aimedAt = (...targets) => given(melee(2), 'declare', use('a', 'sweep', ...targets));
    expect(voidBy(aimedAt('b', 'c'), melee(0))).toBe('SWEEP is for its user alone, and takes no target.');
    expectTrimmed(aimedAt('a', 'b'), melee(0), use('a', 'sweep'), ['A', 'B']);
  });

  test('an ability with no target left is a pass, or when playing on an attack', () => {
    const entry = given(melee(1), 'declare', use('a', 'sweep', 'b'));
    expectTrimmed(entry, felled(melee(1), 'b'), pass('a'), ['SWEEP']);
    expectTrimmed(entry, felled(melee(1), 'b'), attack('a', 'c'), ['SWEEP'], 'PLAY_ON');
  });

  test('a use outside a fight loses a target who has died', () => {
    const used = (...targets) => ({ character: 'a', ability: 'sweep', targets });
    expectTrimmed(given(sweeping(2), 'useAbility', used('b', 'c')), killed(sweeping(2), 'c'), used('b'), ['C']);
  });

  test('a sheet loses an ability that was never defined, and a definition a condition', () => {
    expectTrimmed(
      given(sweeping(1), 'createDicelessCharacter', sheetOf('d', has('sweep'))),
      new Table(),
      sheetOf('d', has()),
      ['the ability "sweep"'],
    );
    const [wound, hex] = [{ hit: { points: 1 } }, { condition: { id: 'hexed' } }];
    const ability = (...effects) => ({ id: 'curse', name: 'Curse', effects });
    expectTrimmed(
      given(tableWith({ conditions: { hexed: {} } }), 'defineAbility', ability(wound, hex)),
      new Table(),
      ability(wound),
      ['the condition "hexed"'],
    );
  });

  test('a move of items takes as many as there are', () => {
    const carrying = (count) =>
      after(tableWith({ items: { gem: {} } }).add({ a: {}, b: {} }), 'moveItem', { item: 'gem', to: 'a', count });
    const move = (count) => ({ item: 'gem', from: 'a', to: 'b', count });
    expectTrimmed(given(carrying(3), 'moveItem', move(3)), carrying(1), move(1), ['2 of the 3']);
  });
});
