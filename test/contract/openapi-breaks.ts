/*
 * What a client of one OpenAPI document would trip on in the next. A request may only come to accept more, and a
 * response only to promise more. As in GraphQL, a response may gain enum values and kinds of event.
 */

const LOWER_BOUNDS = ['minimum', 'minItems', 'minLength', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'maxItems', 'maxLength', 'maxProperties'];

const resolve = (document, node) =>
  node?.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((parent, key) => parent?.[key], document)
    : node;

const missing = (these = [], among = []) => these.filter((item) => !among.includes(item));
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);
const variantsOf = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];
const kindOf = (variant) => variant.$ref ?? (variant.type === 'integer' ? 'number' : variant.type);

function* requestBreaks(old, next) {
  if (old.type === 'number' && next.type === 'integer') yield 'must now be whole';
  for (const name of missing(next.required, old.required)) yield `now requires ${name}`;
  for (const bound of LOWER_BOUNDS) if (next[bound] > (old[bound] ?? -Infinity)) yield `has a higher ${bound}`;
  for (const bound of UPPER_BOUNDS) if (next[bound] < (old[bound] ?? Infinity)) yield `has a lower ${bound}`;
  for (const rule of ['pattern', 'format']) if (next[rule] && next[rule] !== old[rule]) yield `has a new ${rule}`;
  if (next.enum && !old.enum) yield 'now takes only some values';
  if ('default' in old && differ(old.default, next.default)) yield 'has another default';
}

function* responseBreaks(old, next) {
  if (old.type === 'integer' && next.type === 'number') yield 'may now be a fraction';
  for (const name of missing(old.required, next.required)) if (next.properties?.[name]) yield `may now lack ${name}`;
}

export function openApiBreaks(before, after) {
  const breaks = new Set();
  const compared = new Set();
  const note = (place, what) => breaks.add(`${place} ${what}`);

  /** Calls `compare` for each key of the old, and notes those that are gone. */
  function eachOf(old = {}, next = {}, placeOf, compare) {
    for (const key of Object.keys(old)) {
      if (key in next) compare(old[key], next[key], placeOf(key));
      else note(placeOf(key), 'is gone');
    }
  }

  function compareValues(old, next, place, breaksOf) {
    for (const what of breaksOf(old, next)) note(place, what);
    if (next.enum) for (const value of missing(old.enum, next.enum)) note(place, `has lost the value ${value}`);
    if (differ(old.const, next.const)) note(place, 'has another value');
    if (old.items) compareSchemas(old.items, next.items, `${place}[]`, breaksOf);
    const placeOf = (name) => `${place}.${name}`;
    eachOf(old.properties, next.properties, placeOf, (...field) => compareSchemas(...field, breaksOf));
  }

  function compareSchemas(old, next, place, breaksOf) {
    const [olds, nexts] = [variantsOf(old), variantsOf(next)];
    const added = missing(nexts.map(kindOf), olds.map(kindOf));
    const isReplaced = missing(olds.map(kindOf), nexts.map(kindOf)).some(
      (kind) => kind !== 'null' || breaksOf === requestBreaks,
    );
    if (isReplaced) note(place, 'has another type');
    else if (breaksOf === responseBreaks)
      for (const kind of added) if (!kind.startsWith('#')) note(place, `may now be ${kind}`);
    for (const variant of olds) {
      const match = nexts.find((other) => kindOf(other) === kindOf(variant));
      if (!match) continue;
      compareValues(variant, match, place, breaksOf);
      const key = `${breaksOf.name} ${variant.$ref}`;
      if (!variant.$ref || compared.has(key)) continue;
      compared.add(key);
      compareSchemas(resolve(before, variant), resolve(after, match), variant.$ref.split('/').at(-1), breaksOf);
    }
  }

  function compareContent(old, next, place, breaksOf) {
    const compare = (was, is, at) => compareSchemas(was.schema, is.schema, at, breaksOf);
    eachOf(resolve(before, old)?.content, resolve(after, next)?.content, (type) => `${place} ${type}`, compare);
  }

  function compareOperations(old, next, place) {
    const parametersOf = (document, { parameters = [] }) =>
      Object.fromEntries(parameters.map((one) => resolve(document, one)).map((one) => [`${one.in} ${one.name}`, one]));
    const [olds, nexts] = [parametersOf(before, old), parametersOf(after, next)];
    const isOpen = (document, { security = document.security }) => security.some((way) => !differ(way, {}));

    if (old.operationId !== next.operationId) note(place, 'has another operationId');
    if (isOpen(before, old) && !isOpen(after, next)) note(place, 'now requires a token');
    if (next.requestBody?.required && !old.requestBody?.required) note(place, 'now requires a body');
    for (const name in nexts) if (nexts[name].required && !olds[name]?.required) note(place, `now requires ${name}`);
    const within = (key) => `${place} ${key}`;
    eachOf(olds, nexts, within, (was, is, at) => compareSchemas(was.schema, is.schema, at, requestBreaks));
    compareContent(old.requestBody, next.requestBody, within('body'), requestBreaks);
    eachOf(old.responses, next.responses, within, (...response) => compareContent(...response, responseBreaks));
  }

  eachOf(before.paths, after.paths, String, (old, next, path) =>
    eachOf(old, next, (method) => `${method.toUpperCase()} ${path}`, compareOperations),
  );
  return [...breaks];
}
