/** The little that a test needs of a browser that Playwright cannot drive. Taps and keys are real input events. */
export interface Driver {
  open(url: string): Promise<unknown>;
  /** The function is sent as text, so it can use nothing but its argument. */
  run<Argument, Result>(inPage: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>>;
  tap(point: { x: number; y: number }): Promise<unknown>;
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
}

export const WINDOW = { width: 500, height: 800 };
