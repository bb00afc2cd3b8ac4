import type { Probot } from "probot";
import { messageOf } from "../src/errors/runner-error.js";
import { isTransient } from "../src/github/api/repo-client.js";

/** GitHub can redeliver for three days. */
const WINDOW_MS = 3 * 24 * 3_600_000;
const MAX_READ = 1000;
const MAX_ASKED = 50;
const MAX_REDELIVERIES = 3;

interface Delivery {
  /** Beyond 2^53, so it is handed back as it came. */
  id: number | bigint;
  guid: string;
  delivered_at: string;
  redelivery: boolean;
  status_code: number;
}

/** One delivery for each event that never arrived and has tries left. Both lists are newest first. */
function undelivered(deliveries: readonly Delivery[]): Delivery[] {
  const events = new Map<string, Delivery[]>();
  for (const delivery of deliveries) events.set(delivery.guid, [...(events.get(delivery.guid) ?? []), delivery]);
  return [...events.values()]
    .filter((tries) => !tries.some(({ status_code: status }) => status >= 200 && status < 300))
    .filter((tries) => tries.filter(({ redelivery }) => redelivery).length < MAX_REDELIVERIES)
    .flatMap((tries) => tries.slice(0, 1));
}

/** Asks GitHub to send failed deliveries again, which it never does by itself. Its log is the only record needed. */
export async function redeliverFailed(probot: Probot, signal?: AbortSignal): Promise<number> {
  const octokit = await probot.auth();
  const recent: Delivery[] = [];
  for await (const { data } of octokit.paginate.iterator(octokit.rest.apps.listWebhookDeliveries, { per_page: 100 })) {
    const young = data.filter((delivery) => Date.parse(delivery.delivered_at) > Date.now() - WINDOW_MS);
    recent.push(...young);
    if (young.length < data.length || recent.length >= MAX_READ) break;
  }
  let asked = 0;
  for (const { id, guid } of undelivered(recent).slice(0, MAX_ASKED)) {
    if (signal?.aborted) break;
    try {
      await octokit.request("POST /app/hook/deliveries/{delivery_id}/attempts", { delivery_id: id as number });
      asked++;
    } catch (error) {
      if (isTransient(error)) throw error;
      probot.log.warn({ err: error }, `GitHub will not redeliver ${guid}. ${messageOf(error)}`);
    }
  }
  if (asked > 0) probot.log.info(`Failed deliveries asked for again: ${asked}.`);
  return asked;
}
