import { ANN, BOB, DiceTable } from './table.js';

/** Ann's and Bob's characters, with pools of 5 unless they are told otherwise. */
export const larp = (ann = {}, bob = {}) =>
  new DiceTable('D10_LARP', {
    ann: { owner: ANN.id, ...ann },
    bob: bob.kind === 'NPC' ? bob : { owner: BOB.id, ...bob },
  });

export const side = (character, more = {}) => ({ character, attribute: 'PHYSICAL', skill: 'Melee', ...more });

/** Ann against Bob. */
export const sides = (attacker = {}, defender = {}) => ({
  attacker: side('ann', attacker),
  defender: side('bob', defender),
});

export const rolledIn = (events) => events.find(({ type }) => type === 'D10LarpRolled');

export const termsIn = (events) => events.find(({ type }) => type === 'D10LarpChallengeBegan').terms;

/** Begins a round in which both have agreed to a contested challenge. */
export function agreed(table) {
  table.do('d10LarpBeginRound');
  table.do('d10LarpConsent', { character: 'ann', opponent: 'bob' }, ANN);
  table.do('d10LarpConsent', { character: 'bob', opponent: 'ann' }, BOB);
  return table;
}
