// A loop that goes over every object of a kind whenever any informer sees a change. A controller for many clusters would
// queue each object by name instead, so that one slow cluster holds up no other.
import { EventEmitter, once } from 'node:events';
import type { ObjectLike } from 'cluster-api-ts';
import { hasCode } from './client.js';

/** Gives the seconds after which it wants another pass, if it does. */
export type Reconcile<T> = (object: T) => Promise<number | undefined>;

const RETRY_SECONDS = 1;
const LONGEST_SLEEP_SECONDS = 3600;

export class Loop {
  readonly #alarm = new EventEmitter();
  #timer: { at: number; handle: NodeJS.Timeout } | undefined;

  /** Asks for another pass, unless one is due sooner. */
  wakeIn = (seconds: number): void => {
    const delay = Math.min(seconds, LONGEST_SLEEP_SECONDS) * 1000;
    if (this.#timer && this.#timer.at <= Date.now() + delay) return;
    clearTimeout(this.#timer?.handle);
    const handle = setTimeout(() => {
      this.#timer = undefined;
      this.#alarm.emit('wake');
    }, delay);
    this.#timer = { at: Date.now() + delay, handle };
  };

  async run<T extends ObjectLike>(
    list: () => Promise<readonly T[] | 'unreadable'>,
    reconcile: Reconcile<T>,
  ): Promise<never> {
    for (;;) {
      const woken = once(this.#alarm, 'wake');
      const objects = await list();
      for (const object of objects === 'unreadable' ? [] : objects) {
        const seconds = await reconcile(object).catch((error: unknown) => {
          // These two only mean that a cache was behind.
          if (!hasCode(error, 404, 409)) console.error(`${object.kind} ${object.metadata?.name}: ${error}`);
          return RETRY_SECONDS;
        });
        if (seconds !== undefined) this.wakeIn(seconds);
      }
      await woken;
    }
  }
}
