import shared from '@eventstore/db-client/generated/shared_pb.js';
import streams, { type ReadReq, type ReadResp } from '@eventstore/db-client/generated/streams_pb.js';
import { status, type ServerWritableStream } from '@grpc/grpc-js';
import type { Entry, Log } from './log.js';

type Call = ServerWritableStream<ReadReq, ReadResp>;

const BACKWARDS = 1;

/** Backward reads start only from the end, which is all that the adapter asks for. */
export function read(log: Log, call: Call) {
  const options = call.request.getOptions()!;
  const count = Number(options.getCount());
  const byStream = options.getStream();
  const name = byStream?.getStreamIdentifier();
  const entries = name ? log.stream(Buffer.from(name.getStreamName_asU8()).toString()) : log.entries;

  if (name && entries.length === 0) {
    call.write(
      new streams.ReadResp().setStreamNotFound(new streams.ReadResp.StreamNotFound().setStreamIdentifier(name)),
    );
  } else if (options.getReadDirection() === BACKWARDS) {
    for (const entry of entries.slice(-count).reverse()) call.write(toResponse(entry));
  } else {
    const first = byStream ? Number(byStream.getRevision()) : log.seek(startOf(call));
    if (!byStream && startOf(call) >= 0 && entries[first] && entries[first].position !== startOf(call)) {
      return void call.emit('error', { code: status.UNKNOWN, details: 'Unexpected ReadAllResult: Error' });
    }
    for (const entry of entries.slice(first, first + count)) call.write(toResponse(entry));
  }
  call.end();
}

/** Excludes its start. Once it has caught up, a subscriber that falls `maxLag` events behind is dropped. */
export function subscribe(log: Log, call: Call, maxLag: number) {
  let next = log.seek(startOf(call) + 1);
  let live = false;
  const filter = call.request.getOptions()!.getFilter();
  const prefixes = filter?.getStreamIdentifier()!.getPrefixList();
  let passedOver = 0;

  function send(entry: Entry) {
    if (!prefixes || prefixes.some((prefix) => entry.stream.startsWith(prefix))) call.write(toResponse(entry));
    else if (++passedOver % (filter!.getMax() * filter!.getCheckpointintervalmultiplier()) === 0) {
      const at = String(entry.position);
      const checkpoint = new streams.ReadResp.Checkpoint().setCommitPosition(at).setPreparePosition(at);
      call.write(new streams.ReadResp().setCheckpoint(checkpoint));
    }
  }

  function pump() {
    if (live && log.entries.length - next > maxLag) {
      stop();
      call.emit('error', { code: status.ABORTED, details: 'Operation timed out: Consumer too slow' });
      return;
    }
    while (next < log.entries.length && !call.writableNeedDrain) send(log.entries[next++]!);
    if (live || next < log.entries.length) return;
    live = true;
    call.write(new streams.ReadResp().setCaughtUp(new streams.ReadResp.CaughtUp()));
  }
  function stop() {
    log.off('grew', pump);
    call.off('drain', pump);
  }

  call.write(new streams.ReadResp().setConfirmation(new streams.ReadResp.SubscriptionConfirmation()));
  call.on('drain', pump).on('cancelled', stop);
  log.on('grew', pump);
  pump();
}

function startOf(call: Call) {
  return Number(call.request.getOptions()!.getAll()!.getPosition()?.getCommitPosition() ?? -1);
}

function toResponse(entry: Entry) {
  const position = String(entry.position);
  const event = new streams.ReadResp.ReadEvent.RecordedEvent()
    .setId(new shared.UUID().setString(entry.id))
    .setStreamIdentifier(new shared.StreamIdentifier().setStreamName(Buffer.from(entry.stream).toString('base64')))
    .setStreamRevision(String(entry.revision))
    .setCommitPosition(position)
    .setPreparePosition(position)
    .setData(entry.data)
    .setCustomMetadata(entry.metadata);
  event.getMetadataMap().set('type', entry.type).set('content-type', 'application/json').set('created', '0');
  return new streams.ReadResp().setEvent(new streams.ReadResp.ReadEvent().setEvent(event).setCommitPosition(position));
}
