import type { Game } from '../../../engine/game.js';
import type { Pause } from '../../../engine/timeline/pause.js';
import { anchorsOf } from './kinds.js';
import { type Maker, makerOf } from './makers.js';
import { CONSTANTS, Conversion, HOLE, type Image, Step, STEP_BITS, Text } from './steps.js';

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

class ImageReader {
  /** It is never shortened, since that is slow. */
  readonly stack: unknown[] = [];
  private top = 0;
  private lastAgain = 0;
  private readonly made: unknown[];
  private readonly makers: Maker[] = [];

  constructor(game: Game) {
    this.made = [...anchorsOf(game)];
  }

  read(bytes: Uint8Array): void {
    const { stack, made, makers } = this;
    const page = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const end = page.readUInt32LE();
    const texts: unknown = JSON.parse(page.toString('utf8', end));
    if (!Array.isArray(texts)) throw new Error('A page of an image has no texts.');
    let { top, lastAgain } = this;
    for (let at = 4, textsTaken = 0; at < end;) {
      let step = 0;
      for (let shift = 0, byte = 0x80; byte > 0x7f; shift += 7) step |= ((byte = page[at++] ?? 0) & 0x7f) << shift;
      const operand = step >>> STEP_BITS;
      switch (step & ((1 << STEP_BITS) - 1)) {
        case Step.WHOLE:
          stack[top++] = operand;
          break;
        case Step.AGAIN:
          stack[top++] = made[(lastAgain += (operand >>> 1) ^ -(operand & 1))];
          break;
        case Step.CONSTANT:
          stack[top++] = CONSTANTS[operand];
          break;
        case Step.ARRAY:
          top -= operand;
          made.push((stack[top] = stack.slice(top, top + operand)));
          top++;
          break;
        case Step.OBJECT: {
          const maker = makers[operand];
          if (!maker) throw new Error('An image uses a shape that it lacks.');
          top -= maker.size;
          made.push((stack[top] = maker.make(stack, top)));
          top++;
          break;
        }
        case Step.TEXT: {
          const text = String(texts[textsTaken++]);
          if (operand === Text.STRING) made.push((stack[top++] = text));
          else stack[top++] = operand === Text.NUMBER ? Number(text) : BigInt(text);
          break;
        }
        case Step.CONVERT:
          made[made.length - 1] = stack[top - 1] = converted(stack[top - 1], operand);
          break;
        default:
          makers.push(makerOf(operand, String(texts[textsTaken++])));
      }
    }
    [this.top, this.lastAgain] = [top, lastAgain];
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
