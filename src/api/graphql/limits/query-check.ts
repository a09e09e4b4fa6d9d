import { Injectable } from '@nestjs/common';
import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
  parse,
  valueFromASTUntyped,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { overLimit, type ServiceError } from '../../../engine/errors.js';
import { Limits } from '../../../engine/limits.js';
import { isRecord } from '../../../engine/shapes.js';
import { Cost, NODE } from './cost.js';
import { meter } from './meter.js';
import { fragmentsOf, Outline } from './outline.js';

/** What a list that is not paged is taken to hold. The meter counts what it really holds. */
const LIST_LENGTH = 3;
/** The work of reading a query that is allowed for each node of the limit, and for at least so many nodes. */
const READING = { tokens: 5, comparisons: 20, leastNodes: 20_000 };
const CACHED_CHARACTERS = 256 * 1024;

function withDefaults({ variableDefinitions = [] }: OperationDefinitionNode, given: unknown): Record<string, unknown> {
  const defaults = variableDefinitions.flatMap(({ variable, defaultValue }) =>
    defaultValue ? [[variable.name.value, valueFromASTUntyped(defaultValue)] as const] : [],
  );
  return { ...Object.fromEntries(defaults), ...(isRecord(given) && given) };
}

/** Refuses a query that is too deep or too costly, before it is validated or run. */
@Injectable()
export class QueryCheck {
  private schema: GraphQLSchema | undefined;
  private readonly documents = new LRUCache<string, DocumentNode>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_document, query) => query.length,
  });

  constructor(private readonly limits: Limits) {}

  /** Takes the schema once it is built, and meters its lists. */
  guard(schema: GraphQLSchema): GraphQLSchema {
    meter(schema, this.limits);
    return (this.schema = schema);
  }

  /** A request that is malformed passes, for GraphQL to refuse in its own words. */
  refusalOf(request: unknown): ServiceError | undefined {
    if (!isRecord(request) || typeof request.query !== 'string') return undefined;
    const read = this.read(request.query);
    if (read === 'graphqlDepth') return overLimit('INVALID_INPUT', this.limits, read, 'The query is too deep.');
    if (read === 'graphqlCost')
      return overLimit('INVALID_INPUT', this.limits, read, 'The query is too long, or repeats itself too much.');
    const nodes = read ? this.nodesIn(read, request) : 0;
    if (nodes <= this.limits.get('graphqlCost')) return undefined;
    const message = `The query may cost ${nodes.toLocaleString('en')} nodes. Ask for smaller pages, or fewer.`;
    return overLimit('INVALID_INPUT', this.limits, 'graphqlCost', message);
  }

  private read(query: string): DocumentNode | 'graphqlDepth' | 'graphqlCost' | undefined {
    const known = this.documents.get(query);
    if (known) return known;
    const nodes = Math.max(this.limits.get('graphqlCost'), READING.leastNodes);
    try {
      const document = parse(query, { maxLexicalTokens: READING.tokens * nodes });
      const fault = Outline.faultIn(document, {
        depth: this.limits.get('graphqlDepth'),
        work: READING.comparisons * nodes,
      });
      if (!fault) this.documents.set(query, document);
      return fault ?? document;
    } catch (error) {
      // Only a query that overflows the parser's stack throws anything else.
      if (!(error instanceof GraphQLError)) return 'graphqlDepth';
      return error.message.startsWith('Syntax Error: Document contains more th') ? 'graphqlCost' : undefined;
    }
  }

  private nodesIn(document: DocumentNode, { operationName, variables }: Record<string, unknown>): number {
    const { schema } = this;
    const operation = getOperationAST(document, (typeof operationName === 'string' && operationName) || undefined);
    const root = operation && schema?.getRootType(operation.operation);
    if (!schema || !root) return 0;
    const query = { schema, fragments: fragmentsOf(document), variableValues: withDefaults(operation, variables) };
    return Math.ceil(new Cost(query, LIST_LENGTH).of(operation.selectionSet, root) / NODE);
  }
}
