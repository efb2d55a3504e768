// A case is a request to `admit` and what must come of it. The real webhooks answer the same cases in test/cluster-api.

/** `at` is the path of every issue, or a list of them. `options` are those of `admit`. */
export const refused = (name, at, object, options) => ({ name, object, ...options, issues: [at].flat() });

/** `options` may also have `defaults`, which the result must match, and the paths of `warnings` and `unchecked`. */
export const allowed = (name, object, options) => ({ name, object, ...options, issues: [] });
