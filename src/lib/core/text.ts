import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * The text of a file, read as a browser reads a page: UTF-8, or UTF-16 with a byte order mark.
 *
 * @param warnings - Gains one if the file was saved in another encoding. Its letters outside ASCII
 * then read as �.
 */
export function decodeText(bytes: Uint8Array, warnings?: string[]): string {
  const text = legacyHookDecode(bytes);
  if (warnings) warnOfLostLetters(text, warnings);
  return text;
}

export function warnOfLostLetters(text: string, warnings: string[]): void {
  const at = text.indexOf('\ufffd');
  if (at < 0) return;
  const line = 1 + (text.slice(0, at).match(/\r\n?|\n/g)?.length ?? 0);
  warnings.push(
    `Line ${line} has a character that is not UTF-8, and reads as \ufffd. Save the file as UTF-8.`,
  );
}
