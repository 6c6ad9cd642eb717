import { useLayoutEffect, useRef } from 'preact/hooks';
import './bsp.css';

interface FileChoiceProps {
  label: string;
  /** Called with the files that were picked, or dropped anywhere on the figure. */
  onFiles(files: File[]): void;
}

export const withExtension = (files: File[], extension: string) =>
  files.filter(({ name }) => name.toLowerCase().endsWith(extension));

/** The file with an extension. Failing that, a level's light and textures are the last choice. */
export const mainFile = (files: File[], extension: string) =>
  withExtension(files, extension)[0] ??
  files.find(({ name }) => !/\.(lit|wad)$/i.test(name)) ??
  files[0];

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
