import { NoInput } from '../../engine/input/common-inputs.js';
import { WHOLESALE_COST } from '../../engine/queries/endpoint.js';
import { choice, flag, listOf, shape, whole } from '../../engine/shapes.js';
import { campaignMutation } from '../operations/operation.js';
import { PROJECTIONS, Rebuilds } from './rebuild.js';

export const rebuildOperation = campaignMutation({
  name: 'rebuildProjections',
  cost: WHOLESALE_COST,
  description:
    'Drops the campaign from the cache with its snapshot, folds its log again, and reports whether anything differed. For GMs only.',
  route: 'POST /rebuild-projections',
  input: NoInput,
  output: shape('Rebuild', 'What a fold of the log from its start found.', {
    revision: whole('The revision that was compared.'),
    differed: flag('Whether the fold differed from what was being served.'),
    differences: listOf(
      choice('Projection', 'A view that is folded from the log.', PROJECTIONS),
      'Those that differed.',
    ),
  }),
  inject: Rebuilds,
  run: (access, _input, _call, rebuilds) => rebuilds.rebuild(access),
});
