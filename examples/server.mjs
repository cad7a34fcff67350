// An HTTP service for itineraries: node server.mjs city.model 3000
// It needs: npm install @artrip/recommenders @artrip/formats
// Then: curl 'localhost:3000/?start=Station&startTime=2025-06-14T09:30&maxMinutes=240'

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { formatItineraries } from "@artrip/formats";
import { loadModel, recommendAsync } from "@artrip/recommenders";

const NUMBERS = ["length", "maxMinutes", "days", "alternatives", "seed"];
const [path = "city.model", port = 3000] = process.argv.slice(2);
const model = await loadModel(await readFile(path, "utf8"));

const server = createServer(async (incoming, response) => {
  // The search stops if the caller hangs up.
  const hangUp = new AbortController();
  response.on("close", () => hangUp.abort());
  const send = (status, body) => response.writeHead(status, { "content-type": "application/json" }).end(body);
  try {
    const fields = [...new URLSearchParams(incoming.url.split("?")[1])];
    const request = Object.fromEntries(
      fields.map(([name, text]) => [name, NUMBERS.includes(name) ? Number(text) : text]),
    );
    const itineraries = await recommendAsync(model, request, { signal: hangUp.signal });
    send(200, formatItineraries([{ itineraries }], "json"));
  } catch (error) {
    if (error.name === "InputError")
      send(error.code === "infeasible" ? 422 : 400, formatItineraries([{ error }], "json"));
    else if (!hangUp.signal.aborted) {
      console.error(error);
      send(500, "{}");
    }
  }
});
server.listen(port, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
