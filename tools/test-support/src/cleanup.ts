/** Closes what was opened, the last first, however far the opening got. */
export class Cleanup {
  private readonly steps: (() => Promise<unknown>)[] = [];
  private running: Promise<void> = Promise.resolve();

  add(step: () => Promise<unknown>): void {
    this.steps.push(step);
  }

  /** A second caller, such as a signal's handler, waits for the first. No step runs twice. */
  run(): Promise<void> {
    return (this.running = this.running.finally(() => this.runSteps()));
  }

  private async runSteps(): Promise<void> {
    const step = this.steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await this.runSteps();
    }
  }
}
