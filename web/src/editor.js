// The Lua editor, which marks the game's complaints at their lines.

import { indentWithTab } from "@codemirror/commands";
import { StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Prec } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { EditorView, basicSetup } from "codemirror";

export function createEditor(parent, doc, { apply, changed }) {
  const run = () => (apply(), true);
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      basicSetup,
      oneDark,
      StreamLanguage.define(lua),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString())),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }, { key: "Mod-s", run }, indentWithTab])),
    ],
  });
  return {
    text: () => view.state.doc.toString(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    mark(faults) {
      const { doc } = view.state;
      const diagnostics = faults.map(({ line, message }) => {
        const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
        return { from, to, message, severity: "error" };
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
  };
}
