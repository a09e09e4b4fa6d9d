export const CORRECTION_KINDS = ['MISS', 'FAIL_SPELL', 'DROP_SKILL', 'RETARGET', 'STRIKE', 'LEAVE_OUT'] as const;
export type CorrectionKind = (typeof CORRECTION_KINDS)[number];

/** A usual retcon of an entry, as its command proposes it. One that the rules would refuse is not offered. */
export interface Proposed<Input> {
  readonly kind: CorrectionKind;
  readonly character?: string;
  /** What it does, as on a button. */
  readonly label: string;
  /** A command that goes just before the entry, an input in place of its own, or no entry at all. */
  readonly change:
    { readonly first: { readonly name: string; readonly input: object } } | { readonly instead: Input } | 'STRUCK';
  /** A fight from which the character's later moves are struck as well. */
  readonly leaves?: string;
}

/** What a command is told of the entry that it proposes corrections for. */
export interface Correcting<State, Input> {
  /** Just before the entry, and after its repairs. */
  readonly state: State;
  /** The whole input, if the entry is trimmed. */
  readonly given: Input;
  readonly isVoid: boolean;
  nameOf(character: string): string;
}

/** Corrections of a part of an input, as corrections of the whole. */
export function* within<Part, Input>(
  proposed: Iterable<Proposed<Part>>,
  whole: (part: Part) => Input,
): Generator<Proposed<Input>> {
  for (const { change, ...named } of proposed)
    yield {
      ...named,
      change: change !== 'STRUCK' && 'instead' in change ? { instead: whole(change.instead) } : change,
    };
}
