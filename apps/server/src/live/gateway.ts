import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { API_PREFIX, LIVE_PROTOCOL, MAX_MESSAGE_BYTES, notFound, type Problem } from '@bluffhouse/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { WebSocketServer } from 'ws';
import type { Caller } from '../accounts/caller.js';
import { tokenOf } from '../accounts/credentials.js';
import { Sessions } from '../accounts/sessions.js';
import { PROBLEM_TYPE, problemOf, toProblem } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Connection, endWithProblem } from './connection.js';
import { LiveSocket } from './live-socket.js';
import { Messages } from './messages.js';

const LIVE_PATH = `${API_PREFIX}/live`;
const PING_EVERY_MS = 15_000;

function refuseUpgrade(stream: Duplex, problem: Problem): void {
  const body = JSON.stringify(problem);
  const head = [`HTTP/1.1 ${problem.status} ${problem.title}`, 'Connection: close', `Content-Type: ${PROBLEM_TYPE}`];
  stream.end(`${head.join('\r\n')}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`, () =>
    stream.destroy(),
  );
}

/** Accepts WebSockets. Nest's own gateways hide bad frames and cannot check a handshake, so this uses `ws` itself. */
@Injectable()
export class Gateway implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly server = new WebSocketServer({
    noServer: true,
    WebSocket: LiveSocket,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols: (offered) => offered.has(LIVE_PROTOCOL) && LIVE_PROTOCOL,
  });
  private readonly owingPong = new WeakSet<LiveSocket>();
  private pinger: NodeJS.Timeout | undefined;

  constructor(
    private readonly resources: Resources,
    private readonly host: HttpAdapterHost,
    private readonly sessions: Sessions,
    private readonly messages: Messages,
  ) {}

  onApplicationBootstrap(): void {
    const http = this.host.httpAdapter.getHttpServer() as Server;
    http.on('upgrade', (request, stream, head) => void this.upgrade(request, stream, head));
    this.pinger = setInterval(() => this.dropSilentSockets(), PING_EVERY_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.pinger);
    this.server.close();
    for (const socket of this.server.clients) socket.terminate();
  }

  private async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on('error', () => stream.destroy());
    if (request.url?.split('?')[0] !== LIVE_PATH) {
      return refuseUpgrade(stream, problemOf(notFound('no-such-route', `The WebSocket is at ${LIVE_PATH}.`)));
    }
    // A browser cannot read a refused handshake, so a refusal is sent on the open socket.
    const greet = await this.sessions.admit(tokenOf(request.headers), 'player').then(
      (caller) => (socket: LiveSocket) => this.welcome(socket, caller),
      (error) => (socket: LiveSocket) => endWithProblem(socket, toProblem(error, this.resources.logger)),
    );
    this.server.handleUpgrade(request, stream, head, (socket) => {
      // `ws` has closed the socket by the time that it reports a bad frame.
      socket.on('error', () => undefined);
      greet(socket);
    });
  }

  private welcome(socket: LiveSocket, caller: Caller): void {
    const connection = new Connection(socket, caller);
    socket.once('close', this.sessions.track(connection));
    socket.on('pong', () => this.owingPong.delete(socket));
    socket.on('message', (frame: Buffer) => {
      if (socket.readyState === socket.OPEN) void this.messages.receive(connection, frame.toString());
    });
    connection.push({ type: 'welcome', playerId: caller.playerId, serverTime: new Date().toISOString() });
  }

  private dropSilentSockets(): void {
    for (const socket of this.server.clients) {
      if (this.owingPong.has(socket)) socket.terminate();
      else socket.ping();
      this.owingPong.add(socket);
    }
  }
}
