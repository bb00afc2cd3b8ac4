import * as z from "zod";

const v2 = z.looseObject({ resume: z.looseObject({}).optional(), acceptance: z.unknown().optional() });

/** Version 2 did not record `accept`. A loop that has been judged had it on. */
export function toVersion3(stored: unknown): unknown {
  const state = v2.parse(stored);
  return { ...state, version: 3, reserved: [], resume: { ...state.resume, accept: state.acceptance !== undefined } };
}
