// Starts the language server that is packed beside this file. Everything else is the server's.
import type { ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

export async function activate(context: ExtensionContext): Promise<void> {
  const client = new LanguageClient(
    "Grognard",
    { module: context.asAbsolutePath("server.mjs"), transport: TransportKind.stdio },
    { documentSelector: [{ language: "grog" }] },
  );
  context.subscriptions.push(client);
  await client.start();
}
