import {
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isListType,
  isObjectType,
  Kind,
  type NamedTypeNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql';
import { CAMPAIGN_ROOT } from '../../../campaigns/campaign-operations.js';
import { WHOLESALE_COST } from '../../../engine/queries/endpoint.js';
import { LARGEST_PAGE } from '../../../engine/queries/page.js';
import { fragmentNamed, type Fragments } from './outline.js';

/** Costs are in tenths of a node, which is what a plain value costs. An object or an alias is a whole node. */
export const NODE = 10;

const LOOKUP = 5 * NODE;
const MUTATION = 100 * NODE;
const WHOLESALE = WHOLESALE_COST * NODE;

export const isPage = ({ name }: GraphQLNamedType): boolean => name.endsWith('Connection');

export interface Query {
  readonly schema: GraphQLSchema;
  readonly fragments: Fragments;
  readonly variableValues: Readonly<Record<string, unknown>>;
}

/** The cost of selections, which need not be valid. A page counts as full, and any other list as `listLength` long. */
export class Cost {
  private readonly known = new Map<SelectionSetNode, Map<GraphQLNamedType | undefined, number>>();

  constructor(
    private readonly query: Query,
    private readonly listLength: number,
  ) {}

  /** An interface costs as much as its dearest type. With no type, the selections are of the schema itself. */
  of(set: SelectionSetNode | undefined, type: GraphQLNamedType | undefined): number {
    if (!set) return 0;
    const known = this.known.get(set) ?? new Map<GraphQLNamedType | undefined, number>();
    let cost = known.get(type);
    if (cost !== undefined) return cost;
    // A fragment that spreads itself meets this, and is then refused by validation.
    this.known.set(set, known.set(type, 0));
    cost = Math.max(0, ...this.typesFor(set, type).map((one) => this.sum(set, one)));
    known.set(type, cost);
    return cost;
  }

  private typesFor(
    { selections }: SelectionSetNode,
    type: GraphQLNamedType | undefined,
  ): readonly (GraphQLObjectType | undefined)[] {
    if (!isAbstractType(type)) return [isObjectType(type) ? type : undefined];
    const possible = this.query.schema.getPossibleTypes(type);
    // Without fragments, they all cost the same.
    return selections.every(({ kind }) => kind === Kind.FIELD) ? possible.slice(0, 1) : possible;
  }

  private sum({ selections }: SelectionSetNode, type: GraphQLObjectType | undefined): number {
    return selections.reduce((total, selection) => {
      if (selection.kind === Kind.FIELD) return total + this.ofField(selection, type);
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragmentNamed(this.query.fragments, selection.name.value);
      return total + (this.applies(fragment?.typeCondition, type) ? this.of(fragment?.selectionSet, type) : 0);
    }, 0);
  }

  private applies(condition: NamedTypeNode | undefined, type: GraphQLObjectType | undefined): boolean {
    if (!condition || !type) return true;
    const named = this.query.schema.getType(condition.name.value);
    return named === type || (isAbstractType(named) && this.query.schema.isSubType(named, type));
  }

  private ofField(node: FieldNode, parent: GraphQLObjectType | undefined): number {
    const { alias, name, selectionSet } = node;
    // Within the schema's own description, only an alias can make the answer much larger than the schema.
    if (!parent) return (alias ? WHOLESALE / 2 : 0) + this.of(selectionSet, undefined);
    const field = parent.getFields()[name.value];
    const extra = name.value === '__schema' ? WHOLESALE : NODE * Number(field?.extensions.complexity ?? 0);
    if (!selectionSet) return extra + (alias ? NODE : 1);
    if (name.value === '__schema' || name.value === '__type') return extra + LOOKUP + this.of(selectionSet, undefined);

    if (!field) return NODE;
    const type = getNamedType(field.type);
    // The campaign's `id` is only checked.
    const isLookup = field.args.length > 0 && name.value !== CAMPAIGN_ROOT;
    const own = parent === this.query.schema.getMutationType() ? MUTATION : isLookup ? LOOKUP : NODE;
    const below = this.of(selectionSet, type);
    if (isPage(type)) return extra + own + this.pageSize(node) * below;
    const isLoose = isListType(getNullableType(field.type)) && !isPage(parent);
    return extra + (isLoose ? this.listLength : 1) * (own + below);
  }

  private pageSize({ arguments: given = [] }: FieldNode): number {
    const sizes = given
      .filter(({ name }) => name.value === 'first' || name.value === 'last')
      .map(({ value }) => valueFromASTUntyped(value, this.query.variableValues))
      .filter((size) => typeof size === 'number');
    return sizes.length > 0
      ? Math.min(
          sizes.reduce((a, b) => Math.max(a, b), 1),
          LARGEST_PAGE,
        )
      : LARGEST_PAGE;
  }
}
