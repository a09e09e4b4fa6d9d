import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { useService } from '../support/service.js';
import { describeInChromium, follow, named, press, shows, useBrowser } from './browser.js';

const PLACE = '/games/annals';

/** Passes on what is under one path, without that path, and notes whatever else it is asked for. */
function useProxy(service) {
  const proxy = { url: '', strays: [] };
  const sockets = [];
  const inner = ({ url }) => (url.startsWith(`${PLACE}/`) ? url.slice(PLACE.length) : void proxy.strays.push(url));
  const server = createServer((asked, answer) => {
    const path = inner(asked);
    if (!path) return answer.writeHead(404).end();
    const passed = request(service.url + path, { method: asked.method, headers: asked.headers }, (given) =>
      given.pipe(answer.writeHead(given.statusCode, given.headers)),
    );
    asked.pipe(passed.on('error', () => answer.destroy()));
  });
  server.on('connection', (socket) => sockets.push(socket));
  server.on('upgrade', (asked, socket) => {
    const upstream = connect(Number(new URL(service.url).port), '127.0.0.1');
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${inner(asked)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const end of [socket, upstream]) end.on('error', () => end.destroy());
    sockets.push(upstream);
    socket.pipe(upstream).pipe(socket);
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    proxy.url = `http://127.0.0.1:${server.address().port}`;
  });
  afterEach(() => expect(proxy.strays.splice(0)).toEqual([]));
  afterAll(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return proxy;
}

describeInChromium('Behind a proxy, under a path', () => {
  const service = useService();
  const proxy = useProxy(service);
  const open = useBrowser(proxy);

  it('the console follows the campaign, loads its charts, and makes links that lead there', async () => {
    const gm = await service.newCampaign();
    await gm.duel();
    await gm.trade();
    const page = await open(`${PLACE}/#/seat/${gm.token}`);
    await named(page, 'img', 'Live').waitFor();
    await gm.do('adjudicate', { character: 'ann', hp: -1, reason: 'A fall' });
    await shows(page, 'Ann', '2/3 HP');
    await follow(page, 'Charts');
    await page.locator('figure svg').first().waitFor();
    await follow(page, 'Members');
    await press(page, 'Make a link');
    expect(await page.getByLabel('Invite link').inputValue()).toMatch(`${proxy.url}${PLACE}/#/join/`);
    expect(await page.evaluate("localStorage.getItem('annals.seats')")).toBeNull();
  });

  it('the explorer is reached from the console, and runs a query', async () => {
    const page = await open(`${PLACE}/`);
    await named(page, 'link', 'GraphQL explorer').click();
    const answered = page.waitForResponse((response) => response.request().postData()?.includes('timeline'));
    await page.getByRole('button', { name: /Execute/ }).click();
    expect((await (await answered).json()).errors[0].extensions.code).toBe('UNAUTHENTICATED');
  });
});
