import { serve } from "./exports.js";

await serve();
