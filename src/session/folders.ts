import { join, relative, resolve } from "node:path";
import type { Located } from "./locate.js";

export const workerFolder = ({ folder }: Located, worker: number): string => join(folder, `worker-${worker}`);

/** The numbers of the workers, from 1. */
export const workersOf = ({ options }: Located): number[] =>
  Array.from({ length: options.parallel }, (_, index) => index + 1);

/** Several workers cannot share the job's checkout. */
export const usesJobCheckout = ({ inPlace, options }: Located): boolean => inPlace && options.parallel === 1;

/** `protect`, and the config file if one was named. */
export function protectedByOptions({ options, host, repository }: Located): string[] {
  const directory = join(repository.root, repository.directory);
  return [...options.protect, ...(options.config ? [relative(directory, resolve(host.cwd, options.config))] : [])];
}
