/** Reads the words after a fence's language: `cell=name`, and perhaps `manual`. */
export function cellFence(meta: string | null | undefined) {
  const words = meta?.trim().split(/\s+/) ?? [];
  if (!words.some((word) => /^cell\b/.test(word))) return undefined;
  const id = words[0].match(/^cell=([a-z][a-z\d-]*)$/)?.[1];
  if (!id || words.slice(1).some((word) => word !== 'manual')) {
    throw new Error(
      `"${meta}" is not a cell's heading. Write it like this: \`\`\`ts cell=first-try`,
    );
  }
  return { id, manual: words.includes('manual') };
}
