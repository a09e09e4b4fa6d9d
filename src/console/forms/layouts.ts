import type { GraphQLInputObjectType } from 'graphql';

/** What a form holds. */
export type Values = Readonly<Record<string, unknown>>;

/** A value that the service fills in from others. An entry or a move gives it back as if it had been chosen. */
export interface Derived {
  /** Such as `targets.points`, which is the points of every target. */
  readonly path: string;
  /** The paths of what it is taken from. */
  readonly from: readonly string[];
  /** Whether the values that a form opened with look as if it was filled in. By default they do. */
  readonly when?: (values: Values) => boolean;
  /** It means nothing once its sources change, so it is emptied even if it was chosen. */
  readonly isBound?: boolean;
}

/** How the form of one input type is arranged. A type with none gets a plain one. */
export interface Layout {
  /** The fields that come first, in this order. The rest are folded away, unless they are required or filled in. */
  readonly first: readonly string[];
  /** Fields that are asked for, and sent, only when others make them matter. */
  readonly when?: Readonly<Record<string, (values: Values) => boolean>>;
  /** What a new form begins with, beyond the schema's defaults. */
  readonly start?: Values;
  /** What is emptied once its sources change, unless it was typed, so that the service fills it in afresh. */
  readonly derived?: readonly Derived[];
  /** Blank text clears a field, and does not leave it out. */
  readonly keepsBlanks?: boolean;
  /** A list of these can't be added to or taken from. */
  readonly isFixedInNumber?: boolean;
}

export type Layouts = Readonly<Record<string, Layout>>;

export const is =
  (field: string, ...wanted: readonly unknown[]) =>
  (values: Values): boolean =>
    wanted.includes(values[field]);

const PERSON = ['name', 'concept', 'kind', 'owner'];

export const newSheet = (...first: string[]): Layout => ({
  first: [...PERSON, 'hidden', ...first],
  when: { hidden: is('kind', 'NPC') },
});

export const editedSheet = (...first: string[]): Layout => ({
  first: ['character', ...PERSON, ...first],
  keepsBlanks: true,
});

const layouts: Record<string, Layout> = {};

export function learnLayouts(more: Layouts = {}): void {
  Object.assign(layouts, more);
}

/** A sheet that no game has arranged shows all that is the game's own. */
export function layoutOf(input: GraphQLInputObjectType): Layout | undefined {
  const arrange = /^Create\w*CharacterInput$/.test(input.name)
    ? newSheet
    : input.name.endsWith('EditSheetInput')
      ? editedSheet
      : undefined;
  return (
    layouts[input.name] ??
    arrange?.(...Object.keys(input.getFields()).filter((name) => !['id', 'notes'].includes(name)))
  );
}
