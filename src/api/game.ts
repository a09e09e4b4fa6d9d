import type { z } from 'zod';
import type { Ruleset } from '../engine/game.js';
import type { InputClass } from '../engine/input/input-class.js';
import type { Operation } from '../campaigns/operations/operation.js';

/** The input class of each command. It must declare what the ruleset's own input type has. */
export type CommandInputs<Inputs> = { readonly [Name in keyof Inputs]: InputClass<Inputs[Name] & object> };

/** A ruleset as the APIs offer it. */
export interface Game {
  readonly ruleset: Ruleset;
  readonly character: z.ZodObject;
  readonly fight?: z.ZodObject;
  /** Each gives a mutation, a route, an OpenAPI schema and a case of a retcon's command. */
  readonly commands: Readonly<Record<string, InputClass>>;
  /** The command that sets its house rules. */
  readonly houseRules?: string;
  /** What it has beyond commands and characters. */
  readonly operations: readonly Operation[];
}
