"use strict";
var import_core_writing = new Proxy({}, { get: (_, name) => (import_core_writing = require("./core-writing.js"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core_git = new Proxy({}, { get: (_, name) => (import_core_git = require("./core-git.js"))[name] });
// <stdin>

// src/core/undo/report.ts

// src/core/undo/undo.ts
function undo(context, options = {}) {
  const { workspace, host } = context;
  const stored = newestRecord(context, options.command);
  if (!stored) {
    if (!options.dryRun) for (const shelf2 of (0, import_core_writing.shelvesOf)(context)) finish(shelf2, [], shelf2.removing(), host);
    return void 0;
  }
  const { shelf, file, record } = stored;
  const trees = record.trees.map((recorded) => ({ ...recorded, tree: new import_core.Tree(recorded.root ?? workspace.root) }));
  const isCommitted = trees.some((recorded) => wasCommitted(recorded.tree, recorded, host));
  const reversals = (isCommitted ? [] : trees).map(({ tree, root, files }) => ({
    root: tree.root,
    shown: (path) => root === void 0 ? path : (0, import_node_path.join)(root, path),
    changes: files.toReversed().flatMap((entry) => reversal(tree, entry, root))
  }));
  const changes = reversals.flatMap(({ shown, changes: changes2 }) => changes2.map((one) => ({ ...one, file: shown(one.file) })));
  const outcome = isCommitted ? "committed" : changes.length > 0 ? "restored" : "reverted";
  const undone = { command: record.command, at: record.at, outcome, changes };
  if (options.dryRun) return undone;
  if (outcome === "restored") options.beforeRestoring?.(record.command);
  (0, import_core_writing.assertNoConflict)(reversals, host);
  const bytes = (0, import_core_writing.bytesIn)(shelf.tree, file);
  const spent = isCommitted ? [
    { file: `${file}.committed`, before: void 0, after: bytes, mode: 384 },
    { file, before: bytes, after: void 0 }
  ] : shelf.removing(file);
  const inTurn = [true, false].flatMap(
    (restores) => reversals.map(({ root, changes: changes2 }) => ({ root, changes: changes2.filter(({ after }) => !after !== restores) }))
  );
  finish(shelf, inTurn, spent, host);
  if (!isCommitted) for (const { tree, createdFolders } of trees) (0, import_core_writing.removeEmptyFolders)(tree.root, createdFolders);
  return undone;
}
function finish(shelf, restores, spent, host) {
  const ancestry = (path) => path === "" ? [] : [...ancestry((0, import_core.parentOf)(path)), path];
  (0, import_core_writing.writeTrees)([...restores, { root: shelf.tree.root, changes: spent }], host);
  (0, import_core_writing.removeEmptyFolders)(shelf.tree.root, ancestry(shelf.folder));
}
function newestRecord(context, command) {
  const { root } = context.workspace;
  const read = (shelf, file, owner) => {
    const name = shelf.isPersonal ? shelf.tree.absolute(file) : file;
    const checkout = import_core_git.Checkout.open(shelf.tree.root, context.host);
    const isForeign = () => checkout.isTracked(file) || checkout.repositories().some((folder) => (0, import_core.isWithin)(folder, file));
    if (!shelf.isPersonal && isForeign()) throw new import_core.FileFailure("undo-record-foreign", name);
    const record = (0, import_core_writing.parseRecord)(String((0, import_core_writing.bytesIn)(shelf.tree, file)), name, owner);
    const elsewhere = record.trees.find((tree) => tree.root !== void 0)?.root;
    if (elsewhere && !shelf.isPersonal) throw new import_core.FileFailure("undo-record-invalid", name, elsewhere);
    return { shelf, file, record };
  };
  const shelved = (0, import_core_writing.shelvesOf)(context).flatMap((shelf) => shelf.records().map((file) => ({ shelf, file }))).sort((a, b) => (0, import_core.compareText)(b.file.slice(-11), a.file.slice(-11)));
  for (const { shelf, file } of shelved) {
    const stored = read(shelf, file);
    if (command === void 0 || stored.record.command === command) return stored;
  }
  return Object.entries(import_core_writing.FORMER_UNDO_FOLDERS).filter(([, owner]) => command === void 0 || owner === command).flatMap(([folder, owner]) => {
    const shelf = new import_core_writing.Shelf(root, folder);
    return shelf.records().slice(-1).map((file) => read(shelf, file, owner));
  }).sort((a, b) => (0, import_core.compareText)(b.record.at, a.record.at))[0];
}
function wasCommitted(tree, { head, files }, host) {
  const { git } = import_core_git.Checkout.open(tree.root, host);
  if (!git || (git.head() ?? null) === head) return false;
  const versions = git.contents(files.flatMap(({ file }) => [`HEAD:./${file}`, `${head ?? "HEAD"}:./${file}`]));
  const same = (a, b) => a?.toString("latin1").replaceAll("\r", "") === b?.toString("latin1").replaceAll("\r", "");
  return files.some(({ file, before }, index) => {
    const [now, then] = [versions[index * 2], head === null ? void 0 : versions[index * 2 + 1]];
    if (same(now, bytesOf(before))) return false;
    return head === void 0 ? now !== void 0 && same(now, (0, import_core_writing.bytesIn)(tree, file)) : !same(now, then);
  });
}
function reversal(tree, { file, before, after, mode, modified }, root = "") {
  const [old, current] = [bytesOf(before), (0, import_core_writing.bytesIn)(tree, file)];
  if ((0, import_core_writing.digestOrNull)(current) === (0, import_core_writing.digestOrNull)(old)) return [];
  if ((0, import_core_writing.digestOrNull)(current) !== after) throw new import_core.FileFailure("undo-conflict", (0, import_node_path.join)(root, file));
  return [{ file, before: current, after: old, mode, date: modified === void 0 ? void 0 : new Date(modified) }];
}
function bytesOf(base64) {
  return base64 === null ? void 0 : Buffer.from(base64, "base64");
}

// src/core/undo/report.ts
var WORDS = {
  en: {
    nothing: "There is nothing to undo.",
    what: (command, at) => `what ${command} wrote at ${at}`,
    actions: { create: "Bring back", update: "Restore", delete: "Remove" },
    restored: (what, files) => `Took back ${what}: ${(0, import_core.plural)(files, "file")}.`,
    preview: (what, files) => `This would take back ${what}: ${(0, import_core.plural)(files, "file")}. Nothing was written.`,
    committed: (what) => `Nothing is restored: ${what} has been committed since. git revert takes a commit back.`,
    reverted: (what) => `Nothing is restored: ${what} has been taken back already.`
  },
  es: {
    nothing: "No hay nada que deshacer.",
    what: (command, at) => `lo que ${command} escribió el ${at}`,
    actions: { create: "Recrear", update: "Restaurar", delete: "Quitar" },
    restored: (what, files) => `Se deshizo ${what}: ${(0, import_core.plural)(files, "archivo")}.`,
    preview: (what, files) => `Esto desharía ${what}: ${(0, import_core.plural)(files, "archivo")}. No se escribió nada.`,
    committed: (what) => `No se restaura nada: ${what} ya está en un commit. Usá git revert para deshacerlo.`,
    reverted: (what) => `No se restaura nada: ${what} ya fue revertido.`
  },
  pt: {
    nothing: "Nenhuma correção para desfazer.",
    what: (command, at) => `o que ${command} gravou em ${at}`,
    actions: { create: "Recriar", update: "Restaurar", delete: "Remover" },
    restored: (what, files) => `Foi desfeito ${what}: ${(0, import_core.plural)(files, "arquivo")}.`,
    preview: (what, files) => `Isto desfaria ${what}: ${(0, import_core.plural)(files, "arquivo")}. Nenhum arquivo alterado.`,
    committed: (what) => `Nada é restaurado: ${what} já está em um commit. Use git revert para desfazê-lo.`,
    reverted: (what) => `Nada é restaurado: ${what} já foi revertido.`
  }
};
function runUndo(context, lang, options = {}) {
  const { command = "undo", dryRun = false } = options;
  const words = WORDS[lang];
  const undone = undo(context, options);
  const changes = (0, import_core.listed)(undone?.changes ?? []);
  const patch = dryRun && undone ? (0, import_core.patchOf)(undone.changes) : void 0;
  const say = undone && words[dryRun && undone.outcome === "restored" ? "preview" : undone.outcome];
  const lines = [
    ...changes.map(({ file, action }) => ({
      text: `${words.actions[action]}: ${file}`,
      detail: action === "delete" ? "deletion" : true
    })),
    ...(0, import_core.patchLines)(patch ?? ""),
    { text: say ? say(words.what(undone.command, undone.at), changes.length) : words.nothing, tone: "strong" }
  ];
  const fields = {
    undone: undone ? { command: undone.command, at: undone.at, outcome: undone.outcome } : null,
    changes,
    restored: changes.map(({ file }) => file),
    written: !dryRun && changes.length > 0,
    patch
  };
  return (0, import_core.plainResult)(command, lines, fields, { files: changes.length });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runUndo,
  undo
});
module.exports = {
  runUndo,
  undo,
};
