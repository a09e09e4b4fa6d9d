import { holdsAll, termsOf } from './words.js';

test.each([
  ['yse', 'Ysé waits.'],
  ['YSÉ', 'yse waits.'],
  ['Yse\u0301', 'Ysé waits.'],
  ['gob trick', 'Goblin attacks, using Dirty trick.'],
  ['"old mill"', 'At the Old\nMill'],
  ['“dirty trick”', 'DIRTY_TRICK'],
  ['"old mill', 'The mill is old.'],
  ["d'artagnan", 'D’Artagnan'],
  ['soren strasse lukasz aelfric', 'Søren, Łukasz and Ælfric of the Straße'],
  ['istanbul', 'İSTANBUL'],
  ['οδυσσευς', 'ΟΔΥΣΣΕΎΣ'],
  ['احمد ابراهيم امنة', 'أحمد إبراهيم آمنة'],
  ['dragon', 'dra\u00ADgon'],
  ['い竜', '赤い竜が来た'],
  ['🐉', 'a🐉!'],
  ['3 hp', 'for 3 HP.'],
])('%s is found in %s', (search, text) => {
  expect(holdsAll([text], termsOf(search))).toBe(true);
});

test.each([
  ['ann', ['Bob cannot.']],
  ['gob trick', ['Goblin attacks.']],
  ['"old mill"', ['The mill is old.']],
  ['"old mill"', ['old', 'mill']],
  ['a.*z', ['abz']],
])('%s is not found in %j', (search, texts) => {
  expect(holdsAll(texts, termsOf(search))).toBe(false);
});
