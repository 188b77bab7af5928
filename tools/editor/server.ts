import * as lsp from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { LanguageService, Refusal, type Edit, type Span } from "../api/edit.js";
import { EditorFiles } from "./editor-files.js";
import { Publisher } from "./publisher.js";
import * as protocol from "./protocol.js";

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
  completionProvider: { triggerCharacters: ["."] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  semanticTokensProvider: { legend: protocol.LEGEND, full: true },
  documentFormattingProvider: true,
};

function refusable<Result>(work: () => Result): Result | lsp.ResponseError {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal)
      return new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, error.message);
    throw error;
  }
}

function answerRequests(connection: lsp.Connection, service: LanguageService, files: EditorFiles): void {
  const pathOf = ({ textDocument }: { textDocument: lsp.TextDocumentIdentifier }): string =>
    files.pathOf(textDocument.uri);
  const placeOf = (given: lsp.TextDocumentPositionParams): [path: string, offset: number] => {
    const source = service.source(pathOf(given));
    const line = given.position.line + 1;
    return [
      source.path,
      source.lineStart(line) + Math.min(given.position.character, source.lineText(line).length),
    ];
  };
  const locationOf = (span: Span): lsp.Location => ({
    uri: files.uriOf(span.source.path),
    range: protocol.rangeOf(span),
  });
  const workspaceEdit = (edits: readonly Edit[]): lsp.WorkspaceEdit => {
    const changes: Record<string, lsp.TextEdit[]> = {};
    for (const edit of edits)
      (changes[files.uriOf(edit.span.source.path)] ??= []).push(protocol.textEdit(edit));
    return { changes };
  };

  connection.onCodeAction((given) => {
    const [path, { start, end }] = [pathOf(given), given.range];
    if (!files.openPaths.includes(path)) return [];
    return service.problems(path).flatMap((problem) => {
      const { line } = protocol.rangeOf(problem.span).start;
      if (problem.span.source.path !== path || line < start.line || line > end.line) return [];
      return problem.fixes().map(({ title, edits }) => ({
        title,
        kind: lsp.CodeActionKind.QuickFix,
        diagnostics: [protocol.diagnosticOf(problem)],
        edit: workspaceEdit(edits),
      }));
    });
  });
  connection.onCompletion((given) => protocol.completionItems(service.completions(...placeOf(given))));
  connection.onHover((given) => {
    const hover = service.hover(...placeOf(given));
    return hover && protocol.hoverOf(hover);
  });
  connection.onDefinition((given) => service.definitions(...placeOf(given)).map(locationOf));
  connection.onReferences((given) =>
    service
      .references(...placeOf(given))
      .filter(({ as }) => given.context.includeDeclaration || as !== "declaration")
      .map(({ span }) => locationOf(span)),
  );
  connection.onPrepareRename((given) =>
    refusable(() => protocol.rangeOf(service.renameable(...placeOf(given)))),
  );
  connection.onRenameRequest((given) => {
    files.relist();
    return refusable(() => workspaceEdit(service.rename(...placeOf(given), given.newName)));
  });
  connection.onDocumentSymbol((given) => service.outline(pathOf(given)).map(protocol.symbolOf));
  connection.onDocumentFormatting((given) => service.format(pathOf(given)).map(protocol.textEdit));
  connection.languages.semanticTokens.on((given) =>
    protocol.semanticTokens(service.source(pathOf(given)), service.highlights(pathOf(given))),
  );
}

/** Serves one editor over standard input and output, until it says to exit. */
export function serve(): Promise<never> {
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const files = new EditorFiles();
  const service = new LanguageService(files);
  const publisher = new Publisher(connection, service, files);
  const documents = new lsp.TextDocuments(TextDocument);
  const diskChanged = (): void => {
    files.relist();
    publisher.refresh();
  };
  let canWatch = false;

  connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
    canWatch = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
    const uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    files.folders = uris.map((uri) => files.pathOf(uri));
    return { capabilities: CAPABILITIES, serverInfo: { name: "grognard" } };
  });
  connection.onInitialized(() => {
    if (!canWatch) return;
    connection.client
      .register(lsp.DidChangeWatchedFilesNotification.type, {
        watchers: [{ globPattern: "**/*.grog" }, { globPattern: "**/*.{csv,tsv,xlsx,CSV,TSV,XLSX}" }],
      })
      .catch((error: unknown) => connection.console.warn(`Rule files cannot be watched: ${String(error)}`));
  });
  documents.onDidChangeContent(({ document }) => {
    files.edit(document.uri, document.getText());
    publisher.refresh();
  });
  documents.onDidClose(({ document }) => {
    files.close(document.uri);
    diskChanged();
  });
  documents.onDidOpen(diskChanged);
  documents.onDidSave(diskChanged);
  connection.onDidChangeWatchedFiles(diskChanged);
  answerRequests(connection, service, files);
  documents.listen(connection);
  connection.listen();
  return new Promise(() => {});
}
