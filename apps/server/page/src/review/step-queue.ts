type Step = () => void | Promise<void>;

/** Runs what the reviewer asked for in the order of asking, however long each step waits for the server. */
export class StepQueue {
  private waiting: { step: Step; kind?: string }[] = [];
  isRunning = false;
  /** Resolves when no step is left. */
  idle = Promise.resolve();

  /** `onFailure` gets the error, and how many later steps were dropped since they would have met another term. */
  constructor(
    private readonly onChange: () => void,
    private readonly onFailure: (error: unknown, dropped: number) => void,
  ) {}

  /** A step of some `kind` replaces one of that kind that waits just before it. */
  add(step: Step, kind?: string): void {
    if (kind && this.waiting.at(-1)?.kind === kind) this.waiting.pop();
    this.waiting.push({ step, kind });
    if (!this.isRunning) this.idle = this.run();
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    for (let next = this.waiting.shift(); next; next = this.waiting.shift()) {
      try {
        await next.step();
      } catch (error) {
        this.onFailure(error, this.waiting.splice(0).length);
      }
      this.onChange();
    }
    this.isRunning = false;
  }
}
