import { validateSync, type ValidationError } from 'class-validator';
import { invalid, overLimit } from '../../campaigns/errors.js';
import type { Limits } from '../../campaigns/limits.js';
import { isRecord } from '../../rules/shapes.js';
import { isCleanText } from '../../rules/wording.js';
import { fieldsOfInput, infoOf, isRequired, type FieldType, type InputClass, type InputField } from './input-class.js';

const within = (path: string, name: string | number): string => (path ? `${path}.${name}` : String(name));

/** An object that has been built, for the checks that wait until its fields are known to be valid. */
interface Built {
  readonly input: InputClass;
  readonly value: object;
  readonly path: string;
}

/** Builds the instances that class-validator checks. It checks their structure, and the limits that are settings. */
class Builder {
  readonly built: Built[] = [];

  constructor(private readonly limits: Limits) {}

  object<Input extends object>(input: InputClass<Input>, raw: unknown, path: string): Input {
    if (!isRecord(raw)) throw invalid(`${path || 'The input'} must be an object.`, path || undefined);
    const fields = fieldsOfInput(input);
    const unknown = Object.keys(raw).find((key) => !fields.some(({ name }) => name === key));
    if (unknown !== undefined) {
      const known = fields.map(({ name }) => name).join(', ') || 'none';
      const name = within(path, unknown.slice(0, 100).toWellFormed());
      throw invalid(`${name} is not a known field. The fields are: ${known}.`, name);
    }
    const value = new input();
    for (const field of fields) {
      // Null is how GraphQL clients, and many others, leave a field out.
      const given = (Object.hasOwn(raw, field.name) ? raw[field.name] : undefined) ?? field.default;
      if (given !== undefined) Reflect.set(value, field.name, this.field(field, given, within(path, field.name)));
      else if (isRequired(field)) throw invalid(`${within(path, field.name)} is required.`, within(path, field.name));
    }
    if (infoOf(input).isOneOf && Object.keys(value).length !== 1)
      throw invalid(`${path} must have exactly one field.`, path);
    this.built.push({ input, value, path });
    return value;
  }

  private field({ type, list }: InputField, raw: unknown, path: string): unknown {
    if (!list) return this.value(type, raw, path);
    if (!Array.isArray(raw)) throw invalid(`${path} must be a list.`, path);
    if (list.limit && raw.length > this.limits.get(list.limit))
      throw overLimit('INVALID_INPUT', this.limits, list.limit, `${path} is too long.`, { field: path });
    return raw.map((item, index) => this.value(type, item, within(path, index)));
  }

  private value(type: FieldType, raw: unknown, path: string): unknown {
    if (type.is === 'NESTED') return this.object(type.input, raw, path);
    if (typeof raw === 'object') throw invalid(`${path} must be a single value.`, path);
    if (typeof raw === 'string' && !isCleanText(raw))
      throw invalid(`${path} has NUL or ill-formed Unicode in it.`, path);
    const limit = 'limit' in type ? type.limit : undefined;
    if (limit && sizeOf(raw, this.limits.get(limit)) > this.limits.get(limit)) {
      throw overLimit(
        'INVALID_INPUT',
        this.limits,
        limit,
        `${path} is too ${typeof raw === 'string' ? 'long' : 'large'}.`,
        { field: path },
      );
    }
    // JSON has a -0, which would be stored as 0.
    return raw === 0 ? 0 : raw;
  }
}

function sizeOf(raw: unknown, limit: number): number {
  if (typeof raw === 'string') return raw.length <= limit ? raw.length : Array.from(raw).length;
  return typeof raw === 'number' ? Math.abs(raw) : 0;
}

function firstFault({ property, constraints, children }: ValidationError, path: string): never {
  const field = within(path, property);
  const [message] = Object.values(constraints ?? {});
  const [child] = children ?? [];
  if (message === undefined && child) firstFault(child, field);
  throw invalid(`${(message ?? `${property} is not valid`).replace(property, () => field)}.`, field);
}

/** Validates an input, fills in its defaults, and gives it as plain data. Both APIs and the import use this. */
export function parseInput<Input extends object>(
  input: InputClass<Input>,
  raw: unknown,
  limits: Limits,
  path = '',
): Input {
  const builder = new Builder(limits);
  const value = builder.object(input, raw, path);
  const [fault] = validateSync(value, { stopAtFirstError: true, forbidUnknownValues: false });
  if (fault) firstFault(fault, path);
  for (const built of builder.built) {
    const wrong = infoOf(built.input).check?.(built.value, limits);
    if (wrong) throw invalid(wrong.message, within(built.path, wrong.field));
  }
  return structuredClone(value);
}
