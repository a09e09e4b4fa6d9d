import { invalid, overLimit } from '../errors.js';
import type { Limits } from '../limits.js';
import { isRecord } from '../shapes.js';
import { isCleanText } from '../wording.js';
import { faultIn } from './constraints.js';
import { fieldsOfInput, type FieldType, infoOf, type InputClass, type InputField, isRequired } from './input-class.js';

const within = (path: string, name: string | number): string => (path ? `${path}.${name}` : String(name));

/** A value of the wrong type has no size, and is refused for its type. */
function sizeOf({ is }: FieldType, raw: unknown, limit: number): number {
  if (is !== 'TEXT' && is !== 'ID') return typeof raw === 'number' ? Math.abs(raw) : 0;
  if (typeof raw !== 'string') return 0;
  return raw.length <= limit ? raw.length : Array.from(raw).length;
}

function parseValue(type: FieldType, raw: unknown, limits: Limits, path: string): unknown {
  if (type.is === 'NESTED') return parseInput(type.input, raw, limits, path);
  if (typeof raw === 'object') throw invalid(`${path} must be a single value.`, path);
  if (typeof raw === 'string' && !isCleanText(raw)) throw invalid(`${path} has NUL or ill-formed Unicode in it.`, path);
  const limit = 'limit' in type ? type.limit : undefined;
  if (limit && sizeOf(type, raw, limits.get(limit)) > limits.get(limit)) {
    const message = `${path} is too ${typeof raw === 'string' ? 'long' : 'large'}.`;
    throw overLimit('INVALID_INPUT', limits, limit, message, { field: path });
  }
  // JSON has a -0, which would be stored as 0.
  return raw === 0 ? 0 : raw;
}

function parseField({ type, list }: InputField, raw: unknown, limits: Limits, path: string): unknown {
  if (!list) return parseValue(type, raw, limits, path);
  if (!Array.isArray(raw)) throw invalid(`${path} must be a list.`, path);
  if (list.limit && raw.length > limits.get(list.limit))
    throw overLimit('INVALID_INPUT', limits, list.limit, `${path} is too long.`, { field: path });
  return raw.map((item, index) => parseValue(type, item, limits, within(path, index)));
}

function refuseUnknownFields(fields: readonly InputField[], raw: object, path: string): void {
  const unknown = Object.keys(raw).find((key) => !fields.some(({ name }) => name === key));
  if (unknown === undefined) return;
  const known = fields.map(({ name }) => name).join(', ') || 'none';
  const name = within(path, unknown.slice(0, 100).toWellFormed());
  throw invalid(`${name} is not a known field. The fields are: ${known}.`, name);
}

/** Validates an input, fills in its defaults, and gives it as plain data. Both APIs and the import use this. */
export function parseInput<Input extends object>(
  input: InputClass<Input>,
  raw: unknown,
  limits: Limits,
  path?: string,
): Input;
export function parseInput(input: InputClass, raw: unknown, limits: Limits, path = ''): object {
  if (!isRecord(raw)) throw invalid(`${path || 'The input'} must be an object.`, path || undefined);
  const fields = fieldsOfInput(input);
  refuseUnknownFields(fields, raw, path);

  const parsed: Record<string, unknown> = {};
  for (const field of fields) {
    const { name } = field;
    // Null is how GraphQL clients, and many others, leave a field out.
    const given = (Object.hasOwn(raw, name) ? raw[name] : undefined) ?? field.default;
    if (given === undefined && !isRequired(field)) continue;
    const place = within(path, name);
    if (given === undefined) throw invalid(`${place} is required.`, place);
    const fault = faultIn(input, name, (parsed[name] = parseField(field, given, limits, place)));
    if (fault) throw invalid(`${fault.replace(name, () => place)}.`, place);
  }

  const info = infoOf(input);
  if (info.isOneOf && Object.keys(parsed).length !== 1) throw invalid(`${path} must have exactly one field.`, path);
  const wrong = info.check?.(parsed, limits);
  if (wrong) throw invalid(wrong.message, within(path, wrong.field));
  return parsed;
}
