const TOKENS = /(?:\s*\\qquad\b)(?:\s*\\q?quad\b)*|\\[a-zA-Z]+|\\.|[{}]/g;
const OPENERS = ['{', '\\begin', '\\left'];
const CLOSERS = ['}', '\\end', '\\right'];

/** Cuts TeX at each `\qquad` that is outside all groups, where it parts one statement from the next. */
export function statementsOf(tex: string): string[] {
  const statements: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of tex.matchAll(TOKENS)) {
    if (OPENERS.includes(token)) depth++;
    else if (CLOSERS.includes(token)) depth--;
    else if (depth === 0 && token.includes('\\qquad')) {
      statements.push(tex.slice(start, index));
      start = index + token.length;
    }
  }
  return [...statements, tex.slice(start)].filter((statement) => statement.trim() !== '');
}
