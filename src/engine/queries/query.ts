import type { Inquiry, Scope } from '../analytics/scope.js';
import type { Statistic } from '../analytics/seen-entry.js';
import type { CharacterView } from '../characters/character-fields.js';
import type { Command } from '../commands/command.js';
import type { Objection } from '../commands/refusal.js';
import type { Limits } from '../limits.js';
import type { Sight } from '../secrets/sight.js';
import type { Pause } from '../timeline/pause.js';
import type { Endpoint } from './endpoint.js';
import type { Page, PageRequest } from './page.js';

/** A campaign of one game, as one viewer sees it at one moment. It is all that a game's query is handed. */
export interface Table<State> {
  readonly state: State;
  readonly sight: Sight;
  readonly limits: Limits;
  /** A character whom the viewer knows of, or a refusal. */
  character(id: string): CharacterView;
  /** Why a dry run of this command by the viewer would be refused, if it would. Its input has its defaults. */
  objectionTo(command: Command): Objection | undefined;
  /** `view` is asked only for the items that the page reaches. */
  page<Item>(request: PageRequest, items: readonly Item[]): Promise<Page<Item>>;
  page<Item, Node>(request: PageRequest, items: readonly Item[], view: (item: Item) => Node): Promise<Page<Node>>;
  /** Folds the story, or goes on from where the last such question got to. */
  count<Value>(statistic: Statistic<State, Value>, inquiry: Inquiry): Promise<Value>;
  /** What an inquiry lets through. One that names what isn't there is refused. */
  scopeOf(inquiry: Inquiry): Scope;
  /** The characters whom it is about and the viewer knows of, oldest first. */
  castOf(inquiry: Inquiry): string[];
  /** Runs work that holds much memory, once there is room for it. */
  search<Answer>(work: () => Promise<Answer>): Promise<Answer>;
  /** Long work awaits it often, so that other requests can run. */
  readonly pause: Pause;
}

type Answers<Given extends unknown[], Output> = { run(...given: Given): NoInfer<Output> | Promise<NoInfer<Output>> };

/** A read that only one game has. */
export type GameQuery<State> = Endpoint<object, unknown> &
  (
    | ({ readonly scope: 'campaign' } & Answers<[Table<State>, object], unknown>)
    | ({ readonly scope: 'service' } & Answers<[object, Limits], unknown>)
  );

/** Gives the function with which a game declares the reads of its campaigns. */
export const queriesFor =
  <State>() =>
  <Input extends object, Output>(
    query: Endpoint<Input, Output> & Answers<[Table<State>, Input], Output>,
  ): GameQuery<State> => ({
    ...query,
    scope: 'campaign',
  });

/** A read that needs no campaign and no token, such as a roll's odds. */
export const openQuery = <Input extends object, Output>(
  query: Endpoint<Input, Output> & Answers<[Input, Limits], Output>,
): GameQuery<unknown> => ({ ...query, scope: 'service' });
