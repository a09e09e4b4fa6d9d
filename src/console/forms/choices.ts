import { getNamedType, isEnumType, type GraphQLInputField } from 'graphql';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { useCampaign } from '../session/campaign.js';
import { useCatalogue } from '../session/catalogue.js';
import type { Card, Game, Occasion } from '../session/game.js';
import { eachOnce, useCast } from '../table/cast.js';
import type { Choice } from '../ui/form.js';
import { spelledOut } from '../ui/words.js';
import type { Values } from './layouts.js';
import { isList } from './values.js';

const MemberChoices = graphql(`
  query MemberChoices {
    campaign {
      members {
        nodes {
          id
          name
          role
        }
      }
    }
  }
`);

/** What each field can be, if that is one of a known few. For free text they are only suggestions. */
export type ChoicesFor = (field: GraphQLInputField, siblings: Values) => readonly Choice[] | undefined;

/** Picking it turns the list into a box to type in. */
export const ANOTHER: Choice = { value: ' ', label: 'Another id…' };

export const labelled = <Node extends { id: string }>(
  page: { nodes: readonly Node[] } | null | undefined,
  label: (node: Node) => string,
): Choice[] => (page?.nodes ?? []).map((node) => ({ value: node.id, label: label(node) }));

/** The rest stay on offer, since an enchantment can lend a spell, and a sheet of the past can differ. */
function ownFirst(choices: readonly Choice[], character: Card | undefined, game: Game): readonly Choice[] {
  if (!character) return choices;
  const talents = new Set(game.talentsOf?.(character));
  const own = choices.filter(({ value }) => talents.has(value));
  if (own.length === 0) return choices;
  return [
    ...own.map((choice) => ({ ...choice, group: `${character.name}’s` })),
    ...choices.filter((choice) => !own.includes(choice)).map((choice) => ({ ...choice, group: 'Others' })),
  ];
}

/** Those who are `drafted` stand in for their recorded selves, or join the cast. */
export function useChoices(occasion: Occasion = {}, drafted: readonly Card[] = []): ChoicesFor {
  const { game, isGm, me } = useCampaign();
  const { rules } = useCatalogue();
  const { at } = occasion;
  const cast = eachOnce([...(useCast(at).data ?? []), ...drafted]);
  // An entry of the past can name someone who was retired even then, such as the one that brought them back.
  const everyone = useCast(at, { includeRetired: at !== undefined }).data ?? [];
  const present = new Set(cast.map(({ id }) => id));
  const retired = everyone.flatMap(({ id, name }) =>
    present.has(id) ? [] : { value: id, label: name, group: 'Retired' },
  );
  const members = useRead(MemberChoices, {}, { enabled: isGm }).data?.campaign.members ?? { nodes: [me] };
  const references = game.useReferences?.(occasion);

  return (field, siblings) => {
    const { name, type } = field;
    const inner = getNamedType(type);
    if (isEnumType(inner)) {
      const all = inner.getValues().map(({ name: value }) => {
        const rule = rules.find((candidate) => candidate.value === value);
        return { value, label: rule?.name ?? spelledOut(value), about: rule?.description };
      });
      return isList(field)
        ? all
        : ownFirst(
            all,
            cast.find(({ id }) => id === siblings.character),
            game,
          );
    }
    if (inner.name === 'String' && !isList(field)) {
      const [whose, what] = name === 'opponentSkill' ? [siblings.opponent, 'skill'] : [siblings.character, name];
      const character = cast.find(({ id }) => id === whose);
      const names = references?.texts?.(siblings)[name] ?? (character && game.namesOn?.(character)[what]);
      return names?.map((value) => ({ value, label: value }));
    }
    if (inner.name !== 'ID' || ['id', 'begunBy'].includes(name)) return undefined;
    // The schema says only that this is an id. Unless the game knows better, it is a member's or a character's.
    if (name === 'owner')
      return labelled({ nodes: members.nodes.filter(({ role }) => role !== 'SPECTATOR') }, (member) => member.name);
    const isOpen = game.mayHaveOtherIds && !['character', 'characters'].includes(name);
    return (
      references?.ids[name] ?? [
        ...labelled({ nodes: cast }, (character) => character.name),
        ...(isList(field) ? [] : retired),
        ...(isOpen ? [ANOTHER] : []),
      ]
    );
  };
}
