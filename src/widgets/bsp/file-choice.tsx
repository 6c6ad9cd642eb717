import { useLayoutEffect, useRef } from 'preact/hooks';
import './bsp.css';

interface FileChoiceProps {
  label: string;
  /** Called with the files that were picked, or dropped anywhere on the figure. */
  onFiles(files: File[]): void;
}

/** The library's own limit, checked here so that a huge file is not read into memory first. */
const MOST_MEGABYTES = 256;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`The file is over the limit of ${MOST_MEGABYTES} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

export const withExtension = (files: File[], extension: string) =>
  files.filter(({ name }) => name.toLowerCase().endsWith(extension));

export function FileChoice({ label, onFiles }: FileChoiceProps) {
  const ref = useRef<HTMLLabelElement>(null);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useLayoutEffect(() => {
    const body = ref.current!.closest<HTMLElement>('.figure-body')!;
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent) => {
        event.preventDefault();
        body.toggleAttribute('data-dropping', type === 'dragover');
        const files = [...(event.dataTransfer?.files ?? [])];
        if (type === 'drop' && files.length > 0) latest.current(files);
      };
      body.addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return (
    <label class="control button file-choice" ref={ref}>
      {label}
      <input
        type="file"
        multiple
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onFiles([...input.files]);
          // So that the same file can be picked again once it has been edited.
          input.value = '';
        }}
      />
    </label>
  );
}
