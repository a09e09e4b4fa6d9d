import { type Fight, fighterIn, standingIn } from './fight.js';

/** Whom a fighter attacks when nobody says: their last target while that stands, or else the first opponent who does. */
export function nextTargetOf(fight: Fight, character: string): string | undefined {
  const { side, lastTarget } = fighterIn(fight, character) ?? {};
  const opponents = standingIn(fight).filter((other) => other.side !== side);
  return (opponents.find((other) => other.character === lastTarget) ?? opponents[0])?.character;
}
