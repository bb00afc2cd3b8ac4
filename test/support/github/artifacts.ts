// The part of the Actions results service, and of the blob store behind it, that an artifact upload uses.
import { randomUUID } from "node:crypto";
import { ok, parseBody, type Reply, type Request, tokenOf } from "./http.js";
import { nextId, type World } from "./model.js";

export type Artifact = { id: number; name: string; zip: Buffer };
type Upload = Artifact & { runtimeToken: string; blocks: Map<string, Buffer> };

export const ARTIFACT_PATH =
  /^\/(?:twirp\/github\.actions\.results\.api\.v1\.ArtifactService\/(CreateArtifact|FinalizeArtifact)|blobs\/artifacts\/(\d+))$/;

export function artifactService(world: World) {
  const artifacts: Artifact[] = [];
  const uploads: Upload[] = [];
  const runtimeTokens = new Set<string>();
  const refuse = (status: number, code: string, msg: string) => ok({ code, msg }, status);

  /** Each call stands for a new run, in which an artifact's name can be used once. */
  function env() {
    const claims = JSON.stringify({ scp: `Actions.Results:${randomUUID()}:${randomUUID()}` });
    const token = `e30.${Buffer.from(claims).toString("base64url")}.unsigned`;
    runtimeTokens.add(token);
    return { ACTIONS_RESULTS_URL: world.url, ACTIONS_RUNTIME_TOKEN: token };
  }

  function putBlob(upload: Upload, { url, body }: Request): Reply {
    const part = url.searchParams.get("comp");
    if (part === "block") upload.blocks.set(url.searchParams.get("blockid") ?? "", body);
    else if (part === "blocklist") {
      const ids = [...body.toString().matchAll(/<Latest>([^<]+)</g)];
      upload.zip = Buffer.concat(ids.flatMap(([, id = ""]) => upload.blocks.get(id) ?? []));
      upload.blocks.clear();
    } else upload.zip = body;
    return { status: 201 };
  }

  function serve(request: Request): Reply {
    const [, method, blobId] = ARTIFACT_PATH.exec(request.path) ?? [];
    if (blobId) {
      const upload = uploads.find(({ id }) => id === Number(blobId));
      return upload ? putBlob(upload, request) : { status: 404 };
    }
    const runtimeToken = tokenOf(request);
    if (!runtimeTokens.has(runtimeToken)) return refuse(401, "unauthenticated", "invalid runtime token");
    const { name, size } = parseBody(request);
    const upload = uploads.findLast((it) => it.name === name && it.runtimeToken === runtimeToken);
    if (artifacts.some(({ id }) => id === upload?.id)) {
      return refuse(409, "already_exists", "an artifact with this name already exists on the workflow run");
    }
    if (method === "CreateArtifact") {
      const id = nextId(world);
      uploads.push({ id, name, runtimeToken, zip: Buffer.alloc(0), blocks: new Map() });
      return ok({ ok: true, signed_upload_url: `${world.url}/blobs/artifacts/${id}?sig=${randomUUID()}` });
    }
    if (upload?.zip.length !== Number(size)) return refuse(404, "not_found", "no upload has this name and size");
    artifacts.push({ id: upload.id, name, zip: upload.zip });
    return ok({ ok: true, artifact_id: String(upload.id) });
  }

  return { artifacts, env, serve };
}
