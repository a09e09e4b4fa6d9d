import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { describeStore, openLog } from '../../src/store/open-log.js';
import { configFor } from '../../src/store/postgres/connection.js';

/** A loopback port that takes connections and says nothing, until it is closed. */
async function silentPort() {
  const sockets: Socket[] = [];
  const server = createServer((socket) => sockets.push(socket.on('error', () => undefined))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { place: `127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

const failureOf = (address: string, timeoutMs = 5000) =>
  openLog(address, { timeoutMs }).then(
    (log) => log.close(),
    (error) => error.message,
  );

describe('describing a store', () => {
  it.each([
    ['sqlite:data/annals.db', 'sqlite:data/annals.db'],
    ['postgres://gm:secret@db:5432/annals', 'postgres://db:5432/annals'],
    ['postgresql://gm:sec@ret@db/annals', 'postgresql://db/annals'],
    ['postgres://db/annals?password=secret', 'postgres://db/annals'],
    ['postgres://db/annals?password=my@secret', 'postgres://…'],
    ['postgres://gm:secret/1@db/annals', 'postgres://…'],
    ['kurrentdb://gm:secret@one:2113,two:2113?tls=true', 'kurrentdb://one:2113,two:2113'],
    ['host=db password=secret', '(unrecognised address)'],
  ])('gives %s as %s', (address, description) => {
    expect(describeStore(address)).toBe(description);
  });
});

describe('an address of PostgreSQL', () => {
  it.each([
    ['gm:a,b@db/annals?sslmode=require', 'gm:a,b@db/annals?sslmode=verify-full'],
    ['db/annals?sslmode=disable', 'db/annals?sslmode=disable'],
    ['db/annals?sslmode=require&uselibpqcompat=true', 'db/annals?sslmode=require&uselibpqcompat=true'],
  ])('%s reaches the driver as %s', (given, sent) => {
    expect(configFor(`postgres://${given}`, 1).connectionString).toBe(`postgres://${sent}`);
  });
});

describe('opening a log', () => {
  let port: Awaited<ReturnType<typeof silentPort>>;
  beforeEach(async () => (port = await silentPort()));
  afterEach(() => port.close());

  it.each([
    ['', 'must start with sqlite:, postgres:// or kurrentdb://'],
    ['mysql://gm:secret@PLACE/annals', 'must start with'],
    ['sqlite:', 'needs a path'],
    ['postgres://gm:secret#1@PLACE/annals', 'percent-encode'],
    ['postgres://gm:secret@PLACE:x/annals', 'Invalid URL'],
    ['postgres://gm:secret@PLACE,PLACE/annals', 'several hosts'],
    ['postgres://gm:secret@/annals?host=127.0.0.1,127.0.0.1', 'several hosts'],
    ['kurrentdb://gm:secret@PLACE?tls=maybe', 'malformed'],
    ['kurrentdb://gm:secret@PLACE?tsl=false', 'unknown option'],
  ])('refuses the address "%s", and keeps its password out of the reason', async (address, reason) => {
    const message = await failureOf(address.replaceAll('PLACE', port.place));
    expect(message).toContain(reason);
    expect(message).not.toMatch(/secret|\n/);
  });

  describe.each([
    ['postgres', '', 'connect ECONNREFUSED'],
    ['kurrentdb', '?tls=false&discoveryInterval=1', 'the server cannot be reached'],
  ])('on %s', (scheme, options, reason) => {
    const address = () => `${scheme}://gm:secret@${port.place}${options}`;

    it('says in one line that nothing is listening', async () => {
      port.close();
      expect(await failureOf(address())).toMatch(
        RegExp(`^Cannot open the store ${scheme}://${port.place}: ${reason}.*$`),
      );
    });

    it('gives up on a server that never answers', async () => {
      expect(await failureOf(address(), 200)).toMatch(/no answer within 200 ms|timeout/);
    });
  });
});
