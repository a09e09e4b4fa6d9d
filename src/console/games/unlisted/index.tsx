import {
  assertInterfaceType,
  getNamedType,
  isLeafType,
  isObjectType,
  isRequiredArgument,
  type GraphQLField,
} from 'graphql';
import type { ReactNode } from 'react';
import { inputOf, schema } from '../../api/schema.js';
import { Fortunes } from '../../charts/fortunes.js';
import { Luck } from '../../charts/luck.js';
import { rollsDice } from '../../forms/descriptions.js';
import { asValues, isValues } from '../../forms/values.js';
import { useCatalogue } from '../../session/catalogue.js';
import type { Card, Game, SheetFacts } from '../../session/game.js';
import { Facts } from '../../table/sheet-dialog.js';
import { inWords, spelledOut } from '../../ui/words.js';

const DEEPEST = 3;
/** What every card shows in its own way. */
const COMMON = ['id', 'name', 'kind', 'owner', 'hidden', 'ruleset'];

/** All of a field, but only the name of a character that it refers to. */
function selectionOf({ name, type, args }: GraphQLField<unknown, unknown>, depth = 0): string[] {
  const inner = getNamedType(type);
  if (args.some(isRequiredArgument)) return [];
  if (isLeafType(inner)) return [name];
  if (inner.name === 'Character') return [`${name} { name }`];
  const parts =
    isObjectType(inner) && depth < DEEPEST
      ? Object.values(inner.getFields()).flatMap((field) => selectionOf(field, depth + 1))
      : [];
  return parts.length > 0 ? [`${name} { ${parts.join(' ')} }`] : [];
}

/** The schema doesn't say which type is whose, so all are asked for. Aliases keep their fields from clashing. */
function fragmentsBeyond(listed: readonly Game[]): string {
  return schema()
    .getPossibleTypes(assertInterfaceType(schema().getType('Character')))
    .filter(({ name }) => !listed.some(({ card }) => card.toString().includes(` on ${name} `)))
    .map((type, index) => {
      const fields = Object.values(type.getFields()).flatMap((field) =>
        selectionOf(field).map((part) => `_${index}_${field.name}: ${part}`),
      );
      const concept = String(type.getFields().concept?.type) === 'String!' ? 'concept' : '';
      return `fragment Own on ${type.name} { ${concept} ${fields.join(' ')} }`;
    })
    .join(' ');
}

/** Numbers are ratings, and the rest is told in words. */
function factsOf(character: unknown, leftOut: readonly string[] = []): SheetFacts {
  const { sheet = {}, ...own } = Object.fromEntries(
    Object.entries(asValues(character)).map(([alias, value]) => [alias.replace(/^_\d+_/, ''), value]),
  );
  const fields = Object.entries({ ...asValues(sheet), ...own }).filter(
    ([name]) => ![...COMMON, ...leftOut].includes(name),
  );
  return {
    sheet: isValues(sheet) ? sheet : null,
    ratings: Object.fromEntries(fields.flatMap(([name, value]) => (typeof value === 'number' ? [[name, value]] : []))),
    facts: Object.fromEntries(fields.map(([name, value]) => [name, typeof value === 'number' ? null : inWords(value)])),
  };
}

function Charts({ cast }: { cast: readonly Card[] }): ReactNode {
  const { commands } = useCatalogue();
  return (
    <>
      <Fortunes cast={cast} />
      {commands.map(inputOf).some(rollsDice) && <Luck />}
    </>
  );
}

/** A game that the console has never heard of, as the schema tells of it. */
export function unlisted(id: string, listed: readonly Game[]): Game {
  const fields = fragmentsBeyond(listed);
  return {
    id,
    name: spelledOut(id),
    mayHaveOtherIds: true,
    card: fields,
    sheet: fields,
    Numbers: ({ character }) => <Facts {...factsOf(character, ['concept', 'notes'])} sheet={{}} />,
    factsOf,
    Charts,
  };
}
