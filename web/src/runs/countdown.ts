/** A run's clock, which stands whenever the player cannot move. The server is told what it showed. */
export class Countdown {
  private spent = 0;
  private leftAtStop: number | undefined;
  private runningSince: number | undefined;

  private get sinceStart(): number {
    return this.runningSince === undefined ? 0 : Math.max(0, Date.now() - this.runningSince);
  }

  /** On the open attempt. */
  get elapsed(): number {
    return this.spent + this.sinceStart;
  }

  /** None where the run has no clock. */
  get left(): number | undefined {
    return this.leftAtStop === undefined ? undefined : Math.max(0, this.leftAtStop - this.sinceStart);
  }

  /** Stops it, at these readings. */
  set(left: number | undefined, elapsed = this.elapsed): void {
    this.leftAtStop = left;
    this.spent = elapsed;
    this.runningSince = undefined;
  }

  start(): void {
    this.runningSince ??= Date.now();
  }
}
