import { Random } from '../diceless/random.js';
import { Client } from '../support/client.js';
import { annals, scratchStore, serve } from '../support/process.js';
import { useLoad } from './load.js';

const KILLS = Number(process.env.ANNALS_TEST_KILLS || 2);

const startLoad = useLoad();

test(
  `${KILLS} kills under load lose no acknowledged write, and repeat none`,
  async () => {
    const [store, random] = [scratchStore(), new Random(1)];
    let service = await serve(store);
    const campaigns = [await Client.create(service.url), await Client.create(service.url)];
    // A dead service's port may be someone else's by now, so nothing more is sent to it.
    const load = startLoad(campaigns, () => service?.url);
    for (let kills = 0; kills < KILLS; kills++) {
      await load.more(random.between(10, 60));
      const doomed = service;
      service = undefined;
      await doomed.stop('SIGKILL');
      service = await serve(store);
    }
    await load.finish();
    expect(load.retries).toBeGreaterThanOrEqual(KILLS);
    expect(await service.stop()).toBe(0);
    expect((await annals(['verify', '--store', store])).stdout).toContain('2 campaigns checked, 0 with something');
    if (process.env.ANNALS_TEST_KILLS) process.stderr.write(`${load.count} writes were acknowledged.\n`);
  },
  60_000 * (KILLS + 1),
);
