import { setImmediate as nextTurn } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Campaigns } from '../../campaigns/campaigns.js';
import { Feeds } from '../../campaigns/feeds/feeds.js';
import { Sockets } from '../graphql/sockets.js';
import { Traffic } from './traffic.js';

/** Takes no more connections, lets the requests under way finish, and ends the feeds. Gives how many did not finish. */
export async function drain(app: NestFastifyApplication): Promise<number> {
  const [campaigns, traffic] = [app.get(Campaigns), app.get(Traffic)];
  app.getHttpServer().close();
  campaigns.stop();
  await traffic.drain(campaigns.host.limits.get('drainMs'));
  // Each pause lets the last words be written: the answers on sockets, and then the ends of the feeds.
  await nextTurn();
  app.get(Sockets).closeAll();
  app.get(Feeds).closeAll();
  await nextTurn();
  return traffic.underWay;
}
