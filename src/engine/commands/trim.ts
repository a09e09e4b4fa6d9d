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

/** The trim of a command that is for a list of characters. With `fewest` 0 it stands even if none of them is left. */
export const trimList =
  <State, Field extends string>(field: Field, can: (state: State, character: string) => boolean, fewest = 1) =>
  <Input extends Partial<Record<Field, readonly string[]>>>(
    input: Input,
    trimming: Trimming<State, Input>,
  ): Trim<Input> | undefined => {
    const { input: kept, leftOut } = thoseWho(input[field] ?? [], trimming, (id: string) => can(trimming.state, id));
    return kept.length < fewest ? undefined : { input: { ...input, [field]: kept }, leftOut };
  };

/** Something that an input can do without. */
export interface Extra<Input> {
  readonly name: string;
  leftOutOf(input: Input): Input;
}

/** Those of these optional fields that an input has, each by its name in the game's words. */
export const extrasIn = <Input extends object>(
  input: Input,
  names: Partial<Record<keyof Input, string>>,
): Extra<Input>[] =>
  Object.entries<string | undefined>(names)
    .filter(([field]) => Reflect.get(input, field) !== undefined)
    .map(([field, name = field]) => ({
      name,
      leftOutOf(whole) {
        const rest = { ...whole };
        Reflect.deleteProperty(rest, field);
        return rest;
      },
    }));

/** Leaves out as few as it can of a handful of extras. */
export function trimExtras<Input>(
  input: Input,
  trimming: Trimming<unknown, Input>,
  extras: readonly Extra<Input>[],
): Trim<Input> {
  const without = (gone: readonly Extra<Input>[]): Trim<Input> => ({
    input: gone.reduce((rest, extra) => extra.leftOutOf(rest), input),
    leftOut: gone.map(({ name }) => name),
  });
  const withoutOne = firstAllowed(
    trimming,
    extras.map((extra) => without([extra])),
  );
  if (withoutOne) return withoutOne;
  let gone = extras;
  // Twice over, since one may be legal only once a later one is back.
  for (const extra of [...extras, ...extras]) {
    const fewer = gone.filter((other) => other !== extra);
    if (fewer.length < gone.length && trimming.allows(without(fewer).input)) gone = fewer;
  }
  return without(gone);
}

const inWords = (field: string): string => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** The trim of a command that sets whichever fields it is given, as an edit of a sheet does. */
export function trimChanges<Input extends object>(
  input: Input,
  trimming: Trimming<unknown, Input>,
): Trim<Input> | undefined {
  const names: Partial<Record<keyof Input, string>> = {};
  for (const field in input) if (field !== 'character') names[field] = `the change of ${inWords(field)}`;
  const changes = extrasIn(input, names);
  const trimmed = trimExtras(input, trimming, changes);
  return trimmed.leftOut.length < changes.length ? trimmed : undefined;
}
