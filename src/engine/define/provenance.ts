/* Where each game's code is, so that what other code folded is never taken for its own. A copy of a game has none. */

const shippedGames = new WeakSet<object>();
const callStacks = new WeakMap<object, string>();

/** Marks a game as one of Annals' own. */
export function shipped<Game extends object>(game: Game): Game {
  shippedGames.add(game);
  return game;
}

export const isShipped = (game: object): boolean => shippedGames.has(game);

export function noteCallStack(game: object): void {
  callStacks.set(game, new Error().stack ?? '');
}

/** The calls that led to a game's definition, as V8 prints them. */
export const callStackOf = (game: object): string | undefined => callStacks.get(game);
