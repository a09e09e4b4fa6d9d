import {
  attack,
  cast,
  duel,
  hit,
  inFight,
  knows,
  mage,
  pass,
  spell,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const presser = knows('MEASURED_ADVANCE');
const press = attack('a', 'b', 'MEASURED_ADVANCE');
const barred = (turns) => inFight('SkillsBarred', 'skill.measured-advance', 'b', { by: 'a', turns });
const isBarred = (t) => t.fightView().fighters.at(-1).barred;

describe('Measured advance', () => {
  it("bars its target's skills on the next turn, and on that turn only", () => {
    const t = duel(presser, knows('DISENGAGE'));
    expect(t.turn(press, pass('b'))).toEqual([hit('a', 'b', { guard: 1 }), barred(1), turnBegan(2)]);
    t.turn(pass('a'));
    expect(t.refusal('declare', pass('b', 'DISENGAGE'))).toBe(
      'skill.measured-advance: B is pressed too hard to use a skill this turn.',
    );
    expect(t.turn(attack('b', 'a'))).toEqual([hit('b', 'a', { guard: 1 }), turnBegan(3)]);
    expect(isBarred(t)).toBe(false);
  });

  it('bars a shield bearer for two turns', () => {
    const t = duel(presser, { shield: true });
    expect(t.turn(press, pass('b'))).toEqual([hit('a', 'b', { guard: 1 }), barred(2), turnBegan(2)]);
    t.turn(pass('a'), pass('b'));
    expect(isBarred(t)).toBe(true);
    t.turn(pass('a'), pass('b'));
    expect(isBarred(t)).toBe(false);
  });

  it('counts a shield that Rage drops on the same turn', () => {
    const t = duel(presser, { ...knows('RAGE'), wis: 8, shield: true });
    expect(t.turn(press, pass('b', 'RAGE'))).toContainEqual(barred(2));
  });

  it('overlaps with another use, and does not add to it', () => {
    const t = tableOf({ a: presser, b: {}, c: presser }).fight(['a', 'c'], 'b');
    t.turn(press, attack('c', 'b', 'MEASURED_ADVANCE'), pass('b'));
    t.turn(pass('a'), pass('c'), pass('b'));
    expect(isBarred(t)).toBe(false);
  });

  it('bars skill reactions, but not Chaos', () => {
    const t = duel({ ...presser, ...mage('DAMAGE') }, { ...knows('INTERRUPTION'), ...mage('CHAOS') });
    t.turn(press, pass('b'));
    t.turn(cast('a', spell('DAMAGE', 3, 'b')), pass('b'));
    expect(t.options('b').options.map(({ input }) => input.reaction)).toEqual(['CHAOS', 'PASS']);
  });

  it('bars nobody once the fight is over', () => {
    const t = duel(presser);
    t.turn(press, pass('b'));
    t.do('endFight', { fight: 'f' });
    expect(isBarred(t)).toBe(false);
  });
});
