import { fieldsOfInput, type FieldType, type InputClass } from '../../engine/input/input-class.js';
import { isRecord } from '../../engine/shapes.js';

/** What can't be read as its type is left as text, for validation to name. */
export function fromText(type: Pick<FieldType, 'is'>, text: unknown): unknown {
  if (typeof text !== 'string') return text;
  if (type.is === 'FLAG' && (text === 'true' || text === 'false')) return text === 'true';
  return (type.is === 'WHOLE' || type.is === 'DECIMAL') && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** Reads a query string's values as the types that the input declares. A list is repeated, or has commas. */
export function fromQueryString(input: InputClass, query: unknown): Record<string, unknown> {
  const fields = fieldsOfInput(input);
  return Object.fromEntries(
    Object.entries(isRecord(query) ? query : {}).map(([name, given]) => {
      const field = fields.find((declared) => declared.name === name);
      if (!field) return [name, given];
      const items = (): string[] => [given].flat().flatMap((item) => String(item).split(','));
      return [name, field.list ? items().map((item) => fromText(field.type, item)) : fromText(field.type, given)];
    }),
  );
}
