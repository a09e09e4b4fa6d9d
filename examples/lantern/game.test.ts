import { checkPromises, given, type Step } from 'annals/testing';
import lantern from './game.js';

const ann: Step = ['createLanternCharacter', { id: 'ann', name: 'Ann', nerve: 5 }, 'ann'];
const omen = { character: 'ann', omen: 'Go left' };
const bought = { type: 'LanternOmenBought', rule: 'lantern.omen', character: 'ann' };

given(lantern, ann).when('lanternSellOmen', omen).thenRefused('lantern.omen');

given(lantern, ann, ['lanternDelve', { character: 'ann' }, 'ann'])
  .when('lanternSellOmen', omen)
  .thenEvents({ ...bought, omen: 'Go left' })
  .thenSeenBy('bob', bought);

await checkPromises(lantern, (_state, pick) => {
  const character = pick(['ann', 'bob']);
  return pick<Step>([
    ['createLanternCharacter', { id: character, name: character, nerve: pick([0, 2, 5]) }],
    ['lanternSetHouseRules', { dark: pick([4, 8]) }],
    ['lanternDelve', { character }],
    ['lanternSellOmen', { character, omen: 'Go left' }],
  ]);
});
