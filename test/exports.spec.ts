import * as annals from '../src/index.js';
import * as testing from '../src/testing/index.js';

const namesIn = (value) => Object.keys(value).sort().join(' ');

/** What is listed here is released for good: add to it, and never take away. */
test('the package exports this, and no more', () => {
  const { dice, field, rights, shapes } = annals;
  expect([annals, testing, dice, field, rights, shapes].map(namesIn)).toEqual([
    'AnnalsModule Input MomentParameters builtInGames defineGame dice eventsFor field queriesFor refuse rights shapes',
    'checkPromises given',
    'authorizeRoll authorizeTypedIn chancesOf faceOf facesOf oddsField oddsOf reckoned rollFields',
    'Choice Decimal Flag Id Nested Text Whole',
    'requireControl requireGm',
    'character choice decimal flag listOf shape text whole',
  ]);
});
