// An ordinary tool loop that knows nothing of the guard: node agent.js MODEL [--stream]
// OPENAI_BASE_URL points at the proxy, and OPENAI_API_KEY is one of its keys.
import OpenAI from "openai";

const [model, stream] = process.argv.slice(2);
const search = ({ name }) => ({ name, price: 1900000000, floor_price: 1730000000, area: 84.92 });
const parameters = { type: "object", properties: { name: { type: "string" } }, required: ["name"] };

const runner = new OpenAI().chat.completions.runTools({
  model,
  stream: Boolean(stream),
  messages: [{ role: "user", content: "래미안 얼마예요?" }],
  tools: [{ type: "function", function: { name: "search", function: search, parse: JSON.parse, parameters } }],
});
runner.on("content", (text) => process.stdout.write(text));
await runner.done();
