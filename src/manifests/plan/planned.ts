import type { Builds } from '../build/build-all.js';
import type { Roles } from '../kustomize/roles.js';
import type { Repository } from '../read/repository.js';
import type { Plan } from '../steps/plan.js';
import type { MigrateManifestsOptions } from '../types.js';

/** A plan, with what it was made from. */
export interface Planned {
  repository: Repository;
  options: MigrateManifestsOptions;
  roles: Roles;
  plan: Plan;
  /** What kustomize builds before the migration. A document that stands alone is in none of that. */
  builds: Builds | undefined;
}
