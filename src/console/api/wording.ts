import { isEnumType, isInputObjectType, type GraphQLSchema } from 'graphql';
import { titleOf } from '../forms/titles.js';
import { spelledOut } from '../ui/words.js';
import { nameOf } from './queries.js';
import { commandNames, schema } from './schema.js';

/* The service words its refusals and descriptions for programmers. This says them as the forms do. */

const vocabularies = new WeakMap<GraphQLSchema, ReadonlySet<string>>();

/** The fields of inputs and the values of enums. Any other word may be somebody's name, and is left alone. */
function vocabulary(): ReadonlySet<string> {
  const known =
    vocabularies.get(schema()) ??
    new Set(
      Object.values(schema().getTypeMap()).flatMap((type) => {
        if (isEnumType(type)) return type.getValues().map(({ name }) => name);
        return isInputObjectType(type) ? Object.keys(type.getFields()) : [];
      }),
    );
  vocabularies.set(schema(), known);
  return known;
}

/** What only wraps a form's fields, such as `edits.0.amend.command.declare.`. */
const WRAPPING = /^(?:input\.)?(?:.*\bcommand\.\w+\.)?/;

/** `spell.targets.0.points` becomes "Spell › Targets 1 › Points". */
const labelOf = (path: string): string =>
  path
    .replace(/\[(\d+)]/g, '.$1')
    .replace(WRAPPING, '')
    .split('.')
    .map((step, index) =>
      /^\d+$/.test(step) ? ` ${Number(step) + 1}` : `${index > 0 ? ' › ' : ''}${spelledOut(step)}`,
    )
    .join('');

/** An id in quotes, with what it is the id of. A name in backticks. Or a word in camelCase or capitals. */
const JARGON = /(\bid |\b[Tt]he (?:fight|character) )?"([^"]*)"|`(\w+)`|\b([a-z][a-z\d]*[A-Z]\w*|[A-Z][A-Z_]{2,})\b/g;

export function inTableWords(text: string): string {
  return text.replace(JARGON, (whole, of?: string, quoted?: string, code?: string, bare?: string) => {
    if (of?.endsWith('fight ')) return of.trim();
    // One who was struck has no name any more, and their id was never shown.
    if (of?.endsWith('character ') && quoted !== undefined && nameOf(quoted) === undefined) return of.trim();
    if (quoted !== undefined) return of === 'id ' ? whole : `${of ?? ''}“${nameOf(quoted) ?? quoted}”`;
    const word = code ?? bare ?? whole;
    if (commandNames().includes(word)) return `“${titleOf(word)}”`;
    if (!vocabulary().has(word)) return word;
    return spelledOut(word) === word ? word : `“${spelledOut(word)}”`;
  });
}

/** Why an entry no longer applies. Nothing says which field is at fault, but for a path at its start. */
export const objectionInWords = (message: string): string =>
  refusalInWords({ message, field: /^[a-z]\w*(?:\.\w+)+(?= )/.exec(message)?.[0] });

/** What GraphQL refuses by itself: a fraction, a word, or a number past 32 bits. */
const NO_NUMBER = /^Variable .* at "([^"]+)"; (Int|Float) cannot represent (non 32-bit)?/s;

export function refusalInWords({ message, field }: { message: string; field?: string | null }): string {
  const [, path, type, isHuge] = NO_NUMBER.exec(message) ?? [];
  if (path) return `${labelOf(path)} ${isHuge ? 'is too large' : `must be a ${type === 'Int' ? 'whole ' : ''}number`}.`;
  if (!field) return inTableWords(message);
  const at = message.startsWith('each value in ') ? 'each value in '.length : 0;
  return message.startsWith(`${field} `, at)
    ? labelOf(field) + inTableWords(message.slice(at + field.length))
    : inTableWords(message);
}
