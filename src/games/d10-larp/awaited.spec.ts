import { larp, side } from '../../../test/dice/d10.js';
import { ANN, BOB } from '../../../test/dice/table.js';
import { awaited } from './awaited.js';

test('a challenge awaits its defender, then the attacker who is offered a contest, and then its loser', () => {
  const table = larp();
  const asked = () => [...awaited(table.state, table.sight(ANN))].map(({ character, command }) => [character, command]);
  table.do('d10LarpSetHouseRules', { typedDice: true });
  table.do('d10LarpBeginRound');
  table.do('d10LarpPutChallenge', side('ann', { opponent: 'bob', face: 10 }), ANN);
  expect(asked()).toEqual([['bob', 'd10LarpDefend']]);
  table.do('d10LarpConsent', side('bob', { opponent: 'ann', face: 2 }), BOB);
  expect(asked()).toEqual([['ann', 'd10LarpAnswerOffer']]);
  table.do('d10LarpAnswerOffer', { character: 'ann', accepted: true }, ANN);
  expect(asked()).toEqual([['bob', 'd10LarpAcceptResult']]);
  table.do('d10LarpAcceptResult', { character: 'bob' }, BOB);
  expect(asked()).toEqual([]);
});
