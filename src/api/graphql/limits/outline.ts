import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionSetNode,
  visit,
} from 'graphql';

export type Fragments = Readonly<Record<string, FragmentDefinitionNode | undefined>>;

export function fragmentsOf({ definitions }: DocumentNode): Fragments {
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  return Object.fromEntries(fragments.map((fragment) => [fragment.name.value, fragment]));
}

export const fragmentNamed = (fragments: Fragments, name: string): FragmentDefinitionNode | undefined =>
  Object.hasOwn(fragments, name) ? fragments[name] : undefined;

const argumentsLength = ({ arguments: given = [] }: FieldNode): number =>
  (given.at(-1)?.loc?.end ?? 0) - (given[0]?.loc?.start ?? 0);

/**
 * Finds whether a document is too deep, or too much work to validate. GraphQL compares every two fields that share a
 * name, so a few kilobytes can hold it up for seconds. This comes before validation, and so trusts nothing.
 */
export class Outline {
  private work = 0;
  private fault: 'graphqlDepth' | 'graphqlCost' | undefined;

  private constructor(
    private readonly fragments: Fragments,
    private readonly most: { readonly depth: number; readonly work: number },
  ) {}

  static faultIn(document: DocumentNode, most: Outline['most']): Outline['fault'] {
    const outline = new Outline(fragmentsOf(document), most);
    const enter = ({ selectionSet }: { selectionSet: SelectionSetNode }): void => {
      outline.walk([selectionSet], 1);
    };
    visit(document, { OperationDefinition: enter, FragmentDefinition: enter, InlineFragment: enter });
    return outline.fault;
  }

  /** The sets are those that merge into one object of the answer. */
  private walk(sets: SelectionSetNode[], depth: number): void {
    if (depth > this.most.depth) this.fault ??= 'graphqlDepth';
    if (this.fault) return;
    for (const namesakes of this.fieldsIn(sets).values()) {
      const length = namesakes.reduce((sum, field) => sum + argumentsLength(field), 0);
      this.spend(namesakes.length ** 2 + (namesakes.length - 1) * length + length / 8);
      const below = namesakes.flatMap(({ selectionSet }) => selectionSet ?? []);
      if (below.length > 0) this.walk(below, depth + 1);
    }
  }

  /** By their names in the answer. `sets` grows as fragments are met, and each is taken once. */
  private fieldsIn(sets: SelectionSetNode[]): Map<string, FieldNode[]> {
    const fields = new Map<string, FieldNode[]>();
    const spread = new Set<string>();
    for (const { selections } of sets) {
      this.spend(selections.length);
      for (const selection of selections) {
        if (selection.kind === Kind.INLINE_FRAGMENT) sets.push(selection.selectionSet);
        else if (selection.kind === Kind.FIELD) {
          const name = (selection.alias ?? selection.name).value;
          if (!fields.get(name)?.push(selection)) fields.set(name, [selection]);
        } else if (!spread.has(selection.name.value)) {
          const set = fragmentNamed(this.fragments, selection.name.value)?.selectionSet;
          this.spend(spread.add(selection.name.value).size);
          if (set) sets.push(set);
        }
      }
    }
    return fields;
  }

  private spend(work: number): void {
    if ((this.work += work) > this.most.work) this.fault ??= 'graphqlCost';
  }
}
