import { queriesOf } from '../../campaigns/analytics/game-queries.js';
import { campaignOperations, campaignRoot } from '../../campaigns/campaign-operations.js';
import { games } from '../../campaigns/games.js';
import { auditOperations } from '../../campaigns/history/audit-operations.js';
import { narrationOperations } from '../../campaigns/history/narration/operations.js';
import { rewriteOperations } from '../../campaigns/history/rewrites/operations.js';
import { timelineOperations } from '../../campaigns/history/timeline-operations.js';
import { inviteOperations } from '../../campaigns/members/invite-operations.js';
import { memberOperations } from '../../campaigns/members/member-operations.js';
import type { Operation } from '../../campaigns/operations/operation.js';
import { catalogue } from '../../campaigns/play/catalogue-operation.js';
import { characterOperations } from '../../campaigns/play/character-operations.js';
import { commandOperations } from '../../campaigns/play/command-operations.js';
import { createDemoCampaign } from '../../campaigns/play/demo.js';
import { gameNightOperations } from '../../campaigns/play/night-operations.js';
import { transferOperations } from '../../campaigns/transfer/operations.js';
import { analyticsOperations } from '../analytics/index.js';

/** Everything that the two APIs offer, apart from what streams, by its tag in OpenAPI. */
export const operationsByTopic: Readonly<Record<string, readonly Operation[]>> = {
  Campaigns: [campaignRoot, ...campaignOperations, createDemoCampaign, ...transferOperations],
  Members: [...memberOperations, ...inviteOperations],
  Commands: commandOperations,
  State: [...characterOperations, ...games.flatMap(queriesOf), catalogue],
  Timeline: [...timelineOperations, ...narrationOperations, ...rewriteOperations, ...auditOperations],
  Analytics: [...analyticsOperations, ...gameNightOperations],
};

export const operations: readonly Operation[] = Object.values(operationsByTopic).flat();
