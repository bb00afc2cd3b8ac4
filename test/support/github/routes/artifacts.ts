// The part of the Actions results service, and of the blob store behind it, that uploads and downloads use.
import { randomUUID } from "node:crypto";
import { ok, parseBody, type Reply, type Request, tokenOf } from "../http.js";
import { nextId, type World } from "../model.js";

export type Artifact = { id: number; name: string; zip: Buffer };
type Upload = Artifact & { run: string; blocks: Map<string, Buffer> };

export const ARTIFACT_PATH =
  /^\/(?:twirp\/github\.actions\.results\.api\.v1\.ArtifactService\/(CreateArtifact|FinalizeArtifact|ListArtifacts|GetSignedArtifactURL)|blobs\/artifacts\/(\d+))$/;

export function putBlob(upload: Pick<Upload, "zip" | "blocks">, { url, body }: Request): Reply {
  const part = url.searchParams.get("comp");
  if (part === "block") upload.blocks.set(url.searchParams.get("blockid") ?? "", body);
  else if (part === "blocklist") {
    const ids = [...body.toString().matchAll(/<Latest>([^<]+)</g)];
    upload.zip = Buffer.concat(ids.flatMap(([, id = ""]) => upload.blocks.get(id) ?? []));
    upload.blocks.clear();
  } else upload.zip = body;
  return { status: 201 };
}

export function artifactService(world: World) {
  const artifacts: Artifact[] = [];
  const uploads: Upload[] = [];
  const runsByToken = new Map<string, string>();
  const refuse = (status: number, code: string, msg: string) => ok({ code, msg }, status);

  /** Each call stands for a job, by default of a new run. A run can use an artifact's name once. */
  function env(run: string = randomUUID()) {
    const claims = JSON.stringify({ scp: `Actions.Results:${run}:${randomUUID()}` });
    const token = `e30.${Buffer.from(claims).toString("base64url")}.unsigned`;
    runsByToken.set(token, run);
    return { ACTIONS_RESULTS_URL: world.url, ACTIONS_RUNTIME_TOKEN: token };
  }

  function serve(request: Request): Reply {
    const [, method, blobId] = ARTIFACT_PATH.exec(request.path) ?? [];
    if (blobId) {
      const upload = uploads.find(({ id }) => id === Number(blobId));
      const zip = artifacts.find(({ id }) => id === upload?.id)?.zip;
      if (request.method === "GET")
        return zip ? { status: 200, raw: zip, headers: { "content-type": "application/zip" } } : { status: 404 };
      return upload ? putBlob(upload, request) : { status: 404 };
    }
    const run = runsByToken.get(tokenOf(request));
    if (run === undefined) return refuse(401, "unauthenticated", "invalid runtime token");
    const { name, size, id_filter: only } = parseBody(request);
    const ofRun = artifacts.filter(({ id }) => uploads.some((it) => it.id === id && it.run === run));
    if (method === "ListArtifacts") {
      const found = ofRun.filter(({ id }) => only === undefined || id === Number(only));
      const ids = { workflow_run_backend_id: run, workflow_job_run_backend_id: run };
      return ok({
        artifacts: found.map(({ id, name, zip }) => ({
          ...ids,
          database_id: String(id),
          name,
          size: String(zip.length),
        })),
      });
    }
    if (method === "GetSignedArtifactURL") {
      const found = ofRun.find((it) => it.name === name);
      if (!found) return refuse(404, "not_found", "artifact not found");
      return ok({ signed_url: `${world.url}/blobs/artifacts/${found.id}?sig=${randomUUID()}` });
    }
    const upload = uploads.findLast((it) => it.name === name && it.run === run);
    if (artifacts.some(({ id }) => id === upload?.id)) {
      return refuse(409, "already_exists", "an artifact with this name already exists on the workflow run");
    }
    if (method === "CreateArtifact") {
      const id = nextId(world);
      uploads.push({ id, name, run, zip: Buffer.alloc(0), blocks: new Map() });
      return ok({ ok: true, signed_upload_url: `${world.url}/blobs/artifacts/${id}?sig=${randomUUID()}` });
    }
    if (upload?.zip.length !== Number(size)) return refuse(404, "not_found", "no upload has this name and size");
    artifacts.push({ id: upload.id, name, zip: upload.zip });
    return ok({ ok: true, artifact_id: String(upload.id) });
  }

  return { artifacts, env, serve };
}
