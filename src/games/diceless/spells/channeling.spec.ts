import {
  asked,
  cast,
  dailySpellSpent,
  defeated,
  effectBegan,
  effectEnded,
  hpLost,
  lostForGood,
  mage,
  paid,
  pass,
  sanityLost,
  shares,
  speciality,
  spell,
  spellCast,
  tableOf,
  turnBegan,
  wonBy,
} from '../../../../test/diceless/index.js';

const rule = 'spell.channeling';
const drained = (character, hp) => hpLost(character, hp, 'CHANNELING', rule, { by: 'a' });
const divine = (power, donors) => ({ ...spell('DIVINATION', power), channel: shares(donors) });
const learnt = (id, power) => asked('a', id, 'DIVINATION', power, 'What does the caster learn?');
const linkUsed = effectEnded('a', 'e4', 'CHANNEL', 'USED', rule);
const refusalOf = (t, spell) => t.refusal('castSpell', { character: 'a', spell });

function linked(link = spell('CHANNELING', 1, 'b'), b = {}) {
  const t = tableOf({ a: mage('CHANNELING', 'DIVINATION', 'CHAOS'), b, c: mage('DAMAGE', 'CHAOS') });
  t.cast('a', link);
  return t;
}

describe('Channeling', () => {
  it('costs what any spell costs, and links its donors', () => {
    expect(linked().last.events).toEqual([
      ...paid('a', 'CHANNELING', 1, 'b'),
      effectBegan('a', 'e4', 'CHANNEL', rule, { bearers: ['b'], power: 1 }),
    ]);
  });

  it.each([
    [{ power: 1 }, '1 target'],
    [{ power: 2 }, '3 targets'],
    [{ power: 3 }, '5 targets'],
    [{ special: true }, '1 target'],
  ])('at %j links %s at most', (strength, most) => {
    const t = tableOf({ a: mage('CHANNELING'), b: {}, c: {}, d: {}, e: {}, f: {}, g: {} });
    expect(refusalOf(t, { ...spell('CHANNELING', undefined, ...'bcdefg'), ...strength })).toBe(
      `${rule}: The spell reaches ${most} at most.`,
    );
  });

  it('links only others, and only the willing', () => {
    const t = tableOf({ a: mage('CHANNELING'), b: { owner: 'bob' } });
    expect(refusalOf(t, spell('CHANNELING', 1, 'a'))).toBe(`${rule}: A can't be their own target.`);
    expect(refusalOf(t, spell('CHANNELING', 1, 'b'))).toBe(
      'FORBIDDEN consent.willing: B has not consented to Channeling. Their player can, with the consent command.',
    );
  });

  it('lets donors pay for part of the next spell, 1 HP a point', () => {
    expect(linked().cast('a', divine(3, { b: 2 }))).toEqual([
      spellCast('a', 'DIVINATION', 3),
      drained('b', 2),
      linkUsed,
      dailySpellSpent('a'),
      sanityLost('a', 1),
      learnt('e5', 3),
    ]);
  });

  it('lets them pay for all of it, down to 0 HP, so that a deranged caster does not wither', () => {
    const t = linked();
    t.rule('a', { temporarySanity: -11 });
    expect(t.cast('a', divine(3, { b: 3 }))).toEqual([
      spellCast('a', 'DIVINATION', 3),
      drained('b', 3),
      linkUsed,
      dailySpellSpent('a'),
      learnt('e6', 3),
    ]);
  });

  it('waives no permanent cost, and Sanity follows its ceiling down', () => {
    const t = linked(undefined, { maxHp: 10 });
    t.do('rest', { characters: ['a'], hours: 4 });
    expect(t.cast('a', { ...speciality('DIVINATION'), channel: shares({ b: 10 }) }).slice(0, -1)).toEqual([
      spellCast('a', 'DIVINATION', 10),
      drained('b', 10),
      linkUsed,
      dailySpellSpent('a'),
      lostForGood('a', 'magic.speciality'),
      sanityLost('a', 1, 'sanity.ceiling'),
    ]);
  });

  it('ends with the next spell, even one that draws nothing', () => {
    const t = linked();
    expect(t.cast('a', divine(1, {}))).toContainEqual(linkUsed);
    expect(refusalOf(t, divine(1, { b: 1 }))).toBe(`${rule}: B is not linked to A by Channeling.`);
  });

  it('takes no more than the spell costs or the donor has, from each donor once', () => {
    const t = linked(undefined, { maxHp: 2 });
    expect(refusalOf(t, divine(1, { b: 2 }))).toBe(`${rule}: The spell costs only 1 point.`);
    expect(refusalOf(t, divine(3, { b: 3 }))).toBe(`${rule}: B hasn't that much HP to give.`);
    expect(refusalOf(t, { ...divine(2, {}), channel: [...shares({ b: 1 }), ...shares({ b: 1 })] })).toBe(
      `${rule}: A donor is named twice.`,
    );
  });

  it('leaves the caster to pay what a donor no longer has when the turn resolves', () => {
    const t = linked().add({ d: {} }).fight('a', 'd');
    t.turn(cast('a', divine(3, { b: 3 })));
    t.rule('b', { hp: -2 });
    expect(t.turn(pass('d'))).toEqual([
      spellCast('a', 'DIVINATION', 3),
      drained('b', 1),
      linkUsed,
      dailySpellSpent('a'),
      sanityLost('a', 2),
      learnt('e7-a', 3),
      turnBegan(2),
    ]);
  });

  it('pays for a Chaos reaction, which leaves nothing for the declared spell', () => {
    const t = linked().fight('a', 'c');
    t.turn(cast('a', divine(1, { b: 1 })), cast('c', spell('DAMAGE', 1, 'a')));
    t.react('c', 'PASS');
    expect(t.react('a', 'CHAOS', { channel: shares({ b: 1 }) }).slice(1, 8)).toEqual([
      spellCast('a', 'CHAOS', 1),
      drained('b', 1),
      linkUsed,
      dailySpellSpent('a'),
      ...paid('a', 'DIVINATION', 1),
    ]);
  });
});

describe('Attunement', () => {
  const attuned = (b = {}) => linked(speciality('CHANNELING', 'b'), b);

  it('pays for every spell until Chaos at power 3 breaks it', () => {
    const t = attuned();
    expect(t.last.events).toEqual([
      ...paid('a', 'CHANNELING', 10, 'b'),
      effectBegan('a', 'e4', 'ATTUNEMENT', rule, { bearers: ['b'], power: 3 }),
    ]);
    for (const id of ['e5', 'e6'])
      expect(t.cast('a', divine(1, { b: 1 }))).toEqual([
        spellCast('a', 'DIVINATION', 1),
        drained('b', 1),
        dailySpellSpent('a'),
        learnt(id, 1),
      ]);
    expect(t.cast('c', { name: 'CHAOS', power: 3, effect: 'e4' })).toEqual([
      ...paid('c', 'CHAOS', 3),
      effectEnded('a', 'e4', 'ATTUNEMENT', 'UNRAVELLED', 'spell.chaos'),
    ]);
  });

  it('reaches a donor in a fight, who can be defeated by it', () => {
    expect(
      attuned({ maxHp: 1 })
        .fight('b', 'c')
        .cast('a', divine(1, { b: 1 })),
    ).toEqual([
      spellCast('a', 'DIVINATION', 1),
      drained('b', 1),
      dailySpellSpent('a'),
      learnt('e6', 1),
      defeated('b'),
      wonBy('blue'),
    ]);
  });

  it('does not reach a donor who is sparring', () => {
    expect(refusalOf(attuned().fight('b', 'c', { sparring: true }), divine(1, { b: 1 }))).toBe(
      'fight.sparring: B is sparring, and can give no HP.',
    );
  });
});
