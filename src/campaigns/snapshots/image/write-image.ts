import type { Game } from '../../../engine/game.js';
import { isShipped } from '../../../engine/define/provenance.js';
import type { Pause } from '../../../engine/timeline/pause.js';
import { itemsOf, requireOrdinary, Unstorable, valuesOfTrie } from './contents.js';
import { anchorsOf, KINDS, prototypeOf, TRIE_KINDS } from './kinds.js';
import { PageWriter } from './page-writer.js';
import { CONSTANTS, type Image, LARGEST_OPERAND, Step, Text } from './steps.js';

/** A node in the tree of shapes, which branches by kind and then by each field. */
interface Shape {
  readonly longer: Map<unknown, Shape>;
  /** Of each value of this shape that has been written. One table of them all would stall as it grew. */
  readonly numbers: Map<unknown, number>;
  number?: number;
}

/** An object whose values are being written. */
interface Open {
  readonly object: object;
  readonly shape: Shape;
  readonly values: readonly unknown[];
  readonly conversion?: number;
  next: number;
}

const newShape = (): Shape => ({ longer: new Map(), numbers: new Map() });

function longer(shape: Shape, by: unknown): Shape {
  let found = shape.longer.get(by);
  if (!found) shape.longer.set(by, (found = newShape()));
  return found;
}

const STILL_OPEN = -1;

class ImageWriter {
  private readonly page = new PageWriter();
  private readonly shapes = newShape();
  private readonly open: Open[] = [];
  private readonly anchors: ReadonlyMap<unknown, number>;
  /** Looking closely at every object doubles the work. The tests do it for the games that come with Annals. */
  private readonly looksClosely: boolean;
  private made: number;
  private lastAgain = 0;
  private shapesNumbered = 0;

  constructor(game: Game) {
    this.anchors = new Map(anchorsOf(game).map((anchor, number) => [anchor, number]));
    this.made = anchorsOf(game).length;
    this.looksClosely = !isShipped(game);
  }

  *pages(root: unknown): Generator<Uint8Array> {
    this.write(root);
    while (this.fillPage()) yield this.page.turn();
    yield this.page.turn();
  }

  /** Says whether there is more. */
  private fillPage(): boolean {
    for (let open; (open = this.open.at(-1));) {
      if (this.page.isFull) return true;
      if (open.next < open.values.length) this.write(open.values[open.next++]);
      else this.close(open);
    }
    return false;
  }

  private write(value: unknown): void {
    if (typeof value === 'string') this.writeString(value);
    else if (typeof value === 'number') this.writeNumber(value);
    else if (typeof value === 'bigint') this.page.add(Step.TEXT, Text.BIGINT, String(value));
    else if (typeof value === 'function' || (typeof value === 'object' && value)) this.writeObject(value);
    else if (CONSTANTS.includes(value)) this.page.add(Step.CONSTANT, CONSTANTS.indexOf(value));
    else throw new Unstorable('a symbol');
  }

  private writeNumber(value: number): void {
    if (Object.is(value, value & LARGEST_OPERAND)) this.page.add(Step.WHOLE, value);
    else this.page.add(Step.TEXT, Text.NUMBER, Object.is(value, -0) ? '-0' : String(value));
  }

  private writeString(value: string): void {
    const { numbers } = longer(this.shapes, value.at(-1) ?? '');
    if (this.writeAgain(numbers.get(value))) return;
    numbers.set(value, this.made++);
    this.page.add(Step.TEXT, Text.STRING, value);
  }

  private writeObject(object: object): void {
    if (this.writeAgain(this.anchors.get(object))) return;
    const kind = prototypeOf(object);
    const fields = KINDS.includes(kind) ? Object.keys(object) : undefined;
    const shape = (fields ?? [Array.isArray(object) && object.length]).reduce(longer, longer(this.shapes, kind));
    if (this.writeAgain(shape.numbers.get(object))) return;
    if (typeof object === 'function') throw new Unstorable('a function');
    if (this.looksClosely) requireOrdinary(object);
    shape.numbers.set(object, STILL_OPEN);
    if (fields) {
      shape.number ??= this.numberShape(kind, fields);
      const values = TRIE_KINDS.has(kind) ? valuesOfTrie(object, fields) : Object.values(object);
      this.open.push({ object, shape, values, conversion: undefined, next: 0 });
      return;
    }
    const held = itemsOf(object);
    if (!held) throw new Unstorable('an instance of a class of its own');
    this.open.push({ object, shape, values: held.items, conversion: held.conversion, next: 0 });
  }

  private writeAgain(number: number | undefined): boolean {
    if (number === undefined) return false;
    if (number === STILL_OPEN) throw new Unstorable('something that holds itself');
    const distance = number - this.lastAgain;
    this.page.add(Step.AGAIN, distance < 0 ? -2 * distance - 1 : 2 * distance);
    this.lastAgain = number;
    return true;
  }

  private numberShape(kind: object | null, fields: readonly string[]): number {
    this.page.add(Step.SHAPE, KINDS.indexOf(kind), JSON.stringify(fields));
    return this.shapesNumbered++;
  }

  private close({ object, shape, values, conversion }: Open): void {
    this.open.pop();
    if (shape.number === undefined) this.page.add(Step.ARRAY, values.length);
    else this.page.add(Step.OBJECT, shape.number);
    if (conversion !== undefined) this.page.add(Step.CONVERT, conversion);
    shape.numbers.set(object, this.made++);
  }
}

/** The image of a value of a game's campaign. It rejects with `Unstorable` if any part would not come back as it is. */
export async function writeImage(value: unknown, game: Game, pause: Pause): Promise<Image> {
  const pages = [];
  for (const page of new ImageWriter(game).pages(value)) {
    pages.push(page);
    await pause();
  }
  return pages;
}
