import { request as forward } from "node:http";
import { after, before, beforeEach } from "node:test";
import { listenOnLoopback } from "./server.js";

/**
 * Call inside `describe`: a line to the server, at `url`, whose `state` a test sets. It is "up", "cut",
 * "deaf" (requests arrive, and answers are lost), "silent" (they hang), or "proxied" (to a stopped server).
 */
export function useLine(server) {
  const line = { state: "up", bytes: 0, rewrite: undefined };
  let listener;

  function pass(request, response) {
    const { state, rewrite } = line;
    if (state === "silent") return;
    if (state === "cut") return request.socket.destroy();
    if (state === "proxied") return response.writeHead(502).end("Bad gateway");
    const headers = rewrite
      ? { ...request.headers, "accept-encoding": "", "if-none-match": "" }
      : request.headers;
    const onward = forward(server.url + request.url, { method: request.method, headers }, async (answer) => {
      const chunks = await answer.toArray();
      if (state === "deaf") return request.socket.destroy();
      const body = rewrite?.(request.url, Buffer.concat(chunks)) ?? Buffer.concat(chunks);
      line.bytes += body.length + answer.rawHeaders.join(": ").length;
      response.writeHead(answer.statusCode, { ...answer.headers, "content-length": body.length }).end(body);
    });
    request.pipe(onward.on("error", () => request.socket.destroy()));
  }

  before(async () => {
    const { server: started, port } = await listenOnLoopback(pass);
    listener = started;
    line.url = `http://127.0.0.1:${port}`;
    line.plainUrl = `http://plain.test:${port}`;
  });
  beforeEach(() => Object.assign(line, { state: "up", bytes: 0, rewrite: undefined }));
  after(() => {
    listener.closeAllConnections();
    listener.close();
  });
  return line;
}
