import {
  ANN,
  blasted,
  BOB,
  cast,
  dawnBroke,
  effectEnded,
  fact,
  GM,
  mage,
  pass,
  reactionsAwaited,
  sanityLost,
  speciality,
  spell,
  spellCast,
  tableOf,
  timePassed,
  turnBegan,
} from '../../../../test/diceless/index.js';

const grant = { spell: 'DAMAGE', power: 2, usesPerDay: 1 };
const wand = { name: 'a wand', description: 'It hums', power: 2, grant };
const borne = (type, character) => fact(type, 'magic.enchantments', character, { effect: 'e4', name: 'a wand' });
const zap = (power, ...targets) => ({ ...spell('DAMAGE', power, ...targets), source: 'e4' });
const refusalOf = (t, character, spell) => t.refusal('castSpell', { character, spell });

function enchanted(magic = {}, a = {}) {
  const t = tableOf({ a: { owner: 'ann', ...a }, b: { owner: 'bob' }, c: mage('CHAOS', 'DAMAGE') });
  t.do('enchant', { ...wand, bearers: ['a'], ...magic });
  return t;
}

describe('An enchantment', () => {
  it('is made by the GM, and passes from hand to hand', () => {
    const t = enchanted({ bearers: ['a', 'c'] });
    expect(t.last.events).toEqual([
      fact('EnchantmentMade', 'magic.enchantments', undefined, { effect: 'e4', ...wand }),
      borne('EffectEntered', 'a'),
      borne('EffectEntered', 'c'),
    ]);
    expect(t.do('setEffectBearers', { effect: 'e4', bearers: ['b', 'c'] })).toEqual([
      borne('EffectLeft', 'a'),
      borne('EffectEntered', 'b'),
    ]);
    expect(['a', 'b', 'c'].map((id) => refusalOf(t, id, zap(1)))).toEqual([
      "magic.casting: That doesn't grant A Damage.",
      undefined,
      undefined,
    ]);
  });

  it('grants its spell to anyone, for Sanity and one of its own daily uses', () => {
    const t = enchanted();
    expect(t.cast('a', zap(2)).slice(0, -1)).toEqual([
      spellCast('a', 'DAMAGE', 2),
      fact('GrantedSpellSpent', 'magic.enchantments', 'a', { effect: 'e4' }),
      sanityLost('a', 2),
    ]);
    expect([refusalOf(t, 'a', zap(1)), t.effects()[0].usesLeft]).toEqual([
      'magic.casting: A has no daily spell left for that.',
      0,
    ]);
    expect(t.do('advanceTime', { days: 1 })).toEqual([
      timePassed(1440),
      dawnBroke(),
      fact('EnchantmentRecharged', 'clock.dawn', undefined, { effect: 'e4' }),
    ]);
    expect(refusalOf(t, 'a', zap(1))).toBeUndefined();
    expect(t.do('advanceTime', { days: 1 })).toEqual([timePassed(1440), dawnBroke()]);
  });

  it('grants no other spell, no more power, and no speciality', () => {
    expect(refusalOf(enchanted(), 'a', { ...zap(1), name: 'ILLUSION' })).toBe(
      "magic.casting: That doesn't grant A Illusion.",
    );
    expect(refusalOf(enchanted(), 'a', zap(3))).toBe('magic.casting: A can cast Damage at power 2 at most.');
    expect(
      refusalOf(enchanted({ grant: { ...grant, power: 3 } }), 'a', { ...speciality('DAMAGE'), source: 'e4' }),
    ).toMatch(/^magic.speciality/);
  });

  it("is among its bearer's options in a fight", () => {
    const { options } = enchanted().fight('a', 'b').options('a');
    expect(options.flatMap(({ input }) => (input.spell ? `${input.spell.source} ${input.spell.power}` : []))).toEqual([
      'e4 1',
      'e4 2',
    ]);
  });

  it('has its last use promised to one bearer only, whose own spells it leaves alone', () => {
    const t = enchanted({ bearers: ['a', 'c'] }).fight(['a', 'c'], 'b');
    t.turn(cast('a', zap(1, 'b')));
    expect(t.refusal('declare', cast('c', zap(1, 'b')))).toBe('magic.casting: C has no daily spell left for that.');
    expect(t.refusal('declare', cast('c', spell('DAMAGE', 1, 'b')))).toBeUndefined();
  });

  it('can counter while its bearer casts the last spell of their own', () => {
    const t = enchanted({ grant: { ...grant, spell: 'CHAOS' } }, { magicalPotential: 1, majorSpells: ['WARDING'] });
    t.fight('a', 'c').turn(cast('a', spell('WARDING', 1)), cast('c', spell('DAMAGE', 1, 'a')));
    expect(t.fightView().awaiting).toEqual(['a', 'c']);
  });

  it('may grant nothing, and have no bearer', () => {
    const t = enchanted({ grant: undefined }, mage('DAMAGE'));
    expect(t.fight('a', 'b').options('a').unavailable).toEqual([]);
    t.do('setEffectBearers', { effect: 'e4', bearers: [] });
    expect(t.effects()).toMatchObject([{ id: 'e4', bearers: [], grant: null, usesLeft: null }]);
  });

  it('lets a fight go on when someone else takes the use that it was waiting for', () => {
    const t = enchanted({ bearers: ['a', 'b'], grant: { ...grant, spell: 'CHAOS' } }).fight('a', 'c');
    expect(t.turn(pass('a'), cast('c', spell('DAMAGE', 1, 'a')))).toEqual([reactionsAwaited]);
    expect(t.options('a').options[0].input).toMatchObject({ reaction: 'CHAOS', source: 'e4' });
    expect(t.cast('b', { name: 'CHAOS', power: 1, source: 'e4' }).slice(-2)).toEqual([
      blasted('c', 'a', { guard: 2 }),
      turnBegan(2),
    ]);
  });

  it('still works a spell that was declared before it ended', () => {
    const t = enchanted().fight('a', 'b');
    t.turn(cast('a', zap(1, 'b')));
    t.do('dismissEffect', { effect: 'e4' });
    expect(t.turn(pass('b'))).toEqual([
      spellCast('a', 'DAMAGE', 1, 'b'),
      sanityLost('a', 1),
      blasted('a', 'b', { guard: 2 }),
      turnBegan(2),
    ]);
  });

  it("shifts its bearer's attributes, and with them the order of a turn", () => {
    const t = enchanted({ grant: undefined, shifts: { str: -1, dex: 2, con: 3, int: 4, wis: 5 } });
    expect(t.character('a').attributes).toEqual({ str: 11, dex: 14, con: 15, int: 16, wis: 17, cha: 12 });
    expect(t.fight('a', 'b').fightView().awaiting).toEqual(['b']);
  });

  it('is unravelled by Chaos of its power', () => {
    expect(enchanted().cast('c', { name: 'CHAOS', power: 2, effect: 'e4' }).slice(3)).toEqual([
      borne('EffectLeft', 'a'),
      fact('EnchantmentEnded', 'spell.chaos', undefined, { effect: 'e4', name: 'a wand', ending: 'UNRAVELLED' }),
    ]);
  });

  it("is known only to the GM and its bearers' players", () => {
    const t = enchanted({ bearers: ['a', 'c'], shifts: { cha: 1 } }, mage('CHAOS'));
    const seen = {
      id: 'e4',
      kind: 'ENCHANTMENT',
      caster: null,
      minutesLeft: null,
      guard: null,
      ...wand,
      usesLeft: 1,
      shifts: { cha: 1 },
    };
    expect([GM, ANN, BOB].map((viewer) => t.effects(viewer))).toEqual([
      [{ ...seen, bearers: ['a', 'c'] }],
      [{ ...seen, bearers: ['a'] }],
      [],
    ]);
    const unravel = { name: 'CHAOS', power: 2, effect: 'e4' };
    expect(t.refusal('castSpell', { character: 'a', spell: unravel }, ANN)).toBeUndefined();
    expect(t.refusal('castSpell', { character: 'b', spell: unravel }, BOB)).toBe(
      'NOT_FOUND table.references: There is no lasting effect "e4".',
    );
  });
});

describe("A spell's lasting effect", () => {
  const caster = (a = {}) => tableOf({ a: { ...mage('ILLUSION', 'CHAOS', 'CHANNELING'), owner: 'ann', ...a }, b: {} });
  const notTheirs = 'FORBIDDEN magic.effects: A player can dismiss only their own ward, illusion or channel.';

  it("is seen by all, and its description by its caster's player", () => {
    const t = caster();
    t.cast('a', { ...spell('ILLUSION', 2, 'b'), description: 'A cow' });
    t.do('advanceTime', { minutes: 5 });
    const seen = {
      id: 'e3',
      kind: 'ILLUSION',
      caster: 'a',
      bearers: ['b'],
      power: 2,
      minutesLeft: 15,
      guard: null,
      name: null,
      grant: null,
      usesLeft: null,
      shifts: null,
    };
    expect([t.effects(ANN), t.effects(BOB)]).toEqual([
      [{ ...seen, description: 'A cow' }],
      [{ ...seen, description: null }],
    ]);
  });

  it('is unknown if its caster is hidden, unless it is a ward on someone who is not', () => {
    const t = tableOf({
      h: { ...mage('ILLUSION', 'WARDING'), kind: 'NPC', hidden: true },
      a: { ...mage('CHAOS'), owner: 'ann' },
    });
    for (const cast of [spell('ILLUSION', 1, 'a'), spell('WARDING', 1, 'h'), spell('WARDING', 1, 'a')])
      t.cast('h', cast);
    expect(t.effects(ANN)).toMatchObject([{ id: 'e5', caster: null, guard: 2 }]);
    expect(t.refusal('castSpell', { character: 'a', spell: { name: 'CHAOS', power: 1, effect: 'e3' } }, ANN)).toBe(
      'NOT_FOUND table.references: There is no lasting effect "e3".',
    );
  });

  it("is dismissed by its caster's player, and keeps its bearers till then", () => {
    const t = caster();
    t.cast('a', spell('ILLUSION', 1));
    expect(t.refusal('setEffectBearers', { effect: 'e3', bearers: ['b'] })).toBe(
      'magic.effects: Only an enchantment or a Chaos Storm can change its bearers.',
    );
    expect(t.refusal('dismissEffect', { effect: 'e3' }, BOB)).toBe(notTheirs);
    expect(t.do('dismissEffect', { effect: 'e3' }, ANN)).toEqual([effectEnded('a', 'e3', 'ILLUSION', 'DISMISSED')]);
  });

  it('is not theirs to dismiss if it is a storm, an attunement or an enchantment', () => {
    for (const lasting of [speciality('CHAOS'), speciality('CHANNELING', 'b')]) {
      const t = caster();
      t.cast('a', lasting);
      expect(t.refusal('dismissEffect', { effect: 'e3' }, ANN)).toBe(notTheirs);
    }
    expect(enchanted().refusal('dismissEffect', { effect: 'e4' }, ANN)).toBe(notTheirs);
  });

  it('expires in its turn, the earliest first, even on a fighter', () => {
    const t = caster();
    t.cast('a', spell('ILLUSION', 2, 'b'));
    t.cast('a', spell('ILLUSION', 1));
    expect(t.fight('a', 'b').do('advanceTime', { hours: 1 })).toEqual([
      timePassed(60),
      ...['e4', 'e3'].map((id) => effectEnded('a', id, 'ILLUSION', 'EXPIRED')),
    ]);
  });
});
