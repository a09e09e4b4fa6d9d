import { declareField } from './fields.js';
import { fieldsOfInput, Input, type InputClass, type InputField, recordField } from './input-class.js';

/** Each optional and with no default: only what is given is changed. */
export const optionalFieldsOf = (...sources: readonly InputClass[]): InputField[] =>
  sources.flatMap(fieldsOfInput).map((field) => {
    const description = field.description.replace(/ By default.*$/, '');
    return { ...field, description, optional: true, default: undefined };
  });

export const OptionalFieldsOf = (...sources: readonly InputClass[]): ((target: InputClass) => void) =>
  WithFields(optionalFieldsOf(...sources));

/** A class of these fields, in this order. Those that are its parent's keep any further constraints that they have. */
export function deriveInput<Shape extends object>(
  parent: InputClass,
  name: string,
  description: string,
  fields: readonly InputField[],
): InputClass<Shape>;
export function deriveInput(
  parent: InputClass,
  name: string,
  description: string,
  fields: readonly InputField[],
): InputClass {
  @Input(description)
  class Derived extends parent {}
  for (const field of fields) {
    if (fieldsOfInput(parent).some((inherited) => inherited.name === field.name)) recordField(Derived, field);
    else declareField(Derived.prototype, field);
  }
  return Object.defineProperty(Derived, 'name', { value: name });
}

/** Gives a class fields that come from a registry. Of two with one name, the first is kept. */
export function WithFields(fields: readonly InputField[]): (target: InputClass) => void {
  return (target) => {
    const prototype = Reflect.getPrototypeOf(new target()) ?? {};
    for (const field of fields)
      if (!fieldsOfInput(target).some(({ name }) => name === field.name)) declareField(prototype, field);
  };
}
