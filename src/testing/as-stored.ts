/** A deep copy as JSON, in which a Map or a Set is a list of what it holds. */
export function asStored<Value>(value: Value): Value;
export function asStored(value: unknown): unknown {
  const copy: unknown = JSON.parse(
    JSON.stringify(value, (_key, part: unknown) => (part instanceof Map || part instanceof Set ? [...part] : part)),
  );
  return copy;
}
