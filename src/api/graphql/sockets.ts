import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { WebSocket, WebSocketServer } from 'ws';
import { Backlog } from '../../campaigns/feeds/backlog.js';
import { Limits } from '../../engine/limits.js';
import { GRAPHQL_PATH } from '../traffic/gate.js';

const MESSAGE_TOO_BIG = 1009;
const GOING_AWAY = 1001;
const GOODBYE_MS = 1000;

/** Drops a reader who has taken nothing, of all that waits for them, from one look to the next. */
function dropIfStalled(socket: WebSocket, { socket: connection }: IncomingMessage, patienceMs: number): void {
  let takenBefore: number | undefined;
  const watch = setInterval(() => {
    const taken = connection.writableLength > 0 ? connection.bytesWritten - connection.writableLength : undefined;
    if (taken !== undefined && taken === takenBefore) socket.terminate();
    takenBefore = taken;
  }, patienceMs);
  socket.once('close', () => {
    clearInterval(watch);
  });
}

/** The WebSockets that GraphQL is served on, within the limits. */
@Injectable()
export class Sockets {
  readonly server: WebSocketServer;

  constructor(limits: Limits, backlog: Backlog) {
    class LimitedSocket extends WebSocket {
      override close(code?: number, reason?: string | Buffer): void {
        super.close(code, code === MESSAGE_TOO_BIG ? limits.describe('bodyBytes') : reason);
      }

      /** graphql-ws sends only text, and always with a callback. */
      override send(text: string, done?: unknown): void {
        const message = Buffer.from(text);
        const release = backlog.hold(message, () => {
          this.terminate();
        });
        super.send(message, { binary: false }, () => {
          release();
          // A failure closes the socket, which ends its operations.
          if (typeof done === 'function') Reflect.apply(done, undefined, []);
        });
      }

      /** A socket closes itself on a client's bad frame. graphql-ws would print it as a fault of the service. */
      override emit(event: string | symbol, ...args: unknown[]): boolean {
        return event !== 'error' && super.emit(event, ...args);
      }
    }
    const options = { path: GRAPHQL_PATH, noServer: true, maxPayload: limits.get('bodyBytes') };
    this.server = new WebSocketServer({ ...options, WebSocket: LimitedSocket });
    this.server.on('connection', (socket, request) => {
      dropIfStalled(socket, request, limits.get('stalledFeedMs'));
    });
  }

  /** Says "going away", on which a client connects again and resumes. It would not if its subscription were ended. */
  closeAll(): void {
    for (const socket of this.server.clients) {
      socket.close(GOING_AWAY, 'Going away');
      setTimeout(() => {
        socket.terminate();
      }, GOODBYE_MS).unref();
    }
  }
}
