import { Register } from '../register.js';
import { defineGame } from '../define/define-game.js';
import { Whole } from '../input/fields.js';
import { characterDifferences } from './of-characters.js';
import { topicDifferences } from './of-topics.js';
import { Ends } from './ends.js';
import { created } from '../characters/character.js';

class Sheet {
  @Whole('How steady.', { min: 0, max: 5 }) steadyNerve!: number;
}

const game = defineGame({
  id: 'CAVES',
  rules: {},
  sheet: Sheet,
  play: { torchesLit: 0, packs: new Map() },
  events: [],
  commands: {},
  gauges: [{ name: 'load', audience: 'SHEET', read: ({ play }, id) => play.packs.get(id).length }],
});

function stateWith(steadyNerve, torchesLit, pack) {
  const ann = created(
    'ann',
    'e2',
    { name: 'Ann', kind: 'PC', owner: 'm1', concept: '', notes: '', steadyNerve },
    false,
  );
  return {
    ...game.initialState,
    characters: Register.empty().put(ann),
    play: { torchesLit, packs: new Map([['ann', pack]]) },
  };
}

test("a game that has no vocabulary has its sheets, its gauges and its own state compared, in its fields' words", () => {
  const ends = new Ends(game, stateWith(1, 0, ['rope']), stateWith(2, 3, ['rope', 'key']), (id) => id);
  const ofTopics = game.vocabulary.topics.flatMap((topic) => [...topicDifferences(ends, topic)].flat());
  expect([...characterDifferences(ends, 'ann'), ...ofTopics].map(({ text }) => text)).toEqual([
    'Ann: load 1 → 2.',
    'Ann: steady nerve 1 → 2.',
    'In play: torches lit 0 → 3.',
    "In play: Ann's packs now with key.",
  ]);
});
