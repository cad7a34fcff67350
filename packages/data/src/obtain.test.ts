import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "#test/files";
import { obtain } from "./obtain";

const CONTENT = "poi\n1\n";
let requests = 0;
const server = createServer(({ url }, response) => {
  requests++;
  if (url === "/missing") response.writeHead(404).end();
  else if (url === "/cut")
    response.writeHead(200, { "content-length": 99 }).write("poi", () => response.destroy());
  else response.end(url === "/good" ? CONTENT : "altered");
});
const fileAt = (path) => ({
  name: "file.csv",
  url: `http://127.0.0.1:${server.address().port}${path}`,
  sha256: createHash("sha256").update(CONTENT).digest("hex"),
});

beforeAll(() => new Promise((resolve) => server.listen(0, "127.0.0.1", resolve)));
afterAll(() => server.close());
beforeEach(() => {
  requests = 0;
  vi.stubEnv("ARTRIP_DATA", undefined).stubEnv("ARTRIP_OFFLINE", undefined);
  for (const name of ["http_proxy", "https_proxy", "no_proxy"])
    vi.stubEnv(name, undefined).stubEnv(name.toUpperCase(), undefined);
});

test("downloads once, and replaces a damaged copy", async () => {
  const cache = scratch({ "file.csv": "damaged" });
  expect([
    String(await obtain(fileAt("/good"), cache)),
    String(await obtain(fileAt("/good"), cache)),
  ]).toEqual([CONTENT, CONTENT]);
  expect(requests).toBe(1);
});

test.each(["/missing", "/cut", "/altered"])(
  "a download from %s leaves nothing, and says where the file goes",
  async (path) => {
    const cache = scratch();
    await expect(obtain(fileAt(path), cache)).rejects.toThrow(`as ${cache}/file.csv, or set ARTRIP_DATA`);
    expect(readdirSync(cache)).toEqual([]);
  },
);

test("ARTRIP_OFFLINE forbids the download", async () => {
  vi.stubEnv("ARTRIP_OFFLINE", "1");
  await expect(obtain(fileAt("/good"), scratch())).rejects.toThrow("ARTRIP_OFFLINE=1 forbids");
  expect(requests).toBe(0);
});

test("ARTRIP_DATA comes first, and is checked too", async () => {
  vi.stubEnv("ARTRIP_DATA", scratch({ "file.csv": CONTENT }));
  expect(String(await obtain(fileAt("/missing"), scratch()))).toBe(CONTENT);
  vi.stubEnv("ARTRIP_DATA", scratch({ "file.csv": "edited" }));
  await expect(obtain(fileAt("/good"), scratch())).rejects.toThrow("is not the published file");
  expect(requests).toBe(0);
});

async function urlOf(other) {
  await once(other.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void other.close());
  return `http://127.0.0.1:${other.address().port}`;
}

test.each([
  ["", 1, "http://"],
  ["", 1, ""],
  ["127.0.0.1", 0, "http://"],
])(
  "with NO_PROXY=%s, %i downloads go through an HTTP_PROXY with the scheme %j",
  async (exempt, expected, scheme) => {
    let tunnels = 0;
    const proxy = createServer().on("connect", (_, client) => {
      tunnels++;
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      client
        .on("error", () => undefined)
        .pipe(connect(server.address().port, "127.0.0.1"))
        .pipe(client);
    });
    vi.stubEnv("HTTP_PROXY", (await urlOf(proxy)).replace("http://", scheme)).stubEnv("NO_PROXY", exempt);
    expect([String(await obtain(fileAt("/good"), scratch())), tunnels]).toEqual([CONTENT, expected]);
  },
);

test("a proxy that is no address is named, and its value is not shown", async () => {
  vi.stubEnv("HTTPS_PROXY", "ann:secret@127.0.0.1:port");
  const { message } = await obtain(fileAt("/good"), scratch()).catch((error) => error);
  expect(message).toContain("HTTPS_PROXY is not a proxy's address");
  expect(message).not.toContain("secret");
});

test("a failed download gives its cause", async () => {
  const gone = createTcpServer();
  const url = await urlOf(gone);
  await once(gone.close(), "close");
  await expect(obtain({ ...fileAt("/good"), url }, scratch())).rejects.toThrow("ECONNREFUSED");
});

test.each(["server", "proxy"])("a %s that closes at once is an error, and soon", async (role) => {
  const url = await urlOf(createTcpServer((socket) => socket.end()));
  if (role === "proxy") vi.stubEnv("HTTP_PROXY", url);
  const file = role === "proxy" ? fileAt("/good") : { ...fileAt("/good"), url };
  await expect(obtain(file, scratch())).rejects.toThrow(/closed|ECONNRESET|EPIPE/);
});
