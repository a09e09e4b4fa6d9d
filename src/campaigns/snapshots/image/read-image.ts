import type { Game } from '../../../engine/game.js';
import type { Pause } from '../../../engine/timeline/pause.js';
import { anchorsOf } from './kinds.js';
import { type Maker, makerOf } from './makers.js';
import { CONSTANTS, Conversion, HEAD_BYTES, HOLE, type Image, Step, STEP_BITS, Text } from './steps.js';

function converted(items: unknown, conversion: number): unknown {
  if (!Array.isArray(items)) throw new Error('An image converts what is no list.');
  if (conversion === Conversion.SET) return new Set(items);
  if (conversion === Conversion.DATE) return new Date(Number(items[0]));
  if (conversion === Conversion.MAP) {
    const [map, size] = [new Map<unknown, unknown>(), items.length / 2];
    for (let index = 0; index < size; index++) map.set(items[index], items[size + index]);
    return map;
  }
  const sparse = new Array<unknown>(items.length);
  for (let index = 0; index < items.length; index++) if (items[index] !== HOLE) sparse[index] = items[index];
  return sparse;
}

/** The stack machine. Each step has a small method of its own, so that V8 compiles it early and once. */
class ImageReader {
  /** It is never shortened, since that is slow. */
  readonly stack: unknown[] = [undefined];
  private top = 0;
  private lastAgain = 0;
  private readonly made: unknown[];
  private readonly makers: Maker[] = [];
  private texts = '';
  private textEnds: readonly unknown[] = [];
  private textsTaken = 0;

  constructor(game: Game) {
    this.made = [...anchorsOf(game)];
  }

  read(bytes: Uint8Array): void {
    const page = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const end = page.readUInt32LE();
    const texts: unknown = JSON.parse(page.toString('utf8', end));
    if (!Array.isArray(texts)) throw new Error('A page of an image has no texts.');
    this.texts = String(texts.pop());
    this.textEnds = texts;
    this.textsTaken = 0;
    this.run(page, end);
  }

  private run(page: Buffer, end: number): void {
    for (let at = HEAD_BYTES; at < end;) {
      let step = 0;
      for (let shift = 0, byte = 0x80; byte > 0x7f; shift += 7) step |= ((byte = page[at++] ?? 0) & 0x7f) << shift;
      const kind = step & ((1 << STEP_BITS) - 1);
      const operand = step >>> STEP_BITS;
      if (kind === Step.SHAPE) this.makers.push(makerOf(operand, this.nextText()));
      else this.push(this.resultOf(kind, operand));
    }
  }

  private push(value: unknown): void {
    this.stack[this.top++] = value;
  }

  private resultOf(kind: number, operand: number): unknown {
    switch (kind) {
      case Step.AGAIN:
        return this.made[(this.lastAgain += (operand >>> 1) ^ -(operand & 1))];
      case Step.WHOLE:
        return operand;
      case Step.CONSTANT:
        return CONSTANTS[operand];
      case Step.ARRAY:
        return this.array(operand);
      case Step.OBJECT:
        return this.object(operand);
      case Step.TEXT:
        return this.text(operand);
      default:
        this.made.pop();
        return this.numbered(converted(this.stack[--this.top], operand));
    }
  }

  private array(length: number): unknown {
    this.top -= length;
    return this.numbered(this.stack.slice(this.top, this.top + length));
  }

  private object(shape: number): unknown {
    const maker = this.makers[shape];
    if (!maker) throw new Error('An image uses a shape that it lacks.');
    this.top -= maker.size;
    return this.numbered(maker.make(this.stack, this.top));
  }

  private text(meaning: number): unknown {
    const text = this.nextText();
    if (meaning === Text.STRING) return this.numbered(text);
    return meaning === Text.NUMBER ? Number(text) : BigInt(text);
  }

  private nextText(): string {
    return this.texts.slice(Number(this.textEnds[this.textsTaken]), Number(this.textEnds[++this.textsTaken]));
  }

  private numbered(value: unknown): unknown {
    this.made.push(value);
    return value;
  }
}

/** The value that an image was made of. The caller vouches that this very code wrote it, of a value of that type. */
export function readImage<Value>(image: Image, game: Game, pause: Pause): Promise<Value>;
export async function readImage(image: Image, game: Game, pause: Pause): Promise<unknown> {
  const reader = new ImageReader(game);
  for (const page of image) {
    reader.read(page);
    await pause();
  }
  return reader.stack[0];
}
