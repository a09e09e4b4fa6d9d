import type { z } from 'zod';
import { ServiceError } from '../errors.js';
import type { Reading } from '../../campaigns/reading/reading.js';
import type { DiceState } from './state.js';
import type { GameEvent } from '../event-book.js';
import type { Ruleset } from '../game.js';
import { MomentParameters } from '../input/common-inputs.js';
import { campaignQuery, type Operation } from '../../campaigns/operations/operation.js';

export function stateOf<State, Event extends GameEvent>(ruleset: Ruleset<State, Event>, reading: Reading): State {
  if (reading.plays(ruleset)) return reading.state;
  throw new ServiceError('NOT_FOUND', `Only a ${ruleset.id} campaign has that.`);
}

export function houseRulesQuery<State extends DiceState, Event extends GameEvent>(
  ruleset: Ruleset<State, Event>,
  declared: Pick<Operation, 'name' | 'route'> & { readonly output: z.ZodType<State['houseRules']> },
): Operation {
  return campaignQuery({
    ...declared,
    description: `The house rules of a ${ruleset.id} campaign.`,
    input: MomentParameters,
    run: (reading): State['houseRules'] => stateOf(ruleset, reading).houseRules,
  });
}
