import type { z } from 'zod';
import { characterRef, flag, identifier, shape, whole } from '../../../engine/index.js';

export const Challenge = shape('Challenge', 'A challenge to a duel that has not been answered.', {
  id: identifier("The challenge's id."),
  character: characterRef('The challenger.'),
  opponent: characterRef('Who is challenged.'),
  sparring: flag('Whether the duel would leave no lasting mark.'),
  deadlineSeconds: whole('How long the duel would wait for each move, in real time.').optional(),
});
export type Challenge = Readonly<z.infer<typeof Challenge>>;
