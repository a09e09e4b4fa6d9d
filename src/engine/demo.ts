/** Gives a command, or any other write such as a retcon, with one member's rights. */
export type GiveCommand = (command: string, input: object) => Promise<unknown>;

/** A small campaign to try things on. */
export interface Demo {
  readonly name: string;
  readonly players: readonly string[];
  /** It is handed the players in their order. */
  play(gm: GiveCommand, ...players: GiveCommand[]): Promise<void>;
}
