import { getMetadataStorage, validateSync } from 'class-validator';
import type { InputClass } from './input-class.js';

/*
 * `validateSync` searches the decorators of every class at each call, which costs more than resolving a turn. So each
 * field's constraints are looked up once, and it is asked only to word a fault.
 */

type Constraint = (value: unknown) => boolean;

const gathered = new WeakMap<InputClass, ReadonlyMap<string, readonly Constraint[]>>();

function gather(input: InputClass): Map<string, Constraint[]> {
  const storage = getMetadataStorage();
  const byField = new Map<string, Constraint[]>();
  for (const declared of storage.getTargetValidationMetadatas(input, '', false, false)) {
    const { propertyName: property, constraints, each } = declared;
    for (const { instance } of storage.getTargetValidatorConstraints(declared.constraintCls)) {
      const holds: Constraint = (value) =>
        instance.validate(value, { targetName: input.name, property, object: {}, value, constraints }) === true;
      const ofField: Constraint = each ? (list) => Array.isArray(list) && list.every(holds) : holds;
      byField.set(property, [...(byField.get(property) ?? []), ofField]);
    }
  }
  gathered.set(input, byField);
  return byField;
}

/** What class-validator finds wrong with a field's value, if anything. The sentence has the field's name in it. */
export function faultIn(input: InputClass, field: string, value: unknown): string | undefined {
  const constraints = (gathered.get(input) ?? gather(input)).get(field) ?? [];
  if (constraints.every((holds) => holds(value))) return undefined;
  const alone = Object.assign(new input(), { [field]: value });
  const [fault] = validateSync(alone, { stopAtFirstError: true, skipMissingProperties: true });
  return Object.values(fault?.constraints ?? {})[0] ?? `${field} is not valid`;
}
