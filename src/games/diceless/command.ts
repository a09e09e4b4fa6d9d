import {
  type Actor,
  type CommandRules,
  type Draft,
  Id,
  Input,
  type InputClass,
  type Objection,
  type Refuse,
  refuseByRule,
  requireControl,
} from '../../engine/index.js';
import type { RuleId } from './catalogue/rule-id.js';
import type { DicelessEvent } from './events.js';
import type { DicelessState } from './state.js';

export type DicelessDraft = Draft<DicelessState, DicelessEvent>;

/** Why a move is illegal, or nothing if it is legal. */
export type Verdict = Objection<RuleId> | undefined;

/** Where in a fight a command belongs. */
export interface Placing {
  readonly fight: string | undefined;
  /** The part of a turn that it belongs to, if it belongs to one turn and not just to the fight. */
  readonly part?: 'DECLARING' | 'REACTING' | 'ANY';
  /** The turn that the input names. */
  readonly turn?: number;
}

export interface DicelessCommand<Input extends object = object> extends CommandRules<
  DicelessState,
  DicelessEvent,
  Readonly<Input>
> {
  readonly input: InputClass<Input>;
  movesClock?(state: DicelessState): boolean;
  /** It is no move, but belongs to the turn of a fight that all whom it names are in. */
  readonly isAside?: true;
  /** The characters that it involves without naming them. */
  bringsIn?(state: DicelessState, input: Input): readonly string[];
  placing?(state: DicelessState, input: Input): Placing | undefined;
}

export const refuse: Refuse<RuleId> = refuseByRule;

@Input('Names a character.')
export class ForCharacterInput {
  @Id('The character.') character!: string;
}

/** What every command has that one character's player, or a GM, gives. */
export const byItsPlayer = {
  characters: ({ character }: ForCharacterInput): string[] => [character],
  authorize: (state: DicelessState, { character }: ForCharacterInput, actor: Actor): void => {
    requireControl(actor, state.characters.get(character).sheet);
  },
};
