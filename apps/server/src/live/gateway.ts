import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  API_PREFIX,
  LIVE_PROTOCOL,
  MAX_MESSAGE_BYTES,
  notFound,
  RESUME_ELSEWHERE,
  type Problem,
} from '@bluffhouse/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { WebSocketServer } from 'ws';
import { Peers } from '../cluster/peers.js';
import type { Caller } from '../http/auth/caller.js';
import { Sessions } from '../http/auth/sessions.js';
import { refuseCrossSite } from '../http/cross-site.js';
import { addressOf } from '../http/proxy.js';
import { Limits } from '../limits/limits.js';
import { networkOf } from '../limits/sender.js';
import { SocketLimits } from '../limits/socket-limits.js';
import { NodeEvents } from '../platform/node-events.js';
import { PROBLEM_TYPE, storeUnavailable, toProblem } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Connection, endWithProblem } from './connection.js';
import { Heartbeat } from './heartbeat.js';
import { LiveSocket } from './live-socket.js';
import { Messages } from './messages.js';

const LIVE_PATH = `${API_PREFIX}/live`;

function refuseUpgrade(stream: Duplex, problem: Problem): void {
  const body = JSON.stringify(problem);
  const head = [`HTTP/1.1 ${problem.status} ${problem.title}`, 'Connection: close', `Content-Type: ${PROBLEM_TYPE}`];
  if (problem.retryAfterSeconds !== undefined) head.push(`Retry-After: ${problem.retryAfterSeconds}`);
  stream.end(`${head.join('\r\n')}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, () =>
    stream.destroy(),
  );
}

/** The other side's own close frame is not waited for, since it may never come. */
const hasSentAll = (socket: LiveSocket): boolean => socket.readyState !== socket.OPEN && socket.bufferedAmount === 0;

/** Accepts WebSockets. Nest's own gateways hide bad frames and cannot check a handshake, so this uses `ws` itself. */
@Injectable()
export class Gateway implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly server = new WebSocketServer({
    noServer: true,
    WebSocket: LiveSocket,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols: (offered) => offered.has(LIVE_PROTOCOL) && LIVE_PROTOCOL,
  });
  private readonly heartbeat = new Heartbeat();
  private readonly connections = new Map<LiveSocket, Connection>();
  private isDraining = false;

  constructor(
    private readonly resources: Resources,
    private readonly host: HttpAdapterHost,
    private readonly sessions: Sessions,
    private readonly messages: Messages,
    private readonly limits: Limits,
    private readonly socketLimits: SocketLimits,
    private readonly peers: Peers,
    events: NodeEvents,
  ) {
    events.on('stranded', () =>
      this.connections.forEach((_, socket) => socket.close(RESUME_ELSEWHERE, 'store-unavailable')),
    );
  }

  onApplicationBootstrap(): void {
    const http = this.host.httpAdapter.getHttpServer() as Server;
    http.on('upgrade', (request, stream, head) => void this.upgrade(request, stream, head));
    this.heartbeat.start();
  }

  /** Takes no more frames, and closes each socket that has all its answers. Call it until it says that none is left. */
  drain(): boolean {
    this.isDraining = true;
    for (const [socket, { unanswered }] of this.connections) {
      if (unanswered === 0) socket.close(RESUME_ELSEWHERE, 'shutting-down');
    }
    return [...this.connections.keys()].every(hasSentAll);
  }

  onModuleDestroy(): void {
    this.heartbeat.stop();
    this.server.close();
    for (const socket of this.server.clients) socket.terminate();
  }

  private async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    const { settings, logger } = this.resources;
    const network = networkOf(addressOf(request, settings.trustProxy));
    try {
      if (request.url?.split('?')[0] !== LIVE_PATH)
        throw notFound('no-such-route', `The WebSocket is at ${LIVE_PATH}.`);
      refuseCrossSite(request, settings);
      await this.socketLimits.admitNetwork(network, stream);
    } catch (error) {
      return refuseUpgrade(stream, toProblem(error, logger));
    }
    // A browser cannot read a refused handshake, so a refusal of the player is sent on the open socket.
    const greet = await this.admit(request, stream).then(
      (caller) => (socket: LiveSocket) => this.welcome(socket, caller, network),
      (error) => (socket: LiveSocket) => endWithProblem(socket, toProblem(error, logger)),
    );
    this.server.handleUpgrade(request, stream, head, (socket) => {
      socket.stream = stream;
      // `ws` has closed the socket by the time that it reports a bad frame.
      socket.on('error', () => undefined);
      if (this.isDraining) socket.close(RESUME_ELSEWHERE, 'shutting-down');
      else greet(socket);
    });
  }

  private async admit(request: IncomingMessage, stream: Duplex): Promise<Caller> {
    if (this.peers.isStranded) throw storeUnavailable();
    const caller = await this.sessions.admit(request, 'player');
    await this.socketLimits.admitPlayer(caller.playerId, stream);
    return caller;
  }

  private welcome(socket: LiveSocket, caller: Caller, network: string): void {
    const connection = new Connection(socket, caller, { network, playerId: caller.playerId });
    const untrack = this.sessions.track(connection);
    this.connections.set(socket, connection);
    socket.on('close', () => {
      this.connections.delete(socket);
      untrack();
    });
    this.heartbeat.watch(socket);
    socket.on('ping', () => void this.receive(socket, connection));
    socket.on('message', (frame: Buffer) => void this.receive(socket, connection, frame));
    const hasPeers = !this.peers.isAlone || undefined;
    connection.push({ type: 'welcome', playerId: caller.playerId, serverTime: new Date().toISOString(), hasPeers });
  }

  /** A socket that floods is ended unread, since answering each frame would be as costly as serving it. */
  private async receive(socket: LiveSocket, connection: Connection, frame?: Buffer): Promise<void> {
    if (socket.readyState !== socket.OPEN || this.isDraining) return;
    try {
      await this.limits.spend('frame', connection.sender);
    } catch (error) {
      return connection.end(toProblem(error, this.resources.logger));
    }
    if (frame && socket.readyState === socket.OPEN) await this.messages.receive(connection, frame);
  }
}
