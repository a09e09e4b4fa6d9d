import { analyticsOperations } from '../analytics/index.js';
import { games } from '../games.js';
import type { Operation } from '../operation.js';
import { solverOperations } from '../solver/operations.js';
import { auditOperations } from './audit.js';
import { campaignOperations, campaignRoot } from './campaigns.js';
import { catalogue } from './catalogue.js';
import { characterOperations } from './characters.js';
import { commandOperations } from './commands.js';
import { createDemoCampaign } from './demo.js';
import { gameNightOperations } from './game-nights.js';
import { inviteOperations } from './invites.js';
import { memberOperations } from './members.js';
import { narrationOperations } from './narration.js';
import { rewriteOperations } from './rewrites.js';
import { timelineOperations } from './timeline.js';
import { transferOperations } from './transfer.js';

/** Everything that the two APIs offer, apart from what streams, by its tag in OpenAPI. */
export const operationsByTopic: Readonly<Record<string, readonly Operation[]>> = {
  Campaigns: [campaignRoot, ...campaignOperations, createDemoCampaign, ...transferOperations],
  Members: [...memberOperations, ...inviteOperations],
  Commands: commandOperations,
  State: [...characterOperations, ...games.flatMap((game) => game.operations), catalogue],
  Timeline: [...timelineOperations, ...narrationOperations, ...rewriteOperations, ...auditOperations],
  Analytics: [...analyticsOperations, ...gameNightOperations, ...solverOperations],
};

export const operations: readonly Operation[] = Object.values(operationsByTopic).flat();
