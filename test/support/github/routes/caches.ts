// The cache of Actions, as @actions/cache uses it. An entry never changes, and the newest with a key's prefix is restored.
import { ok, parseBody, type Reply, type Request } from "../http.js";
import type { World } from "../model.js";
import { putBlob } from "./artifacts.js";

export const CACHE_PATH = /^\/(?:twirp\/github\.actions\.results\.api\.v1\.CacheService\/(\w+)|blobs\/caches\/(\d+))$/;

type Entry = { key: string; version: string; zip: Buffer; blocks: Map<string, Buffer>; isFinal: boolean };

export function cacheService(world: World) {
  const entries: Entry[] = [];
  const urlOf = (entry: Entry) => `${world.url}/blobs/caches/${entries.indexOf(entry)}?sig=unsigned`;

  function serve(request: Request): Reply {
    const [, method, blob] = CACHE_PATH.exec(request.path) ?? [];
    if (blob) {
      const entry = entries[Number(blob)];
      if (request.method === "PUT") return putBlob(entry, request);
      return { status: 200, raw: entry.zip, headers: { "content-length": String(entry.zip.length) } };
    }
    const { key, version, restore_keys: prefixes = [] } = parseBody(request);
    const usable = entries.filter((entry) => entry.version === version);
    const named = usable.find((entry) => entry.key === key);
    if (method === "CreateCacheEntry") {
      if (named) return ok({ code: "already_exists", msg: "cache entry with the same key already exists" }, 409);
      entries.push({ key, version, zip: Buffer.alloc(0), blocks: new Map(), isFinal: false });
      return ok({ ok: true, signed_upload_url: urlOf(entries.at(-1)) });
    }
    if (method === "FinalizeCacheEntryUpload") {
      named.isFinal = true;
      return ok({ ok: true, entry_id: String(entries.indexOf(named) + 1) });
    }
    const [found] = [key, ...prefixes].flatMap(
      (prefix) => usable.findLast((entry) => entry.isFinal && entry.key.startsWith(prefix)) ?? [],
    );
    return ok(found ? { ok: true, signed_download_url: urlOf(found), matched_key: found.key } : { ok: false });
  }

  return { entries, serve };
}
