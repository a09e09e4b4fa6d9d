import type { Random } from './random.js';

/** An input for `narrate`, which is the same in every game. */
export function randomWords(random: Random, character?: string) {
  const words = { text: random.pick(['The salt cellars', 'Who goes there?', '*Run*']), secret: random.chance(0.2) };
  const kind = random.pick(character === undefined ? ['SCENE', 'NOTE'] : ['SCENE', 'SPEECH', 'NOTE']);
  return { ...words, kind, character: { SPEECH: character, NOTE: random.maybe(0.5, character) }[kind] };
}
