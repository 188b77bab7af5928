import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { reasonOf } from "../../files/text.js";
import { DiskFolder } from "./folder.js";
import type { Write } from "../common/start.js";

const HOST = "127.0.0.1";
/** A write holds the file twice, as it was and as it is. */
const MOST_BYTES = 24_000_000;

type Response = readonly [status: number, body?: string, headers?: Record<string, string>];

async function bodyOf(request: IncomingMessage): Promise<Write | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((size += chunk.length) <= MOST_BYTES) chunks.push(chunk);
  try {
    const { path, text, was } = JSON.parse(Buffer.concat(chunks).toString()) as Record<string, unknown>;
    return typeof path === "string" && typeof text === "string" && (typeof was === "string" || was === null)
      ? { path, text, was }
      : undefined;
  } catch {
    return undefined;
  }
}

async function files(request: IncomingMessage, folder: DiskFolder): Promise<Response> {
  if (request.method === "GET") {
    const body = JSON.stringify(folder.read());
    const tag = `"${createHash("sha256").update(body).digest("hex")}"`;
    return request.headers["if-none-match"] === tag
      ? [304]
      : [200, body, { "content-type": "application/json", etag: tag }];
  }
  if (request.method !== "PUT") return [405];
  const write = await bodyOf(request);
  if (!write) return [400];
  return [{ written: 204, outside: 403, changed: 409 }[folder.write(write)]];
}

/**
 * Anyone on this machine may have the page, which holds nothing of the user's. The folder is only for a page that has
 * the key in the printed address, and never for another site, even one whose name points here.
 */
export async function serveWorkbench(
  page: string,
  folder: DiskFolder | undefined,
  port: number,
): Promise<{ server: Server; address: string }> {
  const key = randomBytes(16).toString("hex");
  const hasKey = ({ headers }: IncomingMessage): boolean => {
    const given = Buffer.from(String(headers["x-grognard-key"]));
    return given.length === key.length && timingSafeEqual(given, Buffer.from(key));
  };
  const respond = async (request: IncomingMessage): Promise<Response> => {
    const { host, origin = `http://${host}` } = request.headers;
    const isLocal = [HOST, "localhost"].some((name) => host === `${name}:${request.socket.localPort}`);
    if (!isLocal || origin !== `http://${host}`) return [403];
    const [path] = (request.url ?? "").split("?");
    if (path === "/")
      return request.method === "GET" ? [200, page, { "content-type": "text/html; charset=utf-8" }] : [405];
    if (path !== "/files") return [404];
    return folder && hasKey(request) ? files(request, folder) : [403];
  };
  const server = createServer((request, response) => {
    void respond(request)
      .catch((error: unknown): Response => [500, reasonOf(error)])
      .then(([status, body, headers]) =>
        response
          .writeHead(status, {
            "content-type": "text/plain",
            "cache-control": "no-store",
            "x-content-type-options": "nosniff",
            "x-frame-options": "DENY",
            ...headers,
          })
          .end(body),
      );
  });
  await once(server.listen(port, HOST), "listening");
  return {
    server,
    address: `http://${HOST}:${(server.address() as AddressInfo).port}/${folder ? `?key=${key}` : ""}`,
  };
}
