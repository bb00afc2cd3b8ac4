import { join } from "node:path";
import * as z from "zod";
import { readUserJson, userFolder } from "../driver/user-files.js";
import { callServer, SERVER_ARGS } from "./server.js";

const User = z.object({ host: z.string(), login: z.string() });
const Config = z.object({ lastLoggedInUser: User });
const Answer = z.object({ result: z.array(z.object({ authInfo: User.partial(), token: z.string().optional() })) });

/** Whom `copilot login` has signed in. */
export const loggedInUser = (env: Record<string, string>): z.infer<typeof User> | undefined =>
  Config.safeParse(readUserJson(join(userFolder(env, "COPILOT_HOME", ".copilot"), "config.json"))).data
    ?.lastLoggedInUser;

/**
 * The token of `copilot login`, and its host. It may be in the system's keyring, so the program `file` is asked for it,
 * outside the sandbox and away from the repository.
 */
export async function ownLogin(
  file: () => Promise<string>,
  env: Record<string, string>,
  signal: AbortSignal,
): Promise<{ token: string; host: string } | undefined> {
  const user = loggedInUser(env);
  if (!user) return undefined;
  const answer = await callServer(
    { file: await file(), args: SERVER_ARGS, cwd: "/", env },
    "account.getAllUsers",
    {},
    signal,
  );
  const users = Answer.safeParse(answer).data?.result ?? [];
  const token = users.find(
    ({ authInfo, token }) => token && authInfo.login === user.login && authInfo.host === user.host,
  )?.token;
  return token ? { token, host: user.host } : undefined;
}
