import { isRecord } from '../engine/shapes.js';

/** Nest knows a class by its name, which one that is generated lacks. */
export const named = <Class extends object>(name: string, target: Class): Class =>
  Object.defineProperty(target, 'name', { value: name });

/** What the decorators of a class's members are put on. */
export function prototypeOf(target: object): object {
  const prototype: unknown = Reflect.get(target, 'prototype');
  if (!isRecord(prototype)) throw new Error('Only a class has a prototype.');
  return prototype;
}
