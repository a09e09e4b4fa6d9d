import { Metadata, status } from '@grpc/grpc-js';
import { Empty, StreamIdentifier, UUID } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb';
import { AppendReq, AppendResp, ReadResp } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb';
import type { Event, Expected, Recorded } from './kurrentdb-model.js';

// Translates between the model and KurrentDB's gRPC messages.

export const streamOf = (options: { getStreamIdentifier(): StreamIdentifier }) =>
  Buffer.from(options.getStreamIdentifier().getStreamName_asU8()).toString();

const identifier = (stream: string) => new StreamIdentifier().setStreamName(Buffer.from(stream).toString('base64'));

export const expectedBy = (options: AppendReq.Options): Expected =>
  options.hasAny() ? 'any' : options.hasNoStream() ? -1 : Number(options.getRevision());

export const eventOf = (message: AppendReq.ProposedMessage): Event => ({
  id: message.getId().getString(),
  type: message.getMetadataMap().get('type'),
  contentType: message.getMetadataMap().get('content-type'),
  data: message.getData_asU8(),
});

export const written = (last: number) =>
  new AppendResp().setSuccess(new AppendResp.Success().setCurrentRevision(String(last)));

/** A conflict is an answer, and not a gRPC error. */
export function conflict(expected: Expected, last: number) {
  const wrong = new AppendResp.WrongExpectedVersion();
  if (expected === -1) wrong.setExpectedNoStream(new Empty());
  else wrong.setExpectedRevision(String(expected));
  if (last === -1) wrong.setCurrentNoStream(new Empty());
  else wrong.setCurrentRevision(String(last));
  return new AppendResp().setWrongExpectedVersion(wrong);
}

/** So is a stream that isn't there. */
export const notFound = (stream: string) =>
  new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier(stream)));

export const confirmation = () =>
  new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId(crypto.randomUUID()));

export function received({ id, stream, revision, type, contentType, data }: Recorded) {
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new UUID().setString(id))
    .setStreamIdentifier(identifier(stream))
    .setStreamRevision(String(revision))
    .setData(data);
  event.getMetadataMap().set('type', type).set('content-type', contentType).set('created', '0');
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event).setNoPosition(new Empty()));
}

export const deleted = (stream: string) => ({
  code: status.FAILED_PRECONDITION,
  metadata: Metadata.fromHttp2Headers({ exception: 'stream-deleted', 'stream-name': stream }),
});

export const accessDenied = {
  code: status.PERMISSION_DENIED,
  metadata: Metadata.fromHttp2Headers({ exception: 'access-denied' }),
};

export const notLeader = (leaderPort: number) => ({
  code: status.NOT_FOUND,
  metadata: Metadata.fromHttp2Headers({
    exception: 'not-leader',
    'leader-endpoint-host': '127.0.0.1',
    'leader-endpoint-port': String(leaderPort),
  }),
});

export const unavailable = { code: status.UNAVAILABLE };
