import { declareField } from './fields.js';
import { fieldsOfInput, type InputClass, type InputField } from './input-class.js';

/** Gives a class the fields of another, each optional and with no default: only what is given is changed. */
export function OptionalFieldsOf(...sources: readonly InputClass[]): (target: InputClass) => void {
  return WithFields(
    sources.flatMap(fieldsOfInput).map((field): InputField => {
      const description = field.description.replace(/ By default.*$/, '');
      return { ...field, description, optional: true, default: undefined };
    }),
  );
}

/** Gives a class fields that come from a registry. Of two with one name, the first is kept. */
export function WithFields(fields: readonly InputField[]): (target: InputClass) => void {
  return (target) => {
    const prototype = Reflect.getPrototypeOf(new target()) ?? {};
    for (const field of fields)
      if (!fieldsOfInput(target).some(({ name }) => name === field.name)) declareField(prototype, field);
  };
}
