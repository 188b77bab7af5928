import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createProtocolConnection } from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";

/** A client of the language server, as an editor is. `command` is the script to run. */
export async function startEditor(command, folder, { openFolder = true, able = {} } = {}) {
  const server = spawn(process.execPath, [command, "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const [documents, diagnostics, waiting] = [new Map(), new Map(), new Set()];
  const uriOf = (name) => (/^\w+:/.test(name) ? name : pathToFileURL(join(folder, name)).href);
  const registered = new Promise((resolve) =>
    connection.onRequest("client/registerCapability", ({ registrations }) => resolve(registrations)),
  );
  connection.onNotification("textDocument/publishDiagnostics", (published) => {
    diagnostics.set(published.uri, published.diagnostics);
    for (const look of waiting) look();
  });
  connection.listen();
  const { capabilities } = await connection.sendRequest("initialize", {
    processId: null,
    capabilities: able,
    workspaceFolders: openFolder ? [{ uri: uriOf(""), name: "rules" }] : null,
  });
  await connection.sendNotification("initialized", {});

  return {
    capabilities,
    registered,
    uriOf,
    published: () => [...diagnostics.keys()],
    changedOnDisk: (name) =>
      connection.sendNotification("workspace/didChangeWatchedFiles", {
        changes: [{ uri: uriOf(name), type: 2 }],
      }),
    textOf: (name) => documents.get(name).getText(),
    open(name, text) {
      documents.set(name, TextDocument.create(uriOf(name), "grog", 1, text));
      return connection.sendNotification("textDocument/didOpen", {
        textDocument: { uri: uriOf(name), languageId: "grog", version: 1, text },
      });
    },
    /** Sends only the stretch that changes. */
    replace(name, before, text) {
      const document = documents.get(name);
      const start = document.getText().indexOf(before);
      if (start < 0) throw new Error(`${name} does not hold ${before}`);
      const contentChanges = [
        {
          range: { start: document.positionAt(start), end: document.positionAt(start + before.length) },
          text,
        },
      ];
      const version = document.version + 1;
      TextDocument.update(document, contentChanges, version);
      return connection.sendNotification("textDocument/didChange", {
        textDocument: { uri: uriOf(name), version },
        contentChanges,
      });
    },
    /** Asks about the place that ‸ marks in `around`. */
    ask(method, name, around, more = {}) {
      const document = documents.get(name);
      const start = around ? document.getText().indexOf(around.replace("‸", "")) : 0;
      if (start < 0) throw new Error(`${name} does not hold ${around}`);
      const position = document.positionAt(start + Math.max(0, around?.indexOf("‸") ?? 0));
      return connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uriOf(name) },
        position,
        range: { start: position, end: position },
        ...more,
      });
    },
    /** Waits until a file's diagnostics pass the test. */
    diagnostics: (name, ready) =>
      new Promise((resolve) => {
        const look = () => {
          const found = diagnostics.get(uriOf(name));
          if (found && ready(found) && waiting.delete(look)) resolve(found);
        };
        waiting.add(look);
        look();
      }),
    async stop() {
      const exited = new Promise((resolve) => server.on("exit", resolve));
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      return exited.finally(() => connection.dispose());
    },
  };
}

export function edited(text, edits = []) {
  return TextDocument.applyEdits(TextDocument.create("", "", 1, text), edits);
}
