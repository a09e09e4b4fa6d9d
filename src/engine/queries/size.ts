/** Shorter text is counted by its length, which is quicker than by its bytes. */
const SHORT = 64;

export const sizeOfText = (text: string): number => (text.length > SHORT ? Buffer.byteLength(text) : text.length) + 3;

/** About how many bytes a value is as JSON, without making that. It stops counting once it is past `most`. */
export function sizeOf(value: unknown, most: number): number {
  if (typeof value === 'string') return sizeOfText(value);
  if (typeof value !== 'object' || value === null) return 5;
  let size = 3;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && size <= most; index++) size += sizeOf(value[index], most - size);
    return size;
  }
  for (const key in value) {
    const field: unknown = Reflect.get(value, key);
    if (field !== undefined && size <= most) size += key.length + 3 + sizeOf(field, most - size);
  }
  return size;
}

/** The bytes that one page has left. Its first item always fits, so that paging always moves on. */
export class Room {
  private isEmpty = true;

  constructor(private left: number) {}

  takes(item: unknown): boolean {
    this.left -= sizeOf(item, this.left);
    const fits = this.isEmpty || this.left >= 0;
    this.isEmpty = false;
    return fits;
  }
}
