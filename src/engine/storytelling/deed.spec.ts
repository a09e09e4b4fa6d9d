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
});
