import { ANN, fact, GM, sanityRestored, spell, tableOf, timePassed } from '../../../../test/diceless/index.js';
import { promptsFor } from '../prompts.js';

function keptByTheGm(a = {}) {
  const t = tableOf({ a: { owner: 'ann', ...a }, b: {} });
  t.do('setHouseRules', { timekeeping: 'GM' });
  t.do('loseSanity', { characters: ['a', 'b'], points: 2 });
  return t;
}

const restEnded = (character, isBrokenOff) => fact('RestEnded', 'clock.rest', character, { isBrokenOff });

describe('When the GM keeps the time, a rest', () => {
  it('moves no clock, whoever gives it, and has its benefits once the clock has reached its end', () => {
    const t = keptByTheGm();
    expect(t.do('rest', { characters: ['a'], hours: 4 })).toEqual([
      fact('RestBegan', 'clock.rest', 'a', { minutes: 240 }),
    ]);
    expect([t.do('advanceTime', { hours: 3 }), t.do('advanceTime', { hours: 1 })]).toEqual([
      [timePassed(180)],
      [
        timePassed(60),
        restEnded('a', false),
        fact('CharacterRested', 'clock.rest', 'a', { minutes: 240 }),
        sanityRestored('a', 2, 'clock.rest'),
      ],
    ]);
  });

  it('is on no prompt for a character who is retired', () => {
    const t = keptByTheGm();
    t.do('retireCharacter', { character: 'a' });
    t.do('rest', { characters: ['a'], hours: 4 });
    expect(promptsFor(t.state, t.sight(GM)).rests).toEqual([]);
  });

  it('is on the prompts of the GM alone, the soonest done first', () => {
    const t = keptByTheGm();
    t.do('rest', { characters: ['a'], overnight: true }, ANN);
    t.do('rest', { characters: ['b'], hours: 1.5 });
    expect([GM, ANN].map((viewer) => promptsFor(t.state, t.sight(viewer)).rests)).toEqual([
      [
        { character: 'b', minutesLeft: 90, until: { day: 1, hours: 1, minutes: 30, totalMinutes: 90 } },
        { character: 'a', minutesLeft: 1440, until: { day: 2, hours: 0, minutes: 0, totalMinutes: 1440 } },
      ],
      [],
    ]);
  });

  it.each([
    [
      'startFight',
      {
        sides: [
          { name: 'red', fighters: ['a'] },
          { name: 'blue', fighters: ['b'] },
        ],
      },
    ],
    ['castSpell', { character: 'a', spell: spell('WARDING', 1) }],
    ['useSkill', { character: 'a', skill: 'LARCENY' }],
    ['retireCharacter', { character: 'a' }],
  ])('is broken off by %s, and gives nothing', (command, input) => {
    const t = keptByTheGm({ magicalPotential: 1, majorSpells: ['WARDING'], utilitySkills: ['LARCENY'] });
    t.do('rest', { characters: ['a'], hours: 4 });
    expect(t.do(command, input)).toContainEqual(restEnded('a', true));
    expect(t.do('advanceTime', { hours: 4 }).map(({ type }) => type)).not.toContain('SanityRestored');
  });
});
