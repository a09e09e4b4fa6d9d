import { Unstorable } from './contents.js';
import { HEAD_BYTES, LARGEST_OPERAND, STEP_BITS } from './steps.js';

/** A few milliseconds' work to write or to read. */
const PAGE_BYTES = 64 * 1024;

/** Gathers steps and their texts into a page. */
export class PageWriter {
  private readonly steps = Buffer.allocUnsafe(PAGE_BYTES + 64);
  private end = HEAD_BYTES;
  private texts = '';
  private textEnds = [0];

  get isFull(): boolean {
    return this.end + this.texts.length + this.textEnds.length >= PAGE_BYTES;
  }

  add(step: number, operand: number, text?: string): void {
    if (operand > LARGEST_OPERAND) throw new Unstorable('too many things');
    let rest = (operand << STEP_BITS) | step;
    for (; rest > 0x7f; rest >>>= 7) this.steps[this.end++] = (rest & 0x7f) | 0x80;
    this.steps[this.end++] = rest;
    if (text !== undefined) this.textEnds.push((this.texts += text).length);
  }

  /** Gives the page, and begins the next. */
  turn(): Uint8Array {
    this.steps.writeUInt32LE(this.end);
    const texts = Buffer.from(JSON.stringify([...this.textEnds, this.texts]));
    const page = Buffer.concat([this.steps.subarray(0, this.end), texts]);
    [this.end, this.texts, this.textEnds] = [HEAD_BYTES, '', [0]];
    return page;
  }
}
