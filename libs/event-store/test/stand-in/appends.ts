import shared from '@eventstore/db-client/generated/shared_pb.js';
import statuses from '@eventstore/db-client/generated/status_pb.js';
import streams, { type BatchAppendReq } from '@eventstore/db-client/generated/streams_pb.js';
import any from 'google-protobuf/google/protobuf/any_pb.js';
import { sizeOf, type Log } from './log.js';

const MAX_APPEND_BYTES = 1024 * 1024;

export function failure(request: BatchAppendReq, typeName: string, message: string) {
  const details = new any.Any();
  details.pack(new shared.Empty().serializeBinary(), typeName);
  return answerTo(request).setError(new statuses.Status().setMessage(message).setDetails(details));
}

export function append(log: Log, request: BatchAppendReq) {
  const options = request.getOptions()!;
  const stream = Buffer.from(options.getStreamIdentifier()!.getStreamName_asU8()).toString();
  const proposals = request.getProposedMessagesList().map((message) => ({
    id: message.getId()!.getString().toLowerCase(),
    type: message.getMetadataMap().get('type')!,
    data: message.getData_asU8(),
    metadata: message.getCustomMetadata_asU8(),
  }));
  if (proposals.reduce((sum, proposal) => sum + sizeOf(proposal), 0) > MAX_APPEND_BYTES) {
    return failure(request, 'event_store.client.MaximumAppendSizeExceeded', 'Maximum Append Size Exceeded');
  }
  const expected = options.hasNoStream() ? -1 : Number(options.getStreamPosition());
  if (!log.append(stream, expected, proposals)) return failure(request, 'event_store.client.WrongExpectedVersion', '');
  const revision = String(expected + proposals.length);
  return answerTo(request).setSuccess(new streams.BatchAppendResp.Success().setCurrentRevision(revision));
}

function answerTo(request: BatchAppendReq) {
  return new streams.BatchAppendResp()
    .setCorrelationId(request.getCorrelationId())
    .setStreamIdentifier(request.getOptions()!.getStreamIdentifier());
}
