// Starts the language server that is packed beside this file. Everything else is the server's.
import { workspace, type ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

export async function activate(context: ExtensionContext): Promise<void> {
  const watcher = workspace.createFileSystemWatcher("**/*.grog");
  const client = new LanguageClient(
    "Grognard",
    { module: context.asAbsolutePath("server.mjs"), transport: TransportKind.stdio },
    { documentSelector: [{ language: "grog" }], synchronize: { fileEvents: watcher } },
  );
  context.subscriptions.push(watcher, client);
  await client.start();
}
