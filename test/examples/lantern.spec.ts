import lantern from '../../examples/lantern/game.js';
import { checkGame } from '../../src/engine/check-game.js';
import { checkPromises, given } from '../../src/testing/index.js';

/* The example imports the built package and this file the source, so the game comes from another copy of Annals. */

const create = (nerve) => ['createLanternCharacter', { id: 'ann', name: 'Ann', nerve }, 'ann'];
const delve = ['lanternDelve', { character: 'ann' }];
const omen = { character: 'ann', omen: 'Go left' };

test('an omen costs a coin, and only its buyer hears it', () => {
  const bought = { type: 'LanternOmenBought', rule: 'lantern.omen', character: 'ann' };
  given(lantern, create(5)).when('lanternSellOmen', omen).thenRefused('lantern.omen');
  given(lantern, create(5), delve)
    .when('lanternSellOmen', omen)
    .thenSeenBy('ann', { ...bought, ...omen })
    .thenSeenBy('bob', bought);
});

test("the lantern game is well formed, and keeps the timeline's promises", () =>
  checkPromises(checkGame(lantern), (_state, pick) => pick([create(pick([0, 3])), delve, ['lanternSellOmen', omen]])));
