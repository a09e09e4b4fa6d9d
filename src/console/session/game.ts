import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import type { ReactNode } from 'react';
import type { Layouts, Values } from '../forms/layouts.js';
import type { CardFragment, HouseRulesInput } from '../generated/graphql.js';
import type { Choice } from '../ui/form.js';

/** A character as the table lists it, with the fields of its game. */
export type Card<Own = unknown> = CardFragment & { readonly concept?: string } & Own;

/** A sheet as it is read out. Whatever is secret or blank is left out by whoever shows it. */
export interface SheetFacts {
  /** It is null if it is a secret. */
  readonly sheet: Values | null;
  readonly ratings?: Readonly<Record<string, number>> | null;
  readonly facts: Readonly<Record<string, string | number | null | undefined>>;
}

/** How a game's commands are offered and worded. */
export interface GameForms {
  /** The commands that have a button, on the table and on a sheet. The rest are under "All commands". */
  readonly onTable?: readonly string[];
  readonly onSheet?: readonly string[];
  /** Those of them that a GM has no use for. */
  readonly forPlayers?: readonly string[];
  /** What a campaign that is begun in the console starts with, where a live table is better off than by default. */
  readonly houseRules?: HouseRulesInput;
  /** By the name of the input type. */
  readonly layouts?: Layouts;
  /** What a table calls a command, where that is not its name. */
  readonly titles?: Readonly<Record<string, string>>;
  /** The same for a field or a value. */
  readonly spellings?: Readonly<Record<string, string>>;
}

type ByField<Item> = Readonly<Record<string, readonly Item[] | undefined>>;

/** What the fields that name something in the campaign, but no character, may be. */
export interface References {
  readonly ids: ByField<Choice>;
  texts?(siblings: Values): ByField<string>;
}

/** What a form is for: the entry just after which its command goes, if not now, and that command as it stands. */
export interface Occasion {
  readonly at?: string;
  readonly command?: { readonly name: string; readonly values: Values };
}

/** A place in an edited past. */
export interface RehearsalPlace {
  readonly edits: readonly Values[];
  readonly before: string | null;
}

export interface RehearsalProps {
  readonly place: RehearsalPlace;
  readonly fight: string;
  /** Whose moves to offer, unless nobody is awaited. */
  readonly mover: { readonly id: string } | undefined;
  readonly send: (command: { readonly name: string; readonly values: Values }) => void;
  readonly isBusy: boolean;
}

type Fragment<Data> = DocumentTypeDecoration<Data, unknown> & { toString(): string };

/** All that the console knows of one game. `at` is the entry just after which the table is shown, if not now. */
export interface Game<Own = unknown, Sheet = unknown> extends GameForms {
  readonly id: string;
  readonly name: string;
  /** What to read of each character for its card, and of one for its sheet. */
  readonly card: Fragment<Own>;
  readonly sheet: Fragment<Sheet>;
  Numbers(props: { character: Card<Own>; at?: string }): ReactNode;
  troubleOf?(character: Card<Own>): readonly (string | false)[];
  factsOf(character: Sheet): SheetFacts;
  /** What a character has that a field may name, by the field's name. */
  namesOn?(character: Card<Own>): ByField<string>;
  /** The values of enums that a character has, which are offered first. */
  talentsOf?(character: Card<Own>): readonly (string | null)[];
  useReferences?(occasion: Occasion): References;
  /** An id that they don't cover may be no character's, so it can be typed in. */
  readonly mayHaveOtherIds?: boolean;
  /** What the game is waiting for from this member, and how many things that is. */
  Awaited?(): ReactNode;
  useAwaitedCount?(): number;
  /** What is under way, above the characters, and what goes by their heading. */
  Action?(props: { at?: string }): ReactNode;
  Scene?(props: { at?: string }): ReactNode;
  /** The commands of the toolbar that are of no use to this member just now. */
  useWithheld?(own: Card<Own> | undefined): readonly string[];
  /** What goes below the cards, for those who have left the table or should. */
  Retired?(props: { cast: readonly Card<Own>[] }): ReactNode;
  /** More buttons: to bring a character, and to move along the timeline. */
  Newcomer?(): ReactNode;
  Finder?(props: { onPick: (entry: string | undefined) => void }): ReactNode;
  /** A fight that a GM plays out in the past. */
  Rehearsal?(props: RehearsalProps): ReactNode;
  Charts(props: { cast: readonly Card[] }): ReactNode;
}

/** Fragments as a part of a selection. */
export const inlined = (fragments: Fragment<unknown>): string =>
  fragments.toString().replace(/\bfragment \w+ on\b/g, '... on');
