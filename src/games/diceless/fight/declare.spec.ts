import {
  ANN,
  attack,
  BOB,
  cast,
  casting,
  declared,
  duel,
  hit,
  knows,
  mage,
  minorSpell,
  pass,
  shares,
  skillSpent,
  spell,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const squad = () => tableOf({ a: { dex: 14 }, b: { dex: 9 }, c: {}, d: {} }).fight(['a', 'd'], ['b', 'c']);
const together = (...declarations) => ({ declarations });

describe('A declaration', () => {
  it('is recorded, and nothing happens until the last one', () => {
    expect(duel(knows('DISARMING')).do('declare', attack('a', 'b', 'DISARMING'))).toEqual([
      declared('a', 'ATTACK', { target: 'b', skill: 'DISARMING' }),
      skillSpent('a', 'DISARMING'),
    ]);
    expect(duel(mage()).do('declare', minorSpell('a', 'b'))).toEqual([
      declared('a', 'ATTACK', { target: 'b', minorSpell: true }),
    ]);
    expect(duel(mage('DAMAGE')).do('declare', cast('a', spell('DAMAGE', 2, 'b')))).toEqual([
      declared('a', 'CAST', {
        spell: 'DAMAGE',
        power: 2,
        spellTargets: ['b'],
        casting: casting({ name: 'DAMAGE', power: 2, targets: shares({ b: 4 }) }),
      }),
    ]);
  });

  it("comes in ascending DEX, with ties in the fight's own order", () => {
    const t = squad();
    expect(t.refusal('declare', pass('d'))).toBe('fight.order: B declares first.');
    for (const character of ['b', 'd', 'c', 'a']) {
      expect(t.fightView().awaiting).toEqual([character]);
      t.turn(pass(character));
    }
  });

  it('comes in any order under the house rule FREE', () => {
    const t = squad();
    t.do('setHouseRules', { declarationOrder: 'FREE' });
    t.turn(pass('a'));
    expect(t.fightView().awaiting).toEqual(['b', 'd', 'c']);
  });

  it('is made once a turn', () => {
    const t = duel();
    t.turn(pass('a'));
    expect(t.refusal('declare', pass('a'))).toBe('fight.declaration: A has already declared this turn.');
  });

  it('is for the turn that it names', () => {
    expect(duel().refusal('declare', { ...pass('a'), turn: 1 })).toBeUndefined();
    expect(duel().refusal('declare', { ...pass('a'), turn: 2 })).toBe(
      'fight.turn: That was for turn 2, and the fight is on turn 1.',
    );
  });

  it('is for a standing fighter, against a standing opponent', () => {
    const t = squad().add({ e: {} });
    t.rule('d', { hp: -3 });
    expect(t.refusal('declare', pass('e'))).toBe('fight.sides: E is not in a fight.');
    expect(t.refusal('declare', pass('d'))).toBe('fight.defeat: D is defeated.');
    for (const target of 'BCDE')
      expect(t.refusal('declare', attack('b', target.toLowerCase()))).toBe(
        `fight.attack: ${target} is not a standing opponent of B.`,
      );
  });

  it.each([
    [{ action: 'ATTACK' }, 'An attack needs a target.'],
    [{ action: 'PASS', target: 'b' }, 'Only an attack has a target. A spell names its own.'],
    [{ action: 'PASS', minorSpell: true }, 'A minor spell is declared as an attack.'],
    [{ action: 'CAST' }, 'A cast needs a spell.'],
    [{ action: 'PASS', spell: spell('WARDING', 1) }, 'A major spell is declared as a cast.'],
  ])('is one action, whole (%#)', (move, message) => {
    expect(duel(mage('WARDING')).refusal('declare', { character: 'a', ...move })).toBe(`fight.declaration: ${message}`);
  });

  it('uses only what is on the sheet', () => {
    expect(duel().refusal('declare', attack('a', 'b', 'DISARMING'))).toBe("skill.disarming: A doesn't know Disarming.");
    expect(duel().refusal('declare', minorSpell('a', 'b'))).toBe(
      'fight.minor-spell: A has no active Magical Potential.',
    );
  });

  it("is for the fighter's own player, and needs the consent of whoever it carries off", () => {
    const t = duel({ ...mage('TRANSPORTATION'), owner: 'ann' });
    expect(t.refusal('declare', pass('a'), BOB)).toBe('FORBIDDEN table.rights: A is not your character.');
    expect(t.refusal('declare', cast('a', spell('TRANSPORTATION', 1, 'b')), ANN)).toMatch(/^FORBIDDEN consent.willing/);
  });
});

describe('Declarations that are made together', () => {
  it('may be listed in any order, and resolve the turn if they are the last', () => {
    expect(duel().do('declareMany', together(attack('b', 'a'), pass('a')))).toEqual([
      declared('b', 'ATTACK', { target: 'a' }),
      declared('a', 'PASS'),
      hit('b', 'a', { guard: 1 }),
      turnBegan(2),
    ]);
  });

  it('skip nobody', () => {
    expect(squad().refusal('declareMany', together(pass('b'), pass('c')))).toBe('fight.order: D declares first.');
  });

  it('are each completed and authorised as one alone is', () => {
    const t = duel({ ...mage('WARDING'), owner: 'ann' });
    expect(t.refusal('declareMany', together(pass('a'), pass('b')), ANN)).toBe(
      'FORBIDDEN table.rights: B is not your character.',
    );
    expect(t.do('declareMany', together(cast('a', spell('WARDING', 1))), ANN)[0]).toMatchObject({
      spellTargets: ['a'],
    });
  });

  it('are in one fight', () => {
    const t = duel().add({ c: {}, d: {} }).fight('c', 'd', { id: 'g' });
    expect(t.refusal('declareMany', together(pass('a'), pass('c')))).toBe(
      'fight.declaration: Declarations that are made together must be in one fight.',
    );
  });
});
