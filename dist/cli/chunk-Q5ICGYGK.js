import { createRequire as __require_from } from "node:module";
const require = __require_from(import.meta.url);
import {
  workBranch
} from "./chunk-X5SFEMCO.js";

// src/core/model/parts.ts
var partBranch = (name, number) => `ralph-part/${name}/${number}`;
function partOfBranch(branch) {
  const [, name, number] = /^ralph-part\/(.+)\/([1-9]\d{0,8})$/.exec(branch) ?? [];
  return name === void 0 ? void 0 : { name, number: Number(number) };
}
var loopOfBranch = (branch) => partOfBranch(branch)?.name ?? /^ralph\/(.+)$/.exec(branch)?.[1];
var liveParts = ({ parts }) => parts.filter(({ status }) => status === "open" || status === "closed");
function targetOf(state, part) {
  const lower = part ? state.parts.slice(0, state.parts.indexOf(part)) : state.parts;
  const below = lower.findLast(({ status }) => status !== "finished");
  return below ? partBranch(state.name, below.number) : state.resume.base;
}
var branchOf = ({ name }, part) => part ? partBranch(name, part.number) : workBranch(name);
function jobsIn(state, part) {
  if (part) return part.commits.flatMap((commit) => state.jobs.filter((job) => job.commit === commit));
  const inParts = new Set(state.parts.flatMap(({ commits }) => commits));
  return state.jobs.filter((job) => job.commit && !inParts.has(job.commit) && !partFor(state, job));
}
function splitReverts(state, part) {
  const holds = (commit) => commit !== void 0 && state.parts.find(({ commits }) => commits.includes(commit))?.number === part?.number;
  const { reverts = [] } = state;
  return {
    undoneLater: reverts.filter(({ commit, undoes }) => holds(undoes) && !holds(commit)),
    undoing: reverts.filter(({ commit, undoes }) => holds(commit) && !holds(undoes))
  };
}
var hasWorkOutsideParts = (state) => jobsIn(state).length > 0 || splitReverts(state).undoing.length > 0;
var wantsWorkPull = (state) => state.resume.pulls === "one" && hasWorkOutsideParts(state);
var isGrowing = ({ run }, { sealed }) => !sealed && run?.endedAt === void 0;
var isWithdrawn = ({ pulls }, { status, sealed }) => status === "closed" && !sealed && pulls === "one";
var partFor = (state, { request }) => liveParts(state).find(({ number }) => number === request?.part);

export {
  partBranch,
  partOfBranch,
  loopOfBranch,
  liveParts,
  targetOf,
  branchOf,
  jobsIn,
  splitReverts,
  hasWorkOutsideParts,
  wantsWorkPull,
  isGrowing,
  isWithdrawn,
  partFor
};
