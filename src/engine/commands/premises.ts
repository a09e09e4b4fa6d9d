import type { Premise } from './command.js';

/** That the thing which a command names is still of the kind that it was. If it is gone, the command itself says so. */
export const sameKind = <State, Input, Kind extends string>(
  kinds: readonly Kind[],
  kindOf: (state: State, input: Input) => Kind | undefined,
  failure: string,
): Record<string, Premise<State, Input>> =>
  Object.fromEntries(
    kinds.map((kind): [string, Premise<State, Input>] => [
      kind,
      { holds: (state, input) => (kindOf(state, input) ?? kind) === kind, failure: () => failure },
    ]),
  );
