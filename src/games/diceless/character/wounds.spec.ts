import {
  attack,
  brute,
  cast,
  dawnBroke,
  duel,
  fact,
  fightEnded,
  healed,
  hit,
  mage,
  minorSpell,
  pass,
  rulingMade,
  spell,
  tableOf,
  timePassed,
} from '../../../../test/diceless/index.js';

const byTime = (entry, fields = {}) => healed('a', entry, 'TIME', 'wounds.healing', fields);

describe('Wounds', () => {
  it("are blunt from a blunt weapon, but not from its bearer's minor spell", () => {
    const t = duel({ weapon: { blunt: true }, ...mage() });
    expect(t.turn(attack('a', 'b'), pass('b'))[0]).toEqual(hit('a', 'b', { guard: 1, severity: 'BLUNT' }));
    expect(t.turn(minorSpell('a', 'b'), pass('b'))[0]).toEqual(
      hit('a', 'b', { guard: 1, source: 'MINOR_SPELL' }, 'fight.minor-spell'),
    );
  });

  it('heal after a day if blunt, and after a week if serious, side by side', () => {
    const t = tableOf({ a: { maxHp: 5 } });
    t.do('advanceTime', { hours: 1 });
    t.rule('a', { hp: -2, severity: 'BLUNT' });
    t.rule('a', { hp: -2 });
    expect(t.do('advanceTime', { minutes: 1439 })).toEqual([timePassed(1439), dawnBroke()]);
    expect(t.do('advanceTime', { minutes: 1 })).toEqual([
      timePassed(1),
      byTime('e3', { severity: 'BLUNT', points: 2 }),
    ]);
    expect(t.do('advanceTime', { minutes: 8639 })).toEqual([timePassed(8639), dawnBroke(6)]);
    expect(t.do('advanceTime', { minutes: 1 })).toEqual([timePassed(1), byTime('e4', { points: 2 })]);
  });

  it('wait to heal until a fight is over', () => {
    const t = duel();
    t.rule('a', { hp: -1 });
    expect(t.do('advanceTime', { days: 7 })).toEqual([timePassed(10_080), dawnBroke(7)]);
    expect(t.do('endFight', { fight: 'f' })).toEqual([fightEnded('CALLED_OFF'), byTime('e4')]);
  });

  it('of one entry are kept together by kind', () => {
    const t = tableOf({
      a: { maxHp: 9, ...mage('DAMAGE'), sanity: 0 },
      b: brute(3),
      c: { weapon: { blunt: true } },
      d: {},
    }).fight('a', ['b', 'c', 'd']);
    t.turn(cast('a', spell('DAMAGE', 1, 'b')), attack('b', 'a'), attack('c', 'a'), attack('d', 'a'));
    expect(t.character('a').wounds).toEqual([
      { entry: 'e9', severity: 'SERIOUS', withering: true, points: 1 },
      { entry: 'e9', severity: 'SERIOUS', withering: false, points: 2 },
      { entry: 'e9', severity: 'BLUNT', withering: false, points: 1 },
    ]);
  });

  it('can be made permanent, and then outlast any time', () => {
    const t = tableOf({ a: {} });
    t.rule('a', { hp: -2 });
    expect(t.refusal('adjudicate', { character: 'a', reason: 'A scar', permanentWounds: 3 })).toBe(
      "wounds.permanent: A hasn't that many wounds.",
    );
    expect(t.rule('a', { permanentWounds: 1 })).toEqual([
      rulingMade('a'),
      fact('WoundMadePermanent', 'wounds.permanent', 'a', {
        entry: 'e2',
        severity: 'SERIOUS',
        withering: false,
        points: 1,
      }),
    ]);
    t.do('advanceTime', { days: 1000 });
    expect(t.character('a').wounds).toEqual([{ entry: 'e2', severity: 'PERMANENT', withering: false, points: 1 }]);
  });
});
