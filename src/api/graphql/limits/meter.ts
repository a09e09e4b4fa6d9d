import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLFormattedError,
  GraphQLID,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  GraphQLString,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isObjectType,
} from 'graphql';
import { overLimit } from '../../../engine/errors.js';
import type { Limits } from '../../../engine/limits.js';
import { sizeOf } from '../../../engine/queries/size.js';
import { isRecord } from '../../../engine/shapes.js';
import { Cost, isPage, NODE } from './cost.js';

/* A list of fighters or events may hold two or two hundred, and through references such lists nest. No estimate can
   both allow ordinary queries and bound that, so each list is charged as it is reached. */

interface Bill {
  readonly cost: Cost;
  spent: number;
  bytes: number;
}

/** By an execution's variables, which are a new object for each query, and for each item of a subscription. */
const bills = new WeakMap<object, Bill>();

function billOf(info: GraphQLResolveInfo): Bill {
  let bill = bills.get(info.variableValues);
  if (!bill) bills.set(info.variableValues, (bill = { cost: new Cost(info, 0), spent: 0, bytes: 0 }));
  return bill;
}

const WITHHELD = 'The answer grew too large, and is withheld. Any mutation in the query has taken effect.';

/** Whether an error says that the meter stopped the answer. */
export const isMeterLimit = (limit: unknown, code: unknown): boolean =>
  code === 'INVALID_INPUT' && (limit === 'graphqlCost' || limit === 'answerBytes');

/** One value may be a word or all of a sheet's notes, and aliases and references can repeat it. */
function chargedText(text: unknown, info: GraphQLResolveInfo, limits: Limits): unknown {
  if (!text) return text;
  const [bill, most] = [billOf(info), limits.get('answerBytes')];
  if (bill.bytes > most) return Array.isArray(text) ? [] : '';
  bill.bytes += sizeOf(text, most);
  if (bill.bytes <= most) return text;
  throw overLimit('INVALID_INPUT', limits, 'answerBytes', WITHHELD);
}

function chargedList(items: unknown, info: GraphQLResolveInfo, limits: Limits): unknown {
  if (!Array.isArray(items) || items.length === 0) return items;
  const most = NODE * limits.get('graphqlCost');
  const bill = billOf(info);
  // The answer is being thrown away, so let it end quickly.
  if (bill.spent > most) return [];
  const type = getNamedType(info.returnType);
  bill.spent += items.length * info.fieldNodes.reduce((sum, node) => sum + bill.cost.of(node.selectionSet, type), NODE);
  if (bill.spent <= most) return items;
  throw overLimit('INVALID_INPUT', limits, 'graphqlCost', WITHHELD);
}

function meterField(field: GraphQLField<unknown, unknown>, limits: Limits): void {
  const type = getNamedType(field.type);
  const isText = type === GraphQLString || type === GraphQLID;
  if (!isText && !(isListType(getNullableType(field.type)) && isCompositeType(type))) return;
  const charged = isText ? chargedText : chargedList;
  const { resolve = defaultFieldResolver } = field;
  field.resolve = (source, args: unknown, context, info) => {
    const items: unknown = resolve(source, args, context, info);
    return items instanceof Promise ? items.then((all) => charged(all, info, limits)) : charged(items, info, limits);
  };
}

/** A page's own lists were paid for before the query ran. */
export function meter(schema: GraphQLSchema, limits: Limits): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type) || isPage(type)) continue;
    for (const field of Object.values(type.getFields())) meterField(field, limits);
  }
}

interface Answer {
  readonly data?: Record<string, unknown> | null;
  readonly errors?: readonly GraphQLFormattedError[];
}

/** An answer that ran over has lists that were cut short, so none of its data is given. */
export function withheldIfOver<Given extends Answer>(answer: Given): Given {
  const over = answer.errors?.find(
    ({ extensions }) => isRecord(extensions) && isMeterLimit(extensions.limit, extensions.code),
  );
  return over ? { ...answer, data: null, errors: [over] } : answer;
}
