import { type z, ZodEnum } from 'zod';
import type { NameOf } from '../event-book.js';
import { distinct, grouped, picked } from '../lists.js';
import { fieldsOf, isRecord, type Referent } from '../shapes.js';
import { clipped, firstFew, spelledOut } from '../wording.js';
import type { Vocabulary } from './difference.js';

/** One value that differs, somewhere within two others. */
export interface Shift {
  /** The fields and keys that lead to it. */
  readonly path: readonly string[];
  readonly aspect: string;
  readonly before: string | null;
  readonly after: string | null;
  /** Such as "HP 3 → 1". */
  readonly told: string;
}

/** Where a comparison has got to. */
interface Place {
  readonly shape: z.ZodType | undefined;
  readonly path: readonly string[];
  /** Whose part of the whole it is, if it is within an item of a list. */
  readonly item?: string;
  readonly word: string;
}

const LONGEST_VALUE = 40;
const KEYS = ['id', 'name', 'character'];

/** "maxHp" as "max HP" */
const inWords = (field: string): string =>
  field.replace(/(?<=[a-z])[A-Z]/g, (first) => ` ${first.toLowerCase()}`).replace(/\bhp\b/, 'HP');

/** "Lore (rank 2)" as "Lore" */
const headOf = (told: string | null): string => clipped(told?.split(' (')[0] ?? 'none', 60);

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

/** A map of any kind as a record, and any other collection as a list. */
function plain(value: unknown): unknown {
  if (Array.isArray(value) || !isIterable(value)) return value;
  const items = [...value];
  const isPair = (item: unknown): item is [PropertyKey, unknown] => Array.isArray(item) && item.length === 2;
  return 'get' in value && items.every(isPair) ? Object.fromEntries(items) : items;
}

const own = (value: unknown, key: string): unknown =>
  isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined;

const shapeOf = (shape: z.ZodType | undefined, field: string): z.ZodType | undefined =>
  shape && fieldsOf(shape).find(([name]) => name === field)?.[1].core;

/** Each of these that the others lack, as often as they lack it. */
function without(items: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => (left.set(item, (left.get(item) ?? 0) - 1).get(item) ?? 0) < 0);
}

/** Two long texts are quoted from the word at which they part. */
function quotes(before: string, after: string): string[] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const from = Math.max(before.length, after.length) > LONGEST_VALUE ? before.lastIndexOf(' ', same - 1) + 1 : 0;
  return [before, after].map((text) =>
    text === '' ? 'none' : `“${from > 0 ? '…' : ''}${clipped(text.slice(from), LONGEST_VALUE)}”`,
  );
}

/** Compares any two values field by field, and tells what differs in a game's words. */
export class Comparer {
  constructor(
    private readonly words: NonNullable<Vocabulary<unknown>['words']>,
    private readonly nameOf: NameOf,
    private readonly nameOfId: (id: string, path: readonly string[], referent?: Referent) => string = (id) => id,
  ) {}

  shifts(before: unknown, after: unknown, shape?: z.ZodType): Shift[] {
    return this.within(before, after, { shape, path: [], word: '' });
  }

  wordFor(name: string, otherwise: string): string | null {
    return Object.hasOwn(this.words, name) ? (this.words[name] ?? null) : otherwise;
  }

  /** None for bookkeeping, such as the entry in which something began. */
  private inside(place: Place, field: string): Place | undefined {
    const shape = shapeOf(place.shape, field);
    const word = this.wordFor(field, inWords(field));
    if (word === null || shape?.meta()?.referent === 'Entry') return undefined;
    const path = [...place.path, field];
    // A game's own state has no shape, and is often keyed by character.
    if (!place.shape && this.nameOf(field) !== field) return { ...place, path, item: this.nameOf(field) };
    return { shape, path, item: place.item, word: shape || !place.word ? word : `${place.word} ${word}` };
  }

  private within(oldValue: unknown, newValue: unknown, place: Place): Shift[] {
    if (oldValue === newValue) return [];
    const [before, after] = [plain(oldValue), plain(newValue)];
    if (Array.isArray(before) && Array.isArray(after)) return this.amongItems(before, after, place);
    if (!isRecord(before) || !isRecord(after)) return this.asWholes(before, after, place);
    return distinct([...Object.keys(before), ...Object.keys(after)]).flatMap((field) => {
      const [was, is] = [own(before, field), own(after, field)];
      const inner = was === is ? undefined : this.inside(place, field);
      return inner ? this.within(was, is, inner) : [];
    });
  }

  private asWholes(was: unknown, is: unknown, place: Place): Shift[] {
    const [before, after] = [this.told(was, place), this.told(is, place)];
    if (before === after) return [];
    const isProse = [was, is].some((value) => typeof value === 'string') && this.isProse(place);
    const ends = isProse ? quotes(before ?? '', after ?? '') : [before, after].map(headOf);
    return [this.shift(place, before, after, ends.join(' → '))];
  }

  /** Items that have a key are compared with their namesakes. The rest are gained or lost. */
  private amongItems(before: readonly unknown[], after: readonly unknown[], place: Place): Shift[] {
    const key = KEYS.find((field) => [...before, ...after].every((item) => typeof own(item, field) === 'string'));
    const keyPlace = key === undefined ? place : { ...place, shape: shapeOf(place.shape, key) };
    const label = (item: unknown): string => this.told(key === undefined ? item : own(item, key), keyPlace) ?? '';
    const [was, is] = [before.map(label), after.map(label)];
    const list = (verb: string, items: string[]): string[] =>
      items.length > 0 ? [`${verb} ${firstFew(items.map((item) => clipped(item, LONGEST_VALUE)))}`] : [];
    const turnover = [...list('now with', without(is, was)), ...list('now without', without(was, is))];
    const namesakes = grouped(key === undefined ? [] : after, (item) => own(item, key ?? ''));
    return [
      ...(turnover.length > 0
        ? [this.shift(place, was.join(', ') || null, is.join(', ') || null, turnover.join(' and '))]
        : []),
      ...before.flatMap((item) => {
        const namesake = namesakes.get(own(item, key ?? ''))?.shift();
        return namesake ? this.within(item, namesake, { ...place, item: label(item) }) : [];
      }),
    ];
  }

  private shift({ path, item, word }: Place, before: string | null, after: string | null, change: string): Shift {
    const aspect = item === undefined ? word : `${item}${word && `'s ${word}`}`;
    return { path, aspect, before, after, told: `${clipped(aspect, 60)} ${change}`.trim() };
  }

  private isProse({ shape }: Place): boolean {
    return shape !== undefined && !(shape instanceof ZodEnum) && !shape.meta()?.isId;
  }

  private told(given: unknown, place: Place): string | null {
    const value = plain(given);
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    if (typeof value === 'number') return String(value);
    if (typeof value === 'string') {
      const { isId, referent } = place.shape?.meta() ?? {};
      if (referent === 'Character') return this.nameOf(value);
      if (isId) return this.nameOfId(value, place.path, referent) || null;
      const isChoice = place.shape instanceof ZodEnum && !/^N?PC$/.test(value);
      return isChoice ? this.wordFor(value, spelledOut(value)) : value || null;
    }
    if (Array.isArray(value)) return picked(value, (item) => this.told(item, place) ?? undefined).join(', ') || null;
    if (!isRecord(value)) return null;
    const fields = Object.entries(value);
    const parts = picked(fields, ([field, part]) => {
      const inner = this.inside({ ...place, word: '' }, field);
      const told = inner && part !== false ? this.told(part, inner) : null;
      if (!inner || told === null) return undefined;
      // A lone field that holds all the rest says which of several kinds the thing is.
      if (fields.length === 1 && isRecord(part)) return `${inner.word}: ${told}`;
      return part === true ? inner.word : typeof part === 'number' ? `${inner.word} ${told}`.trim() : told;
    });
    return parts.length > 1 ? `${parts[0]} (${parts.slice(1).join(', ')})` : (parts[0] ?? null);
  }
}
