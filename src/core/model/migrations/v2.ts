import * as z from "zod";

const v1 = z.looseObject({ jobs: z.array(z.looseObject({ failure: z.string().optional() })).default([]) });

/** Version 1 told a guard's rejection only by how its message began. */
export function toVersion2(stored: unknown): unknown {
  const state = v1.parse(stored);
  const jobs = state.jobs.map((job) => (job.failure?.startsWith("A guard") ? { ...job, failureCode: "guard" } : job));
  return { ...state, version: 2, jobs };
}
