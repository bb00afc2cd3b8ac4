import { PushFailed } from "../../../../src/core/events/push-with-retries.js";
import type { Observer } from "../simulation.js";

/** The second job pushes what the first has made, unless a person has moved a branch meanwhile, or GitHub is down. */
export function workIsPublished(): Observer {
  let job = { id: "", raced: false, unread: false };
  return {
    runStarts(id) {
      job = { id, raced: job.id === id && job.raced, unread: false };
    },
    async pushed(by) {
      job.raced ||= by === "person";
    },
    githubUnread() {
      job.unread = true;
    },
    notPublished(id, error) {
      const hasLostRace = job.raced && /branches moved|force-push|would drop/.test(error.message);
      if (!(error instanceof PushFailed || job.unread || hasLostRace))
        throw new Error(`${id} was not published. ${error.message}`);
    },
  };
}
