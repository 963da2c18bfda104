/** The feed speaks many times in this long, however busy the CMS is. */
const DOWN_AFTER_MS = 4000
const CHECK_EVERY_MS = 100

export class CmsDown extends Error {}

/** Tells a CMS that is busy from one that hangs, or whose database does, by its signs of life. */
export class CmsPulse {
  isDown = false
  private heardAt = performance.now()
  private readonly whenDown = new Set<() => void>()
  private readonly whenHeard = new Set<() => void>()

  constructor(signal: AbortSignal, downAfterMs = DOWN_AFTER_MS) {
    const check = (): void => {
      if (this.silentMs >= downAfterMs) this.giveUp()
    }
    // After the sockets have been read, in case it was this process that stalled.
    const timer = setInterval(() => setImmediate(check), CHECK_EVERY_MS).unref()
    signal.addEventListener('abort', () => clearInterval(timer))
  }

  get silentMs(): number {
    return performance.now() - this.heardAt
  }

  /** For whatever the CMS can only have said after hearing from its database. */
  hear(): void {
    this.heardAt = performance.now()
    this.isDown = false
    for (const listener of this.whenHeard) listener()
  }

  giveUp(): void {
    if (this.isDown) return
    this.isDown = true
    for (const listener of this.whenDown) listener()
  }

  /** Gives the way to stop listening. */
  onDown(listener: () => void): () => void {
    this.whenDown.add(listener)
    return () => void this.whenDown.delete(listener)
  }

  /** Starts no work while the CMS is down, and waits for none once it is. */
  unlessDown<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.isDown) return Promise.reject(new CmsDown())
    return new Promise((resolve, reject) => {
      const stop = this.onDown(() => reject(new CmsDown()))
      work().then(resolve, reject).finally(stop)
    })
  }

  /** Fails if the CMS is found to be down first. */
  async nextSign(): Promise<void> {
    let listener = (): void => undefined
    await this.unlessDown(
      () => new Promise<void>((resolve) => this.whenHeard.add((listener = resolve))),
    ).finally(() => this.whenHeard.delete(listener))
  }
}
