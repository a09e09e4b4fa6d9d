/** What is still legal of an input. */
export interface Trim<Input> {
  readonly input: Input;
  /** Each part that was left out, in the game's words, as in "Dirty trick". */
  readonly leftOut: readonly string[];
}

/** What a command is told when a retcon has left only a part of it legal. */
export interface Trimming<State, Input> {
  readonly state: State;
  /** Whether a fighter who has lost their target finds another, and doesn't pass. */
  readonly playsOn: boolean;
  /** Whether the rules would accept this input in the entry's place. */
  allows(input: Input): boolean;
  /** False for a character who is gone, even if someone else now bears the id. */
  isThere(character: string): boolean;
  nameOf(character: string): string;
}
