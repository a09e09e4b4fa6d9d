import { promisify } from 'node:util';
import {
  type sendUnaryData,
  Server,
  ServerCredentials,
  type ServerReadableStream,
  type ServerUnaryCall,
  type ServerWritableStream,
} from '@grpc/grpc-js';
import { ServerFeaturesService } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/serverfeatures_grpc_pb';
import {
  SupportedMethod,
  SupportedMethods,
} from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/serverfeatures_pb';
import { StreamsService } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_grpc_pb';
import {
  type AppendReq,
  type AppendResp,
  ReadReq,
  type ReadResp,
  type TombstoneReq,
  TombstoneResp,
} from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb';
import { MIB } from './logs.js';
import { KurrentDbModel, type Recorded } from './kurrentdb-model.js';
import * as wire from './kurrentdb-wire.js';

type ReadCall = ServerWritableStream<ReadReq, ReadResp>;

/** A stand-in for one KurrentDB node on loopback, for the real client to talk to. Its data outlives a restart. */
export class KurrentDbDouble {
  readonly model = new KurrentDbModel().setMaxListeners(0);
  readonly subscriptions = new Set<ReadCall>();
  /** While it is set, an append is stored but not acknowledged. */
  fault: 'error' | 'silence' | undefined;
  isAdmin = true;
  /** While it is set, this node is a follower. */
  leader: KurrentDbDouble | undefined;
  /** The `authorization` header of the latest read. */
  authorization: string | undefined;
  private server: Server | undefined;
  private port = 0;

  get address() {
    return `kurrentdb://127.0.0.1:${this.port}?tls=false&discoveryInterval=1`;
  }

  async start() {
    const limits = { 'grpc.max_receive_message_length': 16 * MIB, 'grpc.max_concurrent_streams': 100 };
    const server = (this.server = new Server(limits));
    server.addService(ServerFeaturesService, { getSupportedMethods: (_, answer) => answer(null, features()) });
    server.addService(StreamsService, { append: this.append, read: this.read, tombstone: this.tombstone });
    const bind = promisify(server.bindAsync.bind(server));
    this.port = await bind(`127.0.0.1:${this.port}`, ServerCredentials.createInsecure());
  }

  stop() {
    this.server?.forceShutdown();
  }

  private readonly append = (call: ServerReadableStream<AppendReq, AppendResp>, answer: sendUnaryData<AppendResp>) => {
    const requests: AppendReq[] = [];
    call.on('data', (request) => requests.push(request));
    call.on('end', () => {
      if (call.cancelled) return;
      if (this.leader) return answer(wire.notLeader(this.leader.port));
      const [header, ...rest] = requests;
      const [stream, expected] = [wire.streamOf(header.getOptions()), wire.expectedBy(header.getOptions())];
      const events = rest.map((request) => wire.eventOf(request.getProposedMessage()));
      const outcome = this.model.append(stream, expected, events);
      if (this.fault === 'silence') return;
      if (this.fault === 'error') return answer(wire.unavailable);
      if (outcome === 'deleted') return answer(wire.deleted(stream));
      const last = this.model.get(stream).length - 1;
      answer(null, outcome === 'written' ? wire.written(last) : wire.conflict(expected, last));
    });
  };

  private readonly tombstone = (
    { request }: ServerUnaryCall<TombstoneReq, TombstoneResp>,
    answer: sendUnaryData<TombstoneResp>,
  ) => {
    const stream = wire.streamOf(request.getOptions());
    answer(this.model.tombstone(stream) === 'deleted' ? wire.deleted(stream) : null, new TombstoneResp());
  };

  private readonly read = (call: ReadCall) => {
    this.authorization = call.metadata.getMap().authorization;
    if (this.leader) return call.emit('error', wire.notLeader(this.leader.port));
    const options = call.request.getOptions();
    if (options.hasSubscription()) return this.subscribeToAll(call, options);
    const stream = wire.streamOf(options.getStream());
    const stored = this.model.get(stream);
    if (stored === 'deleted') return call.emit('error', wire.deleted(stream));
    if (stored.length === 0) call.write(wire.notFound(stream));

    const [from, count] = [
      Math.max(Number(options.getStream().getRevision()), this.model.firstKept(stream)),
      Number(options.getCount()),
    ];
    const isFromEnd = options.getReadDirection() === ReadReq.Options.ReadDirection.BACKWARDS;
    const events = isFromEnd ? stored.slice(-count).reverse() : stored.slice(from, from + count);
    for (const event of events) call.write(wire.received(event));
    call.end();
  };

  private subscribeToAll(call: ReadCall, options: ReadReq.Options) {
    if (!this.isAdmin) return call.emit('error', wire.accessDenied);
    const prefixes = options.getFilter().getStreamIdentifier().getPrefixList();
    const send = (event: Recorded) =>
      prefixes.some((prefix) => event.stream.startsWith(prefix)) && call.write(wire.received(event));
    const forget = () => this.model.off('event', send) && this.subscriptions.delete(call);
    this.model.on('event', send);
    this.subscriptions.add(call.on('cancelled', forget).on('finish', forget));
    call.write(wire.confirmation());
  }
}

/** Batched appends are offered, as by a real server, but not served: a client that takes them up fails the tests. */
function features() {
  const batchAppend = new SupportedMethod()
    .setServiceName('event_store.client.streams.streams')
    .setMethodName('batchappend');
  return new SupportedMethods().setEventStoreServerVersion('26.0.0').setMethodsList([batchAppend]);
}
