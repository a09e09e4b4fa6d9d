import { Unstorable } from './contents.js';
import { LARGEST_OPERAND, STEP_BITS } from './steps.js';

/** A few milliseconds' work to write or to read. */
const PAGE_BYTES = 64 * 1024;
const HEAD_BYTES = 4;

/** Gathers steps and their texts into a page. */
export class PageWriter {
  private readonly steps = Buffer.allocUnsafe(PAGE_BYTES + 64);
  private end = HEAD_BYTES;
  private texts: string[] = [];
  private textLength = 0;

  get isFull(): boolean {
    return this.end + this.textLength >= PAGE_BYTES;
  }

  add(step: number, operand: number, text?: string): void {
    if (operand > LARGEST_OPERAND) throw new Unstorable('too many things');
    let rest = (operand << STEP_BITS) | step;
    for (; rest > 0x7f; rest >>>= 7) this.steps[this.end++] = (rest & 0x7f) | 0x80;
    this.steps[this.end++] = rest;
    if (text === undefined) return;
    this.texts.push(text);
    this.textLength += text.length;
  }

  /** Gives the page, and begins the next. */
  turn(): Uint8Array {
    this.steps.writeUInt32LE(this.end);
    const page = Buffer.concat([this.steps.subarray(0, this.end), Buffer.from(JSON.stringify(this.texts))]);
    [this.end, this.texts, this.textLength] = [HEAD_BYTES, [], 0];
    return page;
  }
}
