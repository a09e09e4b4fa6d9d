import { picked, sum } from '../../../engine/index.js';
import type { Play } from '../combat-skills/combat-skill.js';
import type { DicelessDraft } from '../command.js';
import { standingByDex } from '../fight/combatant.js';
import { type Fight, useIn } from '../fight/fight.js';
import { refuseTooManyEffects, unleash, type Working, workingsOfConditions } from './workings.js';

/** What abilities and conditions do in one turn of a fight, to those who are still in it. */
export interface TurnWorkings {
  /** By the fighter whose ability it is. These include the hits on those who have gone, which miss. */
  readonly declared: ReadonlyMap<string, readonly Working[]>;
  readonly ongoing: readonly Working[];
}

export const NO_WORKINGS: TurnWorkings = { declared: new Map(), ongoing: [] };

/** Asked once the escapes are over, and before anything else changes who bears what. */
export function workingsOfTurn(draft: DicelessDraft, fight: Fight, plays: readonly Play[]): TurnWorkings {
  const { state } = draft;
  const { abilities, conditions } = state.homebrew;
  if (abilities.size + conditions.size === 0 || fight.turn === 0) return NO_WORKINGS;

  const standing = standingByDex(state, state.fights.get(fight.id));
  const uses = picked(plays, ({ user, move }) => {
    const use = useIn(move);
    return use && { user: user.id, use };
  });
  refuseTooManyEffects(
    sum(uses.map(({ use }) => abilities.get(use.ability).effects.length * Math.max(1, use.targets?.length ?? 0))) +
      sum(standing.flatMap((fighter) => fighter.conditions.map(({ condition }) => condition.eachTurn.length))),
  );

  const here = new Set(standing.map(({ id }) => id));
  const arrives = ({ kind, target }: Working): boolean => kind.step === 'HITS' || here.has(target);
  return {
    declared: new Map(
      uses.map(({ user, use }) => [user, unleash(draft, user, use, (id) => here.has(id)).filter(arrives)]),
    ),
    ongoing: standing.flatMap((fighter) => workingsOfConditions(draft, fighter)),
  };
}
