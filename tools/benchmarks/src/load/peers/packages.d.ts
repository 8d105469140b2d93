// The parts that we use of the peers' packages, which are installed only when a benchmark needs them.

declare module '@colyseus/schema' {
  export class Schema {}
  export class StateView {
    add(visible: Schema): void;
  }
  type FieldType = 'uint8' | 'uint32' | 'string' | [typeof Schema];
  export function defineTypes(target: typeof Schema, fields: Record<string, FieldType>): void;
  export function view(): (prototype: Schema, field: string) => void;
}

declare module '@colyseus/ws-transport' {
  export class WebSocketTransport {
    constructor(options: { server: import('node:http').Server });
  }
}

declare module '@colyseus/core' {
  export interface Client<UserData> {
    userData: UserData;
    view?: import('@colyseus/schema').StateView;
  }
  export class Room<State, UserData> {
    roomId: string;
    maxClients: number;
    state: State;
    onMessage<Message>(type: string, listener: (client: Client<UserData>, message: Message) => void): void;
    broadcastPatch(): void;
  }
  export class Server {
    constructor(options: { transport: import('@colyseus/ws-transport').WebSocketTransport; greet: boolean });
    define(name: string, room: new () => object): void;
    listen(port: number, host: string): Promise<void>;
  }
}

declare module 'colyseus.js' {
  interface Room<State> {
    onStateChange(listener: (state: State) => void): void;
    send(type: string, message: object): void;
  }
  export class Client {
    constructor(url: string);
    create<State>(name: string, options: object): Promise<Room<State>>;
    joinById<State>(id: string, options: object): Promise<Room<State>>;
  }
}

declare module 'socket.io-client' {
  interface Socket {
    on<Payload>(event: string, listener: (subject: string, payload: Payload) => void): this;
    once(event: string, listener: (value: unknown) => void): this;
    emit(event: string, ...values: unknown[]): this;
  }
  export function io(url: string, options: { transports: string[]; forceNew: boolean; reconnection: boolean }): Socket;
}

declare module 'boardgame.io/core' {
  export const INVALID_MOVE: 'INVALID_MOVE';
}

declare module 'boardgame.io/server' {
  interface Context<State> {
    G: State;
    playerID: string;
    random: { D6(): number };
    events: { endTurn(options: { next: string }): void };
  }
  export interface Game<State, Move> {
    name: string;
    disableUndo: boolean;
    setup(context: Pick<Context<State>, 'random'>): State;
    playerView(context: Pick<Context<State>, 'G' | 'playerID'>): object;
    moves: Record<string, { client: boolean; move(context: Context<State>, move: Move): 'INVALID_MOVE' | void }>;
  }
  interface Runnable {
    run(options: { port: import('node:net').ListenOptions }): Promise<{ appServer: import('node:http').Server }>;
  }
  export const Server: <State, Move>(options: {
    games: Game<State, Move>[];
    db?: object;
    origins: boolean;
  }) => Runnable;
}

declare module 'bgio-postgres' {
  export class PostgresStore {
    constructor(url: string, options: { logging: boolean });
  }
}
