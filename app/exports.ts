// Bundled as dist/app/exports.js. The index.js beside it only calls `serve`.
export { serve } from "./server.js";
export { handler, lambda, redeliver } from "./serverless.js";
