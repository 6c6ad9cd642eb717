// What every cell can use without an import. The editor shows these comments on hover.

/** Shows a value under the cell, as the cell's last expression is shown. */
export function display(...values: unknown[]): void;

/** Shows a slider and gives its value. The cell runs again as the slider moves. */
export function slider(
  label: string,
  options?: { min?: number; max?: number; step?: number; value?: number },
): number;

/** The state of a figure on this page. The cell runs again as the figure changes. */
// oxlint-disable-next-line typescript/no-explicit-any -- Each figure has its own fields.
export function figure(id: string): Record<string, any>;

/** Changes some fields of a figure's state. */
export function setFigure(id: string, patch: Record<string, unknown>): void;

/** The bytes of a file that you opened in the notebook, or of one of this site's, by its path. */
export function readFile(name: string): Promise<Uint8Array>;
