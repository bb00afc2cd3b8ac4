/** The commits that take the place of others, by the ids of those. */
export type NewIds = ReadonlyMap<string, string>;

/** Plain data with the new ids in place of the old, wherever they stand. */
export function withNewIds<T>(data: T, ids: NewIds): T {
  if (ids.size === 0) return data;
  return JSON.parse(JSON.stringify(data).replace(/[\da-f]{40,64}/g, (id) => ids.get(id) ?? id));
}
