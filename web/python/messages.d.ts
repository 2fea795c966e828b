// What the page and the program's worker say to each other, and the files that are built in.

export type Files = Record<string, string>;

/** The page's first message starts the program. Each later one is a line of input, or "" for its end. */
export interface Job {
  files: Files;
  main: string;
  arguments: string;
  input: string;
  /** Whether the user has said that no more input follows. */
  hasEnded: boolean;
}

export type Report =
  | { kind: "ready" }
  | { kind: "recorded"; bytes: Uint8Array }
  /** Unless it `waits`, the program must be run again once there is an answer. */
  | { kind: "asks"; output: string; waits: boolean }
  | { kind: "ended"; errors: string; missing: string };

/** What a worker is made from. */
export interface Parts {
  script: string;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}
