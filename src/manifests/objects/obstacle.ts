import type { Path } from '../../json/path.js';

/** Why something is left as it is. It is thrown where it is seen, and becomes a finding. */
export class Obstacle extends Error {
  readonly path: Path;
  readonly level: 'manual' | 'error';

  constructor(path: Path, message: string, level: 'manual' | 'error' = 'manual') {
    super(message);
    this.path = path;
    this.level = level;
  }
}

/** Gives an obstacle back as a value. */
export function attempt<T>(work: () => T): T | Obstacle {
  try {
    return work();
  } catch (error) {
    if (error instanceof Obstacle) return error;
    throw error;
  }
}

/** Runs `work`, and reports any obstacle at `path` instead. */
export function blaming<T>(path: Path, work: () => T): T {
  const result = attempt(work);
  if (result instanceof Obstacle) throw new Obstacle(path, result.message, result.level);
  return result;
}
