import { amountDeed, deed, prose } from './deed.js';

const told = (...lines) => prose(lines, (id) => id.toUpperCase());

describe('Prose', () => {
  it.each([
    ['be staked', 'A is staked.', 'A and B are staked.'],
    ['pass, using Rage', 'A passes, using Rage.', 'A and B pass, using Rage.'],
    ['fly', 'A flies.', 'A and B fly.'],
    ['stay', 'A stays.', 'A and B stay.'],
    ['go down', 'A goes down.', 'A and B go down.'],
    ["can't act", "A can't act.", "A and B can't act."],
  ])('makes "%s" agree with one doer or with several', (phrase, one, several) => {
    expect([told(deed('a', phrase)), told(deed('a', phrase), deed('b', phrase))]).toEqual([one, several]);
  });

  it('joins up to three deeds of one doer, and doers whose deeds are all alike', () => {
    const shocked = (id) => [deed(id, 'scream'), amountDeed(id, 'lose 2 Sanity')];
    expect(told(...shocked('a'), ...shocked('b'))).toBe('A and B scream and each lose 2 Sanity.');
    expect(told(...['run', 'jump', 'fall', 'rise'].map((verb) => deed('a', verb)))).toBe(
      'A runs, jumps and falls. A rises.',
    );
  });

  it('lets bare amounts share a verb, and loses none that is repeated', () => {
    const loses = (what) => amountDeed('a', `lose ${what}`);
    expect(told(loses('1 HP'), loses('1 HP'))).toBe('A loses 1 HP and 1 HP.');
    expect(told(loses('1 HP'), loses('1 HP to B'))).toBe('A loses 1 HP and loses 1 HP to B.');
  });

  it('joins nothing across a finished sentence, and names no more than eight', () => {
    expect(told(deed('a', 'rest'), 'Dawn breaks.', deed('b', 'rest'))).toBe('A rests. Dawn breaks. B rests.');
    expect(told(...[...'abcdefghij'].map((id) => deed(id, 'rest')))).toBe('A, B, C, D, E, F, G and 3 others rest.');
  });

  it('tells a crowd of goons by their numbers, and counts every one that it leaves out', () => {
    const resting = (...names) => told(...names.flat().map((id) => deed(id, 'rest')));
    const rats = (...numbers) => numbers.map((number) => `rat ${number}`);
    expect(resting('a', rats(1, 2, 3, 4, 5, 7, 9, 10), 'bat 11')).toBe(
      'A, RAT 1 to 5, RAT 7, RAT 9 to 10 and BAT 11 rest.',
    );
    expect(resting([...'abcdefgh'], rats(1, 2, 3))).toBe('A, B, C, D, E, F, G and 4 others rest.');
    expect(resting(rats(1, 2, 3))).toBe('RAT 1, RAT 2 and RAT 3 rest.');
  });
});
