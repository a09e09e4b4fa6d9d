import { compileFunction } from 'node:vm';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { KINDS } from './kinds.js';

/** Makes the objects of one shape, each from the values on a stack from an index on. */
export interface Maker {
  readonly size: number;
  make(stack: readonly unknown[], from: number): unknown;
}

const Fields = z.array(z.string());

/** An object that is used as a dictionary has a shape of its own, which is not worth compiling. */
const COMPILED_AFTER = 8;
const MOST_COMPILED_FIELDS = 100;

/** A literal or a constructor is several times faster than setting fields by name, and leaves a smaller object. */
function compiled(prototype: object | null, fields: readonly string[]): Maker['make'] {
  const each = (told: (name: string, value: string) => string): string =>
    fields.map((field, index) => told(JSON.stringify(field), `stack[from + ${index}]`)).join('');
  const source =
    prototype === Object.prototype
      ? `return (stack, from) => ({ ${each((name, value) => `${name}: ${value},`)} });`
      : `function Kind(stack, from) { ${each((name, value) => `this[${name}] = ${value};`)} }
         Kind.prototype = prototype;
         return (stack, from) => new Kind(stack, from);`;
  const make: unknown = Reflect.apply(compileFunction(source, ['prototype']), undefined, [prototype]);
  return z.custom<Maker['make']>((value) => typeof value === 'function').parse(make);
}

function newMaker(prototype: object | null, fields: readonly string[]): Maker {
  const canCompile = prototype !== null && fields.length <= MOST_COMPILED_FIELDS && !fields.includes('__proto__');
  let made = 0;
  const maker: Maker = {
    size: fields.length,
    make(stack, from) {
      if (canCompile && ++made === COMPILED_AFTER) maker.make = compiled(prototype, fields);
      const object = Object.fromEntries(fields.map((field, index) => [field, stack[from + index]]));
      Reflect.setPrototypeOf(object, prototype);
      return object;
    },
  };
  return maker;
}

const makers = new LRUCache<string, Maker>({ maxSize: 1024 * 1024, sizeCalculation: (_, key) => key.length + 100 });

export function makerOf(kind: number, fieldsAsJson: string): Maker {
  const key = `${kind}${fieldsAsJson}`;
  const maker = makers.get(key) ?? newMaker(KINDS[kind] ?? null, Fields.parse(JSON.parse(fieldsAsJson)));
  makers.set(key, maker);
  return maker;
}
