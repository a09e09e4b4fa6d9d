import type { GraphQLResolveInfo } from 'graphql';
import { CAMPAIGN_ROOT } from '../../campaigns/campaign-operations.js';
import { Entry } from '../../engine/queries/answers.js';
import { fieldsOf } from '../../engine/shapes.js';
import type { ApiDescription } from '../api-description.js';
import { titleOf } from '../names.js';
import { momentOf, type Path } from './context.js';

export const CACHE_KEY_DESCRIPTION =
  'Opaque. A normalising cache keeps the object under this, and not under its id, which is the same in the past, in another view and in other campaigns. Null for what is to be kept in place, such as a preview.';

/** The types whose id names one thing in a campaign: the campaign itself, and what it lists. */
export function keyedTypesOf({ operations, families: { Character }, fight }: ApiDescription): ReadonlySet<string> {
  const listed = operations.flatMap(({ name, scope, route = '', output }) => {
    if (name === CAMPAIGN_ROOT) return [output];
    // In a list that belongs to one character or entry, an id need be unique only there.
    const isOfCampaign = scope === 'campaign' && !route.includes('{');
    return fieldsOf(output).flatMap(([field, { core }]) => (isOfCampaign && field === 'nodes' ? [core] : []));
  });
  const types = [Character.common, ...Character.members.values(), Entry, fight, ...listed];
  return new Set(types.filter((type) => fieldsOf(type).some(([field]) => field === 'id')).map(titleOf));
}

/** The fields that hold a version of an entry, which need not be the one of their moment. */
const versions = new WeakSet<Path>();

export const holdsVersion = ({ path }: GraphQLResolveInfo): void => void versions.add(path);

const isVersion = (path: Path | undefined): boolean =>
  path !== undefined && (typeof path.key === 'number' ? isVersion(path.prev) : versions.has(path));

/** In the present, a key stays the same as play goes on, so that a newer answer replaces what a cache holds. */
export function cacheKeyOf(id: unknown, info: GraphQLResolveInfo): string | null {
  const moment = momentOf(info);
  if (!moment || moment.reading.unwritten || isVersion(info.path.prev)) return null;
  const { access, revision, timeline, sight } = moment.reading;
  // All GMs see the same, and share the items of a feed.
  const view = sight.isGm ? 'gm' : access.viewer.id || 'public';
  return [access.campaign.id, view, moment.isPresent ? 'now' : `${revision}.${timeline.length}`, id].join(':');
}
