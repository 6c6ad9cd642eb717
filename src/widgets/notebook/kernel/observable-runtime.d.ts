// The part of the Observable runtime that the kernel uses. The package has no types of its own.

declare module '@observablehq/runtime' {
  export interface Variable {
    define(name: string, inputs: string[], definition: (...values: never[]) => unknown): Variable;
    delete(): void;
  }

  export class Runtime {
    module(): { variable(observer: { pending(): void; rejected(error: Error): void }): Variable };
  }
}
