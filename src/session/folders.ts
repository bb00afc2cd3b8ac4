import { join, relative, resolve } from "node:path";
import type { Options } from "../config/options.js";
import { SharedPath } from "../git/checkout/shared-path.js";
import type { Uses } from "./session.js";

export const workerFolder = ({ folder }: Uses<"folder">, worker: number): string => join(folder, `worker-${worker}`);

export const inFlightFile = (session: Uses<"folder">, worker: number): string =>
  join(workerFolder(session, worker), "notes/in-flight");

/** The numbers of the workers, from 1. */
export const workersOf = ({ options }: { options: Pick<Options, "parallel"> }): number[] =>
  Array.from({ length: options.parallel }, (_, index) => index + 1);

/** Several workers cannot share the job's checkout. */
export const usesJobCheckout = ({ inPlace, options }: Uses<"inPlace", "parallel">): boolean =>
  inPlace && options.parallel === 1;

/** `protect`, and the config file if one was named. */
export function protectedByOptions({
  options,
  host,
  repository,
}: Uses<"host" | "repository", "protect" | "config">): string[] {
  const directory = join(repository.root, repository.directory);
  return [...options.protect, ...(options.config ? [relative(directory, resolve(host.cwd, options.config))] : [])];
}

/** Where a worker's other sets of files are kept while one set is at the shared path. */
export const storeFolder = (session: Uses<"folder">, worker: number): string =>
  join(workerFolder(session, worker), "store");

/** Where the repository's own files are. In Actions they are moved to the store during a run. */
export function usersFiles(session: Uses<"folder" | "repository" | "inPlace", "parallel">): string {
  const shared = usesJobCheckout(session) ? SharedPath.find(storeFolder(session, 1)) : undefined;
  return shared?.pathOf("job") ?? session.repository.root;
}

/** Gives later steps the job's checkout back, as it was. */
export function returnJobCheckout(session: Uses<"folder">): void {
  SharedPath.find(storeFolder(session, 1))?.giveTo("job");
}
