// What a build records of itself, for the plan: which setting reached which objects, and in what state it found them.
import type { FiledObject } from '../read/repository.js';
import type { Resource } from './resource.js';
import type { Setting } from './setting.js';

/** Where a setting was at work, and what it found there. */
interface Reach {
  /** The path of the kustomization. */
  layer: string;
  matches: readonly Resource[];
  /** False if the build has further objects, which are remote, generated, or not among the files. */
  isComplete: boolean;
  /** Whether another tool applies the setting, to objects that may be anywhere. Such a setting is never rewritten. */
  isExternal: boolean;
}

export type PathSyntax = 'source' | 'target' | 'fieldSpec' | 'var';

/** What a patch or a replacement has made of one object. */
export interface Write {
  before: Resource;
  /** Nothing if it was deleted. */
  after: Resource | undefined;
}

export type Action =
  | { type: 'selector'; selector: Setting }
  | { type: 'patch'; patch: FiledObject; selector: Setting | undefined; writes: readonly Write[] }
  | { type: 'path'; path: Setting; syntax: PathSyntax; selector: Setting }
  | { type: 'replacement'; target: Setting; writes: readonly Write[] }
  /** The model does not know what the setting does to its matches. */
  | { type: 'doubt'; setting: Setting; reason: string };

export type Event = Action & Reach;

export type EventOf<Type extends Event['type']> = Extract<Action, { type: Type }> & Reach;

/** Something that would make the real build fail. */
export interface Fault {
  setting: Setting;
  resource: Resource | undefined;
  message: string;
}
