/** Nest knows a class by its name, which one that is generated lacks. */
export const named = <Class extends object>(name: string, target: Class): Class =>
  Object.defineProperty(target, 'name', { value: name });
