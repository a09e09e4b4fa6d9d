import type { z } from 'zod';
import { fieldsOf, isRecord } from '../shapes.js';
import type { Sight } from './sight.js';

/**
 * Keeps only the fields that a shape names, and takes out every reference to a character whom the viewer doesn't
 * know of. A list loses that item and an optional field is left out; anything that can't do without it is undefined.
 */
export function redact(schema: z.ZodType, value: unknown, sight: Sight): unknown {
  if (Array.isArray(value))
    return value.map((item) => redact(schema, item, sight)).filter((item) => item !== undefined);
  if (typeof value === 'string' && schema.meta()?.referent === 'Character')
    return sight.knowsOf(value) ? value : undefined;
  if (!isRecord(value)) return value;

  const kept: Record<string, unknown> = {};
  for (const [name, field] of fieldsOf(schema)) {
    const seen = redact(field.core, value[name], sight);
    if (seen !== undefined) kept[name] = seen;
    else if (field.isNullable) kept[name] = null;
    else if (!field.isOptional) return undefined;
  }
  return kept;
}
