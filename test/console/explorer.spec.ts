import { Client } from '../support/client.js';
import { serve } from '../support/process.js';
import { describeInChromium, named, useBrowser } from './browser.js';

describeInChromium('The explorer', () => {
  const service = {};
  beforeAll(async () => Object.assign(service, await serve('sqlite::memory:')));
  const open = useBrowser(service);

  it('shows the schema and runs a query, with nothing from elsewhere', async () => {
    const page = await open('/explorer');
    await page.getByRole('button', { name: /Documentation Explorer/ }).click();
    await named(page, 'link', 'Mutation').waitFor();
    const answered = page.waitForResponse((response) => response.request().postData()?.includes('timeline'));
    await page.getByRole('button', { name: /Execute/ }).click();
    expect((await (await answered).json()).errors[0].extensions.code).toBe('UNAUTHENTICATED');
  });

  it('follows the feed with the token that is under Headers', async () => {
    const gm = await Client.create(service.url);
    await gm.add('zebedee');
    const kept = {
      'graphiql:query': 'subscription { feed(after: 1) { entry { text } } }',
      'graphiql:headers': JSON.stringify({ Authorization: `Bearer ${gm.token}` }),
    };
    const localStorage = Object.entries(kept).map(([name, value]) => ({ name, value }));
    const page = await open('/explorer', {
      storageState: { cookies: [], origins: [{ origin: service.url, localStorage }] },
    });
    await page.getByRole('button', { name: /Execute/ }).click();
    await page.getByText('Zebedee').first().waitFor();
  });
});
