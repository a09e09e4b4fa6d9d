import { MomentParameters } from '../input/common-inputs.js';
import type { Endpoint } from '../queries/endpoint.js';
import { type GameQuery, queriesFor } from '../queries/query.js';
import type { DiceState } from './state.js';

export const houseRulesQuery = <State extends DiceState>(
  game: string,
  declared: Pick<Endpoint<object, State['houseRules']>, 'name' | 'route' | 'output'>,
): GameQuery<State> =>
  queriesFor<State>()({
    ...declared,
    description: `The house rules of a ${game} campaign.`,
    input: MomentParameters,
    run: ({ state }): State['houseRules'] => state.houseRules,
  });
