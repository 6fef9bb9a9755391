// @ts-check
// How the text looks. The page's style sheets do not reach it, but their colours do, both light and dark.

import { EditorView } from "../../../vendor/codemirror.js";

const BORDER = "1px solid var(--line)";

const frame = {
  "&": { height: "100%", fontSize: "13px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "21px" },
  ".cm-content": { padding: "8px 0 84px", caretColor: "var(--ink)" },
  ".cm-line": { position: "relative", padding: "0 12px 0 10px" },
  ".cm-gutters": { border: "none", background: "var(--sunk)", color: "var(--soft)", fontSize: "11px" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "var(--gutter)", padding: "0 7px 0 0" },
  ".cm-activeLine": { background: "none" },
  ".cm-tooltip": { border: BORDER, background: "var(--raised)" },
};

const text = {
  ".key": { color: "var(--accent)" },
  ".name": { color: "light-dark(#1f55a3, #8dbaff)" },
  ".word": { color: "light-dark(#87399b, #d9a2ea)" },
  ".number": { color: "light-dark(#a14e00, #f2bd6e)" },
  ".prose": { color: "light-dark(#6a5528, #d3c7a4)" },
  ".comment": { color: "var(--soft)" },
};

/** A fault's cause always shows, and a remark's while the cursor is on its line. */
const marks = {
  ".found": { background: "var(--warm)" },
  ".matched": { background: "var(--wash)", boxShadow: "inset 4px 0 var(--accent)" },
  ".remarked": { "--note": "#8a5608", background: "var(--warm)", boxShadow: "inset 4px 0 #d08a1c" },
  ".at-fault": { background: "light-dark(#fde2df, #46201f)", boxShadow: "inset 4px 0 var(--vul)" },
  ".at-fault::after, .remarked.cm-activeLine::after": {
    content: "attr(data-message)",
    position: "absolute",
    inset: "calc(100% + 2px) auto auto 10px",
    zIndex: "1",
    maxWidth: "calc(100% - 42px)",
    padding: "4px 10px",
    borderRadius: "2px 9px 9px",
    background: "var(--note, var(--vul))",
    boxShadow: "0 4px 12px #0004",
    color: "#fff",
    fontSize: "12px",
    lineHeight: "18px",
    pointerEvents: "none",
  },
};

const searching = {
  ".cm-panels": { borderColor: "var(--line)", background: "var(--surface)", color: "var(--ink)" },
  ".cm-panel.cm-search": { padding: "4px 28px 4px 10px" },
  ".cm-panel.cm-search label": { fontSize: "inherit", whiteSpace: "nowrap" },
  ".cm-panel.cm-search [name=close]": { padding: "4px 6px", color: "inherit", fontSize: "18px" },
  ".cm-panel.cm-search [name=select]": { display: "none" }, // It needs several cursors.
  ".cm-textfield, .cm-button, .cm-button:active": {
    padding: "4px 8px",
    border: BORDER,
    borderRadius: "7px",
    background: "var(--raised)",
    color: "inherit",
    font: "inherit",
  },
  ".cm-searchMatch": { background: "#f2cf7e55" },
  ".cm-searchMatch-selected": { outline: "2px solid #d08a1c" },
};

const wordHelp = {
  ".word-help, .cm-tooltip.cm-completionInfo": { maxWidth: "320px", padding: "6px 10px", fontFamily: "system-ui" },
  ".word-help p": { margin: "2px 0 4px" },
  ".word-help button": {
    padding: "0",
    border: "none",
    background: "none",
    color: "var(--accent)",
    font: "inherit",
    textDecoration: "underline",
    cursor: "pointer",
  },
  ".cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "var(--wash)", color: "var(--ink)" },
};

export const theme = EditorView.theme({ ...frame, ...text, ...marks, ...searching, ...wordHelp });
