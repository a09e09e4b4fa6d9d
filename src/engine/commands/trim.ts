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

/** What a trim needs to be told about a part of an input, which `whole` puts in its place. */
export const forPart = <State, Input, Part>(
  trimming: Trimming<State, Input>,
  whole: (part: Part) => Input,
): Trimming<State, Part> => ({ ...trimming, allows: (part) => trimming.allows(whole(part)) });

/** The first of these that is legal, so list first those that keep the most. */
export const firstAllowed = <Input>(
  trimming: Trimming<unknown, Input>,
  trims: readonly Trim<Input>[],
): Trim<Input> | undefined => trims.find(({ input }) => trimming.allows(input));

/** Those of a list who are there and can take part. It holds characters, or things that each name one. */
export function thoseWho<Item extends string | { readonly character: string }>(
  items: readonly Item[],
  trimming: Pick<Trimming<unknown, never>, 'isThere' | 'nameOf'>,
  can: (item: Item) => boolean = () => true,
): Trim<Item[]> {
  const [kept, leftOut] = [new Array<Item>(), new Set<string>()];
  for (const item of items) {
    const character = typeof item === 'string' ? item : item.character;
    if (trimming.isThere(character) && can(item)) kept.push(item);
    else leftOut.add(character);
  }
  return { input: kept, leftOut: [...leftOut].map((character) => trimming.nameOf(character)) };
}
