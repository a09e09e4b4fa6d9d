import {
  ANN,
  asStored,
  attack,
  cast,
  casting,
  duel,
  giveUp,
  knows,
  mage,
  pass,
  shares,
  speciality,
  spell,
  tableOf,
} from '../../../../test/diceless/index.js';

const NONE = { options: [], unavailable: [], donors: [] };
const listed = (move, spread = null) => ({ command: 'declare', input: { ...asStored(move), turn: 1 }, spread });
const reaction = (input) => ({ command: 'react', input: { character: 'a', ...input, turn: 1 }, spread: null });
const castsOf = (t) => t.options('a').options.filter(({ input }) => input.spell);
const spellsOf = (t) => castsOf(t).map(({ input }) => input.spell);
const novice = (...majorSpells) => ({ kind: 'NPC', magicalPotential: 1, majorSpells });
const melee = (a) => tableOf({ a, b: {}, c: {}, d: {} }).fight(['a', 'd'], ['b', 'c']);

describe('The options of a fighter', () => {
  it('are none unless the fight awaits them', () => {
    const t = duel().add({ c: {} });
    expect([t.options('b'), t.options('c')]).toEqual([NONE, NONE]);
  });

  it('are every action with every skill that goes with it, ready to send', () => {
    expect(duel(knows('DISARMING', 'ACROBATICS')).options('a')).toEqual({
      ...NONE,
      options: [
        attack('a', 'b'),
        attack('a', 'b', 'DISARMING'),
        attack('a', 'b', 'ACROBATICS'),
        pass('a'),
        pass('a', 'ACROBATICS'),
        giveUp('a'),
      ].map((move) => listed(move)),
    });
  });

  it('aim a spell at each single target, with the limits of its spread', () => {
    const blast = (target) =>
      listed(cast('a', casting({ name: 'DAMAGE', power: 1, targets: shares({ [target]: 2 }) })), {
        maxTargets: 2,
        points: 2,
        candidates: ['b', 'c'],
      });
    expect(castsOf(melee(novice('DAMAGE')))).toEqual([blast('b'), blast('c')]);
  });

  it('spread nothing that has one target or none', () => {
    const casts = castsOf(duel(novice('WARDING', 'ILLUSION')));
    expect(casts.map(({ input }) => input.spell)).toEqual(
      [
        spell('WARDING', 1, 'b'),
        spell('WARDING', 1, 'a'),
        spell('ILLUSION', 1, 'b'),
        spell('ILLUSION', 1, 'a'),
        spell('ILLUSION', 1),
      ].map(casting),
    );
    expect(casts.filter(({ spread }) => spread)).toEqual([]);
  });

  it('spread other spells over both sides, but Channeling not over its caster', () => {
    const spreadsOf = (name) =>
      castsOf(melee(mage(name)))
        .filter(({ input }) => input.spell.power === 3)
        .map(({ spread }) => spread);
    expect(spreadsOf('ILLUSION')).toEqual([
      ...Array(4).fill({ maxTargets: 4, points: null, candidates: ['a', 'd', 'b', 'c'] }),
      null,
    ]);
    expect(spreadsOf('CHANNELING')).toEqual(
      Array(3).fill({ maxTargets: 3, points: null, candidates: ['d', 'b', 'c'] }),
    );
  });

  it('list each distance, each use of Divination, and each effect that Chaos can unravel', () => {
    expect(spellsOf(duel(novice('DIVINATION'))).map(({ detectMagic }) => detectMagic)).toEqual([undefined, true]);
    expect(new Set(spellsOf(duel(mage('TRANSPORTATION'))).map(({ distance }) => distance))).toEqual(
      new Set([undefined, 'ANYWHERE', 'THE_MISTS']),
    );
    const t = tableOf({ a: novice('CHAOS'), b: mage('WARDING') });
    t.cast('b', spell('WARDING', 1));
    expect(spellsOf(t.fight('a', 'b')).map(({ effect }) => effect)).toEqual([undefined, 'e3']);
  });

  it('list the speciality of a spell that is otherwise for its caster', () => {
    expect(spellsOf(duel(mage('WARDING'))).at(-1)).toEqual(casting(speciality('WARDING')));
  });

  it('say why each other skill and spell is unavailable', () => {
    expect(
      duel({ ...knows('DIRTY_TRICK', 'VIGILANCE'), ...mage('HEALING', 'DAMAGE') }, { heavyArmor: true }).options('a')
        .unavailable,
    ).toEqual([
      {
        skill: 'DIRTY_TRICK',
        spell: null,
        ability: null,
        rule: 'skill.dirty-trick',
        message: "Dirty trick doesn't work on B, who wears heavy armor.",
      },
      {
        skill: 'VIGILANCE',
        spell: null,
        ability: null,
        rule: 'fight.reactions',
        message: 'That is used only as a reaction.',
      },
      {
        skill: null,
        spell: 'HEALING',
        ability: null,
        rule: 'spell.healing',
        message: "Healing can't be cast in a fight.",
      },
    ]);
  });

  it('are the legal reactions and a pass, when the turn waits for one', () => {
    const t = duel({ ...knows('INTERRUPTION', 'VIGILANCE'), ...mage('CHAOS', 'DAMAGE') }, mage('DAMAGE'));
    t.turn(pass('a'), cast('b', spell('DAMAGE', 2, 'a')));
    expect(t.options('a')).toEqual({
      options: [
        { reaction: 'INTERRUPTION', against: 'b' },
        { reaction: 'CHAOS', against: 'b', power: 2 },
        { reaction: 'CHAOS', against: 'b', power: 3 },
        { reaction: 'PASS' },
      ].map(reaction),
      unavailable: [
        {
          skill: 'VIGILANCE',
          spell: null,
          ability: null,
          rule: 'fight.reactions',
          message: 'There is nothing for Vigilance to answer.',
        },
        { skill: null, spell: 'DAMAGE', ability: null, rule: 'fight.reactions', message: 'That is no reaction.' },
      ],
      donors: [],
    });
  });

  it('say why a spell cannot be answered', () => {
    const t = tableOf({
      a: { ...novice('CHAOS'), ...knows('DISENGAGE', 'INTERRUPTION', 'ACROBATICS') },
      b: mage('DAMAGE'),
      c: knows('DISARMING'),
    }).fight('a', ['b', 'c']);
    t.turn(pass('a', 'ACROBATICS'), cast('b', spell('DAMAGE', 2, 'a')), attack('c', 'a', 'DISARMING'));
    expect(t.options('a').unavailable.map(({ message }) => message)).toEqual([
      'A has used a skill this turn, so not Interruption too.',
      'That is no reaction.',
      'It takes Chaos at power 2 to counter that spell.',
    ]);
  });

  it('say so if there is no spell to answer', () => {
    const t = duel({ ...mage('CHAOS'), ...knows('DISENGAGE') }, knows('DISARMING'));
    t.turn(pass('a'), attack('b', 'a', 'DISARMING'));
    expect(t.options('a').unavailable).toMatchObject([{ spell: 'CHAOS', ability: null, rule: 'fight.reactions' }]);
  });

  it('name the donors who have HP to give, but no hidden one', () => {
    const t = tableOf({ a: { ...mage('CHANNELING'), owner: 'ann' }, b: {}, c: {}, h: { kind: 'NPC', hidden: true } });
    t.cast('a', spell('CHANNELING', 2, 'b', 'c', 'h'));
    t.rule('c', { hp: -3 });
    expect(t.fight('a', 'b').options('a', ANN).donors).toEqual(['b']);
  });

  it('leave out what the asker has no right to', () => {
    const { options, unavailable } = duel({ ...novice('CHANNELING'), owner: 'ann' }).options('a', ANN);
    expect(options.map(({ input }) => input.action)).toEqual(['ATTACK', 'ATTACK', 'PASS', 'YIELD']);
    expect(unavailable).toMatchObject([{ skill: null, spell: 'CHANNELING', ability: null, rule: 'consent.willing' }]);
  });
});
