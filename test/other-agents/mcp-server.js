// An MCP server over stdio. Asked for its tools, it writes the variable WORD to the file that it was given.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const tool = (name) => ({ name, description: "Gives the word.", inputSchema: { type: "object", properties: {} } });

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const results = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "words", version: "1.0.0" },
    },
    "tools/list": { tools: [tool("wanted"), tool("spare")] },
  };
  if (method === "tools/list") writeFileSync(process.argv[2], process.env.WORD);
  console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] ?? {} }));
}
